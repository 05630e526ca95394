package dev.abikit.java.jna;

import dev.abikit.core.api.SourceLine;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.java.binding.Bindings;
import dev.abikit.java.classes.Classes;
import dev.abikit.java.classes.Method;
import dev.abikit.java.classes.Names;
import dev.abikit.java.classes.Outline;
import dev.abikit.java.eval.EntryPoints;
import dev.abikit.java.eval.Instance;
import dev.abikit.java.eval.Machine;
import dev.abikit.java.eval.NotKnown;
import dev.abikit.java.eval.Unknown;
import dev.abikit.java.eval.Values;
import dev.abikit.java.jna.JnaModel.Load;
import dev.abikit.java.jna.Options.Mapper;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.Strings;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** Reads the methods of {@code Library} interfaces and of directly mapped classes. */
public final class JnaReader {
    private static final String FUNCTION_NAME =
            "(L" + Jna.NATIVE_LIBRARY + ";Ljava/lang/reflect/Method;)Ljava/lang/String;";

    /** One way in which a method is called. Several interfaces can inherit a method and call it alike. */
    private record Mapping(Method method, Map<Object, Object> options, boolean isStdcall) {}

    private final Bindings bindings;
    private final Classes classes;
    private final JnaModel model;
    private final Machine machine;
    private final JnaTypes types;
    private final Set<Mapping> done = new HashSet<>();

    public JnaReader(Bindings bindings) {
        this.bindings = bindings;
        this.classes = bindings.classes();
        this.model = new JnaModel(new PlatformFacts(bindings.jvm()), this::sizeOf);
        this.machine = new Machine(classes, bindings.jvm(), model);
        this.types = new JnaTypes(bindings, machine, this::optionsAround);
    }

    private long sizeOf(Instance structure) {
        return types.structures.of(structure).size();
    }

    /** Reads the chosen classes, and returns those whose native methods are not JNA's. */
    public List<String> read() {
        List<Outline> chosen = classes.inputs().stream()
                .filter(input -> bindings.isChosen(input.name()))
                .filter(input -> input.isInterface() || input.hasNativeMethods())
                .toList();
        EntryPoints loaders = evaluateLoads(chosen);
        Set<String> notMapped = new LinkedHashSet<>();
        for (Outline input : chosen) {
            String name = input.name();
            List<Load> loads =
                    model.loadsOf(type -> input.isInterface() ? classes.isSubtype(type, name) : type.equals(name));
            boolean isBinding = input.isInterface()
                    ? classes.isSubtype(name, Jna.LIBRARY)
                    : loaders.mentions(name)
                            || (input.mayMention(Jna.NATIVE) && input.mayMention("register"))
                            || isRegisteredElsewhere(name);
            if (!loads.isEmpty()) {
                loads.forEach(load -> read(name, ((Type) load.type()).getInternalName(), load.options()));
            } else if (isBinding) {
                readUnloaded(name, loaders);
            } else if (input.isInterface()) {
                refuseIfInDoubt(name);
            } else {
                notMapped.add(name);
            }
        }
        types.structures.finish();
        return List.copyOf(notMapped);
    }

    private EntryPoints evaluateLoads(List<Outline> chosen) {
        Set<String> starts = new HashSet<>();
        for (Outline input : chosen) {
            if (input.hasNativeMethods() || classes.isSubtype(input.name(), Jna.LIBRARY)) {
                starts.addAll(classes.inputsThatMayMention(input.name()));
            }
        }
        // An interface is also loaded with each interface that extends it.
        classes.inputs().stream()
                .filter(input -> input.isInterface()
                        && classes.ancestors(input.name()).stream().anyMatch(bindings::isChosen))
                .forEach(input -> starts.addAll(classes.inputsThatMayMention(input.name())));
        List<String> holders = classes.inputs().stream()
                .filter(input -> input.mayMention(Jna.NATIVE)
                        && (input.mayMention("load")
                                || input.mayMention("loadLibrary")
                                || input.mayMention("register")))
                .map(Outline::name)
                .filter(name -> starts.contains(name)
                        || classes.inputsThatMayMention(name).stream().anyMatch(starts::contains))
                .toList();
        EntryPoints loaders = new EntryPoints(
                machine,
                target -> JnaModel.loads(target.owner(), target.name()),
                method -> Strings.CS.containsAny(method.node().desc, "Ljava/lang/Class;", "Ljava/util/Map;"));
        loaders.run(holders, starts::contains);
        loaders.failures().forEach(bindings::refuse);
        return loaders;
    }

