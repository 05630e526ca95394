package dev.abikit.core.bitcode;

import dev.abikit.core.bitcode.Codes.InConstants;
import dev.abikit.core.type.IntegerType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Values by id: first the module's, and then, inside a body, its arguments, constants and results. */
final class ValueTable {
    /** LLVM folds a cast of a cast, so only a corrupt file has a longer chain, or a cycle. */
    private static final int LONGEST_CAST_CHAIN = 16;

    private final TypeTable types;
    private final List<Value> module = new ArrayList<>();
    private final List<Value> locals = new ArrayList<>();
    private List<StoredType> arguments = List.of();
    private boolean inBody;
    private boolean relative;

    ValueTable(TypeTable types) {
        this.types = types;
    }

    /** Says whether an instruction counts its operands back from its own id. */
    void setRelative(boolean relative) {
        this.relative = relative;
    }

    void add(Value value) {
        (inBody ? locals : module).add(value);
    }

    void enterBody(List<StoredType> parameters) {
        arguments = parameters;
        inBody = true;
    }

    void leaveBody() {
        locals.clear();
        arguments = List.of();
        inBody = false;
    }

    /** The id of the current body's first argument. */
    int firstArgument() {
        return module.size();
    }

    /** Takes an instruction's operand. The id of a later value is followed by its type. */
    Value takeOperand(Fields fields) {
        long field = fields.take("an operand");
        long id = (relative ? size() - field : field) & 0xFFFF_FFFFL;
        return id < size() ? get((int) id) : new Value.Plain(types.take(fields));
    }

    /** The decimal value of a module's constant, if it is an integer. A true {@code i1} is 1. */
    @Nullable
    String integer(long id) {
        if (id >= 0
                && id < module.size()
                && module.get((int) id) instanceof Value.Index constant
                && constant.type().type() instanceof IntegerType type) {
            return Long.toString(type.bits() == 1 ? constant.value() & 1 : constant.value());
        }
        return null;
    }

    /** The global whose address a constant of the module is. */
    Optional<Global> globalAt(long id) {
        return id >= 0 && id < module.size() && uncast(module.get((int) id)) instanceof Value.Address address
                ? Optional.of(address.global())
                : Optional.empty();
    }

    /** The value below any constant bitcasts. */
    Value uncast(Value value) {
        Value found = value;
        for (int i = 0; i < LONGEST_CAST_CHAIN && found instanceof Value.Bitcast cast; i++) {
            found = cast.operand() >= 0 && cast.operand() < size() ? get((int) cast.operand()) : found;
        }
        return found;
    }

    /** Reads the block of constants that the cursor stands on. Each record but one that sets the type is a value. */
    void readConstants(Cursor in) {
        StoredType type = new StoredType(IntegerType.I32, List.of());
        in.stream().enterBlock();
        while (in.stream().nextRecord()) {
            if (in.stream().code() == InConstants.SET_TYPE) {
                type = types.take(in.fields());
            } else {
                add(constant(in, type));
            }
        }
    }

    private static Value constant(Cursor in, StoredType type) {
        return switch (in.stream().code()) {
            case InConstants.NULL -> new Value.Index(type, 0);
            case InConstants.INTEGER -> new Value.Index(type, in.fields().takeSigned("an integer"));
            case InConstants.CAST -> {
                Fields fields = in.fields();
                boolean bitcast = fields.take("a cast's opcode") == InConstants.BITCAST;
                fields.skip(1, "a type");
                yield bitcast ? new Value.Bitcast(type, fields.take("a value id")) : new Value.Plain(type);
            }
            case InConstants.INLINE_ASM, InConstants.INLINE_ASM_1, InConstants.INLINE_ASM_2, InConstants.INLINE_ASM_3 ->
                new Value.InlineAssembly(type);
            default -> new Value.Plain(type);
        };
    }

    private int size() {
        return module.size() + arguments.size() + locals.size();
    }

    private Value get(int id) {
        int local = id - module.size();
        if (local < 0) {
            return module.get(id);
        }
        return local < arguments.size() ? new Value.Plain(arguments.get(local)) : locals.get(local - arguments.size());
    }
}
