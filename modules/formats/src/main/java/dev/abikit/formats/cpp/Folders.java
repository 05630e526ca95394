package dev.abikit.formats.cpp;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where headers are looked for, in the order of the search.
 *
 * @param quoted for {@code "name"} only
 * @param root holds a C library
 * @param memory the texts of files by their {@linkplain #normalized normalized} paths, which hide those on disk
 * @param disk whether any file is opened
 */
public record Folders(
        List<String> quoted,
        List<String> user,
        List<String> system,
        Optional<String> root,
        List<String> after,
        Map<String, String> memory,
        boolean disk) {

    /** The one spelling of a path by which a file in memory is known. */
    public static String normalized(String path) {
        try {
            return Path.of(path).normalize().toString();
        } catch (InvalidPathException invalid) {
            return path;
        }
    }
}
