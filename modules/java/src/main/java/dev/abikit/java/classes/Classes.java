package dev.abikit.java.classes;

import dev.abikit.core.api.SourceLine;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes to check, and those that they refer to. A class is parsed on first use, once for all platforms. */
public final class Classes implements AutoCloseable {
    private final List<Container> containers = new ArrayList<>();
    private final Map<String, Outline> inputs = new LinkedHashMap<>();
    private final Map<String, ClassFile> inputFiles = new HashMap<>();
    private final Map<String, Optional<ClassNode>> parsed = new HashMap<>();
    private final Map<String, Set<String>> ancestors = new HashMap<>();
    private final Map<String, Optional<Method>> resolved = new HashMap<>();
    private final Map<Integer, List<String>> mentions = new HashMap<>();
    private final Set<Diagnostic> errors = new LinkedHashSet<>();
    private final Map<String, List<String>> builtIn;
    private final Sources sources;

    /**
     * Lists the inputs' classes. What cannot be read goes to {@link #errors()}.
     *
     * @param builtIn the direct supertypes of classes that are modelled, and so are never read
     */
    public Classes(List<Path> inputPaths, List<Path> classPath, Map<String, List<String>> builtIn) {
        this.builtIn = builtIn;
        inputPaths.forEach(path -> attempt(() -> outline(open(path))));
        sources = new Sources(containers.stream().map(Container::path).toList());
        classPath.forEach(path -> attempt(() -> open(path)));
    }

    private Container open(Path path) {
        Container container = new Container(path);
        containers.add(container);
        return container;
    }

    private void outline(Container container) {
        if (container.files().isEmpty()) {
            throw InputException.inFile(container.path().toString(), "there are no class files in it");
        }
        long[] expanded = {0};
        for (ClassFile file : container.files()) {
            attempt(() -> {
                byte[] bytes = file.bytes();
                expanded[0] += bytes.length;
                Outline outline = file.parse(bytes, Outline::new);
                if (!builtIn.containsKey(outline.name()) && inputs.putIfAbsent(outline.name(), outline) == null) {
                    inputFiles.put(outline.name(), file);
                }
            });
            container.checkExpansion(expanded[0]);
        }
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (InputException unreadable) {
            errors.add(unreadable.diagnostic());
        }
    }

    /** The classes of the inputs, without those of the class path. */
    public Collection<Outline> inputs() {
        return inputs.values();
    }

    /** The inputs that may refer to a class, field or method of a name. No other input does. */
    public List<String> inputsThatMayMention(String classOrMember) {
        if (mentions.isEmpty()) {
            inputs.values().forEach(input -> input.addMentionsTo(mentions));
        }
        return mentions.getOrDefault(classOrMember.hashCode(), List.of());
    }

    /** The files that could not be read so far. */
    public List<Diagnostic> errors() {
        return List.copyOf(errors);
    }

    /** A class of the inputs or the class path, unless it is built in or damaged. */
    public Optional<ClassNode> find(String name) {
        if (!parsed.containsKey(name)) {
            parsed.put(name, Optional.empty());
            fileOf(name).ifPresent(file -> attempt(() -> parsed.put(name, parse(file, name))));
        }
        return parsed.getOrDefault(name, Optional.empty());
    }

    private Optional<ClassFile> fileOf(String name) {
        if (builtIn.containsKey(name) || isOfJdk(name)) {
            return Optional.empty();
        }
        return Optional.ofNullable(inputFiles.get(name))
                .or(() -> containers.stream()
                        .flatMap(container -> container.find(name).stream())
                        .findFirst());
    }

    private static Optional<ClassNode> parse(ClassFile file, String name) {
        return file.parse(file.bytes(), reader -> {
            ClassNode node = new ClassNode();
            reader.accept(node, ClassReader.SKIP_FRAMES);
            Descriptors.check(node);
            return Optional.of(node).filter(found -> found.name.equals(name));
        });
    }

