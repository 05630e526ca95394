package dev.abikit.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * What images are made from, as the build lays it out around the linker's jar.
 *
 * @param modules the command, and all that it and the linker require
 * @param targets the jars of the built-in targets, each named {@code abikit-NAME.jar}
 * @param overlay the launchers and other files that are copied over the linked runtime
 * @param training the commands and inputs that decide what the class-data archive holds
 */
record Parts(Path linker, Path modules, Path targets, Path overlay, Path training) {
    private static final String PREFIX = "abikit-";
    private static final String SUFFIX = ".jar";

    static Parts beside(Path jar) {
        return new Parts(
                jar,
                jar.resolveSibling("modules"),
                jar.resolveSibling("targets"),
                jar.resolveSibling("image"),
                jar.resolveSibling("training"));
    }

    /** The jars of abikit itself, without its libraries and targets. */
    List<Path> ownModules() throws IOException {
        return Folders.list(modules).stream()
                .filter(jar -> jar.getFileName().toString().startsWith(PREFIX))
                .toList();
    }

    List<String> builtInTargets() throws IOException {
        return Folders.list(targets).stream()
                .map(jar -> jar.getFileName().toString())
                .map(name -> name.substring(PREFIX.length(), name.length() - SUFFIX.length()))
                .toList();
    }

    /** The jar or folder that a target on the command line stands for. */
    Path locate(String target) throws IOException, LinkException {
        List<String> builtIn = builtInTargets();
        if (builtIn.contains(target)) {
            return targets.resolve(PREFIX + target + SUFFIX);
        }
        if (!Files.exists(Path.of(target))) {
            throw new LinkException(target + " is neither a file nor one of " + String.join(", ", builtIn));
        }
        return Path.of(target);
    }
}
