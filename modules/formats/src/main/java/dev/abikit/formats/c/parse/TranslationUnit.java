package dev.abikit.formats.c.parse;

import dev.abikit.core.api.Api;
import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.TypeLayout;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.formats.cpp.Machine;
import dev.abikit.formats.cpp.Preprocessor;
import dev.abikit.formats.cpp.Setup;
import dev.abikit.formats.cpp.Standard;
import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The tables of a source that has been parsed. Values are made from them on request, since most questions need only a few of
 * a large header's declarations. It may be shared between threads.
 */
public final class TranslationUnit {
    private final Parsers parsers;

    private final List<Diagnostic> errors;
    private final Map<Boolean, Api> apis = new HashMap<>();

    private TranslationUnit(Parsers parsers, List<Diagnostic> errors) {
        this.parsers = parsers;
        this.errors = List.copyOf(errors);
    }

    /** Preprocesses and parses a source. */
    public static TranslationUnit parse(Source source, CPlacer given, CompilerFlags flags) {
        CPlacer platform = flags.changesTypes() ? given.with(flags::applyTo) : given;
        CppSigns.checkName(source, platform);
        Machine machine = new Machine(platform);
        Parsers parsers =
                read(source, flags.setup(machine, flags.standard().orElse(Standard.usual(platform.dataModel()))));
        if (flags.standard().isEmpty() && parsers.isC23 && parsers.faults() > 0) {
            // A source that C23 rejects can only be built with an older -std=, so that is the reading that its users
            // have.
            Parsers older = read(source, flags.setup(machine, Standard.DEFAULT));
            parsers = older.faults() < parsers.faults() ? older : parsers;
        }
        parsers.foreign.checkWidths(parsers::typedef);
        return new TranslationUnit(parsers, parsers.tokens.problems().diagnostics());
    }

    private static Parsers read(Source source, Setup setup) {
        Parsers parsers = new Parsers(source, setup);
        new DeclarationParser(parsers).parseAll();
        return parsers;
    }

    public CPlacer platform() {
        return parsers.platform;
    }

    public List<Diagnostic> errors() {
        return errors;
    }

    public synchronized List<Diagnostic> missingHeaders() {
        return List.copyOf(parsers.tokens.problems().missingHeaders());
    }

    /** The path of each file that was included, and whether it was found in a folder of the system. */
    public Map<String, Boolean> files() {
        return preprocessor().files();
    }

    public synchronized Map<String, Optional<String>> predefinedMacros() {
        return preprocessor().predefinedMacros();
    }

    /** All that is declared. Evaluating the macros takes longer than all the rest, so a caller says whether it needs them. */
    public synchronized Api api(boolean withMacros) {
        Api api = apis.get(withMacros);
        if (api == null) {
            api = new Api(
                    platform(),
                    functions(true),
                    parsers.variables.resolve(),
                    new Constants(parsers).all(withMacros),
                    parsers.scope.namedTypes(),
                    parsers.scope.typeLines(),
                    preprocessor().includedFiles(),
                    errors);
            apis.put(withMacros, api);
        }
        return api;
    }

    /** The functions, with or without those that only the C library declares. */
    public synchronized List<ApiFunction> functions(boolean everything) {
        return parsers.functions.resolve(everything);
    }

    public synchronized List<ApiFunction> functions(String name) {
        List<ApiFunction> declared =
                parsers.functions.resolve(parsers.tokens.source().identifier(name));
        return declared.isEmpty() ? parsers.functions.resolveMacro(name) : declared;
    }

    public synchronized List<ApiFunction> callbacks(boolean everything) {
        Callbacks callbacks = new Callbacks(parsers.functions);
        for (Map.Entry<String, CType> type : parsers.scope.namedTypes().entrySet()) {
            Token definition = parsers.scope.definitionOf(type.getKey());
            if (definition != null && (everything || definition.isOwn())) {
                callbacks.addType(type.getKey(), type.getValue(), definition);
            }
        }
        return callbacks.list();
    }

    public synchronized List<TypeLayout> layouts(boolean everything) {
        List<TypeLayout> layouts = new ArrayList<>();
        for (Map.Entry<String, CType> type :
                parsers.scope.objectTypes(!everything).entrySet()) {
            layouts.add(TypeLayout.of(type.getKey(), type.getValue()));
        }
        return List.copyOf(layouts);
    }

    private Preprocessor preprocessor() {
        return parsers.tokens.source().preprocessor;
    }
}
