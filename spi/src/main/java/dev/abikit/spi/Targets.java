package dev.abikit.spi;

import dev.abikit.core.api.ElfTarget;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.bits.BitEvaluator;
import dev.abikit.core.bits.BitTracker;
import dev.abikit.core.cc.Assigner;
import dev.abikit.core.cc.ModuleAssigner;
import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.system.Multiarch;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CompilerRelease;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.Refusal;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.PluginFault;
import dev.abikit.core.guard.RefusedOptions;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.Triple;
import dev.abikit.core.target.UnknownTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** The targets that a program can use. It may be shared between threads, and keeps the configurations that it made lately. */
public final class Targets {
    /** A file may name a different configuration for each of its functions. */
    private static final int MOST_KEPT = 256;

    private final List<TargetProvider> providers;
    private final List<Diagnostic> problems;
    private final Map<TargetSpec, Target> made = new ConcurrentHashMap<>();

    private Targets(Discovery discovery) {
        this.providers = List.copyOf(discovery.providers());
        this.problems = List.copyOf(discovery.problems());
    }

    /** Every provider on the program's module path and class path. See {@link #problems} for those left out. */
    public static Targets load() {
        return load(List.of());
    }

    /**
     * Every provider on the program's own paths, and then the plugins on another path. Each element is a jar, a folder of compiled classes with a
     * {@code module-info.class}, or a folder that holds such entries or one folder of them for each plugin. Jars that
     * provide no target serve the others as libraries. Of two providers of one target, the first is kept.
     *
     * <p>A plugin is code that runs with the program's rights.
     */
    public static Targets load(List<Path> pluginPath) {
        Discovery discovery = new Discovery();
        discovery.addAll(ServiceLoader.load(TargetProvider.class), type -> true, "<class path>");
        PluginLoader.load(pluginPath, discovery);
        return new Targets(discovery);
    }

    /**
     * Just these providers.
     *
     * @throws IllegalArgumentException if {@link #load} would leave one of them out
     */
    public static Targets of(TargetProvider... providers) {
        Discovery discovery = new Discovery();
        for (TargetProvider provider : providers) {
            discovery.add(provider);
        }
        if (!discovery.problems().isEmpty()) {
            throw new IllegalArgumentException(discovery.problems().get(0).summary());
        }
        return new Targets(discovery);
    }

    /** The providers, in order of name. */
    public List<TargetProvider> providers() {
        return providers;
    }

    /** Why plugins were left out, each under the name of its jar. */
    public List<Diagnostic> problems() {
        return problems;
    }

    /** Where a provider came from, for people: the path of its jar, or the name of a module built into the runtime. */
    public static String origin(TargetProvider provider) {
        return PluginFault.origin(provider.getClass());
    }

    /**
     * The provider that serves a triple: the one with the longest architecture that the triple's parts begin with, or
     * else the first that {@linkplain TargetProvider#serves claims} its architecture.
     *
     * @throws UnknownTargetException if there is none
     */
    public TargetProvider provider(Triple triple) {
        Optional<TargetProvider> found = find(triple);
        if (found.isEmpty()) {
            List<String> known = new ArrayList<>();
            providers.forEach(provider -> known.addAll(provider.architectures()));
            throw new UnknownTargetException("target", triple.text(), known);
        }
        return found.get();
    }

    Optional<TargetProvider> find(Triple triple) {
        String parts = triple.text() + "-";
        TargetProvider best = null;
        int bestLength = 0;
        for (TargetProvider provider : providers) {
            for (String architecture : provider.architectures()) {
                int length = architecture.length();
                if (length > bestLength && parts.startsWith(architecture) && parts.startsWith("-", length)) {
                    best = provider;
                    bestLength = length;
                }
            }
        }
        for (int i = 0; best == null && i < providers.size(); i++) {
            best = providers.get(i).serves(triple.architecture()) ? providers.get(i) : null;
        }
        return Optional.ofNullable(best);
    }

    /** The triple of the machine that this program runs on, if a provider serves it. */
    public Optional<String> hostTriple() {
        String platform = Host.platform(System.getProperty("os.name", ""));
        for (TargetProvider provider : providers) {
            Optional<String> triple = provider.hostTriple(Host.architecture(), platform);
            if (triple.isPresent()) {
                return triple;
            }
        }
        return Optional.empty();
    }

