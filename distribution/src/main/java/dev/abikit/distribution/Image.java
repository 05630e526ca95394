package dev.abikit.distribution;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A linked runtime image, given by its absolute path. */
record Image(Path home) {
    static final String MAIN_MODULE = "dev.abikit.cli";

    /** Whether the folder holds an image of abikit, and so is the linker's to replace. */
    boolean exists() {
        return Files.exists(options()) && Files.exists(home.resolve("release"));
    }

    Path plugins() {
        return home.resolve("plugins");
    }

    /** Runs abikit in {@code folder} with the launcher's options, and returns its standard output. */
    String run(Path folder, List<String> jvmOptions, List<String> arguments)
            throws IOException, InterruptedException, LinkException {
        List<String> command = new ArrayList<>();
        command.add(home.resolve("bin/java").toString());
        command.add("@" + options());
        command.add("-XX:+UseSerialGC");
        command.add("-Dabikit.plugins=" + plugins());
        command.addAll(jvmOptions);
        command.add("--module");
        command.add(MAIN_MODULE + "/" + MAIN_MODULE + ".Main");
        command.addAll(arguments);
        File errors = folder.resolve("errors.log").toFile();
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(errors)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new LinkException(
                    String.join(" ", command) + " failed:\n" + Files.readString(errors.toPath()) + output);
        }
        return output;
    }

    private Path options() {
        return home.resolve("conf/abikit.options");
    }
}
