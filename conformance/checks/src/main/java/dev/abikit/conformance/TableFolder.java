package dev.abikit.conformance;

import dev.abikit.core.diag.InputException;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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

    /** What the targets make of a table's input. One input may have several tables, each {@code NAME.VARIANT.golden}. */
    Answers answer(Path golden, Targets targets) {
        Path stem = stem(golden);
        for (Path inputStem : List.of(stem, stem(stem))) {
            for (String extension : Tables.INPUT_EXTENSIONS) {
                for (Path file : files) {
                    if (stem(file).equals(inputStem) && extension(file).equals(extension)) {
                        String variant = inputStem.equals(stem) ? "" : extension(stem);
                        return Tables.kindOf(extension).answer(Source.read(file), variant, targets);
                    }
                }
            }
        }
        throw InputException.inFile(
                golden.toString(),
                "no input of that name lies beside it: ." + String.join(", .", Tables.INPUT_EXTENSIONS));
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
