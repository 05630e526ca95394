package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.abikit.spi.TargetProvider;
import dev.abikit.spi.Targets;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each plugin runs the kit on its own tables. This sees that none is left out. */
class ConformanceTest {
    @Test
    void everyPluginOfTheCheckoutIsFound() {
        Targets targets = Targets.load();
        List<String> plugins = Stream.of(Cli.ROOT.resolve("plugins").toFile().listFiles(File::isDirectory))
                .map(File::getName)
                .sorted()
                .toList();
        assertEquals(List.of(), targets.problems());
        assertEquals(
                plugins, targets.providers().stream().map(TargetProvider::name).toList());
    }
}
