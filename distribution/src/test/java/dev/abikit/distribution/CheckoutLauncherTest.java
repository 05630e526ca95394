package dev.abikit.distribution;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code ./abikit}, in a checkout whose Maven is a script that makes an image which echoes its arguments. */
class CheckoutLauncherTest {
    private static final String MAVEN = """
            #!/bin/sh
            echo built | tee -a builds
            [ ! -e broken ] || exit 1
            sleep 0.2
            mkdir -p distribution/target/abikit/bin
            install echo distribution/target/abikit/bin/abikit
            touch distribution/target/abikit/release
            """;

    private Path checkout;
    private Path source;

    @BeforeEach
    void makeACheckout(@TempDir Path folder) throws Exception {
        checkout = Files.createDirectory(folder.resolve("my checkout"));
        Files.copy(Path.of("../abikit"), checkout.resolve("abikit"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.writeString(checkout.resolve("mvn"), MAVEN).toFile().setExecutable(true);
        Files.writeString(checkout.resolve("echo"), "#!/bin/sh\necho \"$@\"\n");
        source = Files.createFile(Files.createDirectories(checkout.resolve("modules/core/src/main"))
                .resolve("A.java"));
    }

    private Run run(String script) throws Exception {
        return Run.with(Map.of("PATH", checkout + ":" + System.getenv("PATH")), checkout, "sh", "-c", script);
    }

    private int builds() throws Exception {
        return Files.readAllLines(checkout.resolve("builds")).size();
    }

    @Test
    void buildsOnceAndKeepsTheBuildOffStandardOutput() throws Exception {
        assertEquals("first\n", run("./abikit first").out());
        assertEquals("second\n", run("cd modules && ../abikit second").success());
        assertEquals(1, builds());
    }

    @Test
    void buildsAgainAfterASourceChanges() throws Exception {
        run("./abikit");
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(1)));
        run("./abikit");
        assertEquals(2, builds());
    }

    @Test
    void twoAtOnceShareOneBuild() throws Exception {
        assertEquals("x\nx\n", run("./abikit x & ./abikit x; wait").out());
        assertEquals(1, builds());
    }

    @Test
    void takesOverTheLockOfABuildThatDied() throws Exception {
        assertEquals("x\n", run("sh -c 'ln -s $$ .build-lock'; ./abikit x").out());
    }

    @Test
    void aFailedBuildRunsNothingAndLeavesNoLock() throws Exception {
        Run run = run("./abikit; rm distribution/target/abikit/release; touch broken; ./abikit stale");
        assertEquals(1, run.status());
        assertEquals("\n", run.out());
        assertFalse(Files.exists(checkout.resolve(".build-lock"), LinkOption.NOFOLLOW_LINKS));
    }
}
