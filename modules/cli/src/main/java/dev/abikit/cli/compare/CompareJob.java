package dev.abikit.cli.compare;

import dev.abikit.cli.assign.CompilerOption;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.FunctionFilter;
import dev.abikit.cli.shell.InputOptions;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.Status;
import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.core.cc.ModuleAssigner;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.type.Name;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.c.CDeclarations;
import dev.abikit.formats.c.CFunction;
import dev.abikit.formats.source.Source;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.ParseResult;

/** Answers one input under both configurations, and reports where they differ. */
final class CompareJob implements InputOptions.Job {
    private final ParseResult options;
    private final Console console;
    private final FunctionFilter filter;
    private final boolean json;
    private final TargetOptions targets;
    private int status = Status.SUCCESS;

    CompareJob(ParseResult options, Console console, FunctionFilter filter) {
        this.options = options;
        this.console = console;
        this.filter = filter;
        this.json = Options.getFormat(options, CompareCommand.FORMATS).equals("json");
        this.targets = new TargetOptions(options, console);
    }

    /** The {@link Status} that the comparison calls for, whatever else was wrong with the input. */
    int status() {
        return status;
    }

    @Override
    public boolean answer(Source source) {
        Set<Diagnostic> faults = new LinkedHashSet<>();
        Comparison comparison = Inputs.isC(source) ? compareC(source, faults) : compareModule(source, faults);
        faults.forEach(console::report);
        if (json) {
            comparison.printJson(console);
        } else {
            comparison.printTable(console);
        }
        status = comparison.status();
        return faults.isEmpty();
    }

    private Comparison compareModule(Source source, Set<Diagnostic> faults) {
        if (options.hasMatchedOption("--vs-compiler")) {
            throw InputException.inFile(source.name(), "--vs-compiler needs C, and this input is LLVM IR");
        }
        IrModule module = Inputs.readModule(source, Detail.DECLARATIONS, Options.getDialect(options, "--dialect"));
        faults.addAll(module.warnings());
        Configuration first = new Configuration(targets.requireSpec(source, module.triple()), Optional.empty());
        Configuration second = first.second(options, targets);
        ModuleAssigner one = assigner(module, first);
        ModuleAssigner other = assigner(module, second);
        Comparison comparison = new Comparison(first, second);
        for (IrFunction function : module.functions()) {
            if (!function.isIntrinsic() && filter.accepts(function.name())) {
                comparison.add(Listing.of(one.assign(function)), Listing.of(other.assign(function)));
            }
        }
        return comparison;
    }

    private ModuleAssigner assigner(IrModule module, Configuration configuration) {
        // A configuration that does not exist is refused once, and not for each function.
        targets.targets().target(configuration.spec());
        return new ModuleAssigner(module, function -> configuration.abiOf(function, targets.targets()));
    }

    private Comparison compareC(Source source, Set<Diagnostic> faults) {
        Configuration first = new Configuration(
                targets.requireSpec(source, Optional.empty()), CompilerOption.get(options, "--compiler"));
        Configuration second = first.second(options, targets);
        CPlacer one = CompilerOption.placer(targets.targets(), first.spec(), first.compiler());
        CPlacer other = CompilerOption.placer(targets.targets(), second.spec(), second.compiler());
        Map<Occurrence, CFunction> ones = read(source, one, faults);
        Map<Occurrence, CFunction> others = read(source, other, faults);
        Set<Occurrence> all = new LinkedHashSet<>(ones.keySet());
        all.addAll(others.keySet());
        Comparison comparison = new Comparison(following(first, one), following(second, other));
        for (Occurrence function : all) {
            comparison.add(function.listing(ones, one), function.listing(others, other));
        }
        return comparison;
    }

    private static Configuration following(Configuration requested, CPlacer placer) {
        return new Configuration(
                requested.spec(), Optional.of(placer.dataModel().compiler()));
    }

    /** The source is read for each side, since sizes and even the set of types depend on the configuration. */
    private Map<Occurrence, CFunction> read(Source source, CPlacer placer, Set<Diagnostic> faults) {
        CDeclarations declarations = Inputs.readDeclarations(source, placer.dataModel());
        faults.addAll(declarations.errors());
        Map<String, Integer> seen = new HashMap<>();
        Map<Occurrence, CFunction> functions = new LinkedHashMap<>();
        for (CFunction function : declarations.functions()) {
            if (filter.accepts(Name.of(function.name()))) {
                functions.put(new Occurrence(function.name(), seen.merge(function.name(), 1, Integer::sum)), function);
            }
        }
        return functions;
    }

    /** A variadic function is listed once for each call that the source describes. */
    private record Occurrence(String name, int number) {
        Listing listing(Map<Occurrence, CFunction> functions, CPlacer placer) {
            CFunction function = functions.get(this);
            return function == null
                    ? Listing.refused(name, name, "its declaration could not be read")
                    : Listing.of(function.answer(placer));
        }
    }
}
