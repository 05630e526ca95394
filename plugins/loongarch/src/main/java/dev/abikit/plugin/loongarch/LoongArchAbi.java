package dev.abikit.plugin.loongarch;

import static dev.abikit.core.legal.ValueType.F16;
import static dev.abikit.core.legal.ValueType.F32;
import static dev.abikit.core.legal.ValueType.F64;
import static dev.abikit.core.legal.ValueType.I16;
import static dev.abikit.core.legal.ValueType.I32;
import static dev.abikit.core.legal.ValueType.I64;
import static dev.abikit.core.legal.ValueType.I8;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Action.Outcome;
import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.Rule;
import dev.abikit.core.cc.Site;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.legal.Breakdown;
import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.legal.VectorAction;
import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.Register.Kind;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.FloatType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The registers, the frame and the conventions for scalars, as the LoongArch procedure call standard has them. */
final class LoongArchAbi implements Abi {
    private static final DataLayout LAYOUT = DataLayout.parse("e-m:e-p:64:64-i64:64-i128:128-n32:64-S128");
    private static final RegisterFile REGISTERS = describeRegisters();
    private static final List<Register> WORDS = REGISTERS.sequence("R#", 4, 11);

    private final Subtarget subtarget;
    private final LegalTypes legalTypes;
    private final Convention arguments;
    private final Convention results;

    LoongArchAbi(Subtarget subtarget) {
        this.subtarget = subtarget;
        LegalTypes.Builder types = LegalTypes.builder().add(REGISTERS.sequence("R#", 0, 31), I64);
        if (subtarget.has("f")) {
            types.add(REGISTERS.sequence("F#", 0, 31), F32);
        }
        if (subtarget.has("d")) {
            types.add(REGISTERS.sequence("F#_64", 0, 31), F64);
        }
        if (subtarget.has("lsx")) {
            types.add(REGISTERS.sequence("VR#", 0, 31), vectors(128))
                    .vectorAction(type -> type.elementBits() == 1 ? VectorAction.PROMOTE : VectorAction.WIDEN);
        }
        if (subtarget.has("lasx")) {
            types.add(REGISTERS.sequence("XR#", 0, 31), vectors(256));
        }
        this.legalTypes = types.build();
        Convention inRegisters = Convention.of(
                Rule.named("a 16-bit float lies in the low bits of a 32-bit one, with ones above it")
                        .ifType(F32)
                        .ifOriginal(type -> type == FloatType.HALF || type == FloatType.BFLOAT)
                        .then((value, state) -> {
                            value.nanBox(32);
                            return Outcome.CONTINUE;
                        }),
                namedFloat(F32).assignTo(REGISTERS.sequence("F#", 0, 7)),
                namedFloat(F64).assignTo(REGISTERS.sequence("F#_64", 0, 7)),
                Rule.named("an unnamed value of two words, aligned to both, starts at an even register")
                        .ifFlag(ArgFlag.UNNAMED)
                        // LLVM goes by the value's own alignment, even where only its address travels.
                        .when((value, state) ->
                                value.part().flags().alignment() == 16 && LAYOUT.size(value.argumentType()) == 16)
                        .skipOdd(WORDS),
                Rule.named("with LSX, a vector takes the next of $vr0 to $vr7")
                        .ifType(vectors(128))
                        .assignTo(REGISTERS.sequence("VR#", 0, 7)),
                Rule.named("with LASX, a long vector takes the next of $xr0 to $xr7")
                        .ifType(vectors(256))
                        .assignTo(REGISTERS.sequence("XR#", 0, 7)),
                Rule.named("any other float travels as its bits")
                        .ifType(F32, F64)
                        .when((value, state) -> state.firstUnallocated(WORDS) < WORDS.size())
                        .bitConvertTo(I64),
                Rule.named("a word takes the next of $a0 to $a7").ifType(I64).assignTo(WORDS));
        this.results = Convention.of(Rule.named("a result of one or two parts returns where first arguments would go")
                .when((value, state) -> value.valueNumber() < 2)
                .delegateTo(inRegisters));
        this.arguments = Convention.of(
                        Rule.named(
                                        "a member of an aggregate goes by address, and LLVM's code then ignores its own list")
                                .ifType(I64)
                                .wholeValue()
                                .ifMorePartsThan(2)
                                .when((value, state) -> !value.argumentType().equals(value.originalType()))
                                .refuse(),
                        Rule.named("a value of more than two words goes by address")
                                .ifType(I64)
                                .wholeValue()
                                .ifMorePartsThan(2)
                                .passByAddress(I64),
                        Rule.named("a byval copy goes by address").passCopyByAddress())
                .followedBy(inRegisters)
                .followedBy(Convention.of(
                        Rule.named("a value that starts on the stack is aligned to its type")
                                .ifType(I64)
                                .ifFlag(ArgFlag.SPLIT)
                                .ifAlignedAtLeast(16)
                                .assignToStack(8, 16),
                        Rule.named("the rest takes stack slots of at least a word")
                                .assignToSlot(8)));
    }

