package dev.abikit.formats.c;

import dev.abikit.core.api.Api;
import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.TypeLayout;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.formats.c.parse.TranslationUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A C source with all that it includes, as it was read for one platform.
 *
 * <p>Its lists hold what is the source's own: what stands in that file and in the other headers of its library, but not in
 * the C library's. {@link #withEverything} lifts that.
 */
public final class CUnit {
    private final TranslationUnit parsed;
    private final boolean everything;
    /** The files of other libraries, and the headers of this one that could not be read with the rest. */
    private final Set<String> foreign;

    private final List<Diagnostic> leftOut;

    CUnit(TranslationUnit parsed, boolean everything, Set<String> foreign, List<Diagnostic> leftOut) {
        this.foreign = foreign;
        this.leftOut = leftOut;
        this.parsed = parsed;
        this.everything = everything;
    }

    /** The platform that the source was read for. Options such as {@code -fshort-enums} are part of it. */
    public CPlacer placer() {
        return parsed.platform();
    }

    /** All that is declared, whichever header it is from, and the source's own integer macros. See {@link Api#isOwn}. */
    public Api declarations() {
        return owned(parsed.api(true));
    }

    /** All that is declared, with no macros among the constants. It is much quicker for a large header. */
    public Api declarationsWithoutMacros() {
        return owned(parsed.api(false));
    }

    private Api owned(Api all) {
        return foreign.isEmpty() ? all : all.disowning(foreign);
    }

    /**
     * The macros that the compiler predefines, in order of name, without those of {@code -D}. Each has the text that follows its name
     * in {@code #define}, or nothing if it is not known whether or how the compiler defines it.
     */
    public Map<String, Optional<String>> predefinedMacros() {
        return parsed.predefinedMacros();
    }

    /** What could not be read. An error does not affect the other declarations. */
    public List<Diagnostic> errors() {
        return parsed.errors();
    }

    /** A message for each header that was not found. That is no error: what depends on it is unsupported. */
    public List<Diagnostic> missingHeaders() {
        return leftOut.isEmpty()
                ? parsed.missingHeaders()
                : Stream.concat(parsed.missingHeaders().stream(), leftOut.stream())
                        .toList();
    }

    /** This source, with lists that hold what the C library declares too. */
    public CUnit withEverything() {
        return new CUnit(parsed, true, foreign, leftOut);
    }

    /** The functions, in order of first declaration. */
    public List<ApiFunction> functions() {
        return parsed.functions(everything);
    }

    /** The function of a name, in whichever header: once, or once for each variadic call that the source describes. */
    public List<ApiFunction> functions(String name) {
        return parsed.functions(name);
    }

    /**
     * Where the values of the function with this name travel.
     *
     * @throws UnsupportedException if that is not known, or no header declares the function
     */
    public CPlacement place(String function) {
        List<ApiFunction> named = functions(function);
        if (named.isEmpty()) {
            throw new UnsupportedException("there is no function named '" + function + "'");
        }
        return named.get(0).place();
    }

    /** The functions that typedefs and members are or point to, under names such as {@code timer_cb} and {@code ops.ioctl}. */
    public List<ApiFunction> callbacks() {
        return parsed.callbacks(everything);
    }

    /** The layouts of the structs, unions, enums and typedefs of objects, in order of definition. */
    public List<TypeLayout> layouts() {
        return parsed.layouts(everything);
    }
}
