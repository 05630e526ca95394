package dev.abikit.formats.c.parse;

import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.diag.UnsupportedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The functions of a source. They are settled at its end, since a struct may be defined after a prototype uses it. */
final class Functions {
    /** What all declarations of one name say. A doubt about any of them is a doubt about the function. */
    static final class Entry {
        /** What tells it from other functions of its name: empty unless it is overloadable. */
        final String signature;

        final Token first;
        CType type;
        boolean isStatic;
        String label = "";
        boolean isOwn;

        /** The name in its definition. */
        @Nullable
        Token definition;

        /** The next function of the same name, which {@code overloadable} allows. */
        @Nullable
        Entry overload;

        List<List<Parameter>> calls = List.of();

        Entry(Token first, CType type, String signature) {
            this.signature = signature;
            this.first = first;
            this.type = type;
        }
    }

    private final Types types;
    private final CPlacer platform;
    private final DataModel model;
    private final Problems problems;
    private final Renames renames;

    private final List<Entry> entries = new ArrayList<>();

    private final IdentityHashMap<CType, List<Parameter>> calls = new IdentityHashMap<>();
    /** The names of faulty declarations, which may be those of functions that are declared before or after. */
    private final Map<String, String> doubts = new HashMap<>();

    private final Map<String, Token> objects = new HashMap<>();

    /** The names of functions that came of a macro in doubtful text, by the name of that macro. */
    private final Map<String, Token> renamedInDoubt = new HashMap<>();

    Functions(Types types, CPlacer platform, Problems problems, Renames renames) {
        this.renames = renames;
        this.types = types;
        this.platform = platform;
        this.model = platform.dataModel();
        this.problems = problems;
    }

    /** Notes the arguments that were written after the ellipsis of a function type. */
    void noteCall(FunctionType type, List<Parameter> arguments) {
        calls.put(type, arguments);
    }

