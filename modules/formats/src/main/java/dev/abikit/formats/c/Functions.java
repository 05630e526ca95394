package dev.abikit.formats.c;

import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.diag.UnsupportedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The functions of a source. They are settled at its end, since a struct may be defined after a prototype uses it. */
final class Functions {
    /** What all declarations of one name say. A doubt about any of them is a doubt about the function. */
    private static final class Entry {
        CType type;
        final List<List<Parameter>> calls = new ArrayList<>();

        Entry(CType type) {
            this.type = type;
        }
    }

    private final Types types;
    private final DataModel model;
    private final Problems problems;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final IdentityHashMap<CType, List<Parameter>> calls = new IdentityHashMap<>();
    private final Set<CType> unprototyped = Collections.newSetFromMap(new IdentityHashMap<>());

    Functions(Types types, DataModel model, Problems problems) {
        this.types = types;
        this.model = model;
        this.problems = problems;
    }

    /** Notes the arguments that were written after the ellipsis of a function type. */
    void noteCall(FunctionType type, List<Parameter> arguments) {
        calls.put(type, arguments);
    }

    /** Notes that a function type was written with an empty or old-style list, which a prototype overrides. */
    void noteUnprototyped(FunctionType type) {
        unprototyped.add(type);
    }

    void declare(Token name, CType type) {
        Entry entry = entries.get(name.text());
        if (entry == null) {
            entry = new Entry(type);
            entries.put(name.text(), entry);
        } else {
            entry.type = composite(name, entry.type, type);
        }
        List<Parameter> call = calls.get(type.canonical());
        if (call != null) {
            entry.calls.add(call);
        }
    }

    /** Each function once, or once for each call that its declarations describe. */
    List<CFunction> resolve() {
        List<CFunction> functions = new ArrayList<>();
        for (Map.Entry<String, Entry> named : entries.entrySet()) {
            Entry entry = named.getValue();
            for (List<Parameter> call : entry.calls.isEmpty() ? List.of(List.<Parameter>of()) : entry.calls) {
                try {
                    functions.add(new CFunction.Declared(prototype(named.getKey(), entry.type, call)));
                } catch (UnsupportedException unknown) {
                    functions.add(new CFunction.Unsupported(named.getKey(), unknown.reason()));
                }
            }
        }
        return functions;
    }

    private CType composite(Token name, CType earlier, CType later) {
        if (!(earlier.canonical() instanceof FunctionType first)) {
            return earlier;
        }
        if (!(later.canonical() instanceof FunctionType second)) {
            return later;
        }
        if (saysLess(first, second) || saysLess(second, first)) {
            if (types.passedAlike(first.result(), second.result())) {
                return saysLess(first, second) ? later : earlier;
            }
        } else if (types.passedAlike(first, second)) {
            return hasNames(first) ? earlier : later;
        }
        if (first.variadic() == second.variadic() && (hasUnknownType(first) || hasUnknownType(second))) {
            return hasUnknownType(first) ? earlier : later;
        }
        String message = "conflicting types for '" + name.text() + "'";
        problems.report(name, message);
        return types.doubted(earlier, message + " on " + problems.lineOf(name));
    }

    /** A prototype says more than an old-style definition, and that says more than an empty list. */
    private boolean saysLess(FunctionType type, FunctionType other) {
        return unprototyped.contains(type)
                && (!unprototyped.contains(other)
                        || (type.parameters().isEmpty() && !other.parameters().isEmpty()));
    }

    private boolean hasUnknownType(FunctionType function) {
        return Types.doubtOf(types.resolve(function.result())) != null
                || function.parameters().stream().anyMatch(each -> Types.doubtOf(types.resolve(each.type())) != null);
    }

    private static boolean hasNames(FunctionType function) {
        return !function.parameters().isEmpty()
                && !function.parameters().get(0).name().isEmpty();
    }

    private Prototype prototype(String name, CType type, List<Parameter> call) {
        if (!(type.canonical() instanceof FunctionType declared)) {
            throw new UnsupportedException(String.valueOf(Types.doubtOf(type)));
        }
        List<Parameter> parameters = new ArrayList<>();
        for (Parameter parameter : declared.parameters()) {
            parameters.add(new Parameter(parameter.name(), passed(parameter.type())));
        }
        List<Parameter> arguments = new ArrayList<>();
        for (Parameter argument : call) {
            arguments.add(new Parameter(argument.name(), model.promote(types.resolve(argument.type()))));
        }
        return new Prototype(
                name, new FunctionType(passed(declared.result()), parameters, declared.variadic()), arguments);
    }

    /** Clang does not extend an atomic integer as it does a plain one. */
    private CType passed(CType type) {
        if (types.isAtomic(type) && model.compiler() == CCompiler.CLANG) {
            throw new UnsupportedException(Reasons.unmodelled("how Clang passes the atomic type '" + type + "'"));
        }
        return types.resolve(type);
    }
}
