package dev.abikit.core.bitcode;

import dev.abikit.core.bitcode.Codes.Block;
import dev.abikit.core.bitcode.Codes.InSymbols;
import dev.abikit.core.bitstream.BitstreamReader;
import dev.abikit.core.type.SpecialType;
import java.util.List;

/**
 * Follows one function's block far enough to type every call. A call gives its unnamed arguments as value ids, so the
 * type of every value is tracked, and past an unknown instruction no id can be trusted.
 */
final class BodyReader {
    private final Cursor in;
    private final ValueTable values;
    private final ResultTypes results;
    private final CallReader calls;
    private final Body body;

    BodyReader(Cursor in, ValueTable values, ResultTypes results, CallReader calls, Body body) {
        this.in = in;
        this.values = values;
        this.results = results;
        this.calls = calls;
        this.body = body;
    }

    /** Reads the block that the cursor stands on. */
    void read(StoredType function) {
        BitstreamReader stream = in.stream();
        List<StoredType> parameters =
                function.members().subList(1, function.members().size());
        boolean following = true;
        stream.enterBlock();
        values.enterBody(parameters);
        for (var entry = stream.next(); entry != BitstreamReader.Entry.END; entry = stream.next()) {
            if (entry == BitstreamReader.Entry.RECORD) {
                following = following && (Instructions.definesNothing(stream.code()) || readInstruction(in.fields()));
            } else if (stream.blockId() == Block.CONSTANTS) {
                values.readConstants(in);
            } else if (stream.blockId() == Block.SYMBOLS) {
                readParameterNames(parameters.size());
            }
        }
        values.leaveBody();
    }

    /** Returns whether the instruction is a known one. */
    private boolean readInstruction(Fields fields) {
        StoredType result = switch (fields.code()) {
            case Instructions.CALL, Instructions.INVOKE, Instructions.CALL_BRANCH -> calls.read(fields, body);
            default -> results.of(fields);
        };
        if (result == null) {
            body.abandon(fields.error("instruction code " + fields.code() + " is unknown")
                    .diagnostic());
        } else if (result.type() != SpecialType.VOID) {
            values.add(new Value.Plain(result));
        }
        return result != null;
    }

    private void readParameterNames(int count) {
        in.stream().enterBlock();
        while (in.stream().nextRecord()) {
            if (in.stream().code() == InSymbols.VALUE) {
                Fields fields = in.fields();
                long index = fields.take("a value id") - values.firstArgument();
                if (index >= 0 && index < count) {
                    body.nameParameter((int) index, fields.takeName());
                }
            }
        }
    }
}
