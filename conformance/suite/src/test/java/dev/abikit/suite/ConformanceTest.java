package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;

import dev.abikit.conformance.kit.ConformanceKit;
import dev.abikit.spi.TargetProvider;
import dev.abikit.spi.Targets;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the kit on every target that the SPI finds, with the tables in the folder of its name. */
class ConformanceTest {
    private final Targets targets = Targets.load();

    private record Kit(TargetProvider provider) implements ConformanceKit {
        @Override
        public Path tables() {
            return Cli.RESOURCES.resolve("tables").resolve(provider.name());
        }
    }

    @TestFactory
    Stream<DynamicContainer> everyTargetConforms() {
        return targets.providers().stream()
                .filter(provider -> new Kit(provider).tables().toFile().exists())
                .map(provider -> dynamicContainer(provider.name(), new Kit(provider).conformance()));
    }

    @Test
    void everyPluginOfTheCheckoutIsFound() {
        assertEquals(List.of(), targets.problems());
        assertEquals(
                Stream.of(Cli.ROOT.resolve("plugins").toFile().listFiles(File::isDirectory))
                        .map(File::getName)
                        .collect(Collectors.toSet()),
                Set.copyOf(
                        targets.providers().stream().map(TargetProvider::name).toList()));
    }
}
