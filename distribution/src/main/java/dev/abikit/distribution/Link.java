package dev.abikit.distribution;

import java.io.IOException;
import java.lang.module.FindException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The linker's command line. */
@Command(name = "link", description = "Links a runtime image of abikit with the chosen targets.")
final class Link implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "IMAGE", description = "The folder to create, or an image to replace.")
    Path image = Path.of("abikit");

    @Parameters(
            index = "1..*",
            paramLabel = "TARGET",
            description = "A built-in target's name, a plugin's jar, or a folder with a plugin and its libraries."
                    + " Default: every built-in target.")
    List<String> targets = new ArrayList<>();

    @Option(names = "--date", description = "The date to give the image's release file. Default: now.")
    Instant date = Instant.now();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private Link() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Link()).execute(args));
    }

    @Override
    public Integer call() throws InterruptedException, URISyntaxException {
        Path jar = Path.of(
                Link.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Parts parts = Parts.beside(jar);
        try {
            new Linker(parts).link(targets.isEmpty() ? parts.builtInTargets() : targets, image);
            Files.setLastModifiedTime(image.resolve("release"), FileTime.from(date));
            return ExitCode.OK;
        } catch (LinkException | FindException e) {
            System.err.println("link: " + e.getMessage());
        } catch (IOException e) {
            System.err.println("link: " + e);
        }
        return ExitCode.SOFTWARE;
    }
}
