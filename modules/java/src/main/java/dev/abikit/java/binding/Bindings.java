package dev.abikit.java.binding;

import dev.abikit.core.api.Api;
import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.api.SourceLine;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.java.classes.Classes;
import dev.abikit.java.eval.Jvm;
import dev.abikit.java.eval.NotKnown;
import dev.abikit.java.eval.Unknown;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One reading of some classes for one platform: what the readers are asked, and what they have found. */
public final class Bindings {
    private final Classes classes;
    private final Jvm jvm;
    private final Predicate<String> isChosen;
    private final Api provider;
    private final Map<String, ApiFunction> provided = new HashMap<>();
    private final List<ApiFunction> functions = new ArrayList<>();
    private final Map<String, CType> types = new LinkedHashMap<>();
    private final Map<String, SourceLine> typeLines = new HashMap<>();
    private final Set<Diagnostic> errors = new LinkedHashSet<>();

    public Bindings(Classes classes, Api provider, Predicate<String> isChosen) {
        this.classes = classes;
        this.jvm = new Jvm(provider.platform());
        this.isChosen = isChosen;
        this.provider = provider;
        for (ApiFunction function : provider.functions()) {
            if (!function.isStatic()) {
                provided.putIfAbsent(function.label().orElse(function.name()), function);
            }
        }
    }

    public Classes classes() {
        return classes;
    }

    public Jvm jvm() {
        return jvm;
    }

    public DataModel model() {
        return jvm.platform().dataModel();
    }

    /** Whether a class is one of those to check. */
    public boolean isChosen(String type) {
        return isChosen.test(type);
    }

    /** Whether the C side has a function of a symbol. */
    public boolean isProvided(String symbol) {
        return provided.containsKey(symbol);
    }

    /** The type of the C side's function, if that is known. */
    public Optional<FunctionType> providedFunction(String symbol) {
        return Optional.ofNullable(provided.get(symbol))
                .map(function -> function.type().canonical())
                .filter(FunctionType.class::isInstance)
                .map(FunctionType.class::cast);
    }

    /** Whether the C side's function is variadic, and wants to be told how many vector registers a call uses. */
    public boolean countsVectorRegisters(String symbol) {
        ApiFunction function = provided.get(symbol);
        return function != null
                && providedFunction(symbol).filter(FunctionType::variadic).isPresent()
                && function.answer() instanceof CPlacement placed
                && placed.frame().vectorCountRegister().isPresent();
    }

    /** The C side's type of a name, such as {@code struct stat}. */
    public Optional<CType> providedType(String name) {
        return Optional.ofNullable(provider.types().get(name));
    }

    /** The type that a reader makes, or else an {@link OpaqueType} that says why it could not. */
    public static CType orOpaque(String name, Supplier<CType> type) {
        try {
            return type.get();
        } catch (NotKnown missing) {
            return new OpaqueType(name, missing.value().reason());
        } catch (UnsupportedException refusal) {
            return new OpaqueType(name, refusal.reason());
        }
    }

    public void addFunction(String symbol, CType type, List<Parameter> variableArguments, SourceLine line) {
        if (!variableArguments.isEmpty()) {
            // The fixed part must fit by itself, or a variable argument could fill the register of a wrong parameter.
            addFunction(symbol, type, List.of(), line);
        }
        functions.add(new ApiFunction(
                jvm.platform(), symbol, type, variableArguments, Optional.empty(), false, classes.onDisk(line)));
    }

    /** Adds a type. If C has a type of this name, the two are compared. */
    public void addType(String name, CType type, SourceLine line) {
        types.put(name, type);
        typeLines.put(name, classes.onDisk(line));
    }

    /** Reports what could not be read and has no symbol under which to be unsupported. */
    public void refuse(SourceLine line, String message) {
        errors.add(Diagnostic.inFile(classes.onDisk(line).toString(), message));
    }

    /** Reports code that leads to a binding and could not be evaluated. */
    public void refuse(Unknown failure) {
        refuse(failure.where(), "a binding is not checked, since it depends on " + failure.what());
    }

    public Api toApi() {
        List<Diagnostic> all = new ArrayList<>(classes.errors());
        all.addAll(errors);
        List<ApiFunction> marked = BufferViews.markIn(functions, this::providedFunction);
        return new Api(jvm.platform(), marked, List.of(), List.of(), types, typeLines, Set.of(), all);
    }
}
