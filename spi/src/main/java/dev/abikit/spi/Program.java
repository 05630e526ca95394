package dev.abikit.spi;

import dev.abikit.core.api.Api;
import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.api.SourceLine;
import dev.abikit.core.cc.ModuleAssigner;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.CompilerRelease;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Symbol;
import dev.abikit.core.mismatch.Mismatches;
import dev.abikit.core.mismatch.Use;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.Triple;
import dev.abikit.core.type.FunctionType;
import dev.abikit.core.type.Name;
import dev.abikit.core.type.SpecialType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The headers, modules, binaries and bindings of one program, to be held against each other. A header can be read only for a
 * platform, which a later input may name, so each is added as a reader. It belongs to one thread.
 */
public final class Program {
    private static final FunctionType MOCK = new FunctionType(SpecialType.VOID, List.of(), false);

    private sealed interface Input {}

    private record Ir(String file, IrModule module, ToIntFunction<Symbol> lines) implements Input {}

    private record Binary(String file, Api api, Use.Kind role) implements Input {}

    private record Text(Function<CPlacer, Api> reader) implements Input {}

    private record Binding(Use.Kind role, UnaryOperator<Api> reader) implements Input {}

    private final Targets targets;
    private final List<Input> inputs = new ArrayList<>();
    private @Nullable Function<TargetSpec, CPlacer> compiler;
    private BiConsumer<String, String> listener = (file, remark) -> {};

    /** A program with no inputs yet. */
    public Program(Targets targets) {
        this.targets = targets;
    }

    /** Adds a module that was read with its calls, given the line of each symbol, or 0. */
    public Program addModule(String file, IrModule module, ToIntFunction<Symbol> lines) {
        inputs.add(new Ir(file, module, lines));
        return this;
    }

    /** Adds the modules of one bitcode file. A split LTO unit has two. */
    public Program addBitcode(String file, List<IrModule> modules) {
        for (int index = 0; index < modules.size(); index++) {
            boolean isSplit = modules.size() > 1;
            addModule(
                    isSplit ? file + "(module " + index + ")" : file,
                    isSplit ? withoutMocks(modules.get(index)) : modules.get(index),
                    symbol -> 0);
        }
        return this;
    }

    /** Adds a header, such as {@code platform -> CReader.read(source, platform).declarations()}. */
    public Program addHeader(Function<CPlacer, Api> reader) {
        inputs.add(new Text(reader));
        return this;
    }

    /**
     * Adds declarations that can be read for any platform, in a role. The reader is given the functions and types of all the
     * other inputs, with their platform, since which symbol a binding means can depend on which exist.
     */
    public Program addBinding(Use.Kind role, UnaryOperator<Api> reader) {
        inputs.add(new Binding(role, reader));
        return this;
    }

    /** Adds what a compiled file defines or declares. Headers are read for its platform. */
    public Program addBinary(String file, Api api, Use.Kind role) {
        inputs.add(new Binary(file, api, role));
        return this;
    }

    /** Chooses the compiler that headers are read as, such as {@code spec -> targets.placer(spec, CCompiler.CLANG)}. */
    public Program withCompiler(Function<TargetSpec, CPlacer> platforms) {
        compiler = platforms;
        return this;
    }

    /** Tells a listener each of the modules' {@linkplain ModuleAssigner#remarks remarks} once, after the first file that has it. */
    public Program withRemarks(BiConsumer<String, String> remarks) {
        listener = remarks;
        return this;
    }

    /** The triple of the first compiled input that names one. */
    public Optional<String> triple() {
        return inputs.stream().flatMap(input -> tripleOf(input).stream()).findFirst();
    }

    private static Optional<String> tripleOf(Input input) {
        return input instanceof Binary binary
                ? Optional.of(binary.api.platform().spec().triple().text())
                : input instanceof Ir ir ? ir.module.triple() : Optional.empty();
    }

    /** The platforms for which {@link #on} is sure to read each header, so that a reader can start early. */
    public Set<CPlacer> platforms(TargetSpec request) {
        requireOneTarget(request);
        Set<CPlacer> usual = new LinkedHashSet<>();
        findPlatforms(request, usual, new HashMap<>());
        return usual;
    }

