package dev.abikit.benchmarks;

import dev.abikit.core.clower.CValues;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.VoidType;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** A prototype as {@code java.lang.foreign} describes it. That package is newer than this build, hence the reflection. */
record JdkCall(MethodType type, Object descriptor) {
    private static final Class<?> LAYOUT = named("java.lang.foreign.MemoryLayout");
    private static final Class<?> DESCRIPTOR = named("java.lang.foreign.FunctionDescriptor");

    /** A constant handle, which the JIT compiler turns into a plain call. */
    private static final MethodHandle GET_BINDINGS = getBindings();

    static JdkCall of(Prototype prototype) throws ReflectiveOperationException {
        List<Object> arguments = new ArrayList<>();
        for (var parameter : prototype.parameters()) {
            arguments.add(layout(parameter.type()));
        }
        Object descriptor = prototype.result().canonical() == VoidType.VOID
                ? DESCRIPTOR.getMethod("ofVoid", LAYOUT.arrayType()).invoke(null, array(arguments))
                : DESCRIPTOR
                        .getMethod("of", LAYOUT, LAYOUT.arrayType())
                        .invoke(null, layout(prototype.result()), array(arguments));
        return new JdkCall((MethodType) DESCRIPTOR.getMethod("toMethodType").invoke(descriptor), descriptor);
    }

    Object bindings() throws Throwable {
        return (Object) GET_BINDINGS.invokeExact(type, descriptor, false);
    }

    private static Object layout(CType declared) throws ReflectiveOperationException {
        CType type = declared.canonical();
        if (type instanceof ArrayType array) {
            return LAYOUT.getMethod("sequenceLayout", long.class, LAYOUT)
                    .invoke(null, array.length().orElseThrow(), layout(array.element()));
        }
        if (type instanceof RecordType record) {
            return layout(record);
        }
        List<String> bySize = CValues.isFloat(type)
                ? List.of("", "", "JAVA_FLOAT", "JAVA_DOUBLE")
                : List.of("JAVA_BYTE", "JAVA_SHORT", "JAVA_INT", "JAVA_LONG");
        String name = type instanceof PointerType ? "ADDRESS" : bySize.get(Long.numberOfTrailingZeros(type.size()));
        return named("java.lang.foreign.ValueLayout").getField(name).get(null);
    }

    private static Object layout(RecordType record) throws ReflectiveOperationException {
        Method padding = LAYOUT.getMethod("paddingLayout", long.class);
        List<Object> members = new ArrayList<>();
        long end = 0;
        for (Field field : record.fields()) {
            if (field.offset() > end) {
                members.add(padding.invoke(null, field.offset() - end));
            }
            members.add(layout(field.type()));
            end = Math.max(end, field.offset() + field.type().size());
        }
        if (record.size() > end) {
            members.add(padding.invoke(null, record.isUnion() ? record.size() : record.size() - end));
        }
        return LAYOUT.getMethod(record.isUnion() ? "unionLayout" : "structLayout", LAYOUT.arrayType())
                .invoke(null, array(members));
    }

    private static Object array(List<Object> layouts) {
        return layouts.toArray((Object[]) Array.newInstance(LAYOUT, 0));
    }

    private static MethodHandle getBindings() {
        try {
            Method method = named("jdk.internal.foreign.abi.x64.sysv.CallArranger")
                    .getMethod("getBindings", MethodType.class, DESCRIPTOR, boolean.class);
            method.setAccessible(true);
            return MethodHandles.lookup()
                    .unreflect(method)
                    .asType(MethodType.methodType(Object.class, MethodType.class, Object.class, boolean.class));
        } catch (ReflectiveOperationException cause) {
            throw new IllegalStateException("this benchmark needs JDK 25", cause);
        }
    }

    private static Class<?> named(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException cause) {
            throw new IllegalStateException("this benchmark needs JDK 25", cause);
        }
    }
}
