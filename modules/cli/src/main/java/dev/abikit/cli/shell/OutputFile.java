package dev.abikit.cli.shell;

import dev.abikit.core.diag.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes a file whole or not at all. */
public final class OutputFile {
    private OutputFile() {}

    /** Whether writing a file would destroy an input, under whatever name or link. The input "-" is standard input. */
    public static boolean isInput(String output, String input) {
        try {
            Path written = Path.of(output);
            return !output.equals("-")
                    && Files.isRegularFile(written)
                    && Files.isSameFile(written, Path.of(input.equals("-") ? "/dev/stdin" : input));
        } catch (IOException | InvalidPathException unreadable) {
            // Reading or writing will tell what is wrong.
            return false;
        }
    }

    /** Replaces the file's content, or leaves it as it was and throws {@link InputException} with the reason. "-" is standard output. */
    public static void write(String name, byte[] content, Console console) {
        // Opened by name, the device would replace the file that standard output is redirected to.
        if (name.equals("-") || name.equals("/dev/stdout")) {
            console.write(content);
            return;
        }
        try {
            Path file = Path.of(name);
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                replace(file, content);
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), content);
            } else {
                // A device, a pipe or a link to nothing has no content to protect, and must not be renamed over.
                Files.write(file, content);
            }
        } catch (IOException | InvalidPathException failure) {
            throw InputException.inFile(name, "cannot be written: " + reason(failure));
        }
    }

    private static void replace(Path file, byte[] content) throws IOException {
        Path draft = file.resolveSibling(".abikit-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
        try {
            if (Files.exists(file)) {
                Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.write(draft, content);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static String reason(Exception failure) {
        if (failure instanceof NoSuchFileException) {
            return "its folder does not exist";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
    }
}
