package dev.abikit.cli.compare;

import dev.abikit.cli.assign.CompilerOption;
import dev.abikit.cli.layout.TypeFilter;
import dev.abikit.cli.shell.CSourceOptions;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.FunctionFilter;
import dev.abikit.cli.shell.InputOptions;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.Status;
import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.cc.ModuleAssigner;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.TypeLayout;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.mismatch.Diff;
import dev.abikit.core.mismatch.Verdict;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.c.CUnit;
import dev.abikit.formats.source.Source;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.ParseResult;

/** Answers one input under both configurations, and reports where they differ. */
final class CompareJob implements InputOptions.Job {
    private final ParseResult options;
    private final Console console;
    private final FunctionFilter filter;
    private final TypeFilter typeFilter;
    private final boolean ofTypes;
    private final boolean json;
    private final TargetOptions targets;
    private final CSourceOptions sources;
    private int status = Status.SUCCESS;

    CompareJob(ParseResult options, Console console, FunctionFilter filter, TypeFilter typeFilter) {
        this.options = options;
        this.console = console;
        this.filter = filter;
        this.typeFilter = typeFilter;
        this.ofTypes = CompareCommand.comparesTypes(options);
        this.json = Options.getFormat(options, CompareCommand.FORMATS).equals("json");
        this.targets = new TargetOptions(options, console);
        this.sources = new CSourceOptions(options, console, targets.targets());
    }

    /** The {@link Status} that the comparison calls for, whatever else was wrong with the input. */
    int status() {
        return status;
    }

    @Override
    public boolean answer(Source source) {
        Set<Diagnostic> faults = new LinkedHashSet<>();
        Comparison comparison = Inputs.isC(source) ? compareC(source, faults) : compareModule(source, faults);
        if (json) {
            comparison.printJson(console);
        } else {
            comparison.printTable(console);
        }
        status = comparison.status();
        return faults.isEmpty();
    }

    private Comparison compareModule(Source source, Set<Diagnostic> faults) {
        for (String option : List.of("--vs-compiler", "--vs-sysroot", "--vs-flags", "--types", TypeFilter.OPTION)) {
            if (options.hasMatchedOption(option)) {
                throw InputException.inFile(source.name(), option + " needs C, and this input is LLVM IR");
            }
        }
        IrModule module = Inputs.readModule(source, Detail.DECLARATIONS, Options.getDialect(options, "--dialect"));
        faults.addAll(module.warnings());
        faults.forEach(console::report);
        Configuration first =
                new Configuration(targets.requireSpec(source, module.triple()), Optional.empty(), List.of());
        Configuration second = first.second(options, targets);
        ModuleAssigner one = assigner(module, first.spec());
        ModuleAssigner other = assigner(module, second.spec());
        Stream.concat(one.remarks().stream(), other.remarks().stream())
                .distinct()
                .forEach(remark -> console.warn(source.name(), remark));
        Comparison comparison = new Comparison(first, second, false);
        for (IrFunction function : module.functions()) {
            if (!function.isIntrinsic() && filter.accepts(function.name())) {
                comparison.add(
                        FunctionListings.of(one.assign(function)),
                        FunctionListings.of(other.assign(function)),
                        Optional.empty());
            }
        }
        return comparison;
    }

    /** Here the options override a function's own CPU and features. Otherwise compiled code would never differ. */
    private ModuleAssigner assigner(IrModule module, TargetSpec spec) {
        // A configuration that does not exist is refused once, and not for each function.
        targets.targets().target(spec);
        return targets.targets()
                .assigner(
                        module,
                        spec.withCpu("").withFeatures(""),
                        own -> (spec.cpu().isEmpty() ? own : own.withCpu(spec.cpu()))
                                .withFeatures(own.features() + "," + spec.features()));
    }

    /** The source is read for each side, since sizes and even what is declared depend on the configuration. */
    private Comparison compareC(Source source, Set<Diagnostic> faults) {
        Configuration first = new Configuration(
                targets.requireSpec(source, Optional.empty()), CompilerOption.get(options, "--compiler"), List.of());
        Configuration second = first.second(options, targets);
        CPlacer one = CompilerOption.placer(targets.targets(), first.spec(), first.compiler());
        CPlacer other = CompilerOption.placer(targets.targets(), second.spec(), second.compiler());
        // A change of target alone should not bring a change of version with it.
        if (!options.hasMatchedOption("--vs-compiler")
                && other.dataModel().compiler() == one.dataModel().compiler()) {
            other = targets.targets().placer(second.spec(), one.dataModel().release());
        }
        Comparison comparison = new Comparison(first.following(one), second.following(other), ofTypes);
        CUnit firstUnit = sources.read(source, one);
        CUnit secondUnit = sources.with(second.flags()).read(source, other);
        Map<Occurrence, Supplier<Listing>> ones = listings(firstUnit, faults);
        Map<Occurrence, Supplier<Listing>> others = listings(secondUnit, faults);
        Map<String, Verdict> verdicts = new HashMap<>();
        Diff.ofTypes(
                        firstUnit.declarationsWithoutMacros(),
                        judged(firstUnit),
                        secondUnit.declarationsWithoutMacros(),
                        judged(secondUnit))
                .verdicts()
                .forEach(verdict -> verdicts.put(verdict.symbol(), verdict));
        Set<Occurrence> all = new LinkedHashSet<>(ones.keySet());
        all.addAll(others.keySet());
        for (Occurrence each : all) {
            comparison.add(each.listing(ones), each.listing(others), Optional.ofNullable(verdicts.get(each.name)));
        }
        return comparison;
    }

    /** What the judge is handed, by name. A typedef of a tagged record is judged under that tag. */
    private Map<String, CType> judged(CUnit unit) {
        Map<String, CType> types = new LinkedHashMap<>();
        if (ofTypes) {
            typeFilter.select(unit).stream()
                    .filter(layout -> !layout.namesTaggedRecord() || options.hasMatchedOption(TypeFilter.OPTION))
                    .forEach(layout -> types.put(layout.name(), layout.type()));
        } else {
            filter.select(unit).forEach(function -> types.put(function.name(), function.type()));
        }
        return types;
    }

    /** Each is made when it is compared, so that those of a large header need not all be held. */
    private Map<Occurrence, Supplier<Listing>> listings(CUnit unit, Set<Diagnostic> faults) {
        faults.addAll(unit.errors());
        TypeListings types = new TypeListings(unit.placer().dataModel().byteOrder());
        Map<Occurrence, Supplier<Listing>> listings = new LinkedHashMap<>();
        if (ofTypes) {
            for (TypeLayout type : typeFilter.select(unit)) {
                listings.put(
                        new Occurrence(type.name(), 1),
                        () -> types.of(type, options.hasMatchedOption(TypeFilter.OPTION)));
            }
            return listings;
        }
        Map<String, Integer> seen = new HashMap<>();
        for (ApiFunction function : filter.select(unit)) {
            listings.put(
                    new Occurrence(function.name(), seen.merge(function.name(), 1, Integer::sum)),
                    () -> FunctionListings.of(function, types));
        }
        return listings;
    }

    /** A variadic function is listed once for each call that the source describes. */
    private record Occurrence(String name, int number) {
        Listing listing(Map<Occurrence, Supplier<Listing>> side) {
            Supplier<Listing> listing = side.get(this);
            return listing == null ? Listing.absent(name) : listing.get();
        }
    }
}
