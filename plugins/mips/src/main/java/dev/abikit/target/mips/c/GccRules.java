package dev.abikit.target.mips.c;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.cc.Site.Side;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.target.mips.cc.MipsAbi;
import dev.abikit.target.mips.cc.Subtarget;
import dev.abikit.target.mips.cc.Subtarget.AbiKind;
import java.util.ArrayList;
import java.util.List;

/** How GCC 12 passes C values. It aligns every argument to its type, scalars and empty structs included. */
final class GccRules implements CompilerRules {
    private final Subtarget subtarget;
    private final CommonRules common;
    private final Slots slots;
    private final Side side;
    private final int slotSize;

    /** On O32, how many more floats may take a floating-point register. Any other argument ends the run. */
    private int leadingFloats;

    private boolean afterEmpty;

    GccRules(Subtarget subtarget, DataModel model, Slots slots, Side side, boolean variadic) {
        this.subtarget = subtarget;
        this.common = new CommonRules(subtarget, model);
        this.slots = slots;
        this.side = side;
        this.slotSize = model.wordSize();
        this.leadingFloats = subtarget.isO32() && !subtarget.isSoftFloat() && !variadic ? 2 : 0;
    }

    @Override
    public Passing result(CType type) {
        if (common.returnsInMemory(type)) {
            leadingFloats = 0;
            return slots.take(common.resultInMemory(type));
        }
        if (CommonRules.isScalar(type)) {
            return common.scalarResult(type);
        }
        if (type instanceof ComplexType complex && complex.element().isFloating() && !subtarget.isSoftFloat()) {
            return CommonRules.halves("the parts of a complex number return in $f0 and $f2", complex);
        }
        List<Field> floats = CommonRules.floatMembers(type);
        if (!floats.isEmpty()) {
            return floatStruct(floats);
        }
        if (type instanceof RecordType || type.size() >= slotSize) {
            return common.resultAsImage(type);
        }
        return Passing.direct(
                "GCC returns a small vector or complex integer as one integer", Carrier.integer(0, (int) type.size()));
    }

    private Passing floatStruct(List<Field> members) {
        if (subtarget.isSoftFloat() && members.get(0).type().size() > slotSize) {
            return common.resultAsImage(members.get(0).type());
        }
        List<Carrier> carriers = new ArrayList<>();
        for (Field member : members) {
            Carrier carrier = Carrier.of(member.type()).at(member.offset());
            carriers.add(
                    subtarget.isSoftFloat() ? carrier.with(MipsAbi.SOFT_FLOAT_MEMBERS) : carrier.with(AttrKind.IN_REG));
        }
        return Passing.direct(
                subtarget.isSoftFloat()
                        ? "with soft float, GCC returns a struct of one or two floats in $v0 and $a0, in place of $f0 and $f2"
                        : "a struct of one or two floating-point members returns in floating-point registers",
                carriers);
    }

    @Override
    public Passing argument(CType declared, boolean named) {
        boolean readByVaArg = !named && side == Side.PROLOGUE;
        CType passed = readByVaArg ? declared : CommonRules.passedAs(declared);
        CType type = passed.canonical();
        // A function honours the alignment of a typedef. Whether a call does depends on the expression that it passes.
        int alignment = side == Side.PROLOGUE ? passed.alignment() : type.alignment();
        if (leadingFloats > 0 && CommonRules.isFloat(type)) {
            return leadingFloat(type, alignment);
        }
        afterEmpty |= leadingFloats > 0 && type.size() == 0;
        leadingFloats = 0;
        Passing passing = classify(type, alignment, named);
        if (subtarget.abi() == AbiKind.N32 && isNarrowInteger(type) && !slots.startsInRegister(alignment)) {
            passing = passing.extendedOnlyTo("on N32, GCC stores only the low half of an integer's stack slot", 4);
        }
        return slots.takeAligned(passing, alignment);
    }

    private boolean isNarrowInteger(CType type) {
        return type.size() < slotSize && CommonRules.isScalar(type) && !CommonRules.isFloat(type);
    }

    private Passing leadingFloat(CType type, int alignment) {
        if (slots.misaligns(alignment) != slots.misaligns(type.alignment())) {
            throw new UnsupportedException("a typedef changes the alignment of a float that GCC passes in $f14");
        }
        leadingFloats--;
        return slots.takeAligned(common.scalarArgument(type, true), alignment);
    }

    private Passing classify(CType type, int alignment, boolean named) {
        boolean floating = CommonRules.isFloat(type);
        if (floating && afterEmpty) {
            return Passing.direct(
                    "for GCC even an empty struct ends the leading floats that take $f12 and $f14",
                    common.words(type.size()));
        }
        if (type.size() < slotSize && (CommonRules.isFloatVector(type) || (floating && !named))) {
            // Such a value stays at the bottom of a register, although va_arg looks for it at the start of the slot.
            Carrier low = Carrier.integer(0, (int) type.size());
            return slots.startsInRegister(alignment) && (named || side == Side.CALL)
                    ? Passing.direct("GCC never shifts a floating-point value in its register", low)
                    : common.image(type, named);
        }
        if (CommonRules.isScalar(type)) {
            boolean straddles = subtarget.isO32() && type.size() > slotSize && alignment <= slotSize;
            return straddles ? common.image(type, named) : common.scalarArgument(type, named);
        }
        boolean hasFloatSlots = named && !subtarget.isO32() && !subtarget.isSoftFloat();
        return hasFloatSlots && type instanceof ComplexType complex ? complex(complex) : common.image(type, named);
    }

    private Passing complex(ComplexType type) {
        if (type.element().isInteger()) {
            return common.image(type, true);
        }
        if (type.element().size() <= slotSize && slots.registersLeft() < 2) {
            return common.image(type, true).because("GCC splits a complex number only if two registers are free");
        }
        return CommonRules.halves("each part of a complex number is passed as a floating-point argument", type);
    }
}
