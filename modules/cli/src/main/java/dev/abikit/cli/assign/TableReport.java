package dev.abikit.cli.assign;

import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.Table;
import dev.abikit.cli.shell.Text;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Answer;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.FunctionAnswer;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.clower.CAnswer;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.type.Name;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.Type;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Assignments for people: one row for each argument, or one box for each place. */
final class TableReport implements Report {
    /** What is shown of each function. Reasons stand in the table, so with them a diagram is followed by one. */
    enum Form {
        TABLE,
        TABLE_AND_REASONS,
        DIAGRAM,
        DIAGRAM_AND_REASONS
    }

    private static final int REMEMBERED_CALLS = 1024;

    /** A call that is repeated has one answer, so its text is made once. */
    private final IdentityHashMap<FunctionAnswer.Call, String> printedCalls = new IdentityHashMap<>();

    private final RepeatedReasons reasons = new RepeatedReasons();
    private final Console console;
    private final boolean explain;
    private final boolean draws;
    private final boolean namesInputs;
    private boolean first = true;
    private String triple = "";

    /** The last function's configuration, which the next one is likely to share. */
    private @Nullable Abi described;

    private String description = "";

    TableReport(Console console, Form form, boolean namesInputs) {
        this.console = console;
        this.explain = form == Form.TABLE_AND_REASONS || form == Form.DIAGRAM_AND_REASONS;
        this.draws = form == Form.DIAGRAM || form == Form.DIAGRAM_AND_REASONS;
        this.namesInputs = namesInputs;
    }

    @Override
    public void beginInput(String name, TargetSpec spec) {
        triple = spec.triple().text();
        described = null;
        if (namesInputs) {
            separate();
            console.line("== " + Text.visible(name) + " ==");
        }
    }

    @Override
    public void add(FunctionAnswer answer) {
        IrFunction function = answer.function();
        if (answer.answer() instanceof Answer.Unsupported refusal
                && answer.calls().stream()
                        .allMatch(call -> call.answer() instanceof Answer.Unsupported other
                                && other.reason().equals(refusal.reason()))
                && reasons.repeats(refusal.reason(), "@" + function.name())) {
            return;
        }
        Signature signature = function.signature();
        separate();
        console.line("@" + function.name() + remarks(answer.abi(), signature));
        console.print(body(
                answer.answer(),
                answer.abi(),
                new Values(signature, signature.type().parameters(), function.parameterNames()),
                "  "));
        // With no configuration, each call is refused for the reason just given.
        for (FunctionAnswer.Call call : answer.abi().isPresent() ? answer.calls() : List.<FunctionAnswer.Call>of()) {
            if (printedCalls.size() == REMEMBERED_CALLS) {
                printedCalls.clear();
            }
            console.print(printedCalls.computeIfAbsent(call, unseen -> block(call, answer.abi())));
        }
    }

    private String block(FunctionAnswer.Call call, Optional<Abi> abi) {
        CallSite site = call.site();
        return "\n  call " + site.callee().map(name -> "@" + name).orElse("through a pointer")
                + remarks(Optional.empty(), site.signature()) + "\n"
                + body(call.answer(), abi, new Values(site.signature(), site.arguments(), Map.of()), "    ");
    }

    @Override
    public void add(CAnswer answer, CPlacer placer) {
        if (answer instanceof CAnswer.Unsupported refusal && reasons.repeats(refusal.reason(), answer.name())) {
            return;
        }
        separate();
        String title =
                answer instanceof CPlacement function ? function.prototype().toString() : answer.name();
        console.line(Text.visible(title + "  ("
                + configuration(placer.abi(), placer.dataModel().compiler().title()) + ")"));
        if (answer instanceof CAnswer.Unsupported refusal) {
            console.line("  unsupported: " + Text.visible(refusal.reason()));
        } else if (answer instanceof CPlacement function) {
            console.print(draws ? CDiagram.of(function, placer.abi()) : "");
            console.print(!draws || explain ? CTable.of(function, explain) : "");
        }
    }

    @Override
    public void endInput() {
        for (String line : reasons.summary()) {
            separate();
            console.line(Text.visible(line));
        }
    }

    private String body(Answer answer, Optional<Abi> abi, Values values, String indent) {
        if (draws && answer instanceof Assignment assignment) {
            return IrDiagram.of(assignment, abi.orElseThrow(), values.signature(), values.names(), indent)
                    + (explain ? table(answer, values, indent) : "");
        }
        return table(answer, values, indent);
    }

    private void separate() {
        console.print(first ? "" : "\n");
        first = false;
    }

    /** The ABI, the compiler if there is one, whatever else sets the configuration apart, and the triple. */
    private String configuration(Abi abi, String compiler) {
        if (!abi.equals(described)) {
            described = abi;
            description = describe(abi, compiler);
        }
        return description;
    }

    private String describe(Abi abi, String compiler) {
        StringJoiner words = new StringJoiner(", ").add(abi.name());
        if (!compiler.isEmpty()) {
            words.add(compiler);
        }
        for (String trait : abi.traits()) {
            words.add(trait);
        }
        return words.add(Text.visible(triple)).toString();
    }

    private String remarks(Optional<Abi> abi, Signature signature) {
        StringJoiner remarks = new StringJoiner(", ", "  (", ")").setEmptyValue("");
        if (abi.isPresent()) {
            remarks.add(configuration(abi.get(), ""));
        }
        if (!signature.convention().equals(CallingConv.C)) {
            remarks.add(signature.convention().toString());
        }
        return (signature.type().variadic() ? remarks.add("variadic") : remarks).toString();
    }

    private record Values(Signature signature, List<Type> arguments, Map<Integer, Name> names) {
        Type result() {
            return signature.type().result();
        }
    }

    private String table(Answer answer, Values values, String indent) {
        Table table = new Table(indent);
        if (answer instanceof Answer.Unsupported refusal) {
            table.row("unsupported: " + refusal.reason());
        } else if (answer instanceof Assignment assignment) {
            Placement[] all = new Placement[assignment.arguments().size()];
            for (int index = 0; index < all.length; index++) {
                all[index] = assignment.arguments().get(index);
            }
            int end = 0;
            for (int index = assignment.hasHiddenPointer() ? Part.Origin.HIDDEN_POINTER : 0;
                    index < values.arguments().size();
                    index++) {
                int start = end;
                while (end < all.length && all[end].parameter() == index) {
                    end++;
                }
                List<Placement> own = end == start + 1
                        ? List.of(all[start])
                        : Arrays.asList(all).subList(start, end);
                if (index == Part.Origin.HIDDEN_POINTER) {
                    addRow(table, "hidden", PointerType.PTR, own);
                } else {
                    Name name = values.names().get(index);
                    addRow(
                            table,
                            name == null ? Wording.argument(index) : Wording.argument(index) + " %" + name,
                            values.arguments().get(index),
                            own);
                }
            }
            if (assignment.hasHiddenPointer()) {
                table.row(
                        "result",
                        values.result().toString(),
                        "memory",
                        "at the hidden pointer" + FrameRows.comesBack(assignment.frame()));
            } else if (values.result() != SpecialType.VOID) {
                addRow(table, "result", values.result(), assignment.results());
            }
            table.row("stack area: " + assignment.stackSize() + " bytes");
            FrameRows.add(table, assignment.frame(), explain);
        }
        return table.toString();
    }

    private void addRow(Table table, String label, Type type, List<Placement> placements) {
        table.row(label, type.toString(), Wording.places(placements), Wording.manner(placements));
        if (explain) {
            for (String line : Wording.explanation(placements)) {
                table.row("    " + line);
            }
        }
    }
}
