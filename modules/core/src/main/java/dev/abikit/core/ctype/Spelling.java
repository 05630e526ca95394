package dev.abikit.core.ctype;

import java.util.List;
import java.util.StringJoiner;

/** Writes types in C's declarator syntax, which grows outwards from the name. */
final class Spelling {
    private Spelling() {}

    static String of(CType type, String declarator) {
        if (type instanceof PointerType pointer) {
            return pointerTo(pointer.pointee(), declarator);
        }
        if (type instanceof QualifiedType qualified) {
            return qualified.type() instanceof PointerType pointer
                    ? pointerTo(pointer.pointee(), spaced(qualified.qualifiers(), declarator))
                    : spaced(qualified.qualifiers(), of(qualified.type(), declarator));
        }
        if (type instanceof ArrayType array) {
            String length = array.isComplete() ? Long.toString(array.length().getAsLong()) : "";
            return of(array.element(), declarator + "[" + length + "]");
        }
        if (type instanceof FunctionType function) {
            return of(function.result(), declarator + parameters(function, List.of()));
        }
        return spaced(type.toString(), declarator);
    }

    static String parameters(FunctionType function, List<Parameter> variableArguments) {
        StringJoiner list = new StringJoiner(", ", "(", ")").setEmptyValue("(void)");
        for (Parameter parameter : function.parameters()) {
            list.add(parameter.toString());
        }
        if (function.variadic()) {
            list.add("...");
        }
        for (Parameter argument : variableArguments) {
            list.add(argument.toString());
        }
        return list.toString();
    }

    static String tagged(String keyword, String tag) {
        return spaced(keyword, tag.isEmpty() ? "{...}" : tag);
    }

    private static String pointerTo(CType pointee, String declarator) {
        boolean bindsTighter = pointee instanceof ArrayType || pointee instanceof FunctionType;
        return of(pointee, bindsTighter ? "(*" + declarator + ")" : "*" + declarator);
    }

    private static String spaced(String left, String right) {
        return right.isEmpty() ? left : left + " " + right;
    }
}
