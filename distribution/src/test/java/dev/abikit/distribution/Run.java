package dev.abikit.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** One finished process. */
record Run(int status, String out, String err) {
    static final Path TARGET = Path.of("target").toAbsolutePath();
    static final Path IMAGE = TARGET.resolve("abikit");
    static final Path ABIKIT = IMAGE.resolve("bin/abikit");
    static final Path MODULES = TARGET.resolve("linker/modules");
    static final Path TARGETS = TARGET.resolve("linker/targets");
    static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    static Run in(Path folder, Object... command) throws IOException, InterruptedException {
        return with(Map.of(), folder, command);
    }

    static Run with(Map<String, String> environment, Path folder, Object... command)
            throws IOException, InterruptedException {
        Path errors = Files.createTempFile(TARGET, "run", ".err");
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.of(command).map(Object::toString).toList())
                .directory(folder.toFile())
                .redirectError(errors.toFile());
        // The JVM announces this variable on standard error.
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().putAll(environment);
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        Run run = new Run(process.waitFor(), out, Files.readString(errors));
        Files.delete(errors);
        return run;
    }

    /** Unpacks the build's archive into a folder, and returns the image. */
    static Path unpackImage(Path folder) throws IOException, InterruptedException {
        String name = "abikit-" + System.getProperty("abikit.version");
        in(folder, "tar", "-xzf", TARGET.resolve(name + ".tar.gz")).success();
        return folder.resolve(name);
    }

    /** The output of a run that must have succeeded in silence. */
    String success() {
        assertEquals("", err);
        assertEquals(0, status, out);
        return out;
    }
}
