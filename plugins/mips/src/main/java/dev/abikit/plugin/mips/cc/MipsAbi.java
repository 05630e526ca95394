package dev.abikit.plugin.mips.cc;

import static dev.abikit.core.legal.ValueType.F32;
import static dev.abikit.core.legal.ValueType.F64;
import static dev.abikit.core.legal.ValueType.I16;
import static dev.abikit.core.legal.ValueType.I32;
import static dev.abikit.core.legal.ValueType.I64;
import static dev.abikit.core.legal.ValueType.I8;

import dev.abikit.core.attr.Attribute;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Rule;
import dev.abikit.core.cc.Site;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.legal.Breakdown;
import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** MIPS as the engine sees it: its types, and which rules apply where. */
public final class MipsAbi implements Abi {
    /** Marks a result whose members take the integer registers that stand in for $f0 and $f2, as only GCC's do. */
    public static final String SOFT_FLOAT_MEMBERS = "mips-soft-float-members";

    /** Marks a function whose signature is lowered C. The EABI places no other. */
    public static final String FROM_C = "mips-lowered-c";

    private static final String RETURN_HELPER = "__Mips16RetHelper";

    private final Subtarget subtarget;
    private final DataLayout layout;
    private final RegisterFile registers;
    private final LegalTypes legalTypes;
    private final Convention arguments;
    private final Convention variadicArguments;
    private final Convention fastArguments;
    private final Convention results;
    private final List<List<Register>> unnamed;
    private final Register resultAddress;
    private final Register calleeAddress;

    public MipsAbi(Subtarget subtarget) {
        this.subtarget = subtarget;
        this.layout = DataLayout.parse((subtarget.isBigEndian() ? "E" : "e")
                + switch (subtarget.abi()) {
                    case O32 -> "-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64";
                    case N32 -> "-m:e-p:32:32-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128";
                    case N64 -> "-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128";
                    case EABI -> (subtarget.pointerSize() == 4 ? "-p:32:32" : "") + "-i64:64-S64";
                });
        this.registers = MipsRegisters.of(subtarget);
        this.legalTypes = legalTypes(subtarget, registers);
        Convention fast = FastRules.arguments(subtarget, registers);
        List<List<Register>> sequences = List.of(MipsRegisters.arguments(registers, subtarget));
        if (subtarget.isEabi()) {
            EabiRules rules = new EabiRules(subtarget, registers);
            this.arguments = rules.arguments();
            this.variadicArguments = arguments;
            this.fastArguments = arguments;
            this.results = rules.results();
            sequences = rules.sequences();
        } else if (subtarget.isO32()) {
            O32Rules rules = new O32Rules(subtarget, registers);
            this.variadicArguments = rules.variadicArguments();
            this.arguments = rules.arguments(variadicArguments);
            this.fastArguments = fast;
            this.results = rules.results();
        } else {
            NRules rules = new NRules(subtarget, registers);
            this.arguments = rules.arguments();
            this.variadicArguments = rules.withUnnamed(arguments);
            this.fastArguments = rules.withUnnamed(fast);
            this.results = rules.results();
        }
        this.unnamed = sequences;
        this.resultAddress = registers.get(subtarget.pointerSize() == 8 ? "V0_64" : "V0");
        this.calleeAddress = registers.get(subtarget.hasWideRegisters() ? "T9_64" : "T9");
    }

    private static LegalTypes legalTypes(Subtarget subtarget, RegisterFile registers) {
        LegalTypes.Builder types = LegalTypes.builder().add(registers.list(MipsRegisters.WORDS), I32);
        if (subtarget.hasWideRegisters()) {
            types.add(MipsRegisters.wide(registers, MipsRegisters.WORDS), I64);
        }
        if (subtarget.hasFloatRegisters()) {
            types.add(MipsRegisters.singles(registers, subtarget, 31), F32);
        }
        if (subtarget.hasDoubleRegisters()) {
            types.add(subtarget.isFp64() ? registers.sequence("D#_64", 0, 31) : registers.sequence("D#", 0, 15), F64);
        }
        if (subtarget.hasMsa()) {
            types.add(
                    registers.sequence("W#", 0, 31),
                    I8.vector(16),
                    I16.vector(8),
                    I32.vector(4),
                    I64.vector(2),
                    F32.vector(4),
                    F64.vector(2));
        }
        return types.build();
    }

    @Override
    public String name() {
        return subtarget.abi().name().toLowerCase(Locale.ROOT);
    }

