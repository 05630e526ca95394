package dev.abikit.plugin.arm.cc;

import dev.abikit.core.attr.Attribute;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.Site;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.legal.Breakdown;
import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** ARM as the engine sees it: its types, which variant of AAPCS applies where, and what a function preserves. */
public final class ArmAbi implements Abi {
    private static final RegisterFile REGISTERS = ArmRegisters.FILE;

    private final Subtarget subtarget;
    private final LegalTypes legalTypes;
    /** What an unknown CPU might hold instead. */
    private final List<LegalTypes> possibleTypes = new ArrayList<>();

    private final Convention baseArguments;
    private final Convention baseResults;
    private final Convention vfpArguments;
    private final Convention vfpResults;

    public ArmAbi(Subtarget subtarget) {
        this.subtarget = subtarget;
        this.legalTypes = ArmTypes.of(subtarget);
        if (subtarget.hasUnknownCpu()) {
            possibleTypes.add(ArmTypes.of(subtarget.assuming("thumb2 fullfp16 bf16")));
            possibleTypes.add(ArmTypes.of(subtarget.assuming("mve.fp")));
        }
        ArmRules rules = new ArmRules(subtarget);
        this.baseArguments = rules.baseArguments();
        this.baseResults = rules.baseResults();
        this.vfpArguments = rules.vfpArguments();
        this.vfpResults = rules.vfpResults();
    }

    @Override
    public String name() {
        return subtarget.hard() && subtarget.usesFpu() ? "aapcs-vfp" : "aapcs";
    }

    @Override
    public List<String> traits() {
        return subtarget.traits();
    }

    @Override
    public DataLayout dataLayout() {
        return ArmTypes.LAYOUT;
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
    public Breakdown passAs(ValueType type) {
        Breakdown parts = breakDown(type, legalTypes);
        for (LegalTypes other : possibleTypes) {
            if (!breakDown(type, other).equals(parts)) {
                throw new UnsupportedException(
                        "how " + type.toType() + " is passed depends on the FPU of the unknown CPU '"
                                + subtarget.spec().cpu() + "'; name a known CPU, or its features");
            }
        }
        return parts;
    }

    /** A half that no register holds lies in the low bits of a float. */
    private static Breakdown breakDown(ValueType type, LegalTypes types) {
        Breakdown parts = types.breakDown(type);
        boolean isSoftened =
                type.element().equals(ValueType.F16) && parts.type().isInteger();
        return isSoftened ? types.breakDown(ValueType.F32).times(parts.count()) : parts;
    }

    @Override
    public boolean convertsWhenWidened(FloatType format, ValueType held) {
        return false;
    }

    @Override
    public int passingAlignment(Type type) {
        return Math.min(dataLayout().alignment(type), type instanceof VectorType ? 8 : Integer.MAX_VALUE);
    }

    /** LLVM has no {@code coldcc} here. */
    @Override
    public boolean supports(CallingConv convention) {
        return List.of(CallingConv.C, CallingConv.FAST, CallingConv.ARM_AAPCS, CallingConv.ARM_AAPCS_VFP)
                .contains(convention);
    }

    /** A variadic function keeps to the base variant, even for its result. {@code fastcc} uses any FPU that there is. */
    private boolean usesVfp(Site site) {
        if (site.variadic() || site.convention().equals(CallingConv.ARM_AAPCS)) {
            return false;
        }
        if (site.convention().equals(CallingConv.ARM_AAPCS_VFP)) {
            return true;
        }
        return !subtarget.isThumb1()
                && (site.isFast() ? subtarget.has("vfp2sp") : subtarget.hard() && subtarget.has("fpregs"));
    }

    @Override
    public Convention argumentRules(Site site) {
        return usesVfp(site) ? vfpArguments : baseArguments;
    }

    @Override
    public Convention resultRules(Site site) {
        return usesVfp(site) ? vfpResults : baseResults;
    }

    @Override
    public boolean decode(ByteBuffer code, boolean isCompact, Moves moves) {
        // The instructions of a big-endian file have one order before it is linked, and may have the other after.
        return code.order() == ByteOrder.LITTLE_ENDIAN
                && (isCompact ? new ThumbDecoder(moves).decode(code) : new ArmDecoder(moves).decode(code.getInt()));
    }

    @Override
    public List<Map<String, String>> otherConventions() {
        return List.of(Map.of("pcs", "aapcs"), Map.of("pcs", "aapcs-vfp"));
    }

    @Override
    public boolean alignsStrictly() {
        return true;
    }

    @Override
    public void describe(Frame.Builder frame) {
        frame.stackPointer(REGISTERS.get("SP"), 0);
        frame.stackAlignment(8).unnamedIn(4, List.of(ArmRules.R));
        if (frame.site().callee().has("interrupt")) {
            frame.preserving(
                    savedByHandler(frame.site().callee().string("interrupt").orElse("")));
        }
    }

    @Override
    public List<Register> calleeSaved() {
        return REGISTERS.list("R4 R5 R6 R7 R8 R9 R10 R11 LR D8 D9 D10 D11 D12 D13 D14 D15");
    }

    @Override
    public Map<String, Attribute> specialFunctions() {
        return Map.of("interrupt", Attribute.of("interrupt", ""), "interrupt-fiq", Attribute.of("interrupt", "FIQ"));
    }

    /** A Cortex-M saves the scratch registers itself, and in FIQ mode r8 to r12 are other registers. */
    private List<Register> savedByHandler(String kind) {
        if (subtarget.architecture().profile() == 'M') {
            return calleeSaved();
        }
        return REGISTERS.list("R0 R1 R2 R3 R4 R5 R6 R7 " + (kind.equals("FIQ") ? "R11 LR" : "R8 R9 R10 R11 R12 LR"));
    }

    @Override
    public List<Register> reserved() {
        return REGISTERS.list("SP LR PC");
    }
}
