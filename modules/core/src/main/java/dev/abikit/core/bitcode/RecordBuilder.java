package dev.abikit.core.bitcode;

import dev.abikit.core.bitstream.BitRecord;
import dev.abikit.core.type.Name;
import java.util.stream.LongStream;

/** Collects the operands of one record, in the forms that {@link Fields} takes. */
final class RecordBuilder {
    private final LongStream.Builder operands = LongStream.builder();

    RecordBuilder add(long... values) {
        for (long value : values) {
            operands.add(value);
        }
        return this;
    }

    RecordBuilder addFlag(boolean flag) {
        return add(flag ? 1 : 0);
    }

    RecordBuilder addSigned(long value) {
        return add(value >= 0 ? value << 1 : (-value << 1) | 1);
    }

    RecordBuilder addName(Name name) {
        for (byte character : name.bytes()) {
            operands.add(Byte.toUnsignedLong(character));
        }
        return this;
    }

    BitRecord build(int code) {
        return BitRecord.of(code, operands.build().toArray());
    }
}
