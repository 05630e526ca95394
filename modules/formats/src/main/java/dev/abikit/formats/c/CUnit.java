package dev.abikit.formats.c;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.TypeLayout;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.formats.cpp.Places;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A C source with all that it includes, as it was read for one target.
 *
 * <p>Its lists hold what is the source's own: what stands in that file and in the other headers of its library, but not in
 * the C library's. {@link #withEverything} lifts that.
 */
public final class CUnit {
    private final CPlacer placer;
    private final CDeclarations declarations;
    private final Parsers parsers;
    private final boolean everything;

    CUnit(CPlacer placer, CDeclarations declarations, Parsers parsers, boolean everything) {
        this.placer = placer;
        this.declarations = declarations;
        this.parsers = parsers;
        this.everything = everything;
    }

    /** The placer that answers for these functions. Options such as {@code -fshort-enums} are part of it. */
    public CPlacer placer() {
        return placer;
    }

    /** Every function and type, whichever header it is from, and the errors. */
    public CDeclarations declarations() {
        return declarations;
    }

    /** A message for each header that was not found. That is no error: what depends on it is unsupported. */
    public List<Diagnostic> missingHeaders() {
        return List.copyOf(parsers.tokens.problems().missingHeaders());
    }

    /** The same source, with lists that hold what the C library declares too. */
    public CUnit withEverything() {
        return new CUnit(placer, declarations, parsers, true);
    }

    /** The functions, in order of first declaration. */
    public List<CFunction> functions() {
        if (everything) {
            return declarations.functions();
        }
        Set<String> own = parsers.functions.ownNames();
        List<CFunction> functions = new ArrayList<>();
        for (CFunction function : declarations.functions()) {
            if (own.contains(function.name())) {
                functions.add(function);
            }
        }
        return List.copyOf(functions);
    }

    /** Where a function is first declared, as a diagnostic with no message. */
    public Optional<Diagnostic> declarationOf(String function) {
        Token name = parsers.functions.firstDeclaration(function);
        return name == null ? Optional.empty() : Optional.of(Places.locate(name.origin(), name.site(), ""));
    }

    /** Whether a function is {@code static}, and so has no symbol that another file could use. */
    public boolean isStatic(String function) {
        return parsers.functions.isStatic(function);
    }

    /** The functions that typedefs and members are or point to, under names such as {@code timer_cb} and {@code ops.ioctl}. */
    public List<CFunction> callbacks() {
        synchronized (parsers) {
            Callbacks callbacks = new Callbacks(parsers.functions);
            Set<String> own = parsers.scope.ownTypes();
            for (Map.Entry<String, CType> type : declarations.types().entrySet()) {
                if (everything || own.contains(type.getKey())) {
                    callbacks.addType(type.getKey(), type.getValue());
                }
            }
            return callbacks.list();
        }
    }

    /** The layouts of the structs, unions, enums and typedefs of objects, in order of definition. */
    public List<TypeLayout> layouts() {
        synchronized (parsers) {
            List<TypeLayout> layouts = new ArrayList<>();
            for (Map.Entry<String, CType> type :
                    parsers.scope.objectTypes(!everything).entrySet()) {
                layouts.add(TypeLayout.of(type.getKey(), type.getValue()));
            }
            return List.copyOf(layouts);
        }
    }
}
