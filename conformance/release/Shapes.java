import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Usage: {@code java Shapes.java RELEASED-JARS CURRENT-JARS}, each a list with colons.
 *
 * <p>Fails if an exported record, sealed type or enum has another shape than it was released with. A pattern names
 * every component of a record and an exhaustive switch every variant, so here even an addition breaks a program.
 */
final class Shapes {
    /** Programs switch over these exhaustively. Other enums mirror an outside list, and may grow at the end. */
    private static final Set<String> CLOSED_ENUMS = Set.of("LocInfo", "Extension", "CCompiler");

    private record Shape(String kind, List<String> parts, boolean mayGrow) {
        boolean isKeptBy(Shape current) {
            int compared = mayGrow ? Math.min(parts.size(), current.parts.size()) : current.parts.size();
            return kind.equals(current.kind) && parts.equals(current.parts.subList(0, compared));
        }

        @Override
        public String toString() {
            return kind + " " + parts;
        }
    }

    private static final Shape OPEN = new Shape("an open type", List.of(), false);

    private Shapes() {}

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Map<String, Shape> released = shapes(args[0]);
        Map<String, Shape> current = shapes(args[1]);
        released.values().removeIf(OPEN::equals);
        int changed = 0;
        for (Map.Entry<String, Shape> type : released.entrySet()) {
            Shape now = current.get(type.getKey());
            if (now == null || !type.getValue().isKeptBy(now)) {
                System.out.printf(
                        "%s%n  was %s%n  is  %s%n", type.getKey(), type.getValue(), now == null ? "gone" : now);
                changed++;
            }
        }
        System.out.printf(
                "%d of %d released records, sealed types and enums keep their shape%n",
                released.size() - changed, released.size());
        System.exit(changed == 0 && !released.isEmpty() ? 0 : 1);
    }

    private static Map<String, Shape> shapes(String jars) throws IOException, ClassNotFoundException {
        List<URL> locations = new ArrayList<>();
        List<String> classes = new ArrayList<>();
        Path[] paths = Stream.of(jars.split(":")).map(Path::of).toArray(Path[]::new);
        for (ModuleReference module : ModuleFinder.of(paths).findAll()) {
            locations.add(module.location().orElseThrow().toURL());
            classes.addAll(exportedClasses(module));
        }
        Map<String, Shape> shapes = new TreeMap<>();
        try (URLClassLoader loader = new URLClassLoader(locations.toArray(URL[]::new))) {
            for (String name : classes) {
                Class<?> type = Class.forName(name, false, loader);
                if (isVisible(type)) {
                    shapes.put(name, shapeOf(type));
                }
            }
        }
        return shapes;
    }

    private static List<String> exportedClasses(ModuleReference module) throws IOException {
        Set<String> packages = module.descriptor().exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
        try (ModuleReader reader = module.open();
                Stream<String> files = reader.list()) {
            return files.filter(file -> file.endsWith(".class") && !file.endsWith("-info.class"))
                    .map(file -> file.substring(0, file.lastIndexOf('.')).replace('/', '.'))
                    .filter(name -> packages.contains(name.substring(0, name.lastIndexOf('.'))))
                    .toList();
        }
    }

    private static boolean isVisible(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return Modifier.isPublic(type.getModifiers()) && (outer == null || isVisible(outer));
    }

    private static Shape shapeOf(Class<?> type) {
        if (type.isRecord()) {
            Stream<String> components = Stream.of(type.getRecordComponents())
                    .map(component -> component.getGenericType().getTypeName() + " " + component.getName());
            return new Shape("a record of", components.toList(), false);
        }
        if (type.isEnum()) {
            Stream<String> constants =
                    Stream.of(type.getFields()).filter(Field::isEnumConstant).map(Field::getName);
            return new Shape("an enum of", constants.toList(), !CLOSED_ENUMS.contains(type.getSimpleName()));
        }
        if (type.isSealed()) {
            // A program cannot name a hidden variant, so it only matters whether there is one.
            Stream<String> variants = Stream.of(type.getPermittedSubclasses())
                    .map(variant -> isVisible(variant) ? variant.getName() : "hidden ones");
            return new Shape("a sealed type of", variants.distinct().sorted().toList(), false);
        }
        return OPEN;
    }
}
