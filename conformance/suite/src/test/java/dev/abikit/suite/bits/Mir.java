package dev.abikit.suite.bits;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.abikit.suite.Cli;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** A MIR file with one function, {@code f}. */
record Mir(String text) {
    /** The body has a line break or a semicolon after each label and instruction, and starts in {@code bb.0}. */
    static Mir of(String triple, String ir, String body) {
        StringBuilder text = new StringBuilder("--- |\n  target triple = \"" + triple + "\"\n")
                .append(ir.indent(2))
                .append("...\n---\nname: f\nbody: |\n  bb.0:\n");
        for (String line : StringUtils.split(body, ";\n")) {
            text.append(line.strip().indent(line.strip().startsWith("bb.") ? 2 : 4));
        }
        return new Mir(text + "...\n");
    }

    static Mir of(String triple, String body) {
        return of(triple, "", body);
    }

    String bits(String... options) {
        return Cli.runWithInput(text.getBytes(UTF_8), ArrayUtils.addAll(new String[] {"bits", "-"}, options))
                .success();
    }

    /** The runs of a register's bits, as the golden format has them. */
    String cell(String register) {
        return bits("--format", "golden")
                .lines()
                .filter(line -> line.startsWith(register + " "))
                .map(line -> line.split(" ", 3)[2])
                .findFirst()
                .orElseThrow();
    }

    /** The messages of the findings. */
    List<String> findings() {
        return bits("--findings")
                .lines()
                .map(line -> line.replaceFirst(".*warning: in f, (.*?) [(\\[].*", "$1"))
                .toList();
    }
}
