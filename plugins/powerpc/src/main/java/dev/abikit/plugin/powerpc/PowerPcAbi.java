package dev.abikit.plugin.powerpc;

import static dev.abikit.core.legal.ValueType.F32;
import static dev.abikit.core.legal.ValueType.F64;
import static dev.abikit.core.legal.ValueType.I1;
import static dev.abikit.core.legal.ValueType.I16;
import static dev.abikit.core.legal.ValueType.I32;
import static dev.abikit.core.legal.ValueType.I64;
import static dev.abikit.core.legal.ValueType.I8;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Action.Outcome;
import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.CCValAssign;
import dev.abikit.core.cc.Candidate;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Rule;
import dev.abikit.core.cc.Site;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.legal.Breakdown;
import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.legal.VectorAction;
import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The frame and the conventions for scalars, vectors and arrays of them, as the ELFv2 ABI has them. */
final class PowerPcAbi implements Abi {
    private static final DataLayout LAYOUT =
            DataLayout.parse("e-m:e-Fn32-i64:64-i128:128-n32:64-S128-v256:256:256-v512:512:512");
    private static final RegisterFile REGISTERS = PowerPcRegisters.FILE;
    private static final ValueType[] QUADWORDS = {
        I8.vector(16),
        I16.vector(8),
        I32.vector(4),
        I64.vector(2),
        ValueType.integer(128).vector(1),
        F32.vector(4),
        F64.vector(2),
        ValueType.floating(FloatType.FP128)
    };
    private static final LegalTypes LEGAL_TYPES = LegalTypes.builder()
            .add(REGISTERS.sequence("R#", 0, 31), I32)
            .add(REGISTERS.sequence("X#", 0, 31), I64)
            .add(REGISTERS.sequence("F#", 0, 31), F32, F64)
            .add(REGISTERS.sequence("V#", 0, 31), QUADWORDS)
            .vectorAction(PowerPcAbi::vectorAction)
            .build();

    private static final List<Register> FLOATS = REGISTERS.sequence("F#", 1, 13);
    private static final Rule WHOLE_WORDS =
            Rule.named("an integer fills a doubleword").ifType(I1, I32).promoteTo(I64);

    private static final Convention ARGUMENTS = Convention.of(
                    Rule.named("LLVM leaves too little room for an array of short integers or of mixed members")
                            .wholeArgument()
                            .when((value, state) ->
                                    value.argumentType() instanceof ArrayType && !isPackedSoundly(value))
                            .refuse(),
                    Rule.named("a copy lies at its place in the parameter save area, or in r3 to r10")
                            .ifFlag(ArgFlag.BY_VALUE)
                            .then(SaveArea::copy),
                    WHOLE_WORDS,
                    Rule.named("the static chain takes r11")
                            .ifFlag(ArgFlag.NEST)
                            .assignTo(REGISTERS.list("X11")),
                    Rule.named("a float in f13 also lies in the general register that it shares with the next")
                            .ifType(F32)
                            .ifAttribute(SaveArea.WHOLE_DOUBLEWORDS)
                            .unlessFlag(ArgFlag.UNNAMED)
                            .when((value, state) -> state.firstUnallocated(FLOATS) == FLOATS.size() - 1
                                    && SaveArea.beginsPairInRegister(value, state))
                            .then((value, state) -> {
                                Outcome outcome = SaveArea.atItsPlace(value, state);
                                state.addSecondCopy(REGISTERS.get("F13"));
                                return outcome;
                            }),
                    Rule.named("a named float takes the next of f1 to f13")
                            .ifType(F32, F64)
                            .unlessFlag(ArgFlag.UNNAMED)
                            .then(SaveArea.inFirstFree(FLOATS)),
                    Rule.named("a named vector or IEEE quad takes the next of v2 to v13")
                            .ifType(QUADWORDS)
                            .unlessFlag(ArgFlag.UNNAMED)
                            .then(SaveArea.inFirstFree(REGISTERS.sequence("V#", 2, 13))),
                    Rule.named("with fastcc, a word takes the next of r3 to r10")
                            .ifType(I64)
                            .when((value, state) -> state.site().isFast())
                            .assignTo(SaveArea.WORDS),
                    Rule.named(
                                    "the rest lies at its place in the parameter save area, whose first doublewords are r3 to r10")
                            .then(SaveArea::atItsPlace))
            .reserving(SaveArea.START);

    private static final Convention RESULTS = Convention.of(
            WHOLE_WORDS,
            Rule.named("a word returns in the next of r3 to r6").ifType(I64).assignTo(REGISTERS.sequence("X#", 3, 6)),
            Rule.named("a float returns in the next of f1 to f8")
                    .ifType(F32, F64)
                    .assignTo(FLOATS.subList(0, 8)),
            Rule.named("a vector or IEEE quad returns in the next of v2 to v9")
                    .ifType(QUADWORDS)
                    .assignTo(REGISTERS.sequence("V#", 2, 9)));