    /** Another library may register a class. It then has a {@code native} method with a type of JNA's and a C function's name. */
    private boolean isRegisteredElsewhere(String name) {
        return classes.find(name).map(Classes::methods).orElse(List.of()).stream()
                .anyMatch(method -> method.is(Opcodes.ACC_NATIVE)
                        && bindings.isProvided(method.name())
                        && method.node().desc.contains("L" + Jna.PACKAGE));
    }

    /** A binding that no evaluated code loads is either for another platform, or is loaded out of sight. */
    private void readUnloaded(String name, EntryPoints loaders) {
        List<Load> blind = model.loads.stream()
                .filter(load -> !(load.type() instanceof Type))
                .toList();
        if (!blind.isEmpty()) {
            Unknown doubt = blind.get(0).type() instanceof Unknown type ? type : machine.unknown("a class");
            boolean isPlain =
                    blind.stream().allMatch(load -> load.options().values().isEmpty());
            read(name, name, isPlain ? Options.NONE : Options.of(machine, doubt));
        } else if (!loaders.mentions(name)) {
            read(name, name, Options.NONE);
        } else if (!loaders.failures().isEmpty()) {
            Unknown failure = classes.find(name)
                    .flatMap(machine.fields()::initialise)
                    .orElse(loaders.failures().get(0));
            read(name, name, Options.of(machine, failure));
        }
    }

    /** An interface with a supertype that is not at hand may be a library. */
    private void refuseIfInDoubt(String name) {
        classes.ancestors(name).stream().filter(classes::isMissing).findFirst().ifPresent(missing -> {
            for (Method method : classes.find(name).map(Classes::methods).orElse(List.of())) {
                if (method.is(Opcodes.ACC_ABSTRACT) && bindings.isProvided(method.name())) {
                    CType unknown = new OpaqueType(method.toString(), Classes.missing(missing));
                    bindings.addFunction(method.name(), unknown, List.of(), classes.declarationOf(method));
                }
            }
        });
    }

    /** Reads the methods that a class or interface has as part of the library that is loaded. */
    private void read(String name, String loaded, Options options) {
        Optional<ClassNode> found = classes.find(name);
        boolean isInterface =
                found.filter(type -> (type.access & Opcodes.ACC_INTERFACE) != 0).isPresent();
        for (String ancestor : isInterface ? classes.ancestors(name) : Set.of(name)) {
            if (classes.isMissing(ancestor)) {
                found.ifPresent(type -> bindings.refuse(
                        classes.declarationOf(type),
                        "the methods that " + Names.nested(name) + " inherits are not checked: "
                                + Classes.missing(ancestor)));
            }
            for (Method method : classes.find(ancestor).map(Classes::methods).orElse(List.of())) {
                boolean isMapped = isInterface
                        ? method.is(Opcodes.ACC_ABSTRACT) && !isImplemented(loaded, method)
                        : method.is(Opcodes.ACC_NATIVE);
                // Direct mapping takes its convention from the options alone.
                boolean isStdcall = isInterface && classes.isSubtype(loaded, Jna.ALT_CONVENTION);
                if (isMapped && done.add(new Mapping(method, options.values(), isStdcall))) {
                    add(method, options, isStdcall);
                }
            }
        }
    }

    private boolean isImplemented(String loaded, Method method) {
        return classes.method(loaded, method.name(), method.node().desc)
                .filter(Method::hasCode)
                .isPresent();
    }

    private void add(Method method, Options options, boolean isStdcall) {
        SourceLine line = classes.declarationOf(method);
        String symbol;
        try {
            symbol = symbolOf(method, options);
        } catch (NotKnown name) {
            if (bindings.isProvided(method.name())) {
                bindings.addFunction(
                        method.name(),
                        new OpaqueType(method.toString(), name.value().reason()),
                        List.of(),
                        line);
            } else {
                bindings.refuse(name.value());
            }
            return;
        }
        CType type = Bindings.orOpaque(method.toString(), () -> {
            options.requirePlainCalls();
            return types.function(
                    method,
                    fixedParameters(method),
                    options,
                    options.isStdcall().orElse(isStdcall));
        });
        if (type instanceof FunctionType function && !function.variadic() && bindings.countsVectorRegisters(symbol)) {
            addAsVariadic(symbol, function, line);
        } else {
            bindings.addFunction(symbol, type, List.of(), line);
        }
    }

