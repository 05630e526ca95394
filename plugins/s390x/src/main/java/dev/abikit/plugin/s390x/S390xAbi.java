package dev.abikit.plugin.s390x;

import static dev.abikit.core.legal.ValueType.F16;
import static dev.abikit.core.legal.ValueType.F32;
import static dev.abikit.core.legal.ValueType.F64;
import static dev.abikit.core.legal.ValueType.I16;
import static dev.abikit.core.legal.ValueType.I32;
import static dev.abikit.core.legal.ValueType.I64;
import static dev.abikit.core.legal.ValueType.I8;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Action.Outcome;
import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.CCState;
import dev.abikit.core.cc.Candidate;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.LocInfo;
import dev.abikit.core.cc.PartLocation;
import dev.abikit.core.cc.Rule;
import dev.abikit.core.cc.Site;
import dev.abikit.core.legal.Breakdown;
import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.legal.VectorAction;
import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.VectorType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The frame and the conventions for scalars and vectors, as the s390x ELF ABI supplement has them. */
final class S390xAbi implements Abi {
    private static final DataLayout LAYOUT =
            DataLayout.parse("E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64");
    private static final RegisterFile REGISTERS = S390xRegisters.FILE;
    private static final ValueType I128 = ValueType.integer(128);
    private static final ValueType F128 = ValueType.floating(FloatType.FP128);
    private static final ValueType[] VECTORS = {
        I8.vector(16), I16.vector(8), I32.vector(4), I64.vector(2), F16.vector(8), F32.vector(4), F64.vector(2)
    };
    private static final int REGISTER_SAVE_AREA = 160;
    private static final int SLOT = 8;

    private final Subtarget subtarget;
    private final LegalTypes legalTypes;
    private final Convention arguments;
    private final Convention results;

    S390xAbi(Subtarget subtarget) {
        this.subtarget = subtarget;
        this.legalTypes = findLegalTypes();
        this.arguments = Convention.of(
                        Rule.named("the registers of swiftself and swifterror are not modelled")
                                .when((value, state) ->
                                        value.flags().attributes().has(AttrKind.SWIFT_SELF)
                                                || value.flags().attributes().has(AttrKind.SWIFT_ERROR))
                                .refuse(),
                        Rule.named("a scalar of 16 bytes goes by address")
                                .ifType(I128, F128)
                                .convertTo(I64, LocInfo.INDIRECT),
                        Rule.named("a value of several words goes by address")
                                .ifType(I64)
                                .wholeValue()
                                .ifMorePartsThan(1)
                                .passByAddress(I64),
                        Rule.named("a byval copy goes by address").passCopyByAddress())
                .followedBy(inRegisters(6))
                .followedBy(Convention.of(
                        Rule.named("LLVM leaves only 8 bytes of the stack for a vector of pointers")
                                .ifType(VECTORS)
                                .ifOriginal(type ->
                                        type instanceof VectorType vector && vector.element() instanceof PointerType)
                                .refuse(),
                        Rule.named("a vector of up to 8 bytes takes one slot, from its start")
                                .ifType(VECTORS)
                                .ifOriginal(type -> LAYOUT.size(type) <= SLOT)
                                .bitConvertTo(I64),
                        Rule.named("a longer vector takes two slots")
                                .ifType(VECTORS)
                                .assignToStack(2 * SLOT, SLOT),
                        Rule.named("the rest takes an 8-byte slot, at its end").then(S390xAbi::atEndOfSlot)))
                .reserving(REGISTER_SAVE_AREA);
        this.results = Convention.of(Rule.named(
                        "a result returns where first arguments would go, unless it has a wide integer")
                .when((value, state) -> !(value.originalType() instanceof IntegerType integer && integer.bits() > 64))
                .delegateTo(inRegisters(5)));
    }

    private LegalTypes findLegalTypes() {
        LegalTypes.Builder types = LegalTypes.builder()
                .add(REGISTERS.sequence("R#L", 0, 15), I32)
                .add(REGISTERS.sequence("R#D", 0, 15), I64);
        if (subtarget.hasFloats()) {
            types.add(REGISTERS.sequence("F#H", 0, 15), F16)
                    .add(REGISTERS.sequence("F#S", 0, 15), F32)
                    .add(REGISTERS.sequence("F#D", 0, 15), F64)
                    .add(List.of(), F128);
        }
        if (subtarget.hasVectors()) {
            types.add(REGISTERS.sequence("V#", 0, 31), VECTORS)
                    .vectorAction(
                            type -> type.elementBits() % Byte.SIZE == 0 ? VectorAction.WIDEN : VectorAction.PROMOTE)
                    .oneElementAction(
                            type -> type.elementBits() % Byte.SIZE == 0 ? VectorAction.WIDEN : VectorAction.SPLIT);
        }
        return types.build();
    }

