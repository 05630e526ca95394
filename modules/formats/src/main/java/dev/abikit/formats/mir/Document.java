package dev.abikit.formats.mir;

import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One YAML document of a MIR file, cut into its top-level fields by indentation alone.
 *
 * <p>Nearly all of a MIR file is block scalars and lists that no analysis needs. A YAML parser takes longer over those
 * than LLVM takes over the whole job, so it is given only the {@link Field}s that are asked for.
 */
final class Document {
    private static final int NONE = -1;

    private final Source source;
    private final byte[] bytes;
    private final Map<String, Field> fields = new LinkedHashMap<>();
    private final boolean followsEndMarker;
    private int start = NONE;
    private int end;
    private int indent;
    private boolean text;
    private boolean hasEndMarker;
    private @Nullable Field current;
    private int faultOffset;
    private @Nullable String fault;

    private Document(Source source, boolean followsEndMarker) {
        this.source = source;
        this.bytes = source.bytes();
        this.followsEndMarker = followsEndMarker;
    }

    /** The documents of a file that are not empty. */
    static List<Document> split(Source source) {
        byte[] bytes = source.bytes();
        List<Document> documents = new ArrayList<>();
        Document document = new Document(source, false);
        int line = 1;
        for (int at = source.textStart(); at < bytes.length; line++) {
            int lineEnd = Cursor.endOfLine(bytes, at);
            boolean endMarker = isMarker(bytes, at, '.');
            if (endMarker || isMarker(bytes, at, '-')) {
                document.finish(endMarker, documents);
                document = new Document(source, endMarker || document.followsEndMarker);
                at += 3;
            }
            document.addLine(at, lineEnd, line);
            at = lineEnd + 1;
        }
        document.finish(false, documents);
        return documents;
    }

    private static boolean isMarker(byte[] bytes, int at, char mark) {
        return bytes[at] == mark
                && at + 2 < bytes.length
                && bytes[at + 1] == mark
                && bytes[at + 2] == mark
                && (at + 3 == bytes.length || Cursor.isSpace(bytes[at + 3]));
    }

    private void finish(boolean atEndMarker, List<Document> documents) {
        hasEndMarker = atEndMarker;
        if (start != NONE) {
            documents.add(this);
        }
    }

    private void addLine(int lineStart, int lineEnd, int line) {
        int first = lineStart;
        while (first < lineEnd && Cursor.isSpace(bytes[first])) {
            first++;
        }
        if (first == lineEnd || bytes[first] == '#') {
            return;
        }
        if (start == NONE) {
            text = bytes[first] == '|';
            start = text ? lineEnd : first;
            indent = first - lineStart;
        }
        end = lineEnd;
        if (text) {
            return;
        }
        if (first - lineStart <= indent && !continuesField(bytes[first])) {
            beginField(lineStart, first, lineEnd, line);
        }
        if (current != null) {
            current.extendTo(lineEnd);
        }
    }

    /** A list need not be indented below its key, nor need the bracket that closes one. */
    private boolean continuesField(byte first) {
        return current != null && (first == '-' || first == ']' || first == '}');
    }

    private void beginField(int lineStart, int first, int lineEnd, int line) {
        int keyEnd = first;
        while (keyEnd < lineEnd && Cursor.isRegisterNameByte(bytes[keyEnd])) {
            keyEnd++;
        }
        int colon = keyEnd;
        while (colon < lineEnd && Cursor.isSpace(bytes[colon])) {
            colon++;
        }
        if (keyEnd == first || colon == lineEnd || bytes[colon] != ':') {
            current = null;
            noteFault(first, "expected a field of a machine function, such as 'name:' or 'body:', or an indented line");
            return;
        }
        String key = source.text(first, keyEnd);
        current = new Field(source, key, lineStart, colon + 1, line);
        if (fields.putIfAbsent(key, current) != null) {
            noteFault(first, "'" + key + "' is given twice; each function begins with a line '---'");
        }
    }

    private void noteFault(int offset, String message) {
        if (fault == null) {
            faultOffset = offset;
            fault = message;
        }
    }

    /** Throws unless the document is a mapping whose fields, but for the body, are YAML that MIR allows. */
    void check() {
        if (fault != null) {
            throw source.errorAt(faultOffset, fault);
        }
        for (Map.Entry<String, Field> field : fields.entrySet()) {
            if (!field.getKey().equals("body")) {
                field.getValue().check();
            }
        }
    }

    @Nullable
    Field field(String key) {
        return fields.get(key);
    }

    /** The entries of a field that is a list of mappings, or none if it is absent. */
    List<Entry> entries(String key) {
        Field field = fields.get(key);
        return field == null ? List.of() : field.entries();
    }

    /** Whether the document is one block of text, as the embedded IR is. */
    boolean isText() {
        return text;
    }

    /** Whether the file stops in this document, although its writer has closed an earlier one with {@code ...}. */
    boolean lacksEndMarker() {
        return followsEndMarker && isOpenEnded();
    }

    /** Whether the document runs to the end of the file, with no marker after it. */
    boolean isOpenEnded() {
        int at = end;
        while (at < bytes.length && Cursor.isSpace(bytes[at])) {
            at++;
        }
        return !hasEndMarker && at == bytes.length;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }
}
