package dev.abikit.formats.mir;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.abikit.core.diag.InputException;
import dev.abikit.formats.source.Source;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * The debug locations of a MIR file. Most runs ask for few or none, so the nodes are indexed at the first question, and
 * a node is read only when it is followed. One that is missing or malformed gives no location.
 */
final class DebugInfo {
    private final Source source;
    private final int start;
    private final int end;
    /** Where each numbered node's content begins. */
    private @Nullable Map<Integer, Integer> nodes;

    /** The nodes are defined between the two offsets. */
    DebugInfo(Source source, int start, int end) {
        this.source = source;
        this.start = start;
        this.end = end;
    }

    /** The location that is written at an offset, as a reference or in full. Line 0 marks code that has none. */
    Optional<SourceLocation> locationAt(int offset) {
        try {
            Map<String, Integer> location = fieldsAt(offset);
            Map<String, Integer> file = fieldsAt(fieldsAt(location.get("scope")).get("file"));
            int line = numberAt(location.get("line"));
            String name = stringAt(file.get("filename"));
            return line <= 0 || name.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new SourceLocation(
                            name,
                            stringAt(file.get("directory")),
                            line,
                            Math.max(0, numberAt(location.get("column")))));
        } catch (InputException malformed) {
            return Optional.empty();
        }
    }

    /** Where the value of each field begins, in the node that is written or referred to at an offset. */
    private Map<String, Integer> fieldsAt(@Nullable Integer offset) {
        Map<String, Integer> fields = new HashMap<>();
        Cursor in = offset == null ? null : cursorAt(offset);
        if (in != null && in.peek() == '!' && Cursor.isDigit(in.peek(1)) && in.accept('!')) {
            Integer node = nodes().get(in.id());
            in = node == null ? null : cursorAt(node);
        }
        if (in != null) {
            in.accept("distinct");
            in.expect('!');
            in.name();
            in.expect('(');
            do {
                String key = in.name();
                in.expect(':');
                fields.put(key, in.offset());
                in.skipOperand();
            } while (in.accept(','));
        }
        return fields;
    }

    private int numberAt(@Nullable Integer offset) {
        return offset == null ? 0 : NumberUtils.toInt(cursorAt(offset).name());
    }

    /** LLVM writes a byte that is not plain as a backslash and two hexadecimal digits, and doubles a backslash. */
    private String stringAt(@Nullable Integer offset) {
        byte[] bytes = source.bytes();
        if (offset == null || offset >= bytes.length || bytes[offset] != '"') {
            return "";
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (int at = offset + 1; bytes[at] != '"'; at++) {
            if (bytes[at] == '\\' && HexFormat.isHexDigit(bytes[at + 1]) && HexFormat.isHexDigit(bytes[at + 2])) {
                text.write(HexFormat.fromHexDigit(bytes[at + 1]) << 4 | HexFormat.fromHexDigit(bytes[at + 2]));
                at += 2;
            } else {
                text.write(bytes[at]);
                at += bytes[at] == '\\' && bytes[at + 1] == '\\' ? 1 : 0;
            }
        }
        return text.toString(UTF_8);
    }

    private Cursor cursorAt(int offset) {
        return new Cursor(source, offset, source.bytes().length, 0);
    }

    private synchronized Map<Integer, Integer> nodes() {
        if (nodes == null) {
            nodes = new HashMap<>();
            Cursor in = new Cursor(source, start, end, 0);
            while (in.nextLine()) {
                if (in.accept('!') && Cursor.isDigit(in.peek())) {
                    int id = in.id();
                    if (in.accept('=')) {
                        nodes.put(id, in.offset());
                    }
                }
            }
        }
        return nodes;
    }
}
