package dev.abikit.formats.c;

import dev.abikit.core.ctype.CType;
import dev.abikit.core.diag.Diagnostic;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a C source declares.
 *
 * @param functions in order of first declaration
 * @param types by name and in order of declaration: typedefs, and tags under names such as {@code struct stat}
 * @param errors what could not be read; they do not affect the other declarations
 */
public record CDeclarations(List<CFunction> functions, Map<String, CType> types, List<Diagnostic> errors) {
    public CDeclarations {
        functions = List.copyOf(functions);
        types = Collections.unmodifiableMap(new LinkedHashMap<>(types));
        errors = List.copyOf(errors);
    }

    /** The function of a name, if the source declares one. */
    public Optional<CFunction> function(String name) {
        return functions.stream()
                .filter(function -> function.name().equals(name))
                .findFirst();
    }
}
