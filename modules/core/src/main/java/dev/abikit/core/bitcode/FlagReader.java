package dev.abikit.core.bitcode;

import dev.abikit.core.bitcode.Codes.InMetadata;
import dev.abikit.core.bitstream.BitstreamReader;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the module's flags in its block of metadata. With debug information that block is most of the file, so its index
 * is used to read only the few nodes that {@code !llvm.module.flags} leads to.
 */
final class FlagReader {
    /** A flag is a node of three: how it is merged, its key and its value. */
    private static final int FLAG_OPERANDS = 3;

    private final Cursor in;
    private final BitstreamReader stream;
    private final ValueTable values;

    /** The strings have the first ids. The records have the rest, and these are their positions. */
    private MetadataStrings strings = MetadataStrings.NONE;

    private long[] positions = new long[Long.SIZE];
    private int count;

    FlagReader(Cursor in, ValueTable values) {
        this.in = in;
        this.stream = in.stream();
        this.values = values;
    }

    /** Reads the block that the cursor stands on, and adds the flags that have a string or an integer for a value. */
    void read(Map<String, String> flags) {
        stream.enterBlock();
        while (stream.nextRecord()) {
            switch (stream.code()) {
                case InMetadata.STRINGS -> strings = MetadataStrings.read(in);
                case InMetadata.INDEX_OFFSET -> readIndex();
                case InMetadata.NAME -> {
                    if (in.fields().takeName().is(InMetadata.FLAGS) && stream.nextRecord()) {
                        readFlags(in.fields(), flags);
                        stream.leaveBlock();
                        return;
                    }
                }
                case InMetadata.KIND, InMetadata.NAMED_NODE, InMetadata.GLOBAL_ATTACHMENT -> {}
                default -> note(stream.entryPosition());
            }
        }
    }

    private void note(long position) {
        if (count == positions.length) {
            positions = Arrays.copyOf(positions, 2 * count);
        }
        positions[count++] = position;
    }

    /** The index holds the distance from each record to the next, beginning here. */
    private void readIndex() {
        Fields offset = in.fields();
        long position = stream.position();
        stream.seek(position + (offset.take("an offset") | offset.take("an offset") << Integer.SIZE));
        if (!stream.nextRecord() || stream.code() != InMetadata.INDEX) {
            throw offset.error("expected the offset of the metadata's index");
        }
        for (int i = 0; i < stream.size(); i++) {
            position += stream.operand(i);
            note(position);
        }
    }

    private void readFlags(Fields list, Map<String, String> flags) {
        while (list.remaining() > 0) {
            Fields flag = record(list.take("a flag"));
            if (flag != null && flag.size() == FLAG_OPERANDS) {
                flag.skip(1, "a flag's behaviour");
                // In a node, ids count from one, because zero stands for null.
                String key = scalar(flag.take("a flag's key") - 1);
                String value = scalar(flag.take("a flag's value") - 1);
                if (key != null && value != null) {
                    flags.put(key, value);
                }
            }
        }
    }

    private @Nullable String scalar(long id) {
        if (id >= 0 && id < strings.count()) {
            return strings.get((int) id);
        }
        Fields fields = record(id);
        if (fields == null) {
            return null;
        } else if (fields.code() == InMetadata.OLD_STRING) {
            return fields.takeName().text();
        } else if (fields.code() != InMetadata.VALUE) {
            return null;
        }
        fields.skip(1, "a type");
        return values.integer(fields.take("a value id"));
    }

    private @Nullable Fields record(long id) {
        long index = id - strings.count();
        if (index < 0 || index >= count) {
            return null;
        }
        stream.seek(positions[(int) index]);
        if (!stream.nextRecord()) {
            throw in.error("expected a record where the metadata's index points");
        }
        return in.fields();
    }
}
