package dev.abikit.suite;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.abikit.cli.Main;
import dev.abikit.cli.shell.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;

/** One run of the command, in this process. */
public record Cli(int status, String out, String err) {
    /** The checkout's top folder. */
    public static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

    public static final Path RESOURCES = Path.of("src/test/resources");

    public static Cli run(String... arguments) {
        return runWithInput(new byte[0], arguments);
    }

    public static Cli runWithInput(byte[] input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(new Console(new ByteArrayInputStream(input), out, err, false), arguments);
        return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The output of a run that must have succeeded in silence. */
    public String success() {
        assertEquals("", err);
        assertEquals(0, status, out);
        return out;
    }
}
