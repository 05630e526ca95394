package dev.abikit.target.x86.cc;

import dev.abikit.core.machine.Register.Kind;
import dev.abikit.core.machine.RegisterFile;
import java.util.List;
import java.util.Locale;

/** x86's registers. Their order gives the {@code hwreg} numbers, which users store: add new ones at the end. */
final class X86Registers {
    /** The first eight general registers, in order of encoding. */
    private static final List<String> WORDS = List.of("AX", "CX", "DX", "BX", "SP", "BP", "SI", "DI");

    /** x86-64 numbers them in another order for DWARF. */
    private static final List<String> DWARF_ORDER = List.of("AX", "DX", "CX", "BX", "SI", "DI", "BP", "SP");

    private final RegisterFile.Builder file = RegisterFile.builder();

    private X86Registers() {}

    static RegisterFile of(boolean is64Bit) {
        X86Registers registers = new X86Registers();
        for (int n = 0; n < 8; n++) {
            registers.addLegacy(n, is64Bit);
        }
        for (int n = 8; is64Bit && n < 16; n++) {
            String name = "R" + n;
            registers.add(name + "B", 8, Kind.GENERAL, n);
            registers.add(name + "W", 16, Kind.GENERAL, n, name + "B");
            registers.add(name + "D", 32, Kind.GENERAL, n, name + "W");
            registers.add(name, 64, Kind.GENERAL, n, name + "D").dwarf(n);
        }
        for (int n = 0; n < (is64Bit ? 32 : 8); n++) {
            int dwarf = !is64Bit ? 21 + n : n < 16 ? 17 + n : 51 + n;
            registers.add("XMM" + n, 128, Kind.VECTOR, n).dwarf(dwarf);
            registers.add("YMM" + n, 256, Kind.VECTOR, n, "XMM" + n).dwarf(dwarf);
            registers.add("ZMM" + n, 512, Kind.VECTOR, n, "YMM" + n).dwarf(dwarf);
        }
        for (int n = 0; n < 8; n++) {
            // LLVM's conventions know the x87 stack by the names that it has before it becomes a stack.
            registers.file.add("FP" + n, "st" + n, 80).as(Kind.FLOAT_STACK, n).dwarf((is64Bit ? 33 : 11) + n);
        }
        for (int n = 0; n < 8; n++) {
            registers.add("MM" + n, 64, Kind.VECTOR, n).dwarf((is64Bit ? 41 : 29) + n);
        }
        for (int n = 0; n < 8; n++) {
            registers.add("K" + n, 64, Kind.PREDICATE, n).dwarf((is64Bit ? 118 : 93) + n);
        }
        return registers.file.build();
    }

    private void addLegacy(int n, boolean is64Bit) {
        String word = WORDS.get(n);
        if (n < 4) {
            String low = word.charAt(0) + "L";
            String high = word.charAt(0) + "H";
            add(low, 8, Kind.GENERAL, n);
            add(high, 8, Kind.GENERAL, n + 4);
            add(word, 16, Kind.GENERAL, n, low, high);
        } else if (is64Bit) {
            add(word + "L", 8, Kind.GENERAL, n);
            add(word, 16, Kind.GENERAL, n, word + "L");
        } else {
            add(word, 16, Kind.GENERAL, n);
        }
        add("E" + word, 32, Kind.GENERAL, n, word);
        if (is64Bit) {
            add("R" + word, 64, Kind.GENERAL, n, "E" + word);
        }
        file.dwarf(is64Bit ? DWARF_ORDER.indexOf(word) : n);
    }

    private RegisterFile.Builder add(String name, int bits, Kind kind, int encoding, String... parts) {
        return file.add(name, name.toLowerCase(Locale.ROOT), bits, parts).as(kind, encoding);
    }
}
