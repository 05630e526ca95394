package dev.abikit.java.jna;

import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.Limit;
import dev.abikit.java.binding.Bindings;
import dev.abikit.java.binding.Primitives;
import dev.abikit.java.classes.Classes;
import dev.abikit.java.classes.Method;
import dev.abikit.java.classes.Names;
import dev.abikit.java.eval.Instance;
import dev.abikit.java.eval.Machine;
import dev.abikit.java.eval.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** The C type that JNA passes for a Java type. What has none throws {@link UnsupportedException}. */
final class JnaTypes {
    /** The element of each kind of buffer. The bytes of a {@code ByteBuffer} can be anything. */
    private static final Map<String, Type> BUFFERS = Map.of(
            "java/nio/Buffer", Type.VOID_TYPE,
            "java/nio/ByteBuffer", Type.VOID_TYPE,
            "java/nio/CharBuffer", Type.CHAR_TYPE,
            "java/nio/ShortBuffer", Type.SHORT_TYPE,
            "java/nio/IntBuffer", Type.INT_TYPE,
            "java/nio/LongBuffer", Type.LONG_TYPE,
            "java/nio/FloatBuffer", Type.FLOAT_TYPE,
            "java/nio/DoubleBuffer", Type.DOUBLE_TYPE);

    private static final Set<String> METHODS_OF_OBJECT = Set.of("hashCode", "equals", "toString");

    private record Use(Type type, boolean hasWideStrings) {}

    final Structures structures;
    private final Bindings bindings;
    private final Classes classes;
    private final DataModel model;
    private final Machine machine;
    private final Function<String, Options> optionsAround;
    private final Map<Use, CType> known = new HashMap<>();
    private final Set<Type> open = new HashSet<>();

    JnaTypes(Bindings bindings, Machine machine, Function<String, Options> optionsAround) {
        this.bindings = bindings;
        this.classes = bindings.classes();
        this.model = bindings.model();
        this.machine = machine;
        this.optionsAround = optionsAround;
        this.structures = new Structures(bindings, machine, this);
    }

    /** The options of the library within which a class is declared. */
    Options optionsAround(String type) {
        return optionsAround.apply(type);
    }

