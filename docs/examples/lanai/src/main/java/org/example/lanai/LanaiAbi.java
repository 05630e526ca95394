package org.example.lanai;

import static dev.abikit.core.legal.ValueType.I32;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.Rule;
import dev.abikit.core.cc.Site;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.type.DataLayout;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Lanai: big-endian, with thirty-two 32-bit registers and no floating-point unit. */
final class LanaiAbi implements Abi {
    private static final DataLayout LAYOUT = DataLayout.parse("E-m:e-p:32:32-i64:64-a:0:32-n32-S64");
    private static final RegisterFile REGISTERS = registerFile();
    private static final LegalTypes LEGAL_TYPES =
            LegalTypes.builder().add(REGISTERS.all(), I32).build();

    // No rule copies a byval argument: the caller makes a copy, and its address travels like any other word.
    private static final List<Register> WORDS = REGISTERS.list("R6 R7 R18 R19");
    private static final Rule STACK =
            Rule.named("other words take 4-byte stack slots").assignToStack(4, 4);
    private static final Convention STANDARD = Convention.of(
            Rule.named("inreg words take r6, r7, r18 and r19")
                    .ifFlag(ArgFlag.IN_REG)
                    .assignTo(WORDS),
            STACK);
    private static final Convention FAST =
            Convention.of(Rule.named("words take r6, r7, r18 and r19").assignTo(WORDS), STACK);
    private static final Convention VARIADIC = Convention.of(
            Rule.named("a variadic function has every word on the stack").assignToStack(4, 4));
    private static final Convention RESULTS =
            Convention.of(Rule.named("words return in rv and r9").assignTo(REGISTERS.list("RV R9")));

    private static RegisterFile registerFile() {
        Map<Integer, String> roles = Map.of(2, "PC", 4, "SP", 5, "FP", 8, "RV", 10, "RR1", 11, "RR2", 15, "RCA");
        RegisterFile.Builder file = RegisterFile.builder();
        for (int i = 0; i < 32; i++) {
            String name = roles.getOrDefault(i, "R" + i);
            file.add(name, "%" + name.toLowerCase(Locale.ROOT), 32)
                    .as(Register.Kind.GENERAL, i)
                    .dwarf(i);
        }
        return file.build();
    }

    @Override
    public String name() {
        return "lanai";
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
    public boolean supports(CallingConv convention) {
        return convention.equals(CallingConv.C) || convention.equals(CallingConv.FAST);
    }

    @Override
    public Convention argumentRules(Site site) {
        if (site.variadic()) {
            return VARIADIC;
        }
        return site.isFast() ? FAST : STANDARD;
    }

    @Override
    public Convention resultRules(Site site) {
        return RESULTS;
    }

    @Override
    public void describe(Frame.Builder frame) {
        frame.stackAlignment(8).unnamedIn(4, List.of());
    }

    /** A caller saves whatever it needs. */
    @Override
    public List<Register> calleeSaved() {
        return List.of();
    }

    /** The constants 0 and -1, and the registers with a fixed role. */
    @Override
    public List<Register> reserved() {
        return REGISTERS.list("R0 R1 PC SP FP RR1 RR2 RCA");
    }
}
