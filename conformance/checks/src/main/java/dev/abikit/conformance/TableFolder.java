package dev.abikit.conformance;

import dev.abikit.core.diag.InputException;
import dev.abikit.formats.golden.GoldenTable;
import dev.abikit.formats.source.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The files of a folder of tables. */
record TableFolder(List<Path> files) {
    static TableFolder scan(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw InputException.inFile(folder.toString(), "no such folder");
        }
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return new TableFolder(all.filter(Files::isRegularFile)
                    .filter(file -> !name(file).startsWith("."))
                    .sorted()
                    .toList());
        } catch (IOException | UncheckedIOException failure) {
            throw InputException.inFile(folder.toString(), "cannot be read: " + failure.getMessage());
        }
    }

    List<Path> goldenFiles() {
        return files.stream().filter(file -> extension(file).equals("golden")).toList();
    }

    List<Path> exceptionFiles() {
        return files.stream()
                .filter(file -> name(file).equalsIgnoreCase("exceptions.txt"))
                .toList();
    }

    /** A table with its input. One input may have several tables, each {@code NAME.VARIANT.golden}. */
    Table read(Path golden) {
        for (Path inputStem : stems(golden)) {
            for (String extension : Table.INPUT_EXTENSIONS) {
                for (Path file : files) {
                    if (stem(file).equals(inputStem) && extension(file).equals(extension)) {
                        String variant = StringUtils.substring(
                                name(stem(golden)), name(inputStem).length() + 1);
                        return new Table(Source.read(file), extension, variant, GoldenTable.read(Source.read(golden)));
                    }
                }
            }
        }
        throw InputException.inFile(
                golden.toString(),
                "no input of that name lies beside it: ." + String.join(", .", Table.INPUT_EXTENSIONS));
    }

    /** The inputs that nothing checks. Bitcode may be a variant of the text that has the table. */
    List<Path> inputsWithoutTable() {
        Set<Path> covered = new HashSet<>();
        goldenFiles().forEach(golden -> covered.addAll(stems(golden)));
        return files.stream()
                .filter(file -> Table.INPUT_EXTENSIONS.contains(extension(file)) && !covered.contains(stem(file)))
                .filter(file -> !(extension(file).equals("bc") && covered.contains(stem(stem(file)))))
                .filter(file -> !extension(file).equals("h") || CPlacementTable.namesTarget(Source.read(file)))
                .toList();
    }

    /** The file without its last extension, without its last two, and so on. */
    private static List<Path> stems(Path file) {
        return Stream.iterate(stem(file), TableFolder::stem)
                .limit(StringUtils.countMatches(name(file), '.'))
                .toList();
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    private static Path stem(Path file) {
        return file.resolveSibling(StringUtils.substringBeforeLast(name(file), "."));
    }

    private static String extension(Path file) {
        return StringUtils.substringAfterLast(name(file), '.').toLowerCase(Locale.ROOT);
    }
}