    /** Reads the inputs for a configuration, and joins them. Ask the result for its report.
     *
     * @throws InputException if the compiled inputs are for different targets
     */
    public Mismatches on(TargetSpec request) {
        requireOneTarget(request);
        Set<CPlacer> usual = new LinkedHashSet<>();
        Map<String, CPlacer> definers = new HashMap<>();
        if (inputs.stream().anyMatch(input -> input instanceof Text || input instanceof Binding)) {
            findPlatforms(request, usual, definers);
        }
        Set<String> said = new HashSet<>();
        Mismatches mismatches = new Mismatches();
        List<Api> providers = new ArrayList<>();
        for (Input input : inputs) {
            if (input instanceof Ir ir) {
                ModuleAssigner assigner = targets.assigner(ir.module, specFor(ir, request));
                assigner.remarks().stream().filter(said::add).forEach(remark -> listener.accept(ir.file, remark));
                mismatches.add(ir.file, ir.module, assigner, ir.lines);
            } else if (input instanceof Binary binary) {
                mismatches.addBinary(binary.api, binary.role);
                providers.add(binary.api);
            } else if (input instanceof Text text) {
                providers.add(addReadings(text, usual, definers, mismatches));
            }
        }
        for (Input input : inputs) {
            if (input instanceof Binding binding) {
                mismatches.add(
                        binding.reader.apply(joined(providers, usual.iterator().next())), binding.role);
            }
        }
        return mismatches;
    }

    /** The functions and types of several inputs. Those that only a module of IR defines have a name and no type. */
    private Api joined(List<Api> providers, CPlacer platform) {
        if (providers.size() == 1
                && inputs.stream().noneMatch(Ir.class::isInstance)
                && providers.get(0).platform().equals(platform)) {
            return providers.get(0);
        }
        List<ApiFunction> functions = new ArrayList<>();
        Map<String, CType> types = new HashMap<>();
        for (Api provider : providers) {
            functions.addAll(provider.functions());
            provider.types().forEach(types::putIfAbsent);
        }
        for (Input input : inputs) {
            if (input instanceof Ir ir) {
                ir.module.functions().stream()
                        .filter(function -> function.symbol().isDefined())
                        .forEach(function -> functions.add(new ApiFunction(
                                platform,
                                function.name().text(),
                                new OpaqueType("function", "LLVM IR has no C types"),
                                List.of(),
                                Optional.empty(),
                                function.symbol().linkage().isLocal(),
                                new SourceLine(ir.file, ir.lines.applyAsInt(function.symbol())))));
            }
        }
        return new Api(platform, functions, List.of(), List.of(), types, Map.of(), Set.of(), List.of());
    }

    /** A module keeps its own spelling of the program's triple. */
    private TargetSpec specFor(Ir ir, TargetSpec request) {
        boolean isOwn = triple().filter(request.triple().text()::equals).isPresent();
        return isOwn
                ? request.withTriple(
                        new Triple(ir.module.triple().orElse(request.triple().text())))
                : request;
    }

    /** Finds how the program's code was built: each configuration with the usual compiler, and each definition's platform. */
    private void findPlatforms(TargetSpec request, Set<CPlacer> usual, Map<String, CPlacer> definers) {
        Function<TargetSpec, CPlacer> chosen = compiler == null ? targets::placer : compiler;
        Map<TargetSpec, CPlacer> made = new HashMap<>();
        for (Input input : inputs) {
            if (input instanceof Binary binary) {
                usual.add(
                        compiler == null
                                ? binary.api.platform()
                                : compiler.apply(binary.api.platform().spec()));
            } else if (input instanceof Ir ir) {
                TargetSpec spec = targets.specOf(ir.module, specFor(ir, request));
                CPlacer platform = made.computeIfAbsent(spec, chosen);
                usual.add(platform);
                boolean byClang = compiler == null
                        && Mismatches.isFromClang(ir.module)
                        && platform.lowering().compilers().contains(CCompiler.CLANG);
                CPlacer definer = byClang ? clangOf(ir.module, spec) : platform;
                ir.module.functions().stream()
                        .filter(function -> function.symbol().isDefined()
                                && !function.symbol().linkage().isLocal())
                        .forEach(function -> definers.putIfAbsent(Mismatches.symbolOf(function, platform), definer));
            }
        }
        if (usual.isEmpty()) {
            usual.add(chosen.apply(request));
        }
    }

