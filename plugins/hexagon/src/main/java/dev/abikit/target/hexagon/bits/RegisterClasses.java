package dev.abikit.target.hexagon.bits;

import dev.abikit.core.bits.BitEvaluator;
import dev.abikit.core.machine.RegisterClass;
import dev.abikit.core.machine.SubRegister;
import java.util.List;

/** The classes of virtual registers, with those that LLVM generates as intersections of others. */
final class RegisterClasses {
    private static final String WORDS = """
            intregs intregslow8 generalsubregs modregs ctrregs ctrregs_and_v62regs ctrregs_with_subreg_overflow \
            guestregs sysregs usrbits v62regs v62regs_with_isub_hi v65regs""";

    private static final String PAIRS = """
            doubleregs generaldoublelow8regs doubleregs_with_isub_hi_in_intregslow8 ctrregs64 ctrregs64_and_v62regs \
            ctrregs64_with_isub_hi_in_modregs guestregs64 sysregs64""";

    private RegisterClasses() {}

    static void addTo(BitEvaluator.Builder table, int vector) {
        table.registerKind("R", 32).registerKind("D", 64).registerKind("P", 8);
        table.registerKind("V", vector).registerKind("W", 2 * vector);

        add(table, WORDS, 32);
        add(table, PAIRS, 64, new SubRegister("isub_lo", 0, 32), new SubRegister("isub_hi", 32, 32));
        add(table, "predregs", 8);

        SubRegister low = new SubRegister("vsub_lo", 0, vector);
        SubRegister high = new SubRegister("vsub_hi", vector, vector);
        add(table, "vectregrev", 64);
        add(table, "hvxqr", vector / Byte.SIZE);
        add(table, "hvxvr hvxvr_and_v65regs", vector);
        add(table, "hvxwr hvxwr_and_vectregrev", 2 * vector, low, high);
        add(
                table,
                "hvxvqr",
                4 * vector,
                low,
                high,
                new SubRegister("wsub_lo", 0, 2 * vector),
                new SubRegister("wsub_hi", 2 * vector, 2 * vector),
                new SubRegister("wsub_hi_then_vsub_lo", 2 * vector, vector),
                new SubRegister("wsub_hi_then_vsub_hi", 3 * vector, vector));
    }

    private static void add(BitEvaluator.Builder table, String names, int width, SubRegister... parts) {
        for (String name : names.split(" ", -1)) {
            table.registerClass(new RegisterClass(name, width, List.of(parts)));
        }
    }
}
