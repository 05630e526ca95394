package dev.abikit.conformance;

import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a line of a C table says of each byte. A table may then call a register by any name that holds those bytes. */
record RunMeaning(RegisterFile registers, ByteOrder order) {
    private static final Pattern RUN = Pattern.compile("(arg \\d+|ret) (\\d{1,9})\\.\\.(\\d{1,9}) (\\S+):(\\d{1,4})");
    private static final Pattern ADDRESS = Pattern.compile("((?:arg \\d+|ret) memory) (\\S+)");
    private static final int LONGEST_RUN = 1024;

    List<String> of(String line) {
        Matcher address = ADDRESS.matcher(line);
        if (address.matches()) {
            return List.of(address.group(1) + " " + place(address.group(2), 0));
        }
        Matcher run = RUN.matcher(line);
        int first = run.matches() ? Integer.parseInt(run.group(2)) : 0;
        int last = run.matches() ? Integer.parseInt(run.group(3)) : -1;
        if (last < first || last - first > LONGEST_RUN) {
            return List.of(line);
        }
        List<String> facts = new ArrayList<>();
        for (int offset = first; offset <= last; offset++) {
            int below = order == ByteOrder.BIG_ENDIAN ? last - offset : offset - first;
            facts.add(run.group(1) + " " + offset + " "
                    + place(run.group(4), Integer.parseInt(run.group(5)) + below * Byte.SIZE));
        }
        return facts;
    }

    private String place(String name, int bit) {
        return named(name)
                .flatMap(register -> holding(register, bit))
                .map(register -> innermost(register, bit))
                .orElse(name + ":" + bit);
    }

    private Optional<Register> named(String name) {
        return registers.byAbiName(name).stream()
                .findFirst()
                .or(() -> registers.all().stream()
                        .filter(register -> register.name().equalsIgnoreCase(name))
                        .findFirst());
    }

    /** The register, or a wider one that begins with it. */
    private Optional<Register> holding(Register register, int bit) {
        if (bit < register.bits()) {
            return Optional.of(register);
        }
        return registers.all().stream()
                .filter(wider -> bit < wider.bits() && RegisterLaws.beginsWith(wider, register))
                .findFirst();
    }

    private static String innermost(Register register, int bit) {
        int start = 0;
        for (Register part : register.parts()) {
            if (bit < start + part.bits()) {
                return innermost(part, bit - start);
            }
            start += part.bits();
        }
        return register.abiName() + ":" + bit;
    }
}