    /**
     * One configuration.
     *
     * @throws UnknownTargetException if the triple, ABI or CPU is unknown, or they cannot be combined
     * @throws UnsupportedException if the provider fails; the reason names its jar
     */
    public Target target(TargetSpec spec) {
        Target target = made.get(spec);
        if (target != null) {
            return target;
        }
        if (made.size() >= MOST_KEPT) {
            made.clear();
        }
        target = create(spec);
        return Objects.requireNonNullElse(made.putIfAbsent(spec, target), target);
    }

    /** The configuration of a function with these attributes, in a module compiled for {@code spec}. */
    public Target target(TargetSpec spec, Attributes function) {
        TargetProvider provider = provider(spec.triple());
        return target(PluginFault.guard(provider, () -> provider.specFor(spec, function)));
    }

    /**
     * Prepares to place the functions of a module.
     *
     * @param spec the triple, and the CPU and features for functions that name none
     * @throws UnknownTargetException if {@code spec} itself names no configuration
     */
    public ModuleAssigner assigner(IrModule module, TargetSpec spec) {
        return assigner(module, spec, own -> own);
    }

    /** Prepares to place the functions of a module, where the configuration chosen for each goes through {@code override}. */
    public ModuleAssigner assigner(IrModule module, TargetSpec spec, UnaryOperator<TargetSpec> override) {
        checkNames(spec, provider(spec.triple()));
        return new ModuleConfiguration(this, module, spec, override).assigner();
    }

    /**
     * The configuration for which a module was built: that of its first definition, or else of its first function with
     * string attributes.
     */
    public TargetSpec specOf(IrModule module, TargetSpec spec) {
        checkNames(spec, provider(spec.triple()));
        return new ModuleConfiguration(this, module, spec, own -> own).usualSpec();
    }

    /**
     * The bit tracker for a machine function, in a file compiled for {@code spec}.
     *
     * @param function the function's signature, if it is known, whose attributes may name a CPU and features
     * @throws UnknownTargetException if there is no such configuration
     * @throws UnsupportedException if the target has no bit evaluator
     */
    public BitTracker bitTracker(TargetSpec spec, Optional<Signature> function) {
        Target target =
                function.isPresent() ? target(spec, function.get().attributes().function()) : target(spec);
        Optional<BitEvaluator> evaluator = PluginFault.guard(provider(spec.triple()), target::bitEvaluator);
        if (evaluator.isEmpty()) {
            throw new UnsupportedException(
                    "the target " + provider(spec.triple()).name() + " has no bit evaluator");
        }
        return new BitTracker(evaluator.get(), PluginFault.guard(target, () -> new Assigner(target.abi())));
    }

    /**
     * The triple for MIR that names none: that of the provider that {@linkplain TargetProvider#readsMirWithoutTriple asks
     * for such files}, or else of the one target with a bit evaluator, if there is just one.
     */
    public Optional<String> onlyTripleWithBitEvaluator() {
        for (TargetProvider provider : providers) {
            if (provider.readsMirWithoutTriple()) {
                return Optional.of(provider.configurations().get(0).triple().text());
            }
        }
        List<String> able = new ArrayList<>();
        for (TargetProvider provider : providers) {
            // A target that fails is no candidate, and must not stop the others. Asking for it by name tells why.
            PluginFault.attempt(() -> tripleIfItTracksBits(provider), failure -> Optional.<String>empty())
                    .ifPresent(able::add);
        }
        return able.size() == 1 ? Optional.of(able.get(0)) : Optional.empty();
    }

    private Optional<String> tripleIfItTracksBits(TargetProvider provider) {
        TargetSpec usual = provider.configurations().get(0);
        return target(usual).bitEvaluator().map(evaluator -> usual.triple().text());
    }

    /**
     * A request with a C compiler's options for the machine applied, such as {@code -m32} or {@code -mcpu=cortex-m4}.
     *
     * @throws IllegalArgumentException naming every option that the target does not know or does not model
     */
    public TargetSpec withOptions(TargetSpec spec, List<String> options) {
        TargetProvider provider = provider(spec.triple());
        RefusedOptions.Collector refused = new RefusedOptions.Collector();
        TargetSpec applied = spec;
        for (String option : options) {
            TargetSpec before = applied;
            try {
                Optional<TargetSpec> after = PluginFault.guard(provider, () -> provider.withOption(before, option))
                        .or(() -> CommonOptions.apply(before, option));
                if (after.isPresent()) {
                    applied = after.get().recording(option);
                } else {
                    refused.add(option, "not known for " + provider.name());
                }
            } catch (Refusal refusal) {
                refused.add(option, refusal.reason());
            }
        }
        refused.throwIfAny();
        return applied;
    }

