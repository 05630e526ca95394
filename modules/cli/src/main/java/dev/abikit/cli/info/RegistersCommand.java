package dev.abikit.cli.info;

import dev.abikit.cli.shell.Command;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.Json;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.Status;
import dev.abikit.cli.shell.Table;
import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.cli.shell.UsageException;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.machine.Register;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.UnknownTargetException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code abikit registers}: a target's registers, and which of them a function preserves. */
public final class RegistersCommand implements Command {
    private static final List<String> FORMATS = List.of("table", "json");

    @Override
    public String name() {
        return "registers";
    }

    @Override
    public String summary() {
        return "List a target's registers: names, hwreg numbers, widths, aliases, and which are callee-saved.";
    }

    @Override
    public void declare(CommandSpec spec) {
        spec.addOption(Options.value(
                "--convention", "NAME", "Mark what a special function preserves, such as an interrupt handler."));
        spec.addOption(Options.format(FORMATS));
        TargetOptions.declare(spec);
    }

    @Override
    public int run(ParseResult options, Console console) {
        boolean asJson = Options.getFormat(options, FORMATS).equals("json");
        TargetOptions targets = new TargetOptions(options, console);
        TargetSpec spec =
                targets.spec(Optional.empty()).orElseThrow(() -> new UsageException("registers needs --target"));
        Abi abi = targets.targets().target(spec).abi();
        List<Register> saved = calleeSaved(abi, Options.get(options, "--convention"));
        if (asJson) {
            printJson(spec, abi, saved, console);
        } else {
            printTable(abi, saved, console);
        }
        return Status.SUCCESS;
    }

    private static List<Register> calleeSaved(Abi abi, String convention) {
        Map<String, List<Register>> lists = new TreeMap<>(abi.specialCalleeSaved());
        lists.put("c", abi.calleeSaved());
        List<Register> saved = lists.get(convention.isEmpty() ? "c" : convention);
        if (saved == null) {
            throw new UnknownTargetException(abi.name() + " convention", convention, lists.keySet());
        }
        return saved;
    }

    private static void printTable(Abi abi, List<Register> saved, Console console) {
        Table table = new Table("").row("hwreg", "name", "ABI name", "bits", "role", "aliases");
        for (Register register : abi.registers().all()) {
            String role = isPreserved(register, saved) ? "callee-saved" : isReserved(register, abi) ? "reserved" : "";
            table.row(
                    Integer.toString(register.number()),
                    register.name(),
                    register.abiName(),
                    Integer.toString(register.bits()),
                    role,
                    String.join(" ", names(abi.registers().aliases(register))));
        }
        console.print(table.row("")
                .row("callee-saved: " + String.join(" ", names(saved)))
                .toString());
    }

    private static void printJson(TargetSpec spec, Abi abi, List<Register> saved, Console console) {
        Json document = new Json(console, "registers");
        document.write(json -> {
            json.writeStringField("target", spec.triple().text());
            json.writeStringField("abi", abi.name());
            Json.writeStrings(json, "calleeSaved", names(saved));
            json.writeArrayFieldStart("registers");
            for (Register register : abi.registers().all()) {
                json.writeStartObject();
                json.writeNumberField("number", register.number());
                json.writeStringField("name", register.name());
                json.writeStringField("abiName", register.abiName());
                json.writeNumberField("bits", register.bits());
                json.writeBooleanField("calleeSaved", isPreserved(register, saved));
                json.writeBooleanField("reserved", isReserved(register, abi));
                Json.writeStrings(json, "aliases", names(abi.registers().aliases(register)));
                json.writeEndObject();
            }
        });
        document.end();
    }

    /** A register is preserved when it lies inside one that is saved, or consists wholly of preserved ones. */
    private static boolean isPreserved(Register register, List<Register> saved) {
        if (saved.stream().anyMatch(outer -> contains(outer, register))) {
            return true;
        }
        return register.parts().stream()
                        .filter(part -> isPreserved(part, saved))
                        .mapToInt(Register::bits)
                        .sum()
                == register.bits();
    }

    private static boolean contains(Register outer, Register inner) {
        return outer == inner || outer.parts().stream().anyMatch(part -> contains(part, inner));
    }

    private static boolean isReserved(Register register, Abi abi) {
        return abi.reserved().stream().anyMatch(register::overlaps);
    }

    private static List<String> names(List<Register> registers) {
        return registers.stream().map(Register::name).toList();
    }
}
