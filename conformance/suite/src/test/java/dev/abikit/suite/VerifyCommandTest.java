package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandTest {
    private static final Path TABLES = Cli.ROOT.resolve("plugins/hexagon/src/test/resources/tables");

    @TempDir
    Path folder;

    private Cli verify(String from, String to) throws IOException {
        Files.copy(TABLES.resolve("hexagon.ll"), folder.resolve("t.ll"));
        Files.writeString(
                folder.resolve("t.golden"),
                Files.readString(TABLES.resolve("hexagon.golden")).replace(from, to));
        return Cli.run("verify", folder.toString(), "--seed", "7");
    }

    @Test
    void runsTheTablesAndTheLawsOfTheirTargets() throws IOException {
        String out = verify("", "").success();
        assertTrue(out.startsWith("ok    t.golden ("), out);
        assertTrue(out.contains("ok    hexagon law no-sharing (") && !out.contains("mips"), out);
    }

    @Test
    void aWrongTableFails() throws IOException {
        Cli run = verify(" R5", " R6");
        assertEquals(1, run.status());
        assertTrue(run.out().startsWith("FAIL  t.golden (") && run.out().contains("R5    <- words take"), run.out());
    }

    @Test
    void aSkippedPluginFails(@TempDir Path plugins) throws IOException {
        verify("", "").success();
        Path jar = Files.writeString(plugins.resolve("newer.jar"), "cut short");
        Cli run = Cli.run("verify", folder.toString(), "--module-path", jar.toString());
        assertEquals(1, run.status());
        assertTrue(run.out().contains("FAIL  plugins\n      " + jar + ": plugin skipped"), run.out());
    }

    @Test
    void aFolderWithoutTablesFails() {
        Cli run = Cli.run("verify", folder.toString());
        assertEquals(1, run.status());
        assertTrue(run.out().contains("there is no table"), run.out());

        Path missing = folder.resolve("missing");
        assertEquals(new Cli(1, "", missing + ": no such folder\n"), Cli.run("verify", missing.toString()));
    }

    @Test
    void wrongUsageHasItsOwnStatus() {
        assertEquals(2, Cli.run("verify").status());
        assertEquals(2, Cli.run("verify", folder.toString(), "--seed", "many").status());
    }
}
