package dev.abikit.core.ir;

import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.type.FunctionType;
import dev.abikit.core.type.Type;
import java.util.List;

/** Everything about a function, or a call of one, that decides where its values travel. */
public record Signature(CallingConv convention, FunctionType type, AttributeSet attributes) {
    /** A signature in the C convention, with no attributes. */
    public static Signature of(Type result, Type... parameters) {
        return new Signature(CallingConv.C, new FunctionType(result, List.of(parameters), false), AttributeSet.EMPTY);
    }
}