    /** The type of a method's function, which has only the first {@code fixed} of its parameters. */
    FunctionType function(Method method, int fixed, Options options, boolean isStdcall) {
        Type[] declared = method.parameters();
        List<Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < fixed; i++) {
            parameters.add(new Parameter("", of(declared[i], options)));
        }
        FunctionType function = new FunctionType(of(method.result(), options), parameters, fixed < declared.length)
                .withConventions(isStdcall ? bindings.jvm().stdcall() : Map.of());
        Libffi.requireSoundCall(function, bindings.jvm());
        return function;
    }

    /** The type of an argument or a result. */
    CType of(Type type, Options options) {
        Use use = new Use(type, options.hasWideStrings());
        CType result = known.get(use);
        if (result != null) {
            return result;
        }
        if (open.size() >= Limit.NESTING.maximum()) {
            throw new UnsupportedException("the type " + Names.of(type) + " " + Limit.NESTING.refusal());
        }
        if (!open.add(type)) {
            // A callback that takes a callback of its own type, which in C needs a cast.
            return model.pointerTo(VoidType.VOID);
        }
        try {
            result = Primitives.named(Names.of(type), unnamed(Values.unboxed(type), options));
        } finally {
            open.remove(type);
        }
        known.put(use, result);
        return result;
    }

    private CType unnamed(Type type, Options options) {
        return switch (type.getSort()) {
            case Type.BOOLEAN -> Primitives.of(Type.INT_TYPE, model);
            case Type.CHAR -> wideCharacter();
            case Type.ARRAY ->
                model.pointerTo(element(Type.getType(type.getDescriptor().substring(1)), options));
            case Type.OBJECT -> ofClass(type.getInternalName(), options);
            default -> Primitives.of(type, model);
        };
    }

    private CType wideCharacter() {
        return Primitives.named("wchar_t", Primitives.integer(Primitives.wideCharacterSize(model), false, model));
    }

    private CType element(Type type, Options options) {
        if (type.getSort() == Type.BYTE) {
            return VoidType.VOID;
        }
        if (type.getSort() == Type.BOOLEAN) {
            return Primitives.named("boolean", Primitives.of(type, model));
        }
        if (type.getSort() == Type.ARRAY || !Values.unboxed(type).equals(type)) {
            throw new UnsupportedException("JNA cannot pass an array of " + Names.of(type));
        }
        String name = type.getInternalName();
        boolean isInline = type.getSort() == Type.OBJECT && is(name, Jna.STRUCTURE) && !is(name, Jna.BY_REFERENCE);
        return isInline ? pointee(name) : of(type, options);
    }

    private boolean is(String type, String supertype) {
        return classes.isSubtype(type, supertype);
    }

    private CType ofClass(String name, Options options) {
        if (name.equals("java/lang/String") && !options.hasWideStrings()) {
            return model.pointerTo(Primitives.named("char", Primitives.of(Type.BYTE_TYPE, model)));
        }
        if (name.equals("java/lang/String") || name.equals(Jna.WIDE_STRING)) {
            return model.pointerTo(wideCharacter());
        }
        Type buffered = BUFFERS.get(name);
        if (buffered != null) {
            return model.pointerTo(Primitives.named(buffered.getClassName(), Primitives.of(buffered, model)));
        }
        Optional<String> missing =
                classes.ancestors(name).stream().filter(classes::isMissing).findFirst();
        if (missing.isPresent()) {
            throw new UnsupportedException(Classes.missing(missing.get()));
        }
        if (is(name, Jna.NATIVE_MAPPED)) {
            return mapped(name);
        }
        if (is(name, Jna.POINTER) || name.equals(Jna.PACKAGE + "JNIEnv")) {
            return model.pointerTo(VoidType.VOID);
        }
        if (is(name, Jna.STRUCTURE)) {
            return is(name, Jna.BY_VALUE) ? byValue(name) : model.pointerTo(pointee(name));
        }
        if (name.equals(Jna.BY_REFERENCE)) {
            return model.pointerTo(VoidType.VOID);
        }
        if (is(name, Jna.CALLBACK)) {
            return model.pointerTo(callback(name));
        }
        throw new UnsupportedException("what JNA passes for " + Names.nested(name) + " depends on the object");
    }

    private RecordType byValue(String name) {
        RecordType record = structures.of(name);
        ByValue.requirePassable(record);
        return record;
    }

    /** An abstract structure stands for any of its subclasses, as {@code void} does in C. */
    private CType pointee(String name) {
        return isAbstract(name) ? VoidType.VOID : structures.reference(name);
    }

    private boolean isAbstract(String name) {
        return classes.find(name)
                .map(type -> (type.access & Opcodes.ACC_ABSTRACT) != 0)
                .orElse(true);
    }

    private CType mapped(String name) {
        Optional<Method> nativeType = classes.method(name, "nativeType", "()Ljava/lang/Class;");
        if (nativeType.isPresent()) {
            Type type = examine(
                    name,
                    object -> machine.require(
                            machine.call(
                                    object, name, "nativeType", nativeType.get().node().desc),
                            Type.class));
            return of(type, Options.NONE);
        }
        if (is(name, Jna.NATIVE_LONG)) {
            return Primitives.integer(new PlatformFacts(bindings.jvm()).longSize(), true, model);
        }
        if (is(name, Jna.INTEGER_TYPE)) {
            long size = examine(
                    name,
                    object -> machine.require(object, JnaModel.Width.class).bytes());
            return Primitives.integer(size, true, model);
        }
        if (!is(name, Jna.POINTER_TYPE)) {
            throw new UnsupportedException("what JNA passes for " + Names.nested(name) + " depends on the object");
        }
        return model.pointerTo(is(name, Jna.REFERENCE) ? referent(name) : VoidType.VOID);
    }

    /** What a {@code ByReference} points to: the type of its {@code getValue()}, if that is what it allocates. */
    private CType referent(String name) {
        for (String ancestor : classes.ancestors(name)) {
            if (Jna.REFERENTS.containsKey(ancestor)) {
                return of(Type.getType(Jna.REFERENTS.get(ancestor)), Options.NONE);
            }
        }
        if (isAbstract(name)) {
            return VoidType.VOID;
        }
        long size = examine(
                name,
                object -> machine.require(object, JnaModel.Allocation.class).bytes());
        Optional<Type> value = classes.lineage(name).stream()
                .flatMap(type -> Classes.methods(type).stream())
                .filter(method -> method.name().equals("getValue") && method.parameters().length == 0)
                .map(Method::result)
                .findFirst();
        if (value.isPresent() && value.get().getInternalName().equals("java/lang/String")) {
            // A buffer of characters, whose real size is given to another constructor.
            return VoidType.VOID;
        }
        return value.map(type -> Bindings.orOpaque(name, () -> of(type, Options.NONE)))
                .filter(type -> type.size() == size)
                .or(() -> model.integer(size, true))
                .orElseGet(() -> new ArrayType(Primitives.of(Type.BYTE_TYPE, model), Math.max(0, size)));
    }

    /** A callback's method is the only public one that its interface declares, or else the one named {@code callback}. */
    private CType callback(String name) {
        for (String ancestor : classes.ancestors(name)) {
            Optional<ClassNode> type = classes.find(ancestor).filter(node -> is(node.name, Jna.CALLBACK));
            List<Method> methods = type.map(Classes::methods).orElse(List.of()).stream()
                    .filter(method ->
                            method.is(Opcodes.ACC_PUBLIC) && !method.name().startsWith("<"))
                    .filter(method -> !METHODS_OF_OBJECT.contains(method.name()))
                    .toList();
            Optional<Method> chosen = methods.stream()
                    .filter(method -> methods.size() == 1 || method.name().equals("callback"))
                    .findFirst();
            if (chosen.isPresent()) {
                Options options = optionsAround(name);
                boolean isStdcall =
                        is(name, Jna.ALT_CONVENTION) || options.isStdcall().orElse(false);
                return function(chosen.get(), chosen.get().parameters().length, options, isStdcall);
            }
            if (!methods.isEmpty()) {
                throw new UnsupportedException("JNA finds no callback method in " + Names.nested(ancestor));
            }
        }
        return VoidType.VOID;
    }

    /** Makes an object as JNA would, with the constructor that takes the least, and asks a question of it. */
    <T> T examine(String name, Function<Instance, T> question) {
        ClassNode type = classes.find(name)
                .filter(node -> !isAbstract(name) || (node.access & Opcodes.ACC_ENUM) != 0)
                .orElseThrow(() -> new UnsupportedException(
                        "what JNA passes for " + Names.nested(name) + " depends on the object"));
        Method constructor = Classes.methods(type).stream()
                .filter(method -> method.name().equals(Method.CONSTRUCTOR) && method.hasCode())
                .min(Comparator.comparingInt(method -> method.parameters().length))
                .orElseThrow(() -> new UnsupportedException(Names.nested(name) + " has no constructor"));
        return machine.evaluate("the constructor of " + Names.nested(name), constructor.firstLine(), () -> {
            Instance object = machine.allocate(name);
            List<Object> arguments = new ArrayList<>(List.of(object));
            for (int i = 1; i <= constructor.parameters().length; i++) {
                arguments.add(machine.unknown("argument " + i + " of the constructor of " + Names.nested(name)));
            }
            machine.invoke(Opcodes.INVOKESPECIAL, name, Method.CONSTRUCTOR, constructor.node().desc, arguments);
            return question.apply(object);
        });
    }
}
