package dev.abikit.core.bitcode;

import static dev.abikit.core.bitcode.Instructions.ALLOCA;
import static dev.abikit.core.bitcode.Instructions.ATOMIC_LOAD;
import static dev.abikit.core.bitcode.Instructions.ATOMIC_UPDATE;
import static dev.abikit.core.bitcode.Instructions.BINARY;
import static dev.abikit.core.bitcode.Instructions.CAST;
import static dev.abikit.core.bitcode.Instructions.CATCH_PAD;
import static dev.abikit.core.bitcode.Instructions.CATCH_SWITCH;
import static dev.abikit.core.bitcode.Instructions.CLEANUP_PAD;
import static dev.abikit.core.bitcode.Instructions.COMPARE;
import static dev.abikit.core.bitcode.Instructions.COMPARE_EXCHANGE;
import static dev.abikit.core.bitcode.Instructions.EXTRACT_ELEMENT;
import static dev.abikit.core.bitcode.Instructions.EXTRACT_VALUE;
import static dev.abikit.core.bitcode.Instructions.FREEZE;
import static dev.abikit.core.bitcode.Instructions.GEP;
import static dev.abikit.core.bitcode.Instructions.INSERT_ELEMENT;
import static dev.abikit.core.bitcode.Instructions.INSERT_VALUE;
import static dev.abikit.core.bitcode.Instructions.LANDING_PAD;
import static dev.abikit.core.bitcode.Instructions.LOAD;
import static dev.abikit.core.bitcode.Instructions.OLD_ATOMIC_UPDATE;
import static dev.abikit.core.bitcode.Instructions.OLD_COMPARE;
import static dev.abikit.core.bitcode.Instructions.OLD_COMPARE_EXCHANGE;
import static dev.abikit.core.bitcode.Instructions.OLD_GEP;
import static dev.abikit.core.bitcode.Instructions.OLD_INBOUNDS_GEP;
import static dev.abikit.core.bitcode.Instructions.OLD_LANDING_PAD;
import static dev.abikit.core.bitcode.Instructions.OLD_SELECT;
import static dev.abikit.core.bitcode.Instructions.PHI;
import static dev.abikit.core.bitcode.Instructions.SELECT;
import static dev.abikit.core.bitcode.Instructions.SHUFFLE;
import static dev.abikit.core.bitcode.Instructions.UNARY;
import static dev.abikit.core.bitcode.Instructions.VA_ARG;

import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.VectorType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The type of what each instruction but a call defines. */
final class ResultTypes {
    private static final long ALLOCA_STATES_CONTENT = 1 << 6;

    // How many fields follow the address in a load that states no type.
    private static final int LOAD_OPTIONS = 2;
    private static final int ATOMIC_LOAD_OPTIONS = 4;

    /** A shorter {@code cmpxchg} dates from before it could be weak, and gives only the loaded value. */
    private static final int FIELDS_WITH_SUCCESS_FLAG = 8;

    private final TypeTable types;
    private final ValueTable values;
    private final int stackAddressSpace;

    ResultTypes(TypeTable types, ValueTable values, int stackAddressSpace) {
        this.types = types;
        this.values = values;
        this.stackAddressSpace = stackAddressSpace;
    }

    StoredType of(Fields fields) {
        return switch (fields.code()) {
            case BINARY, UNARY, FREEZE, SELECT, OLD_SELECT, INSERT_ELEMENT, INSERT_VALUE -> operand(fields);
            case PHI, LANDING_PAD, OLD_LANDING_PAD -> types.take(fields);
            case CATCH_PAD, CLEANUP_PAD, CATCH_SWITCH -> StoredType.TOKEN;
            case COMPARE, OLD_COMPARE -> StoredType.BOOLEAN.shapedLike(operand(fields));
            case CAST -> types.take(afterOperand(fields));
            case EXTRACT_ELEMENT -> operand(fields).scalar();
            case EXTRACT_VALUE -> extractValue(fields);
            case SHUFFLE -> shuffle(fields);
            case ALLOCA -> alloca(fields);
            case LOAD -> load(fields, LOAD_OPTIONS);
            case ATOMIC_LOAD -> load(fields, ATOMIC_LOAD_OPTIONS);
            case ATOMIC_UPDATE -> operand(afterOperand(fields));
            case OLD_ATOMIC_UPDATE -> pointee(operand(fields), fields);
            case COMPARE_EXCHANGE -> withSuccessFlag(operand(afterOperand(fields)));
            case OLD_COMPARE_EXCHANGE -> {
                StoredType loaded = pointee(operand(fields), fields);
                yield fields.size() < FIELDS_WITH_SUCCESS_FLAG ? loaded : withSuccessFlag(loaded);
            }
            case GEP -> {
                fields.skip(1, "the flags and type of a getelementptr");
                yield elementAddress(types.take(fields), fields);
            }
            case OLD_GEP, OLD_INBOUNDS_GEP -> elementAddress(null, fields);
            case VA_ARG -> {
                fields.skip(2, "an argument list");
                yield types.take(fields);
            }
            default -> throw new AssertionError("instruction code " + fields.code() + " has no result");
        };
    }

    private StoredType operand(Fields fields) {
        return values.takeOperand(fields).type();
    }

    private Fields afterOperand(Fields fields) {
        values.takeOperand(fields);
        return fields;
    }

    private StoredType extractValue(Fields fields) {
        StoredType type = operand(fields);
        while (fields.remaining() > 0) {
            type = type.at(fields.take("an index"));
            if (type == null) {
                throw fields.error("expected an index of the aggregate");
            }
        }
        return type;
    }

    private StoredType shuffle(Fields fields) {
        StoredType element = operand(fields).scalar();
        fields.skip(1, "a second vector");
        return element.shapedLike(operand(fields));
    }

    private StoredType alloca(Fields fields) {
        StoredType type = types.take(fields);
        fields.skip(2, "the size of an alloca");
        if ((fields.take("an alignment") & ALLOCA_STATES_CONTENT) == 0) {
            return type;
        }
        return StoredType.pointer(
                type, fields.remaining() > 0 ? fields.takeInt("an address space") : stackAddressSpace);
    }

    private StoredType load(Fields fields, int options) {
        StoredType address = operand(fields);
        return fields.remaining() > options ? types.take(fields) : pointee(address, fields);
    }

    /** The first index steps over whole objects, and the others step inside. A vector among them makes the result one. */
    private StoredType elementAddress(@Nullable StoredType stated, Fields fields) {
        StoredType base = operand(fields);
        if (!(base.scalar().type() instanceof PointerType pointer)) {
            throw fields.error("expected a pointer as the base of a getelementptr");
        }
        StoredType shape = base;
        StoredType reached = stated == null ? base.scalar().pointee() : stated;
        for (boolean first = true; fields.remaining() > 0; first = false) {
            Value index = values.takeOperand(fields);
            if (index.type().type() instanceof VectorType) {
                shape = index.type();
            }
            if (!first && reached != null) {
                reached = reached.at(index instanceof Value.Index constant ? constant.value() : -1);
            }
        }
        return StoredType.pointer(reached, pointer.addressSpace()).shapedLike(shape);
    }

    private static StoredType withSuccessFlag(StoredType loaded) {
        List<StoredType> members = List.of(loaded, StoredType.BOOLEAN);
        return new StoredType(StructType.of(StoredType.typesOf(members)), members);
    }

    private static StoredType pointee(StoredType address, Fields fields) {
        StoredType pointee = address.pointee();
        if (pointee == null) {
            throw fields.error("expected a typed pointer, since the instruction states no type");
        }
        return pointee;
    }
}
