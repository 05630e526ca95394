package dev.abikit.formats.c;

import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.diag.UnsupportedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions of a source. They are settled at its end, since a struct may be defined after a prototype uses it. */
final class Functions {
    /** What all declarations of one name say. A doubt about any of them is a doubt about the function. */
    private static final class Entry {
        final Token first;
        CType type;
        boolean isStatic;
        String label = "";
        boolean isOwn;
        final List<List<Parameter>> calls = new ArrayList<>();

        Entry(Token first, CType type) {
            this.first = first;
            this.type = type;
        }
    }

    private final Types types;
    private final DataModel model;
    private final Problems problems;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final IdentityHashMap<CType, List<Parameter>> calls = new IdentityHashMap<>();
    /** The names of faulty declarations, which may be those of functions that are declared before or after. */
    private final Map<String, String> doubts = new HashMap<>();

    private final Map<String, Token> objects = new HashMap<>();

    Functions(Types types, DataModel model, Problems problems) {
        this.types = types;
        this.model = model;
        this.problems = problems;
    }

    /** Notes the arguments that were written after the ellipsis of a function type. */
    void noteCall(FunctionType type, List<Parameter> arguments) {
        calls.put(type, arguments);
    }

    /** Notes that a function type was made from another, and stands for the same call. */
    void noteSameCall(FunctionType original, FunctionType derived) {
        List<Parameter> call = calls.get(original);
        if (call != null) {
            calls.put(derived, call);
        }
    }

    /** Refuses any function of a name, because a declaration of that name is faulty. */
    void doubt(String name, String reason) {
        doubts.putIfAbsent(name, reason);
    }

    /** Refuses any function of a name that is declared as an object, or by doubtful text as whatever else. */
    void noteObject(Token name, @Nullable String doubt) {
        if (doubt == null) {
            objects.putIfAbsent(name.text(), name);
        } else {
            doubt(name.text(), doubt);
        }
    }

    void declare(Token name, CType type, String label, boolean isStatic) {
        Entry entry = entries.get(name.text());
        if (entry == null) {
            entry = new Entry(name, type);
            entries.put(name.text(), entry);
        } else {
            entry.type = composite(name, entry.type, type);
        }
        entry.label = entry.label.isEmpty() ? label : entry.label;
        entry.isStatic |= isStatic;
        entry.isOwn |= name.isOwn();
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
            CType type = entry.type;
            if (Types.doubtOf(type) == null) {
                type = types.doubted(type, doubtAbout(named.getKey()));
            }
            for (List<Parameter> call : entry.calls.isEmpty() ? List.of(List.<Parameter>of()) : entry.calls) {
                functions.add(function(named.getKey(), type, call, entry.label));
            }
        }
        return functions;
    }

    /** The name in the first declaration of a function. */
    @Nullable
    Token firstDeclaration(String name) {
        Entry entry = entries.get(name);
        return entry == null ? null : entry.first;
    }

    boolean isStatic(String name) {
        Entry entry = entries.get(name);
        return entry != null && entry.isStatic;
    }

    /** The functions that have a declaration outside the C library's headers. */
    Set<String> ownNames() {
        Set<String> own = new HashSet<>();
        for (Map.Entry<String, Entry> named : entries.entrySet()) {
            if (named.getValue().isOwn) {
                own.add(named.getKey());
            }
        }
        return own;
    }

    /** The function that a typedef or a member is, or points to, if it is one. */
    Optional<CFunction> callback(String name, CType type) {
        CType function = type.canonical() instanceof PointerType pointer ? pointer.pointee() : type;
        return types.isFunction(function) || types.isDoubtedCallback(function)
                ? Optional.of(function(name, function, calls.getOrDefault(function.canonical(), List.of()), ""))
                : Optional.empty();
    }

    private @Nullable String doubtAbout(String name) {
        Token object = objects.get(name);
        return object == null
                ? doubts.get(name)
                : "'" + name + "' is also declared as an object on " + problems.lineOf(object);
    }

    private CFunction function(String name, CType type, List<Parameter> call, String label) {
        try {
            Prototype prototype = prototype(name, type, call);
            return new CFunction.Declared(label.isEmpty() ? prototype : prototype.withLabel(label));
        } catch (UnsupportedException unknown) {
            return new CFunction.Unsupported(name, unknown.reason());
        }
    }

    private CType composite(Token name, CType earlier, CType later) {
        if (!(earlier.canonical() instanceof FunctionType first)) {
            return earlier;
        }
        if (!(later.canonical() instanceof FunctionType second)) {
            return later;
        }
        boolean inherits = second.conventions().isEmpty() && Trait.CONVENTION_IS_INHERITED.holds(model);
        if (!inherits && !first.conventions().equals(second.conventions())) {
            return types.doubted(
                    earlier, "the declaration on " + problems.lineOf(name) + " has another calling convention");
        }
        boolean oneSaysLess = saysLess(first, second) || saysLess(second, first);
        if (oneSaysLess ? types.passedAlike(first.result(), second.result()) : types.passedAlike(first, second)) {
            boolean prefersLater = oneSaysLess ? saysLess(first, second) : !hasNames(first);
            return prefersLater ? second.withConventions(first.conventions()) : earlier;
        }
        if (first.variadic() == second.variadic() && (hasUnknownType(first) || hasUnknownType(second))) {
            return hasUnknownType(first) ? earlier : later;
        }
        String message = "conflicting types for '" + name.text() + "'";
        problems.report(name, message);
        return types.doubted(earlier, message + " on " + problems.lineOf(name));
    }

    /** A prototype says more than an old-style definition, and that says more than an empty list. */
    private static boolean saysLess(FunctionType type, FunctionType other) {
        return !type.hasPrototype()
                && (other.hasPrototype()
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
        FunctionType resolved = new FunctionType(passed(declared.result()), parameters, declared.variadic());
        if (!declared.conventions().isEmpty()) {
            resolved = resolved.withConventions(declared.conventions());
        }
        return new Prototype(name, declared.hasPrototype() ? resolved : resolved.withoutPrototype(), arguments);
    }

    private CType passed(CType type) {
        if (AliasType.isAtomic(type)
                && (Trait.ATOMICS_PASSED_APART.holds(model) || type.alignment() != model.naturalAlignment(type))) {
            throw new UnsupportedException(
                    Reasons.unmodelled("how " + model.compiler().title() + " passes the atomic type '" + type + "'"));
        }
        return types.resolve(type);
    }
}
