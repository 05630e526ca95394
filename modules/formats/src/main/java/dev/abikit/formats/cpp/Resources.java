package dev.abikit.formats.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;

/** The built-in headers and the lists of names that lie beside these classes. */
final class Resources {
    private Resources() {}

    static Optional<String> header(String name) {
        return switch (name) {
            case "float.h",
                    "inttypes.h",
                    "iso646.h",
                    "limits.h",
                    "stdalign.h",
                    "stdarg.h",
                    "stdatomic.h",
                    "stdbool.h",
                    "stdckdint.h",
                    "stddef.h",
                    "stdint.h",
                    "stdint-gcc.h",
                    "stdnoreturn.h" -> Optional.of(text("include/" + name));
            default -> Optional.empty();
        };
    }

    /** The words of a file by the {@code [heading]} that they follow. A line that starts with {@code #} is a comment. */
    static Map<String, Set<String>> lists(String file) {
        Map<String, Set<String>> lists = new HashMap<>();
        Set<String> list = new HashSet<>();
        for (StringTokenizer lines = new StringTokenizer(text(file), "\r\n"); lines.hasMoreTokens(); ) {
            String line = lines.nextToken();
            if (line.startsWith("[")) {
                list = new HashSet<>();
                lists.put(line.substring(1, line.length() - 1), list);
            } else if (!line.startsWith("#")) {
                for (StringTokenizer words = new StringTokenizer(line); words.hasMoreTokens(); ) {
                    list.add(words.nextToken());
                }
            }
        }
        return lists;
    }

    private static String text(String name) {
        String path = Resources.class.getPackageName().replace('.', '/') + "/" + name;
        try (InputStream in = Objects.requireNonNull(Resources.class.getModule().getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