    private CPlacer clangOf(IrModule module, TargetSpec spec) {
        int version = module.llvmVersion().orElse(CCompiler.CLANG.newest());
        return targets.placer(spec, CompilerRelease.nearest(CCompiler.CLANG, version));
    }

    /**
     * A prototype is read as its definition was built. Without one, nothing says which of the program's configurations that was,
     * so it is read for each, and a call must fit them all. The first reading is returned.
     */
    private static Api addReadings(
            Text header, Set<CPlacer> usual, Map<String, CPlacer> definers, Mismatches mismatches) {
        Map<CPlacer, Api> readings = new LinkedHashMap<>();
        usual.forEach(platform -> readings.put(platform, header.reader.apply(platform)));
        if (definers.isEmpty()) {
            readings.values().forEach(mismatches::add);
            return readings.values().iterator().next();
        }
        for (ApiFunction function : readings.values().iterator().next().functions()) {
            Optional.ofNullable(definers.get(Mismatches.symbolOf(function)))
                    .ifPresent(definer -> readings.computeIfAbsent(definer, header.reader));
        }
        readings.forEach((platform, api) -> mismatches.add(api.withFunctions(api.functions().stream()
                .filter(function -> definers.containsKey(Mismatches.symbolOf(function))
                        ? platform.equals(definers.get(Mismatches.symbolOf(function)))
                        : usual.contains(platform))
                .toList())));
        return readings.values().iterator().next();
    }

    /** One half of a split LTO unit only takes the addresses of functions, and declares each as {@code void ()}. */
    private static IrModule withoutMocks(IrModule module) {
        Set<Name> called = new HashSet<>();
        for (IrFunction function : module.functions()) {
            function.calls().forEach(call -> call.callee().ifPresent(called::add));
        }
        return module.withFunctions(module.functions().stream()
                .filter(function -> function.symbol().isDefined()
                        || called.contains(function.name())
                        || !function.signature().type().equals(MOCK))
                .toList());
    }

    /** Triples have many spellings, so it is the family, the system and the data layout that must be the same. */
    private void requireOneTarget(TargetSpec request) {
        Input leader = null;
        for (Input input : inputs) {
            if (tripleOf(input).isEmpty()) {
                continue;
            }
            leader = leader == null ? input : leader;
            Triple first = new Triple(tripleOf(leader).orElseThrow());
            Triple own = new Triple(tripleOf(input).orElseThrow());
            if (!own.text().equals(first.text())
                    && !(isOneSystem(own, first) && layoutOf(input).equals(layoutOf(leader)))) {
                String kind = input instanceof Ir ? "module" : "file";
                throw InputException.inFile(
                        fileOf(input),
                        "this " + kind + " is for " + own + ", but " + fileOf(leader) + " is for " + first);
            }
            if (input instanceof Binary
                    && !triple().orElseThrow().equals(request.triple().text())
                    && !(isOneSystem(own, request.triple()) && layoutOf(input).equals(layoutOf(request)))) {
                throw InputException.inFile(fileOf(input), "this file is for " + own + ", not for " + request.triple());
            }
        }
    }

    private static boolean isOneSystem(Triple one, Triple other) {
        return one.system().equals(other.system())
                || one.system().isEmpty()
                || other.system().isEmpty();
    }

    private static String fileOf(Input compiled) {
        return compiled instanceof Ir ir ? ir.file : ((Binary) compiled).file;
    }

    private String layoutOf(Input compiled) {
        return layoutOf(
                compiled instanceof Ir ir
                        ? targets.specOf(
                                ir.module, TargetSpec.of(ir.module.triple().orElseThrow()))
                        : ((Binary) compiled).api.platform().spec());
    }

    private String layoutOf(TargetSpec spec) {
        return targets.provider(spec.triple()).name() + " "
                + targets.target(spec).abi().dataLayout();
    }
}
