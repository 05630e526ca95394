package dev.abikit.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Operations on whole folders. */
final class Folders {
    private Folders() {}

    static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    /** Copies the contents of one folder over those of another. */
    static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to);
        for (Path entry : list(from)) {
            Path copy = to.resolve(entry.getFileName());
            if (Files.isDirectory(entry)) {
                copy(entry, copy);
            } else {
                Files.copy(entry, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    static void delete(Path folder) throws IOException {
        try (Stream<Path> entries = Files.walk(folder)) {
            for (Path entry : entries.sorted(Comparator.reverseOrder()).toList()) {
                // Unlike Files.delete, this also removes the read-only files that jlink writes on Windows.
                if (!entry.toFile().delete()) {
                    throw new IOException("cannot delete " + entry);
                }
            }
        }
    }
}
