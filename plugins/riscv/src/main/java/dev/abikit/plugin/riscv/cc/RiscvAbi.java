package dev.abikit.plugin.riscv.cc;

import static dev.abikit.core.legal.ValueType.F16;
import static dev.abikit.core.legal.ValueType.F32;
import static dev.abikit.core.legal.ValueType.F64;
import static dev.abikit.plugin.riscv.cc.RiscvRegisters.runs;
import static dev.abikit.plugin.riscv.cc.RiscvRules.BF16;

import dev.abikit.core.attr.Attribute;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.Rule;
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
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** RISC-V as the engine sees it: its types, its frame, and which rules apply where. */
public final class RiscvAbi implements Abi {
    private final Subtarget subtarget;
    private final NamedAbi abi;
    private final DataLayout layout;
    private final RegisterFile registers;
    private final LegalTypes legalTypes;
    private final List<List<Register>> unnamed;
    private final Convention arguments;
    private final Convention fastArguments;
    private final Convention results;

    public RiscvAbi(Subtarget subtarget) {
        this.subtarget = subtarget;
        this.abi = subtarget.abi();
        String sizes = abi.xlen() == 8 ? "p:64:64-i64:64-i128:128-n32:64" : "p:32:32-i64:64-n32";
        this.layout = DataLayout.parse("e-m:e-" + sizes + "-S" + abi.stackAlignment() * Byte.SIZE);
        this.registers = RiscvRegisters.of(abi);
        this.legalTypes = findLegalTypes();
        RiscvRules rules = new RiscvRules(subtarget, registers, layout);
        this.unnamed = List.of(rules.words());
        this.arguments = rules.arguments();
        this.fastArguments = rules.fastArguments();
        this.results = rules.results();
    }

    private LegalTypes findLegalTypes() {
        LegalTypes.Builder types = LegalTypes.builder();
        holdIf(types, "", "X#", ValueType.integer(abi.xlen() * Byte.SIZE));
        holdIf(types, "zfhmin", "F#_H", F16);
        holdIf(types, "zfbfmin", "F#_H", BF16);
        holdIf(types, "xandesbfhcvt", "F#_H", BF16);
        holdIf(types, "f", "F#_F", F32);
        holdIf(types, "d", "F#_D", F64);
        holdIf(types, "zhinxmin", "X#_H", F16);
        holdIf(types, "zfinx", "X#_W", F32);
        if (subtarget.has("zdinx")) {
            // On RV32 a double takes a pair, so no one register holds it.
            types.add(abi.xlen() == 8 ? registers.sequence("X#", 0, lastInteger()) : List.of(), F64);
        }
        return types.build();
    }

    private void holdIf(LegalTypes.Builder types, String extension, String pattern, ValueType type) {
        if (extension.isEmpty() || subtarget.has(extension)) {
            types.add(registers.sequence(pattern, 0, pattern.startsWith("X") ? lastInteger() : 31), type);
        }
    }

    private int lastInteger() {
        return subtarget.has("e") ? 15 : 31;
    }

    @Override
    public String name() {
        return abi.toString();
    }

    @Override
    public List<String> traits() {
        return List.of(abi.flen() == 8 ? "hard float" : abi.flen() == 4 ? "single float" : "soft float");
    }

    @Override
    public DataLayout dataLayout() {
        return layout;
    }

    @Override
    public RegisterFile registers() {
        return registers;
    }

    @Override
    public LegalTypes legalTypes() {
        return legalTypes;
    }

    /** LLVM has no {@code coldcc} here. */
    @Override
    public boolean supports(CallingConv convention) {
        return convention.equals(CallingConv.C)
                || convention.equals(CallingConv.FAST)
                || convention.equals(CallingConv.PRESERVE_MOST);
    }

    @Override
    public Convention argumentRules(Site site) {
        if (!site.isCall() && site.callee().has("interrupt")) {
            return Convention.of(
                    Rule.named("an interrupt handler cannot have arguments").refuse());
        }
        return site.convention().equals(CallingConv.FAST) ? fastArguments : arguments;
    }

    @Override
    public Convention resultRules(Site site) {
        return results;
    }

    /** Where the hardware has floats but no 16-bit ones, a 16-bit float travels in the low bits of a 32-bit one. */
    @Override
    public Breakdown passAs(ValueType type) {
        if (type.isVector()) {
            subtarget.requireSettled(Isa.VECTORS);
            if (subtarget.has(Isa.VECTORS)) {
                throw new UnsupportedException("with a vector extension, LLVM passes " + type.toType()
                        + " as a scalable vector, and those are not modelled");
            }
        }
        if (type.element().toType() instanceof FloatType format) {
            switch (format) {
                case HALF -> subtarget.requireSettled("zfhmin");
                case BFLOAT -> subtarget.requireSettled("zfbfmin");
                case FLOAT -> subtarget.requireSettled("f");
                case DOUBLE, PPC_FP128 -> subtarget.requireSettled("d");
                default -> {}
            }
        }
        boolean isHalf = type.equals(F16) || type.equals(BF16);
        return isHalf && !legalTypes.isLegal(type) ? legalTypes.breakDown(F32) : legalTypes.breakDown(type);
    }

    @Override
    public boolean decode(ByteBuffer code, boolean isCompact, Moves moves) {
        return new RiscvDecoder(registers, abi.xlen() == 8, moves).decode(code.order(ByteOrder.LITTLE_ENDIAN));
    }

    @Override
    public boolean alignsStrictly() {
        return true;
    }

    @Override
    public void describe(Frame.Builder frame) {
        frame.stackPointer(registers.get("X2"), 0);
        frame.stackAlignment(abi.stackAlignment()).unnamedIn(abi.xlen(), unnamed);
        if (frame.site().callee().has("interrupt") && !subtarget.has(Isa.VECTORS)) {
            frame.preserving(savedByHandler());
        } else if (frame.site().convention().equals(CallingConv.PRESERVE_MOST)) {
            frame.preserving(savedByPreserveMost());
        }
    }

    /** Only as much of a floating-point register is preserved as the ABI passes in one. */
    @Override
    public List<Register> calleeSaved() {
        List<Register> saved = new ArrayList<>(runs(registers, "X#", 1, 1, 8, 9));
        if (!abi.isEmbedded()) {
            saved.addAll(registers.sequence("X#", 18, 27));
        }
        if (abi.flen() > 0) {
            saved.addAll(runs(registers, abi.flen() == 8 ? "F#_D" : "F#_F", 8, 9, 18, 27));
        }
        return List.copyOf(saved);
    }

    /** {@code preserve_mostcc} leaves t1, t2 and t3 to the linker's stubs, and preserves no floating-point register. */
    private List<Register> savedByPreserveMost() {
        return subtarget.has("e") ? runs(registers, "X#", 5, 5, 8, 15) : runs(registers, "X#", 5, 5, 8, 27, 29, 31);
    }

    /** A handler also preserves any vector registers, which are not modelled. */
    @Override
    public Map<String, Attribute> specialFunctions() {
        return subtarget.has(Isa.VECTORS) ? Map.of() : Map.of("interrupt", Attribute.of("interrupt", "machine"));
    }

    /** A handler preserves all that the hardware has. */
    private List<Register> savedByHandler() {
        List<Register> all = new ArrayList<>(runs(registers, "X#", 1, 1, 5, lastInteger()));
        if (subtarget.has("f")) {
            all.addAll(registers.sequence(subtarget.has("d") ? "F#_D" : "F#_F", 0, 31));
        }
        return all;
    }

    @Override
    public List<Register> reserved() {
        return registers.sequence("X#", 0, 4);
    }
}