    @Override
    public List<String> traits() {
        String floats =
                subtarget.isSoftFloat() ? "soft float" : subtarget.isSingleFloat() ? "single float" : "hard float";
        if (subtarget.isEabi()) {
            return List.of(subtarget.hasWideRegisters() ? "64-bit registers" : "32-bit registers", floats);
        }
        return subtarget.isMips16() ? List.of("MIPS16", floats) : List.of(floats);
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

    @Override
    public Convention argumentRules(Site site) {
        if (subtarget.isEabi() && !site.callee().has(FROM_C)) {
            throw new UnsupportedException("LLVM has no EABI for MIPS, so it is answered for C only");
        }
        if (!site.isCall() && site.callee().has("interrupt")) {
            return Convention.of(Rule.named("an interrupt handler cannot have arguments")
                            .refuse())
                    .reserving(arguments.reservedStack());
        }
        if (site.isFast()) {
            return fastArguments;
        }
        if (isCallOfReturnHelper(site)) {
            return new O32Rules(subtarget, registers).returnHelperArguments(variadicArguments);
        }
        return site.variadic() ? variadicArguments : arguments;
    }

    /** MIPS16 code returns a float by calling a helper that moves it from $v0 to $f0. Only the caller knows. */
    private boolean isCallOfReturnHelper(Site site) {
        return site.isCall()
                && subtarget.isMips16()
                && !subtarget.isSoftFloat()
                && site.callee().has(RETURN_HELPER);
    }

    @Override
    public Convention resultRules(Site site) {
        return results;
    }

    /** A position-independent function finds its data through its own address, in $t9. */
    @Override
    public boolean decode(ByteBuffer code, boolean isCompact, Moves moves) {
        return !isCompact && new MipsDecoder(subtarget, registers).decode(code, moves);
    }

    @Override
    public boolean alignsStrictly() {
        return true;
    }

    @Override
    public void describe(Frame.Builder frame) {
        frame.stackPointer(registers.get(subtarget.hasWideRegisters() ? "SP_64" : "SP"), 0);
        frame.stackAlignment(subtarget.stackAlignment()).unnamedIn(subtarget.hasWideRegisters() ? 8 : 4, unnamed);
        // LLVM hands back an sret parameter, but not a pointer that it has added itself.
        Optional<Part> address = frame.resultAddress();
        if (address.isPresent() && address.get().origin().parameter() != Part.Origin.HIDDEN_POINTER) {
            frame.returningResultAddressIn(resultAddress);
        }
        if (subtarget.hasAbiCalls()) {
            frame.calleeAddressIn(calleeAddress);
        }
        if (frame.site().callee().has("interrupt")) {
            frame.preserving(subtarget.isEabi() ? calleeSaved() : new CalleeSaved(subtarget, registers).interrupt());
        } else if (subtarget.isO32() && frame.site().callee().has(RETURN_HELPER)) {
            frame.preserving(new CalleeSaved(subtarget, registers).returnHelper());
        }
    }

    @Override
    public List<Register> calleeSaved() {
        return new CalleeSaved(subtarget, registers).ordinary();
    }

    @Override
    public Map<String, Attribute> specialFunctions() {
        Attribute handler = Attribute.of("interrupt", "");
        if (subtarget.isO32()) {
            return Map.of("interrupt", handler, "mips16-ret-helper", Attribute.of(RETURN_HELPER, ""));
        }
        return subtarget.isEabi() ? Map.of() : Map.of("interrupt", handler);
    }

    @Override
    public List<Register> reserved() {
        return registers.list("ZERO AT K0 K1 GP SP RA" + (subtarget.isNacl() ? " T6 T7 T8" : ""));
    }

    /** Even with MSA, a vector crosses a call in integer registers. One of an odd shape goes element by element. */
    @Override
    public Breakdown passAs(ValueType type) {
        if (!type.isVector()) {
            return legalTypes.breakDown(type);
        }
        if (Long.bitCount(type.bits()) != 1 || type.elementBits() < 8) {
            return legalTypes.breakDown(type.element()).times(type.count());
        }
        ValueType word = subtarget.isO32() || type.bits() == 32 ? I32 : I64;
        return new Breakdown(word, Math.max(1, type.bits() / word.bits()));
    }

    @Override
    public int passingAlignment(Type type) {
        return type instanceof VectorType ? Math.min(layout.alignment(type), 8) : layout.alignment(type);
    }

    /** An extended 32-bit result fills a 64-bit register. */
    @Override
    public ValueType extendedResult(ValueType type) {
        return subtarget.hasWideRegisters() && type.bits() == 32 ? I64 : Abi.super.extendedResult(type);
    }
}
