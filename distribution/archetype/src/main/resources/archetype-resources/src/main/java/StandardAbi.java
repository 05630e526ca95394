package ${package};

import static dev.abikit.core.legal.ValueType.I32;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.ByValuePassing;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.Rule;
import dev.abikit.core.cc.Site;
import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.type.DataLayout;
import java.util.List;

/** A little-endian machine with sixteen 32-bit registers and no floating-point unit. */
final class StandardAbi implements Abi {
    private static final DataLayout LAYOUT = DataLayout.parse("e-p:32:32-i64:32-f64:32");
    static final RegisterFile REGISTERS = registerFile();

    /** Every other type is promoted, softened or split to these before the rules see it. */
    private static final LegalTypes LEGAL_TYPES =
            LegalTypes.builder().add(REGISTERS.all(), I32).build();

    /** Each part goes through the rules in order, until one places it. */
    private static final Convention ARGUMENTS = Convention.of(
            Rule.named("a copy goes on the stack").passByValue(ByValuePassing.onStack(4, 4)),
            Rule.named("named words take r0 to r3")
                    .unlessFlag(ArgFlag.UNNAMED)
                    .assignTo(REGISTERS.sequence("R#", 0, 3)),
            Rule.named("other words take 4-byte stack slots").assignToStack(4, 4));

    /** A result that does not fit goes through a hidden pointer. */
    private static final Convention RESULTS =
            Convention.of(Rule.named("words return in r0 and r1").assignTo(REGISTERS.list("R0 R1")));

    private static RegisterFile registerFile() {
        RegisterFile.Builder file = RegisterFile.builder();
        for (int i = 0; i < 15; i++) {
            file.add("R" + i, "r" + i, 32).as(Register.Kind.GENERAL, i).dwarf(i);
        }
        return file.add("SP", "sp", 32).as(Register.Kind.GENERAL, 15).dwarf(15).build();
    }

    @Override
    public String name() {
        return "standard";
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

    @Override
    public Convention argumentRules(Site site) {
        return ARGUMENTS;
    }

    @Override
    public Convention resultRules(Site site) {
        return RESULTS;
    }

    /** What holds for a call as a whole. Unnamed arguments take no registers, so their list of sequences is empty. */
    @Override
    public void describe(Frame.Builder frame) {
        frame.stackAlignment(4).unnamedIn(4, List.of());
    }

    @Override
    public List<Register> calleeSaved() {
        return REGISTERS.sequence("R#", 8, 14);
    }

    @Override
    public List<Register> reserved() {
        return REGISTERS.list("SP");
    }
}