    private static ValueType[] vectors(int bits) {
        return new ValueType[] {
            I8.vector(bits / 8),
            I16.vector(bits / 16),
            I32.vector(bits / 32),
            I64.vector(bits / 64),
            F32.vector(bits / 32),
            F64.vector(bits / 64)
        };
    }

    /** Under lp64f, LLVM gives a floating-point register to a double too, if the hardware has one that wide. */
    private Rule.Builder namedFloat(ValueType type) {
        return Rule.named("a named float takes the next of $fa0 to $fa7")
                .onlyIf(subtarget.floatSize() > 0)
                .ifType(type)
                .unlessFlag(ArgFlag.UNNAMED);
    }

    /** The order gives the {@code hwreg} numbers, which users store: add new registers at the end. */
    private static RegisterFile describeRegisters() {
        RegisterFile.Builder file = RegisterFile.builder();
        String[] integers =
                "zero ra tp sp a0 a1 a2 a3 a4 a5 a6 a7 t0 t1 t2 t3 t4 t5 t6 t7 t8 r21 fp s0 s1 s2 s3 s4 s5 s6 s7 s8"
                        .split(" ", -1);
        for (int n = 0; n < 32; n++) {
            file.add("R" + n, "$" + integers[n], 64).as(Kind.GENERAL, n).dwarf(n);
        }
        for (int n = 0; n < 32; n++) {
            String name = n < 8 ? "$fa" + n : n < 24 ? "$ft" + (n - 8) : "$fs" + (n - 24);
            file.add("F" + n, name, 32).as(Kind.FLOAT, n).dwarf(32 + n);
            file.add("F" + n + "_64", name, 64, "F" + n).as(Kind.FLOAT, n).dwarf(32 + n);
            file.add("VR" + n, "$vr" + n, 128, "F" + n + "_64")
                    .as(Kind.VECTOR, n)
                    .dwarf(32 + n);
            file.add("XR" + n, "$xr" + n, 256, "VR" + n).as(Kind.VECTOR, n).dwarf(32 + n);
        }
        return file.build();
    }

    @Override
    public String name() {
        return subtarget.abi();
    }

    @Override
    public List<String> traits() {
        return List.of(
                subtarget.floatSize() == 8 ? "hard float" : subtarget.floatSize() == 4 ? "single float" : "soft float");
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
    public boolean supports(CallingConv convention) {
        return convention.equals(CallingConv.C) || convention.equals(CallingConv.FAST);
    }

    @Override
    public Convention argumentRules(Site site) {
        return arguments;
    }

    @Override
    public Convention resultRules(Site site) {
        return results;
    }

    @Override
    public Breakdown passAs(ValueType type) {
        return legalTypes.breakDown(type.equals(F16) ? F32 : type);
    }

    @Override
    public boolean decode(ByteBuffer code, boolean isCompact, Moves moves) {
        return new LoongArchDecoder(REGISTERS).decode(code.getInt(), moves);
    }

    @Override
    public void describe(Frame.Builder frame) {
        frame.stackAlignment(16).stackPointer(REGISTERS.get("R3"), 0).unnamedIn(8, List.of(WORDS));
    }

    /** Only as much of a floating-point register is preserved as the ABI passes in one. */
    @Override
    public List<Register> calleeSaved() {
        List<Register> saved = new ArrayList<>(REGISTERS.list("R1"));
        saved.addAll(REGISTERS.sequence("R#", 22, 31));
        if (subtarget.floatSize() > 0) {
            saved.addAll(REGISTERS.sequence(subtarget.floatSize() == 8 ? "F#_64" : "F#", 24, 31));
        }
        return saved;
    }

    @Override
    public List<Register> reserved() {
        return REGISTERS.list("R0 R1 R2 R3 R21");
    }
}
