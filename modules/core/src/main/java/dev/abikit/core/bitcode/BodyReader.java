package dev.abikit.core.bitcode;

import dev.abikit.core.bitcode.Codes.Block;
import dev.abikit.core.bitcode.Codes.InSymbols;
import dev.abikit.core.bitstream.BitstreamReader;
import dev.abikit.core.type.SpecialType;
import java.util.List;

/**
 * Follows one function's block far enough to type every call. A call gives its unnamed arguments as value ids, so every
 * value is counted, and past an unknown instruction no id can be trusted.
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
        values.enterBody(parameters, results);
        for (var entry = stream.next(); entry != BitstreamReader.Entry.END; entry = stream.next()) {
            if (entry == BitstreamReader.Entry.RECORD) {
                following = following && readInstruction(stream);
            } else if (stream.blockId() == Block.CONSTANTS) {
                values.readConstants(in);
            } else if (stream.blockId() == Block.SYMBOLS) {
                readParameterNames(parameters.size());
            }
        }
        values.leaveBody();
    }

    /** Returns whether the instruction is a known one. */
    private boolean readInstruction(BitstreamReader stream) {
        int code = stream.code();
        switch (Instructions.effectOf(code)) {
            case NOTHING -> {}
            case RESULT -> values.addResult(stream.entryPosition());
            case CALL -> {
                StoredType result = calls.read(in.fields(), body);
                if (result.type() != SpecialType.VOID) {
                    values.add(new Value.Plain(result));
                }
            }
            case UNKNOWN -> {
                body.abandon(
                        in.error("instruction code " + code + " is unknown").diagnostic());
                return false;
            }
        }
        return true;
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
