package dev.abikit.distribution;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Collectors;

/**
 * Frees Commons Lang of {@code java.desktop}. Only its circuit breakers use that module, which with its own
 * requirements would add 28 MiB to the image.
 */
final class CommonsLang {
    private static final String MODULE = "org.apache.commons.lang3";
    private static final String JAR = "commons-lang3.jar";

    private CommonsLang() {}

    /** Copies the library's jar into {@code scratch}, with {@code java.desktop} optional and no {@link IdlePatterns}. */
    static Path withoutDesktop(Path modules, Path scratch) throws IOException, LinkException {
        Path jar = Files.copy(modules.resolve(JAR), scratch.resolve(JAR));
        ModuleDescriptor original =
                ModuleFinder.of(jar).find(MODULE).orElseThrow().descriptor();
        String exports = original.exports().stream()
                .map(export -> "exports " + export.source() + ";")
                .sorted()
                .collect(Collectors.joining());
        Path folder = Files.createDirectory(scratch.resolve(MODULE));
        Path source = Files.writeString(
                folder.resolve("module-info.java"),
                "module " + MODULE + " { requires static java.desktop; " + exports + " }");
        JdkTool.run("javac", "--patch-module", MODULE + "=" + jar, "-d", folder.toString(), source.toString());
        try (FileSystem contents = FileSystems.newFileSystem(jar)) {
            IdlePatterns.deferInCommonsLang(contents);
            Files.copy(
                    folder.resolve("module-info.class"),
                    contents.getPath("META-INF/versions/9/module-info.class"),
                    StandardCopyOption.REPLACE_EXISTING);
        }
        return jar;
    }
}
