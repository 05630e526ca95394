package dev.abikit.core.mismatch;

import dev.abikit.core.api.Api;
import dev.abikit.core.api.SourceLine;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.symbol.SymbolStyle;
import java.util.IdentityHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One side that has types: an interface, in its role. */
final class Party {
    final Api api;
    final Use.Kind role;
    private final SymbolStyle style;
    private @Nullable IdentityHashMap<CType, String> typedefs;

    Party(Api api, Use.Kind role) {
        this.api = api;
        this.role = role;
        this.style = styleOf(api.platform());
    }

    static SymbolStyle styleOf(CPlacer platform) {
        return SymbolStyle.ofLayout(platform.abi().dataLayout().toString());
    }

    /** What joins a function or variable to the same symbol elsewhere. */
    String key(String name, Optional<String> label) {
        return key(style, name, label);
    }

    static String key(SymbolStyle style, String name, Optional<String> label) {
        return style.sourceName(label.isPresent() ? SymbolStyle.LITERAL + label.get() : name);
    }

    Use use(SourceLine line) {
        return new Use(role, line);
    }

    /** Where a named type is defined, or failing that, the use that leads to it. */
    Use definition(String type, Use leading) {
        SourceLine line = api.typeLines().get(type);
        return line == null ? leading : use(line);
    }

    /** The tag of a struct, union or enum, or else the first typedef that names it. */
    Optional<String> nameOf(CType plain) {
        if (!tagOf(plain).isEmpty()) {
            return Optional.of(plain.toString());
        }
        if (typedefs == null) {
            typedefs = new IdentityHashMap<>();
            for (CType type : api.types().values()) {
                if (type instanceof AliasType alias && isUntagged(alias.canonical())) {
                    typedefs.putIfAbsent(alias.canonical(), alias.name());
                }
            }
        }
        return Optional.ofNullable(typedefs.get(plain));
    }

    private static String tagOf(CType plain) {
        return plain instanceof RecordType record ? record.tag() : plain instanceof EnumType named ? named.tag() : "";
    }

    private static boolean isUntagged(CType plain) {
        return (plain instanceof RecordType || plain instanceof EnumType)
                && tagOf(plain).isEmpty();
    }

    /** A call through a pointer. It throws {@link UnsupportedException} if the values cannot be placed. */
    Transfer callOf(FunctionType type) {
        FunctionType settled = new FunctionType(
                api.resolve(type.result()),
                type.parameters().stream()
                        .map(parameter -> new Parameter(parameter.name(), api.resolve(parameter.type())))
                        .toList(),
                type.variadic(),
                type.hasPrototype(),
                type.conventions());
        return Transfers.of(new Prototype(api.platform().dataModel(), "callback", settled), api.platform());
    }
}