    private final Subtarget subtarget;

    PowerPcAbi(Subtarget subtarget) {
        this.subtarget = subtarget;
    }

    private static VectorAction vectorAction(ValueType type) {
        if (type.elementBits() == 1) {
            return type.bits() > 16 ? VectorAction.SPLIT : VectorAction.PROMOTE;
        }
        return type.elementBits() % Byte.SIZE == 0 ? VectorAction.WIDEN : VectorAction.PROMOTE;
    }

    /** Whether an array's parts are all floats or all fill doublewords, and none is split from more than a quadword. */
    private static boolean isPackedSoundly(Candidate first) {
        for (Part part : first.argument()) {
            boolean sound = first.part().type().equals(F32)
                    ? part.type().equals(F32) && part.origin().pieces() == 1
                    : part.type().bits() >= 64
                            && (part.origin().pieces() == 1
                                    || LAYOUT.size(part.origin().type()) == 16);
            if (!sound) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String name() {
        return "elfv2";
    }

    @Override
    public List<String> traits() {
        return subtarget.longDouble() == FloatType.FP128 ? List.of("IEEE long double") : List.of();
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
        return LEGAL_TYPES;
    }

    /** An {@code i1} is a part of its own, since a bit of the condition register can hold it. */
    @Override
    public Breakdown passAs(ValueType type) {
        return type.equals(I1) ? new Breakdown(I1, 1) : LEGAL_TYPES.breakDown(type);
    }

    /** A copy is aligned to a quadword if it holds a vector of at least that size. */
    @Override
    public int byValueAlignment(Type type) {
        if (type instanceof StructType struct) {
            return struct.fields().stream()
                    .mapToInt(this::byValueAlignment)
                    .max()
                    .orElse(8);
        }
        if (type instanceof ArrayType array) {
            return byValueAlignment(array.element());
        }
        return type instanceof VectorType && ValueType.of(type, LAYOUT).bits() >= 128 ? 16 : 8;
    }

    @Override
    public boolean supports(CallingConv convention) {
        return convention.equals(CallingConv.C) || convention.equals(CallingConv.FAST);
    }

    @Override
    public Convention argumentRules(Site site) {
        if (site.isFast() && site.variadic()) {
            throw new UnsupportedException("fastcc cannot be variadic");
        }
        return ARGUMENTS;
    }

    @Override
    public Convention resultRules(Site site) {
        return RESULTS;
    }

    /**
     * The caller leaves out the parameter save area if the function is not variadic and all its arguments are in registers. A call
     * through a pointer enters at the global entry point, which works out the TOC pointer r2 from the address in r12.
     */
    @Override
    public void describe(Frame.Builder frame) {
        boolean hasArea = frame.site().variadic();
        for (CCValAssign part : frame.arguments().locations()) {
            hasArea |= part.location().stackOffset().isPresent();
        }
        frame.stackAlignment(16)
                .stackPointer(REGISTERS.get("X1"), 0)
                .redZone(288)
                .calleeAddressIn(REGISTERS.get("X12"))
                .unnamedIn(8, List.of(SaveArea.WORDS))
                .argumentArea(
                        hasArea ? Math.max(frame.arguments().stackSize(), SaveArea.END_OF_REGISTERS) : SaveArea.START,
                        hasArea && !frame.site().isFast() ? SaveArea.END_OF_REGISTERS : SaveArea.START);
    }

    @Override
    public boolean decode(ByteBuffer code, boolean isCompact, Moves moves) {
        return new PowerPcDecoder(code.getInt(), moves).decode();
    }

    /** Code that addresses its data relative to the program counter has no TOC pointer to preserve. */
    @Override
    public List<Register> calleeSaved() {
        List<Register> saved = new ArrayList<>(subtarget.has("pcrelative-memops") ? List.of() : REGISTERS.list("X2"));
        saved.addAll(REGISTERS.sequence("X#", 14, 31));
        saved.addAll(REGISTERS.sequence("F#", 14, 31));
        saved.addAll(REGISTERS.sequence("V#", 20, 31));
        saved.addAll(REGISTERS.sequence("CR#", 2, 4));
        saved.addAll(subtarget.has("paired-vector-memops") ? REGISTERS.sequence("VSRp#", 26, 31) : List.of());
        return saved;
    }

    @Override
    public List<Register> reserved() {
        return REGISTERS.list("X1 X2 X13");
    }
}