    private static Convention inRegisters(int lastWord) {
        String words = "an integer takes the next of r2 to r" + lastWord;
        String floats = "a float takes the next of f0, f2, f4 and f6";
        return Convention.of(
                Rule.named("an extended integer fills 64 bits")
                        .ifType(I32)
                        .when((value, state) -> LocInfo.extension(value.flags()) != LocInfo.AEXT)
                        .promoteTo(I64),
                Rule.named(words).ifType(I32).assignTo(REGISTERS.sequence("R#L", 2, lastWord)),
                Rule.named(words).ifType(I64).assignTo(REGISTERS.sequence("R#D", 2, lastWord)),
                Rule.named(floats).ifType(F16).assignTo(REGISTERS.sequence("F#H", 0, 6, 2)),
                Rule.named(floats).ifType(F32).assignTo(REGISTERS.sequence("F#S", 0, 6, 2)),
                Rule.named(floats).ifType(F64).assignTo(REGISTERS.sequence("F#D", 0, 6, 2)),
                Rule.named("a named vector takes the next of v24, v26, v28, v30, v25, v27, v29 and v31")
                        .ifType(VECTORS)
                        .unlessFlag(ArgFlag.UNNAMED)
                        .assignTo(REGISTERS.list("V24 V26 V28 V30 V25 V27 V29 V31")));
    }

    private static Outcome atEndOfSlot(Candidate value, CCState state) {
        long end = state.allocateStack(SLOT, SLOT) + SLOT;
        state.add(value.at(new PartLocation.OnStack(end - value.locationType().bytes())));
        return Outcome.PLACED;
    }

    @Override
    public String name() {
        return "s390x";
    }

    @Override
    public List<String> traits() {
        return List.of(subtarget.hasVectors() ? "vector ABI" : subtarget.hasFloats() ? "hard float" : "soft float");
    }

    @Override
    public DataLayout dataLayout() {
        return LAYOUT;
    }

    @Override
    public RegisterFile registers() {
        return REGISTERS;
    }

    @Override
    public LegalTypes legalTypes() {
        return legalTypes;
    }

    @Override
    public Convention argumentRules(Site site) {
        return arguments;
    }

    @Override
    public Convention resultRules(Site site) {
        return results;
    }

    /** With vector registers, an {@code i128} is one part, and so is a vector whose one element has 16 bytes. */
    @Override
    public Breakdown passAs(ValueType type) {
        if (subtarget.hasVectors() && type.isVector() && type.count() == 1 && type.bits() == 128) {
            return new Breakdown(VECTORS[0], 1);
        }
        if (subtarget.hasVectors() && !type.isVector() && type.isInteger() && type.bits() > 64) {
            return new Breakdown(I128, (type.bits() + 127) / 128);
        }
        return legalTypes.breakDown(type);
    }

    @Override
    public boolean passesExactWidths() {
        return true;
    }

    @Override
    public boolean decode(ByteBuffer code, boolean isCompact, Moves moves) {
        return S390xDecoder.decode(code, moves);
    }

    @Override
    public void describe(Frame.Builder frame) {
        List<Register> words = REGISTERS.sequence("R#D", 2, 6);
        List<Register> floats = REGISTERS.sequence("F#D", 0, 6, 2);
        frame.stackAlignment(SLOT)
                .stackPointer(REGISTERS.get("R15D"), 0)
                .frameAddressOffset(REGISTER_SAVE_AREA)
                .unnamedIn(SLOT, subtarget.hasFloats() ? List.of(words, floats) : List.of(words));
    }

    /** r6 is preserved even when it carries an argument. */
    @Override
    public List<Register> calleeSaved() {
        List<Register> saved = new ArrayList<>(REGISTERS.sequence("R#D", 6, 15));
        saved.addAll(REGISTERS.sequence("F#D", 8, 15));
        return saved;
    }

    @Override
    public List<Register> reserved() {
        return REGISTERS.list("R14D R15D");
    }
}
