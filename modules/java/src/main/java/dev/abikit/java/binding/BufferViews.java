package dev.abikit.java.binding;

import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.ctype.VoidType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * C's {@code unsigned char *} is often a buffer for data of any type, as in {@code RegSetValueEx}. A lone binding that passes
 * a {@code char[]} there is most likely wrong. If an overload passes plain bytes, its author knew the C type, and the other
 * overloads are views of the buffer, about which the header says nothing.
 */
final class BufferViews {
    private record Position(String symbol, int parameter) {}

    private final Function<String, Optional<FunctionType>> provided;
    private final Set<Position> buffers = new HashSet<>();

    private BufferViews(Function<String, Optional<FunctionType>> provided) {
        this.provided = provided;
    }

    /** The functions, with each view of a buffer pointing to a type that cannot be checked. */
    static List<ApiFunction> markIn(List<ApiFunction> functions, Function<String, Optional<FunctionType>> provided) {
        BufferViews views = new BufferViews(provided);
        functions.forEach(views::findBuffers);
        return functions.stream().map(views::mark).toList();
    }

    private void findBuffers(ApiFunction function) {
        List<Parameter> own = parametersOf(function.type());
        List<Parameter> inC =
                provided.apply(function.name()).map(FunctionType::parameters).orElse(List.of());
        for (int index = 0; index < Math.min(own.size(), inC.size()); index++) {
            if (pointee(own.get(index)) instanceof VoidType
                    && pointee(inC.get(index)) instanceof ScalarType scalar
                    && scalar.kind() == ScalarKind.UNSIGNED_CHAR) {
                buffers.add(new Position(function.name(), index));
            }
        }
    }

    private ApiFunction mark(ApiFunction function) {
        if (!(function.type() instanceof FunctionType type)) {
            return function;
        }
        List<Parameter> parameters = new ArrayList<>(type.parameters());
        for (int index = 0; index < parameters.size(); index++) {
            Parameter view = parameters.get(index);
            if (buffers.contains(new Position(function.name(), index))
                    && pointee(view) instanceof ScalarType element
                    && element.size() > 1) {
                String reason = "an overload passes " + view.type() + " for C's buffer of bytes in argument " + index
                        + ", and the header does not say what the buffer holds";
                CType unchecked = function.platform().dataModel().pointerTo(new OpaqueType(element.toString(), reason));
                parameters.set(index, new Parameter(view.name(), unchecked));
            }
        }
        return new ApiFunction(
                function.platform(),
                function.name(),
                new FunctionType(type.result(), parameters, type.variadic(), type.hasPrototype(), type.conventions()),
                function.variableArguments(),
                function.label(),
                function.isStatic(),
                function.declaredAt());
    }

    private static List<Parameter> parametersOf(CType type) {
        return type instanceof FunctionType function ? function.parameters() : List.of();
    }

    private static @Nullable CType pointee(Parameter parameter) {
        return parameter.type().canonical() instanceof PointerType pointer
                ? pointer.pointee().canonical()
                : null;
    }
}
