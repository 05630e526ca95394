package dev.abikit.target.mips.c;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.target.mips.cc.Subtarget;
import java.util.ArrayList;
import java.util.List;

/** What the ABI documents settle, and GCC and Clang do alike. Every type here is canonical. */
final class CommonRules {
    /** A result of up to this many bytes may return in registers. */
    static final int RESULT_BYTES = 16;

    /** Past this offset a value is certainly on the stack, so one copy can carry all the rest of it. */
    private static final int CUT_BYTES = 128;

    private static final String AS_IN_MEMORY = "the value fills slots as it lies in memory";

    private final Subtarget subtarget;
    private final DataModel model;
    private final int slotSize;

    CommonRules(Subtarget subtarget, DataModel model) {
        this.subtarget = subtarget;
        this.model = model;
        this.slotSize = model.wordSize();
    }

    static boolean isInteger(CType type) {
        return type instanceof EnumType || (type instanceof ScalarType scalar && scalar.isInteger());
    }

    static boolean isFloat(CType type) {
        return type instanceof ScalarType scalar && scalar.isFloating();
    }

    static boolean isScalar(CType type) {
        return isInteger(type) || isFloat(type) || type instanceof PointerType;
    }

    static boolean isFloatVector(CType type) {
        return type instanceof VectorType vector && vector.element().isFloating();
    }

    /** The type as which an argument is passed: that of its first member, for a transparent union. */
    static CType passedAs(CType declared) {
        return declared.canonical() instanceof RecordType union && union.isTransparent()
                ? union.fields().get(0).type()
                : declared;
    }

    /** The members of a struct that has one or two, all floating-point scalars. For any other type there are none. */
    static List<Field> floatMembers(CType type) {
        if (!(type instanceof RecordType struct)
                || struct.isUnion()
                || struct.fields().size() > 2) {
            return List.of();
        }
        for (Field field : struct.fields()) {
            if (!isFloat(field.type().canonical())) {
                return List.of();
            }
        }
        return struct.fields();
    }

    Passing scalarArgument(CType type, boolean named) {
        if (!isFloat(type)) {
            return integer(
                    type, "an integer or pointer takes the next " + (type.size() > slotSize ? "two slots" : "slot"));
        }
        String reason;
        if (subtarget.isSoftFloat()) {
            reason = "with soft float, floating-point values travel as integers";
        } else if (!named) {
            reason = "a variable argument never takes a floating-point register";
        } else if (subtarget.isO32()) {
            reason =
                    "floats take $f12 and $f14 only as the first two arguments, with no other kind before and no ellipsis";
        } else {
            reason = "a named floating-point argument takes the floating-point register of its slot, if that has one";
        }
        return Passing.direct(reason, Carrier.of(type));
    }

    Passing scalarResult(CType type) {
        if (!isFloat(type)) {
            return integer(
                    type, "an integer or pointer returns in " + (type.size() > slotSize ? "$v0 and $v1" : "$v0"));
        }
        String reason = subtarget.isSoftFloat()
                ? "with soft float, floating-point values return in integer registers"
                : "a floating-point value returns in " + (type.size() > 8 ? "$f0 and $f2" : "$f0");
        return Passing.direct(reason, Carrier.of(type));
    }

    private Passing integer(CType type, String reason) {
        if (type.size() >= slotSize) {
            return Passing.direct(reason, Carrier.of(type));
        }
        if (type.size() == 4) {
            return Passing.direct(reason, Carrier.integer(0, 4).with(AttrKind.SEXT))
                    .because("a 32-bit value is sign-extended to 64 bits, whether it is signed or not");
        }
        ScalarType scalar = type instanceof EnumType enumeration ? enumeration.underlying() : (ScalarType) type;
        return Passing.direct(reason, Carrier.of(type).with(scalar.signed() ? AttrKind.SEXT : AttrKind.ZEXT))
                .because("a small integer is extended according to its type");
    }

    /** Any value as the slots that its bytes would fill in memory. */
    Passing image(CType type, boolean named) {
        if (type.size() == 0) {
            return Passing.direct("a value of size 0 takes no slot");
        }
        List<Carrier> carriers = words(type.size());
        if (subtarget.isO32()
                || subtarget.isSoftFloat()
                || !named
                || !(type instanceof RecordType struct)
                || struct.isUnion()) {
            return Passing.direct(AS_IN_MEMORY, carriers);
        }
        boolean hasDouble = false;
        for (Field field : struct.fields()) {
            boolean isDouble = isFloat(field.type().canonical()) && field.type().size() == slotSize;
            if (isDouble && field.offset() % slotSize == 0 && field.offset() < CUT_BYTES) {
                carriers.set(
                        (int) field.offset() / slotSize,
                        Carrier.of(field.type()).at(field.offset()).with(AttrKind.IN_REG));
                hasDouble = true;
            }
        }
        String reason = "a slot that is exactly a double member of the struct itself takes a floating-point register";
        Passing passing = Passing.direct(AS_IN_MEMORY, carriers);
        return hasDouble ? passing.because(reason) : passing;
    }

    /** Bytes as whole words. With {@code inreg}, a short last one lies where a load of the whole word would put it. */
    List<Carrier> words(long size) {
        List<Carrier> carriers = new ArrayList<>();
        for (int offset = 0; offset < Math.min(size, CUT_BYTES); offset += slotSize) {
            carriers.add(Carrier.integer(offset, (int) Math.min(slotSize, size - offset))
                    .with(AttrKind.IN_REG));
        }
        if (size > CUT_BYTES) {
            carriers.add(Carrier.copy(CUT_BYTES, size - CUT_BYTES, slotSize));
        }
        return carriers;
    }

    static Passing halves(String reason, ComplexType complex) {
        Carrier real = Carrier.of(complex.element());
        return Passing.direct(reason, real, real.at(real.size()));
    }

    /** An aggregate that is too large for registers, or of a kind that never takes them. */
    Passing resultInMemory(CType type) {
        String reason = type.size() > RESULT_BYTES
                ? "a result of more than 16 bytes returns in memory"
                : isFloatVector(type)
                        ? "O32 returns a vector of floats in memory"
                        : "O32 returns every struct and union in memory";
        return Passing.byAddress(reason, model)
                .because("its address is a hidden first argument, and comes back in $v0");
    }

    boolean returnsInMemory(CType type) {
        return type.size() > RESULT_BYTES || (subtarget.isO32() && (type instanceof RecordType || isFloatVector(type)));
    }

    Passing resultAsImage(CType type) {
        return type.size() == 0
                ? Passing.direct("a result of size 0 takes no register")
                : Passing.direct(
                        "the value fills the integer result registers as it lies in memory", words(type.size()));
    }
}
