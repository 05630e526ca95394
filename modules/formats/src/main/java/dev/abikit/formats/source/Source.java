package dev.abikit.formats.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.guard.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** An input under the name that messages give it. Readers work on the bytes and decode only what they keep. */
public final class Source {
    /** How many bytes of a long line a message shows on each side of the place. */
    private static final int EXCERPT_REACH = 100;

    /** The JDK reads through a fresh buffer of its own, which is as large as the request. */
    private static final int CHUNK_BYTES = 1 << 16;

    private final String name;
    private final byte[] bytes;
    private @Nullable LineIndex lines;

    private Source(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    /** Takes over the array, which the caller must then leave alone. */
    public static Source of(String name, byte[] bytes) {
        return new Source(name, bytes);
    }

    /** Text that is already in memory. */
    public static Source of(String name, String text) {
        return new Source(name, text.getBytes(UTF_8));
    }

    /** Reads a file, or throws {@link InputException} with the reason why not. */
    public static Source read(Path file) {
        String name = file.toString();
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            checkSize(name, attributes.size());
            try (InputStream in = Files.newInputStream(file)) {
                return read(name, in, (int) attributes.size());
            }
        } catch (NoSuchFileException missing) {
            throw InputException.inFile(name, "no such file");
        } catch (AccessDeniedException denied) {
            throw InputException.inFile(name, "permission denied");
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    /** Reads a stream to its end. */
    public static Source read(String name, InputStream in) {
        try {
            return read(name, in, 0);
        } catch (IOException failure) {
            throw unreadable(name, failure);
        }
    }

    /** The expected size is only a guess: a pipe states none, and a file may change. */
    private static Source read(String name, InputStream in, int expected) throws IOException {
        byte[] bytes = new byte[expected];
        for (int filled = 0; filled < expected; ) {
            int count = in.read(bytes, filled, Math.min(CHUNK_BYTES, expected - filled));
            if (count < 0) {
                return new Source(name, Arrays.copyOf(bytes, filled));
            }
            filled += count;
        }
        byte[] more = in.readNBytes((int) Limit.FILE_BYTES.maximum() + 1 - expected);
        checkSize(name, (long) expected + more.length);
        return new Source(name, more.length == 0 ? bytes : expected == 0 ? more : ArrayUtils.addAll(bytes, more));
    }

    private static InputException unreadable(String name, IOException failure) {
        return InputException.inFile(name, "cannot be read: " + failure.getMessage());
    }

    private static void checkSize(String name, long size) {
        if (size > Limit.FILE_BYTES.maximum()) {
            throw InputException.inFile(name, "the input " + Limit.FILE_BYTES.refusal());
        }
    }

    /** The name that messages use. */
    public String name() {
        return name;
    }

    /** The content itself, not a copy. It must not be changed. */
    public byte[] bytes() {
        return bytes;
    }

    /** The offset at which text begins, past a byte order mark. UTF-16 is refused by name. */
    public int textStart() {
        if (startsWith(0xFF, 0xFE) || startsWith(0xFE, 0xFF) || startsWithWideCharacter()) {
            throw InputException.inFile(name, "the text is encoded as UTF-16; save it as UTF-8");
        }
        return startsWith(0xEF, 0xBB) && bytes.length > 2 ? 3 : 0;
    }

    private boolean startsWithWideCharacter() {
        return bytes.length >= 2 && Math.min(bytes[0], bytes[1]) == 0 && Math.max(bytes[0], bytes[1]) >= '\t';
    }

    private boolean startsWith(int first, int second) {
        return bytes.length >= 2 && bytes[0] == (byte) first && bytes[1] == (byte) second;
    }

    /** The bytes from {@code start} up to {@code end}, as text. */
    public String text(int start, int end) {
        return new String(bytes, start, end - start, UTF_8);
    }

    /** A message about the text at an offset. This counts lines, so readers need only remember offsets. */
    public Diagnostic diagnosticAt(int offset, String message) {
        int first = textStart();
        int place = Math.max(first, Math.min(offset, bytes.length));
        int start = place;
        while (start > Math.max(first, place - EXCERPT_REACH) && bytes[start - 1] != '\n') {
            start--;
        }
        int end = place;
        while (end < bytes.length && end < place + EXCERPT_REACH && bytes[end] != '\n' && bytes[end] != '\r') {
            end++;
        }

        return Diagnostic.inText(
                name,
                lines().lineOf(place),
                lines().columnOf(place),
                text(start, end),
                text(start, place).length(),
                message);
    }

    /** The line, from 1, of the text at an offset. */
    public int lineAt(int offset) {
        return lines().lineOf(Math.min(offset, bytes.length));
    }

    private synchronized LineIndex lines() {
        if (lines == null) {
            lines = new LineIndex(bytes, textStart());
        }
        return lines;
    }

    /** The exception for a fault in the text at an offset. */
    public InputException errorAt(int offset, String message) {
        return new InputException(diagnosticAt(offset, message));
    }
}