    /** The platform of a triple, with its default configuration and compiler. It throws as {@link #placer(TargetSpec)} does. */
    public CPlacer placer(String triple) {
        return placer(TargetSpec.of(triple));
    }

    /**
     * The platform of a configuration, with the target's default compiler. Its version is the one that is installed if the
     * platform is this machine, and otherwise the newest.
     *
     * @throws UnknownTargetException if {@code spec} names no configuration
     * @throws UnsupportedException if the target does not answer for C
     */
    public CPlacer placer(TargetSpec spec) {
        return new PlatformRequest(this, spec, Optional.empty(), Optional.empty()).placer();
    }

    /** The platform of a configuration with a chosen compiler, in its default version. It is unsupported if the target cannot follow that compiler. */
    public CPlacer placer(TargetSpec spec, CCompiler compiler) {
        return new PlatformRequest(this, spec, Optional.of(compiler), Optional.empty()).placer();
    }

    /** The platform of a configuration with one version of a compiler. It is the same on every machine. */
    public CPlacer placer(TargetSpec spec, CompilerRelease release) {
        return new PlatformRequest(this, spec, Optional.of(release.family()), Optional.of(release)).placer();
    }

    /**
     * Whether a platform is this machine, whose headers and compilers then apply. Another ABI of its processor is not, unless an
     * option of this machine's compiler chose it, as {@code -m32} does.
     */
    public boolean isHost(CPlacer platform) {
        return isHost(platform.spec(), platform.lowering());
    }

    boolean isHost(TargetSpec spec, CLowering lowering) {
        Optional<TargetSpec> host = hostTriple().map(TargetSpec::of);
        Triple triple = spec.triple();
        if (host.isEmpty()
                || !provider(host.get().triple()).equals(provider(triple))
                || !host.get().triple().system().equals(triple.system())) {
            return false;
        }
        PlatformRequest.Configuration ofHost = new PlatformRequest(
                        this, withOptions(host.get(), spec.options()), Optional.empty(), Optional.empty())
                .configuration();
        return Multiarch.of(ofHost.spec().triple(), ofHost.lowering()).equals(Multiarch.of(triple, lowering));
    }

    /**
     * The release of an installed compiler, as the names of its files tell it. The compiler is not run. A version that
     * cannot be followed gives the nearest one that can.
     *
     * @param program an absolute path, or a command on the {@code PATH} such as {@code arm-none-eabi-gcc}
     */
    public Optional<CompilerRelease> installed(CCompiler family, String program) {
        return installed(family).named(program);
    }

    InstalledCompiler installed(CCompiler family) {
        return new InstalledCompiler(
                family, Host.searchPath(), new Triple(hostTriple().orElse("")));
    }

    /**
     * The platforms for which a unit of an ELF file may have been built, the likeliest first.
     *
     * @throws UnsupportedException if no provider serves its machine, or its ABI or options are not modelled
     */
    public List<CPlacer> placers(ElfTarget elf) {
        return ElfPlatforms.of(elf, this);
    }

    private Target create(TargetSpec spec) {
        TargetProvider provider = provider(spec.triple());
        checkNames(spec, provider);
        return PluginFault.guard(provider, () -> {
            Target target = Objects.requireNonNull(provider.create(spec), "create returned null");
            Objects.requireNonNull(target.abi(), "abi returned null");
            return target;
        });
    }

    static void checkNames(TargetSpec spec, TargetProvider provider) {
        if (!spec.abi().isEmpty() && !provider.abis().contains(spec.abi())) {
            throw new UnknownTargetException(provider.name() + " ABI", spec.abi(), provider.abis());
        }
        if (!spec.cpu().isEmpty() && !provider.acceptsCpu(spec.cpu())) {
            throw new UnknownTargetException(provider.name() + " CPU", spec.cpu(), provider.cpus());
        }
    }
}