    /** Notes that a function type was made from another, and stands for the same call. */
    void noteSameCall(FunctionType original, FunctionType derived) {
        List<Parameter> call = calls.isEmpty() ? null : calls.get(original);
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

    /** Notes one declaration of a function, which is its definition if a body follows. */
    void declare(Token name, CType declared, Declarator declarator, boolean isStatic, boolean hasBody) {
        CType type = declared;
        String label = declarator.label();
        String signature = "";
        if (declarator.attributes().overloadable) {
            try {
                signature = new Mangling(types, platform).symbol(name.text(), type);
                label = label.isEmpty() && !isStatic ? signature : label;
            } catch (UnsupportedException unknown) {
                signature = type.toString();
                type = types.doubted(type, label.isEmpty() && !isStatic ? unknown.reason() : null);
            }
        }
        Entry entry = name.identifier.function;
        Entry last = null;
        for (; entry != null && !entry.signature.equals(signature); entry = entry.overload) {
            last = entry;
        }
        if (entry == null) {
            entry = new Entry(name, type, signature);
            entries.add(entry);
            if (last == null) {
                name.identifier.function = entry;
            } else {
                last.overload = entry;
            }
        } else {
            entry.type = composite(name, entry.type, type);
        }
        String doubt = name.context().doubt();
        if (doubt != null && !name.site().text().equals(name.text())) {
            renamedInDoubt.putIfAbsent(name.site().text(), name);
        }
        entry.definition = hasBody ? name : entry.definition;
        entry.label = entry.label.isEmpty() ? label : entry.label;
        entry.isStatic |= isStatic;
        entry.isOwn |= name.isOwn();
        List<Parameter> call = calls.isEmpty() ? null : calls.get(type.canonical());
        if (call != null) {
            entry.calls = entry.calls.isEmpty() ? new ArrayList<>() : entry.calls;
            entry.calls.add(call);
        }
    }

    /** Each function, with or without those that only the C library declares. */
    List<ApiFunction> resolve(boolean everything) {
        List<ApiFunction> functions = new ArrayList<>();
        for (Entry entry : entries) {
            if (everything || entry.isOwn) {
                resolve(entry, functions);
            }
        }
        return List.copyOf(functions);
    }

    List<ApiFunction> resolve(Identifier name) {
        List<ApiFunction> functions = new ArrayList<>();
        for (Entry entry = name.function; entry != null; entry = entry.overload) {
            resolve(entry, functions);
        }
        return List.copyOf(functions);
    }

    /** A name that a doubtful macro has replaced may be the function's own, since the macro may not be there. */
    List<ApiFunction> resolveMacro(String macro) {
        Token name = renamedInDoubt.get(macro);
        String doubt = name == null ? null : name.context().doubt();
        return name == null || doubt == null
                ? List.of()
                : List.of(new ApiFunction(
                        platform,
                        macro,
                        new OpaqueType(macro, doubt),
                        List.of(),
                        Optional.empty(),
                        false,
                        name.declaredAt()));
    }

    /** Adds a function once, or once for each call that its declarations describe. */
    private void resolve(Entry entry, List<ApiFunction> functions) {
        String name = entry.first.text();
        CType type = Types.doubtOf(entry.type) == null ? types.doubted(entry.type, doubtAbout(name)) : entry.type;
        Optional<String> label = entry.label.isEmpty() ? Optional.empty() : Optional.of(entry.label);
        Renames.Rename rename = label.isPresent() || entry.isStatic ? null : renames.of(entry.first);
        if (rename != null) {
            label = Optional.of(renames.symbol(rename, entry.first));
            type = types.doubted(type, doubtAboutRenaming(entry, rename));
        }
        // A function that the named file defines is that file's, whichever header declared it first.
        Token at = entry.definition != null
                        && entry.definition.site().isInMainFile()
                        && !entry.first.site().isInMainFile()
                ? entry.definition
                : entry.first;
        for (List<Parameter> call : entry.calls.isEmpty() ? List.of(List.<Parameter>of()) : entry.calls) {
            functions.add(new ApiFunction(
                    platform, name, settled(type), resolved(call), label, entry.isStatic, at.declaredAt()));
        }
    }

    /** The function that a typedef or a member is, or points to, if it is one. */
    Optional<ApiFunction> callback(String name, CType type, Token declaration) {
        CType function = type.canonical() instanceof PointerType pointer ? pointer.pointee() : type;
        return types.isFunction(function) || types.isDoubtedCallback(function)
                ? Optional.of(new ApiFunction(
                        platform,
                        name,
                        settled(function),
                        resolved(calls.getOrDefault(function.canonical(), List.of())),
                        Optional.empty(),
                        false,
                        declaration.declaredAt()))
                : Optional.empty();
    }

    /** The compilers rename a definition for certain only if both the pragma and a declaration precede it. */
    private static @Nullable String doubtAboutRenaming(Entry entry, Renames.Rename rename) {
        boolean tooLate = entry.definition != null
                && (entry.definition.offset() == entry.first.offset()
                        || entry.definition.offset() < rename.symbol().offset());
        return tooLate ? Reasons.unmodelled("#pragma redefine_extname on a definition") : rename.doubt();
    }

    private @Nullable String doubtAbout(String name) {
        Token object = objects.get(name);
        return object == null
                ? doubts.get(name)
                : "'" + name + "' is also declared as an object on " + problems.lineOf(object);
    }

    private CType composite(Token name, CType earlier, CType later) {
        if (!(earlier.canonical() instanceof FunctionType first)) {
            return earlier;
        }
        if (!(later.canonical() instanceof FunctionType second)) {
            return later;
        }
        boolean inherits = second.conventions().isEmpty() && Quirks.CONVENTION_IS_INHERITED.holds(model);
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
                && (type.parameters().isEmpty()
                        ? other.hasPrototype() || !other.parameters().isEmpty()
                        : other.hasPrototype() && !other.parameters().isEmpty());
    }

    private boolean hasUnknownType(FunctionType function) {
        return Types.doubtOf(types.resolve(function.result())) != null
                || function.parameters().stream().anyMatch(each -> Types.doubtOf(types.resolve(each.type())) != null);
    }

    private static boolean hasNames(FunctionType function) {
        return !function.parameters().isEmpty()
                && !function.parameters().get(0).name().isEmpty();
    }

    /** A function's type with all that the source has since said of the types that it passes. */
    @SuppressWarnings("ReferenceEquality") // A type of which nothing new is known stays the same object.
    private CType settled(CType type) {
        if (!(type.canonical() instanceof FunctionType declared)) {
            return type.canonical();
        }
        boolean isSettled = passed(declared.result()) == declared.result();
        for (int index = 0; isSettled && index < declared.parameters().size(); index++) {
            CType parameter = declared.parameters().get(index).type();
            isSettled = passed(parameter) == parameter;
        }
        return isSettled
                ? declared
                : new FunctionType(
                        passed(declared.result()),
                        resolved(declared.parameters()),
                        declared.variadic(),
                        declared.hasPrototype(),
                        declared.conventions());
    }

    private List<Parameter> resolved(List<Parameter> call) {
        if (call.isEmpty()) {
            return List.of();
        }
        List<Parameter> arguments = new ArrayList<>();
        for (Parameter argument : call) {
            arguments.add(new Parameter(argument.name(), passed(argument.type())));
        }
        return arguments;
    }

    private CType passed(CType type) {
        if (AliasType.isAtomic(type)
                && (Quirks.ATOMICS_PASSED_APART.holds(model) || type.alignment() != model.naturalAlignment(type))) {
            return new OpaqueType(
                    type.toString(),
                    Reasons.unmodelled("how " + model.compiler().title() + " passes the atomic type '" + type + "'"));
        }
        CType resolved = types.resolve(type);
        return types.vectors.isUnplaceable(resolved)
                ? new OpaqueType(
                        type.toString(),
                        Reasons.unmodelled(
                                "how '" + type + "' is passed, with a vector whose length is no power of two,"))
                : types.vectors.inPlaceOfIntrinsic(resolved);
    }
}
