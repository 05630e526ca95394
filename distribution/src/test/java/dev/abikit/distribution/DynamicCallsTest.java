package dev.abikit.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DynamicCallsTest {
    private static final String FOLDER = "dev/abikit/distribution";

    @Test
    void linkedClassesDoWhatTheJvmMakesOfTheOriginals(@TempDir Path root) throws Exception {
        Path copies = Files.createDirectories(root.resolve(FOLDER));
        for (Path file : Folders.list(Run.TARGET.resolve("test-classes").resolve(FOLDER))) {
            if (file.getFileName().toString().startsWith("DynamicCallsSample")) {
                Files.copy(file, copies.resolve(file.getFileName()));
            }
        }

        DynamicCalls.link(root);

        assertTrue(Files.exists(copies.resolve("DynamicCallsSample$Lambda0.class")));
        try (URLClassLoader loader = new URLClassLoader(new URL[] {root.toUri().toURL()}, null)) {
            Supplier<?> linked = (Supplier<?>) loader.loadClass(DynamicCallsSample.class.getName())
                    .getConstructor()
                    .newInstance();
            assertEquals(new DynamicCallsSample().get(), linked.get());
        }
    }
}
