package dev.abikit.core.mismatch;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.Call;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.QualifiedType;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.diag.UnsupportedException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells when two prototypes need not be placed, since an earlier pair with the same list of scalars was. A library has thousands of
 * functions but few such lists, since neither a typedef nor a pointer's target changes where a scalar travels.
 */
final class ScalarCalls {
    private final boolean isOnePlatform;
    private final Party provider;
    private final Party user;
    private final Map<String, Boolean> alike = new HashMap<>();

    ScalarCalls(Party provider, Party user) {
        this.provider = provider;
        this.user = user;
        this.isOnePlatform = provider.api.platform().equals(user.api.platform());
    }

    /** Whether both sides have one list, under the same names, and place it alike. */
    boolean travelAlike(FunctionType own, FunctionType other) {
        String outline = sharedOutline(own, other);
        return outline != null && alike.computeIfAbsent(outline, unseen -> arePlacedAlike(own, other));
    }

    private boolean arePlacedAlike(FunctionType own, FunctionType other) {
        try {
            Call first = place(provider, own);
            return first.misplacedByCalls().isEmpty() && (isOnePlatform || haveOneRoute(first, place(user, other)));
        } catch (UnsupportedException refusal) {
            return false;
        }
    }

    private static Call place(Party side, FunctionType type) {
        CPlacer platform = side.api.platform();
        return platform.place(new Prototype(platform.dataModel(), "f", type)).call();
    }

    private static boolean haveOneRoute(Call one, Call other) {
        return one.symbol().equals(other.symbol())
                && one.frame().equals(other.frame())
                && other.misplacedByCalls().isEmpty()
                && routeOf(one).equals(routeOf(other));
    }

    private static List<List<Object>> routeOf(Call call) {
        return Stream.concat(call.arguments().stream(), call.result().stream())
                .map(value -> List.<Object>of(
                        value.pieces(),
                        value.byteOrder(),
                        value.addressSize(),
                        value.memoryAlignment(),
                        value.copier(),
                        value.extension(),
                        value.extendedSize(),
                        value.secondCopies(),
                        value.skipped()))
                .toList();
    }

    private @Nullable String sharedOutline(FunctionType own, FunctionType other) {
        List<Parameter> parameters = own.parameters();
        if (!own.hasPrototype()
                || !other.hasPrototype()
                || own.variadic() != other.variadic()
                || parameters.size() != other.parameters().size()
                || !own.conventions().equals(other.conventions())) {
            return null;
        }
        StringBuilder outline = new StringBuilder();
        boolean isShared = add(own.result(), other.result(), outline);
        for (int index = 0; isShared && index < parameters.size(); index++) {
            Parameter first = parameters.get(index);
            Parameter second = other.parameters().get(index);
            isShared = first.name().equals(second.name()) && add(first.type(), second.type(), outline);
        }
        outline.append(own.variadic() ? "..." : "").append(own.conventions().isEmpty() ? "" : own.conventions());
        return isShared ? outline.toString() : null;
    }

    private static boolean add(CType own, CType other, StringBuilder outline) {
        String kind = kindOf(own);
        outline.append(kind).append((char) own.size()).append((char) own.alignment());
        return !kind.isEmpty()
                && kind.equals(kindOf(other))
                && own.size() == other.size()
                && own.alignment() == other.alignment()
                && (!(own.canonical() instanceof ScalarType scalar) || scalar.equals(other.canonical()));
    }

    /** What a plain scalar is, or nothing for any other type. */
    private static String kindOf(CType type) {
        CType plain = type.canonical();
        if (type instanceof QualifiedType qualified) {
            return kindOf(qualified.type());
        } else if (type instanceof AliasType alias
                && (alias.isAlignmentRequested()
                        || AliasType.isAtomic(alias)
                        || AliasType.bitIntWidth(alias).isPresent())) {
            return "";
        } else if (plain instanceof ScalarType scalar) {
            return scalar.isBitPrecise() ? "" : scalar.kind().name();
        } else if (plain instanceof EnumType enumeration) {
            return "enum " + enumeration.underlying().kind().name();
        }
        return plain instanceof PointerType ? "*" : plain == VoidType.VOID ? "void" : "";
    }
}
