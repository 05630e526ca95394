package dev.abikit.distribution;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class that {@link java.lang.invoke.LambdaMetafactory#metafactory} would make for one lambda or method reference. */
final class LambdaClass {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type CHARACTER = Type.getType(Character.class);
    private static final String SHARED = "SHARED";

    private final ClassNode node = new ClassNode();
    private final Type self;

    /** Takes the captured values, and returns the interface. */
    private final Method factory;

    private final Type[] captured;
    private final Method constructor;

    /** The interface's method. */
    private final Method erased;

    /** The type of that method with the interface's type arguments filled in. */
    private final Type instantiated;

    private final Handle body;

    LambdaClass(String name, InvokeDynamicInsnNode call) {
        this.self = Type.getObjectType(name);
        this.factory = new Method("of", call.desc);
        this.captured = factory.getArgumentTypes();
        this.constructor = new Method("<init>", Type.VOID_TYPE, captured);
        this.erased = new Method(call.name, ((Type) call.bsmArgs[0]).getDescriptor());
        this.body = (Handle) call.bsmArgs[1];
        this.instantiated = (Type) call.bsmArgs[2];
    }

    /** A lambda that is serializable or needs bridges has another bootstrap method, and stays as it is. */
    static boolean isMadeBy(InvokeDynamicInsnNode call) {
        return call.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && call.bsm.getName().equals("metafactory");
    }

    /** The instruction that takes the place of the dynamic call. */
    MethodInsnNode callOfFactory() {
        return new MethodInsnNode(
                Opcodes.INVOKESTATIC, self.getInternalName(), factory.getName(), factory.getDescriptor());
    }

    ClassNode build() {
        node.visit(
                Opcodes.V17,
                Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC,
                self.getInternalName(),
                null,
                OBJECT.getInternalName(),
                new String[] {factory.getReturnType().getInternalName()});
        addConstructor();
        addFactory();
        addInterfaceMethod();
        return node;
    }

    private void addConstructor() {
        GeneratorAdapter code = method(Opcodes.ACC_PRIVATE, constructor);
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int index = 0; index < captured.length; index++) {
            addField(0, fieldName(index), captured[index]);
            code.loadThis();
            code.loadArg(index);
            code.putField(self, fieldName(index), captured[index]);
        }
        code.returnValue();
    }

    /** A lambda that captures nothing is one object, as it is when the JVM links it. */
    private void addFactory() {
        GeneratorAdapter code = method(Opcodes.ACC_STATIC, factory);
        if (captured.length == 0) {
            addField(Opcodes.ACC_STATIC, SHARED, self);
            GeneratorAdapter initialiser = method(Opcodes.ACC_STATIC, Method.getMethod("void <clinit>()"));
            construct(initialiser);
            initialiser.putStatic(self, SHARED, self);
            initialiser.returnValue();
            code.getStatic(self, SHARED, self);
        } else {
            construct(code);
        }
        code.returnValue();
    }

    private void construct(GeneratorAdapter code) {
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
    }

    private void addInterfaceMethod() {
        GeneratorAdapter code = method(Opcodes.ACC_PUBLIC, erased);
        Type owner = Type.getObjectType(body.getOwner());
        boolean constructs = body.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
        if (constructs) {
            code.newInstance(owner);
            code.dup();
        } else if (body.getTag() != Opcodes.H_INVOKESTATIC) {
            operands.add(0, owner);
        }
        for (int index = 0; index < captured.length; index++) {
            code.loadThis();
            code.getField(self, fieldName(index), captured[index]);
        }
        Type[] arguments = instantiated.getArgumentTypes();
        for (int index = 0; index < arguments.length; index++) {
            code.loadArg(index);
            convert(code, erased.getArgumentTypes()[index], arguments[index]);
            convert(code, arguments[index], operands.get(captured.length + index));
        }
        code.visitMethodInsn(opcodeOfBody(), body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
        if (erased.getReturnType().getSort() != Type.VOID) {
            convert(code, constructs ? owner : Type.getReturnType(body.getDesc()), erased.getReturnType());
        }
        code.returnValue();
    }

    /** A nestmate calls a private method as it calls any other. */
    private int opcodeOfBody() {
        return switch (body.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            default -> body.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        };
    }

    /** Widens, boxes, unboxes or casts the value on top of the stack. */
    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (isPrimitive(from) && isPrimitive(to)) {
            code.cast(from, to);
        } else if (isPrimitive(from)) {
            code.valueOf(from);
        } else if (isPrimitive(to) && from.equals(CHARACTER)) {
            code.unbox(Type.CHAR_TYPE);
            code.cast(Type.CHAR_TYPE, to);
        } else if (isPrimitive(to)) {
            code.unbox(to);
        } else if (!from.equals(to)) {
            code.checkCast(to);
        }
    }

    private static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }

    private GeneratorAdapter method(int access, Method method) {
        return new GeneratorAdapter(access, method, null, null, node);
    }

    private void addField(int access, String name, Type type) {
        node.visitField(access | Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, name, type.getDescriptor(), null, null);
    }

    private static String fieldName(int index) {
        return "captured" + index;
    }
}
