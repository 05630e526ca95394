package dev.abikit.suite.c;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.abikit.suite.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each table beside a C case was traced under qemu. */
class CCasesTest {
    static Stream<Path> tables() throws IOException {
        return tablesUnder("cases/c");
    }

    static Stream<Path> tablesUnder(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Cli.RESOURCES.resolve(folder))) {
            return files
                    .filter(file -> file.toString().matches(".*\\.(gcc|clang)\\.golden"))
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    /** Runs {@code assign} on the source of a table, in the configuration that the two name. */
    static String assign(Path table, String format) throws IOException {
        String[] name = StringUtils.split(table.getFileName().toString(), '.');
        Path source = table.resolveSibling(name[0] + ".c");
        String text = Files.readString(source);
        return Cli.run(
                        "assign",
                        source.toString(),
                        "--format",
                        format,
                        "--compiler",
                        name[1],
                        "--target",
                        setting(text, "target"),
                        "--features",
                        setting(text, "features"))
                .success();
    }

    private static String setting(String source, String key) {
        return StringUtils.defaultString(StringUtils.substringBetween(source, "// " + key + ": ", "\n"));
    }

    @ParameterizedTest
    @MethodSource("tables")
    void theCommandGivesTheTracedTable(Path table) throws IOException {
        assertEquals(Files.readString(table), assign(table, "golden"));
    }
}