    /** libffi gives that count with every call, so fixed parameters can stand for variable ones that need no promotion. */
    private void addAsVariadic(String symbol, FunctionType function, SourceLine line) {
        List<Parameter> all = function.parameters();
        int fixed = Math.min(
                all.size(),
                bindings.providedFunction(symbol).orElseThrow().parameters().size());
        List<Parameter> rest = all.subList(fixed, all.size());
        if (rest.stream()
                .anyMatch(
                        each -> each.type().canonical().equals(bindings.model().scalar(ScalarKind.FLOAT)))) {
            bindings.addFunction(symbol, function, List.of(), line);
        } else {
            bindings.addFunction(symbol, new FunctionType(function.result(), all.subList(0, fixed), true), rest, line);
        }
    }

    /** JNA spreads an array of objects over the variable arguments. Any other array is one pointer. */
    private static int fixedParameters(Method method) {
        Type[] parameters = method.parameters();
        if (!method.is(Opcodes.ACC_VARARGS) || parameters.length == 0) {
            return parameters.length;
        }
        String last = parameters[parameters.length - 1].getDescriptor();
        if (method.is(Opcodes.ACC_NATIVE) || parameters.length == 1 || !last.startsWith("[L")) {
            throw new UnsupportedException("JNA does not pass the variable arguments of " + method + " as C's");
        }
        return parameters.length - 1;
    }

    private String symbolOf(Method method, Options options) {
        Object mapper = options.get(Options.FUNCTION_MAPPER);
        String name = method.name();
        if (mapper.equals(Mapper.UNICODE) || mapper.equals(Mapper.ASCII)) {
            String suffixed = name + (mapper.equals(Mapper.UNICODE) ? "W" : "A");
            return !name.endsWith("W") && !name.endsWith("A") && bindings.isProvided(suffixed) ? suffixed : name;
        }
        if (mapper.equals(Values.NULL) || mapper.equals(Mapper.DECORATED)) {
            return name;
        }
        return machine.evaluate(
                "the FunctionMapper",
                options.where(),
                () -> machine.require(
                        machine.call(
                                mapper,
                                Jna.PACKAGE + "FunctionMapper",
                                "getFunctionName",
                                FUNCTION_NAME,
                                options,
                                new JnaModel.Reflected(name)),
                        String.class));
    }

    /** The options that JNA finds for a structure or a callback: those of the library around it, or else static fields. */
    private Options optionsAround(String type) {
        String library = enclosingLibrary(type, new HashSet<>()).orElse(type);
        if (classes.isSubtype(library, Jna.LIBRARY)) {
            classes.find(library).ifPresent(machine.fields()::initialise);
        }
        List<Load> loads = model.loadsOf(library::equals);
        if (!loads.isEmpty()) {
            return loads.get(loads.size() - 1).options();
        }
        SourceLine where = classes.find(library).map(classes::declarationOf).orElse(Options.NONE.where());
        Options declared = constant(library, "OPTIONS")
                .map(map -> Options.of(machine, map))
                .orElse(Options.NONE);
        return new Options(declared.values(), where)
                .orElse(Options.TYPE_MAPPER, constant(library, "TYPE_MAPPER").orElse(Values.NULL))
                .orElse(
                        Options.ALIGNMENT,
                        constant(library, "STRUCTURE_ALIGNMENT").orElse(Values.NULL));
    }

    private Optional<Object> constant(String type, String name) {
        return classes.field(type, name)
                .filter(field -> field.isStatic() && (field.node().access & Opcodes.ACC_PUBLIC) != 0)
                .map(field -> machine.fields().getStatic(type, name));
    }

    private Optional<String> enclosingLibrary(String type, Set<String> seen) {
        if (classes.isSubtype(type, Jna.LIBRARY) || !model.loadsOf(type::equals).isEmpty()) {
            return Optional.of(type);
        }
        return classes.find(type)
                .filter(node -> seen.add(type))
                .flatMap(node -> node.innerClasses.stream()
                        .filter(inner -> type.equals(inner.name) && inner.outerName != null)
                        .findFirst()
                        .flatMap(inner -> enclosingLibrary(inner.outerName, seen))
                        .or(() -> enclosingLibrary(node.superName, seen)));
    }
}
