package dev.abikit.distribution;

import java.io.IOException;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes an image's class-data archive, from which the JVM maps classes already parsed and verified. It becomes the
 * runtime's default archive, so it needs no flag and survives a move.
 */
final class ClassArchive {
    /** A word of a training command: quoted with apostrophes, or free of blanks. */
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    private final Image image;
    private final Path folder;
    private final Set<String> entries = new LinkedHashSet<>();

    /** Starts an empty archive. Training commands will run in {@code folder}. */
    ClassArchive(Image image, Path folder) {
        this.image = image;
        this.folder = folder;
    }

    /** Adds the classes, and the JDK's lambdas, that the commands of a script use. Each line holds abikit's arguments. */
    void train(Path script) throws IOException, InterruptedException, LinkException {
        for (String line : Files.readAllLines(script)) {
            if (!line.isBlank() && !line.startsWith("#")) {
                train(WORD.matcher(line)
                        .results()
                        .map(word -> word.group(word.start(1) < 0 ? 2 : 1))
                        .toList());
            }
        }
    }

    private void train(List<String> arguments) throws IOException, InterruptedException, LinkException {
        image.run(folder, List.of("-XX:DumpLoadedClassList=loaded.classlist"), arguments);
        for (String entry : Files.readAllLines(folder.resolve("loaded.classlist"))) {
            // Newer JDKs number the classes, and the numbers of different runs would clash.
            entries.add(entry.replaceFirst(" id: \\d+$", ""));
        }
    }

    /** Adds every class of the modules, so that inputs unlike the training's start as fast. */
    void addAll(Collection<ModuleReference> modules) throws IOException {
        for (ModuleReference module : modules) {
            try (ModuleReader reader = module.open();
                    Stream<String> files = reader.list()) {
                files.filter(file -> file.endsWith(".class") && !file.endsWith("-info.class"))
                        .sorted()
                        .forEach(file -> entries.add(file.substring(0, file.length() - ".class".length())));
            }
        }
    }

    void write() throws IOException, InterruptedException, LinkException {
        Files.write(folder.resolve("archived.classlist"), entries);
        image.run(folder, List.of("-Xshare:dump", "-XX:SharedClassListFile=archived.classlist"), List.of());
    }
}