    private static boolean isOfJdk(String name) {
        return name.startsWith("java/") || name.startsWith("javax/") || name.startsWith("jdk/");
    }

    /** Whether a class is neither at hand, nor built in, nor the JDK's. */
    public boolean isMissing(String name) {
        return !builtIn.containsKey(name)
                && !isOfJdk(name)
                && !inputs.containsKey(name)
                && find(name).isEmpty();
    }

    /** The words for a class that {@linkplain #isMissing is missing}. */
    public static String missing(String name) {
        return "the class " + Names.qualified(name) + " is not on the class path";
    }

    /** A class and all its known supertypes, the nearest first. */
    public Set<String> ancestors(String name) {
        Set<String> all = ancestors.get(name);
        if (all == null) {
            all = new LinkedHashSet<>();
            Deque<String> waiting = new ArrayDeque<>(List.of(name));
            while (!waiting.isEmpty()) {
                String next = waiting.remove();
                if (all.add(next)) {
                    waiting.addAll(supertypes(next));
                }
            }
            ancestors.put(name, all);
        }
        return all;
    }

    private List<String> supertypes(String name) {
        Outline outline = inputs.get(name);
        if (outline != null) {
            return outline.supertypes();
        }
        List<String> direct = new ArrayList<>(builtIn.getOrDefault(name, List.of()));
        find(name).ifPresent(node -> {
            direct.add(node.superName);
            direct.addAll(node.interfaces);
        });
        return direct;
    }

    public boolean isSubtype(String name, String supertype) {
        return ancestors(name).contains(supertype);
    }

    /** A class and its superclasses, as far as they are at hand, the nearest first. */
    public List<ClassNode> lineage(String name) {
        Set<ClassNode> chain = new LinkedHashSet<>();
        Optional<ClassNode> next = find(name);
        while (next.isPresent() && chain.add(next.get())) {
            next = find(next.get().superName);
        }
        return List.copyOf(chain);
    }

    /** The method that a class declares or inherits. A superclass's comes before an interface's. */
    public Optional<Method> method(String owner, String name, String descriptor) {
        return resolved.computeIfAbsent(owner + "." + name + descriptor, key -> {
            List<ClassNode> order = new ArrayList<>(lineage(owner));
            ancestors(owner).forEach(ancestor -> find(ancestor).ifPresent(order::add));
            return order.stream()
                    .limit(name.startsWith("<") ? 1 : order.size())
                    .flatMap(type -> methods(type).stream())
                    .filter(method ->
                            method.name().equals(name) && method.node().desc.equals(descriptor))
                    .findFirst();
        });
    }

    /** The methods that a class declares. */
    public static List<Method> methods(ClassNode type) {
        List<Method> methods = new ArrayList<>();
        for (MethodNode node : type.methods) {
            methods.add(new Method(type, node));
        }
        return methods;
    }

    /** A field with the class that declares it. */
    public record Field(ClassNode owner, FieldNode node) {
        public boolean isStatic() {
            return (node.access & Opcodes.ACC_STATIC) != 0;
        }
    }

    /** The field that a class declares or inherits. */
    public Optional<Field> field(String owner, String name) {
        for (String ancestor : ancestors(owner)) {
            Optional<ClassNode> type = find(ancestor);
            for (FieldNode node : type.map(found -> found.fields).orElse(List.of())) {
                if (node.name.equals(name)) {
                    return Optional.of(new Field(type.orElseThrow(), node));
                }
            }
        }
        return Optional.empty();
    }

    /** Where a method with no code is declared. A class file does not say, so the line is 0 unless the source is found. */
    public SourceLine declarationOf(Method method) {
        return sources.declarationOf(method);
    }

    /** Where a class is declared. The line is 0 unless the source is found. */
    public SourceLine declarationOf(ClassNode type) {
        return sources.declarationOf(type);
    }

    /** A line under the path of its source file, if that is found on disk. */
    public SourceLine onDisk(SourceLine line) {
        return sources.onDisk(line);
    }

    @Override
    public void close() {
        containers.forEach(Container::close);
    }
}
