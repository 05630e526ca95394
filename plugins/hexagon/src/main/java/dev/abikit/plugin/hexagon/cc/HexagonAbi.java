package dev.abikit.plugin.hexagon.cc;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.Site;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.legal.Breakdown;
import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.FloatType;
import java.util.List;
import java.util.Optional;

/** Hexagon as the engine sees it. One set of rules serves the C, fast and cold conventions. */
public final class HexagonAbi implements Abi {
    private static final DataLayout LAYOUT =
            DataLayout.parse("e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64"
                    + "-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048");

    private final Subtarget subtarget;
    private final RegisterFile registers;
    private final HexagonTypes types;
    private final LegalTypes legalTypes;
    private final Convention arguments;
    private final Convention results;
    private final List<List<Register>> unnamed;

    public HexagonAbi(Subtarget subtarget) {
        this.subtarget = subtarget;
        this.registers = HexagonRegisters.of(subtarget);
        this.types = new HexagonTypes(subtarget);
        this.legalTypes = types.legalTypes(registers);
        HexagonRules rules = new HexagonRules(subtarget, registers, types);
        this.arguments = rules.arguments();
        this.results = rules.results();
        this.unnamed = subtarget.isMusl() ? List.of(registers.sequence("R#", 0, 5)) : List.of();
    }

    @Override
    public String name() {
        return subtarget.isMusl() ? "musl" : "elf";
    }

    @Override
    public List<String> traits() {
        String floats = "floats in general registers";
        return subtarget.hasHvx() ? List.of(floats, subtarget.vectorBytes() + "-byte HVX") : List.of(floats);
    }

    @Override
    public DataLayout dataLayout() {
        return LAYOUT;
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
        return arguments;
    }

    @Override
    public Convention resultRules(Site site) {
        return results;
    }

    /** Only with musl do unnamed arguments take registers. */
    @Override
    public void describe(Frame.Builder frame) {
        frame.stackPointer(registers.get("R29"), 0);
        frame.stackAlignment(8).unnamedIn(4, unnamed);
    }

    @Override
    public List<Register> calleeSaved() {
        return registers.sequence("R#", 16, 27);
    }

    /** The stack pointer, frame pointer and link register. */
    @Override
    public List<Register> reserved() {
        return registers.list(subtarget.reservesR19() ? "R19 R29 R30 R31" : "R29 R30 R31");
    }

    @Override
    public Breakdown passAs(ValueType type) {
        if (subtarget.needsVectorLength(type)) {
            throw new UnsupportedException(
                    type.toType() + " depends on HVX's length: add +hvx-length64b or +hvx-length128b");
        }
        Optional<Breakdown> bytes = types.booleansAsBytes(type);
        return bytes.isPresent() ? bytes.get() : legalTypes.breakDown(type);
    }

    /** A {@code bfloat} becomes a {@code float}, though that lies in an integer register. */
    @Override
    public boolean convertsWhenWidened(FloatType format, ValueType held) {
        return format == FloatType.BFLOAT;
    }
}
