package dev.abikit.distribution;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The {@code equals} or {@code hashCode} of a record, as {@link java.lang.runtime.ObjectMethods} would make it. */
final class RecordMethod {
    private static final Type OBJECTS = Type.getType(Objects.class);
    private static final int HASH_FACTOR = 31;

    /** A primitive component is compared and hashed as its box would be. */
    private static final Map<Type, Type> BOXES = Map.of(
            Type.BOOLEAN_TYPE, Type.getType(Boolean.class),
            Type.BYTE_TYPE, Type.getType(Byte.class),
            Type.CHAR_TYPE, Type.getType(Character.class),
            Type.SHORT_TYPE, Type.getType(Short.class),
            Type.INT_TYPE, Type.getType(Integer.class),
            Type.LONG_TYPE, Type.getType(Long.class),
            Type.FLOAT_TYPE, Type.getType(Float.class),
            Type.DOUBLE_TYPE, Type.getType(Double.class));

    private final MethodNode method;
    private final GeneratorAdapter code;
    private final Type record;
    private final List<Handle> fields;

    RecordMethod(MethodNode method, InvokeDynamicInsnNode call) {
        this.method = method;
        this.code = new GeneratorAdapter(method, method.access, method.name, method.desc);
        this.record = (Type) call.bsmArgs[0];
        this.fields =
                Arrays.stream(call.bsmArgs).skip(2).map(Handle.class::cast).toList();
    }

    /** No answer waits for a record's own {@code toString}, which stays as it is. */
    static boolean isMadeBy(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") && !call.name.equals("toString");
    }

    /** Replaces the whole method, in which the compiler has put nothing but the dynamic call. */
    void writeOut() {
        method.instructions.clear();
        method.localVariables = null;
        if (method.name.equals("equals")) {
            writeEquals();
        } else {
            writeHashCode();
        }
    }

    private void writeEquals() {
        Label differs = new Label();
        code.loadArg(0);
        code.instanceOf(record);
        code.ifZCmp(GeneratorAdapter.EQ, differs);
        for (Handle field : fields) {
            Type type = Type.getType(field.getDesc());
            code.loadThis();
            code.getField(record, field.getName(), type);
            code.loadArg(0);
            code.checkCast(record);
            code.getField(record, field.getName(), type);
            Type box = BOXES.get(type);
            if (box == null) {
                code.invokeStatic(OBJECTS, Method.getMethod("boolean equals(Object, Object)"));
                code.ifZCmp(GeneratorAdapter.EQ, differs);
            } else {
                code.invokeStatic(box, new Method("compare", Type.INT_TYPE, new Type[] {type, type}));
                code.ifZCmp(GeneratorAdapter.NE, differs);
            }
        }
        code.push(true);
        code.returnValue();
        code.mark(differs);
        method.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        code.push(false);
        code.returnValue();
    }

    private void writeHashCode() {
        code.push(0);
        for (Handle field : fields) {
            code.push(HASH_FACTOR);
            code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
            code.loadThis();
            Type type = Type.getType(field.getDesc());
            code.getField(record, field.getName(), type);
            Type hashed = BOXES.containsKey(type) ? type : Type.getType(Object.class);
            code.invokeStatic(
                    BOXES.getOrDefault(type, OBJECTS), new Method("hashCode", Type.INT_TYPE, new Type[] {hashed}));
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        }
        code.returnValue();
    }
}
