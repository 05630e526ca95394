package dev.abikit.cli.assign;

import dev.abikit.cli.assign.RecentTables.Printed;
import dev.abikit.cli.assign.RecentTables.Question;
import dev.abikit.cli.call.CallDiagram;
import dev.abikit.cli.call.CallTable;
import dev.abikit.cli.call.CallWording;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.Text;
import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Answer;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.FunctionAnswer;
import dev.abikit.core.cc.ModuleAssigner;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.Call;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.target.TargetSpec;
import java.util.ArrayList;
import java.util.List;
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

    private static final int USUAL_HEADING = 64;

    private final RepeatedReasons reasons = new RepeatedReasons();
    private final Console console;
    private final boolean explain;
    private final boolean draws;
    private final boolean namesInputs;
    private final boolean atEntry;
    private RecentTables tables = new RecentTables();
    private boolean first = true;
    private String triple = "";

    /** The last function's configuration, which the next one is likely to share. */
    private @Nullable Abi described;

    private String describedCompiler = "";
    private String description = "";

    TableReport(Console console, Form form, boolean namesInputs, boolean atEntry) {
        this.atEntry = atEntry;
        this.console = console;
        this.explain = form == Form.TABLE_AND_REASONS || form == Form.DIAGRAM_AND_REASONS;
        this.draws = form == Form.DIAGRAM || form == Form.DIAGRAM_AND_REASONS;
        this.namesInputs = namesInputs;
    }

    @Override
    public void beginInput(String name, TargetSpec spec) {
        triple = spec.triple().text();
        described = null;
        // Another module may give the name of a struct to another type.
        tables = new RecentTables();
        if (namesInputs) {
            separate();
            console.line("== " + Text.visible(name) + " ==");
        }
    }

    @Override
    public boolean add(IrFunction function, ModuleAssigner assigner) {
        Optional<Abi> configured = assigner.abiOf(function);
        Printed own;
        List<Printed> calls = new ArrayList<>();
        if (configured.isPresent()) {
            Abi abi = configured.get();
            own = tables.printed(
                    new Question(abi, function.signature(), null, function.parameterNames()),
                    () -> print(function, assigner));
            for (CallSite site : function.calls()) {
                Signature callee = assigner.calleeOf(site).orElse(null);
                calls.add(tables.printed(
                        new Question(abi, site.signature(), callee, site.unnamed()),
                        () -> print(site, assigner.assign(function, site), abi)));
            }
        } else {
            // With no configuration, each call is refused for the function's own reason.
            own = print(function, assigner);
        }
        if (own.refusal() instanceof Answer.Unsupported refusal
                && calls.stream().allMatch(call -> refusal.equals(call.refusal()))
                && reasons.repeats(refusal.reason(), "@" + function.name())) {
            return false;
        }
        separate();
        String configuration = configured
                .map(abi -> abi.name() + ", " + configuration(abi, ""))
                .orElse("");
        console.line(addRemarks(new StringBuilder("@").append(function.name()), configuration, function.signature()));
        console.print(own.text());
        boolean complete = own.refusal() == null;
        for (int index = 0; index < calls.size(); index++) {
            printCall(function.calls().get(index), calls.get(index));
            complete &= calls.get(index).refusal() == null;
        }
        return complete;
    }

    private Printed print(IrFunction function, ModuleAssigner assigner) {
        FunctionAnswer own = assigner.assign(function.withoutCalls());
        return own.answer() instanceof Assignment assignment
                ? new Printed(
                        body(
                                new CallWording(
                                        Call.of(function, assignment, own.abi().orElseThrow())),
                                "  "),
                        null)
                : new Printed(refusal(own.answer(), "  "), own.answer());
    }

    private void printCall(CallSite site, Printed table) {
        StringBuilder text = new StringBuilder(table.text().length() + USUAL_HEADING).append("\n  call ");
        if (site.callee().isPresent()) {
            text.append('@').append(site.callee().get());
        } else {
            text.append("through a pointer");
        }
        console.print(addRemarks(text, "", site.signature()).append('\n').append(table.text()));
    }

    private Printed print(CallSite site, Answer answer, Abi abi) {
        return answer instanceof Assignment assignment
                ? new Printed(body(new CallWording(Call.of(site, assignment, abi)), "    "), null)
                : new Printed(refusal(answer, "    "), answer);
    }

    @Override
    public void add(ApiFunction function, Answer answer) {
        if (answer instanceof Answer.Unsupported refusal && reasons.repeats(refusal.reason(), function.name())) {
            return;
        }
        separate();
        CPlacer platform = function.platform();
        String title = answer instanceof CPlacement placed ? placed.prototype().toString() : function.name();
        CallingConv convention =
                answer instanceof CPlacement placed ? placed.call().frame().convention() : CallingConv.C;
        console.line(Text.visible(title + "  (" + platform.abi().name(convention) + ", "
                + configuration(platform.abi(), platform.dataModel().release().toString()) + ")"));
        console.print(
                answer instanceof CPlacement placed ? body(new CallWording(placed), "  ") : refusal(answer, "  "));
    }

    @Override
    public void endInput() {
        for (String line : reasons.summary()) {
            separate();
            console.line(Text.visible(line));
        }
    }

    private String body(CallWording atCall, String indent) {
        CallWording call = atEntry ? atCall.atEntry() : atCall;
        return (draws ? CallDiagram.of(call, indent) : "")
                .concat(!draws || explain ? CallTable.of(call, explain, indent) : "");
    }

    private static String refusal(Answer answer, String indent) {
        return indent + "unsupported: " + Text.visible(((Answer.Unsupported) answer).reason()) + "\n";
    }

    private void separate() {
        console.print(first ? "" : "\n");
        first = false;
    }

    /** The compiler if there is one, whatever else sets the configuration apart, and the triple. */
    private String configuration(Abi abi, String compiler) {
        if (!abi.equals(described) || !compiler.equals(describedCompiler)) {
            described = abi;
            describedCompiler = compiler;
            description = describe(abi, compiler);
        }
        return description;
    }

    private String describe(Abi abi, String compiler) {
        StringJoiner words = new StringJoiner(", ");
        if (!compiler.isEmpty()) {
            words.add(compiler);
        }
        for (String trait : abi.traits()) {
            words.add(trait);
        }
        return words.add(Text.visible(triple)).toString();
    }

    /** Ends a heading with the configuration, which may be empty, and whatever is unusual about the signature. */
    private static StringBuilder addRemarks(StringBuilder heading, String configuration, Signature signature) {
        String remarks = configuration;
        if (!signature.convention().equals(CallingConv.C)) {
            remarks = joined(remarks, signature.convention().toString());
        }
        if (signature.type().variadic()) {
            remarks = joined(remarks, "variadic");
        }
        return remarks.isEmpty()
                ? heading
                : heading.append("  (").append(remarks).append(')');
    }

    private static String joined(String first, String second) {
        return first.isEmpty() ? second : first + ", " + second;
    }
}
