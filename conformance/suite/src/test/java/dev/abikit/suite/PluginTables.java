package dev.abikit.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The stored tables of the plugins, and their inputs. */
public final class PluginTables {
    private static final Path PLUGINS = Cli.ROOT.resolve("plugins");

    private PluginTables() {}

    /** The files of every plugin whose names end so. */
    public static List<Path> all(String ending) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String plugin : Stream.of(PLUGINS.toFile().list()).sorted().toList()) {
            files.addAll(of(plugin, ending));
        }
        return files;
    }

    static List<Path> of(String plugin, String ending) throws IOException {
        Path folder = PLUGINS.resolve(plugin).resolve("src/test/resources/tables");
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }
}
