package dev.abikit.spi;

import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.ModuleAssigner;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.Triple;
import dev.abikit.core.target.UnknownTargetException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;

/** The targets that a program can use. It may be shared between threads, and makes each configuration once. */
public final class Targets {
    private final List<TargetProvider> providers;
    private final Map<TargetSpec, Target> made = new ConcurrentHashMap<>();

    private Targets(List<TargetProvider> providers) {
        this.providers = List.copyOf(providers);
    }

    /** Every provider on the module path and the class path. */
    public static Targets load() {
        List<TargetProvider> found = new ArrayList<>();
        ServiceLoader.load(TargetProvider.class).forEach(found::add);
        found.sort(Comparator.comparing(TargetProvider::name));
        return new Targets(found);
    }

    /** Just these providers. */
    public static Targets of(TargetProvider... providers) {
        return new Targets(List.of(providers));
    }

    /** The providers. */
    public List<TargetProvider> providers() {
        return providers;
    }

    /**
     * The provider that serves a triple.
     *
     * @throws UnknownTargetException if there is none
     */
    public TargetProvider provider(Triple triple) {
        List<String> known = new ArrayList<>();
        for (TargetProvider provider : providers) {
            if (provider.architectures().contains(triple.architecture())) {
                return provider;
            }
            known.addAll(provider.architectures());
        }
        throw new UnknownTargetException("target", triple.text(), known);
    }

    /**
     * One configuration.
     *
     * @throws UnknownTargetException if the triple, ABI or CPU is unknown, or they cannot be combined
     */
    public Target target(TargetSpec spec) {
        return made.computeIfAbsent(spec, this::create);
    }

    /** The configuration of a function with these attributes, in a module compiled for {@code spec}. */
    public Target target(TargetSpec spec, Attributes function) {
        return target(provider(spec.triple()).specFor(spec, function));
    }

    /**
     * Prepares to place the functions of a module.
     *
     * @param spec the triple, and the CPU and features for functions that name none
     * @throws UnknownTargetException if {@code spec} itself names no configuration
     */
    public ModuleAssigner assigner(IrModule module, TargetSpec spec) {
        checkNames(spec, provider(spec.triple()));
        return new ModuleAssigner(module, function -> target(spec, function).abi());
    }

    private Target create(TargetSpec spec) {
        TargetProvider provider = provider(spec.triple());
        checkNames(spec, provider);
        return provider.create(spec);
    }

    private static void checkNames(TargetSpec spec, TargetProvider provider) {
        if (!spec.abi().isEmpty() && !provider.abis().contains(spec.abi())) {
            throw new UnknownTargetException(provider.name() + " ABI", spec.abi(), provider.abis());
        }
        if (!spec.cpu().isEmpty()
                && !provider.cpus().isEmpty()
                && !provider.cpus().contains(spec.cpu())) {
            throw new UnknownTargetException(provider.name() + " CPU", spec.cpu(), provider.cpus());
        }
    }
}
