package dev.abikit.core.bitcode;

import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type as the file has it. Older files have typed pointers, and leave out of a load, a call or a {@code byval} what
 * the pointer's type implies, so this keeps the pointees that {@link Type} has dropped.
 */
final class StoredType {
    static final StoredType BOOLEAN = new StoredType(IntegerType.I1, List.of());
    static final StoredType TOKEN = new StoredType(SpecialType.TOKEN, List.of());

    private final Type type;

    /** A struct's fields, the element of an array or vector, or a function's result and then its parameters. */
    private final List<StoredType> members;

    private @Nullable StoredType pointee;

    /** Why {@link #type} is only a stand-in, if this is or holds a type of a newer LLVM. */
    private final @Nullable String obstacle;

    StoredType(Type type, List<StoredType> members) {
        this(type, members, obstacleOf(members));
    }

    private StoredType(Type type, List<StoredType> members, @Nullable String obstacle) {
        this.type = type;
        this.members = members;
        this.obstacle = obstacle;
    }

    /** The stand-in is an integer, which every other type can hold. */
    static StoredType unknown(int code) {
        return new StoredType(IntegerType.I8, List.of(), "it uses type code " + code + ", which LLVM 22 does not have");
    }

    private static @Nullable String obstacleOf(List<StoredType> types) {
        for (int i = 0; i < types.size(); i++) {
            if (types.get(i).obstacle != null) {
                return types.get(i).obstacle;
            }
        }
        return null;
    }

    boolean isUnderstood() {
        return obstacle == null;
    }

    /** This type, for a signature or an attribute, which must not be given a stand-in. */
    Type understood() {
        if (obstacle != null) {
            throw new UnsupportedException(obstacle);
        }
        return type;
    }

    static StoredType pointer(@Nullable StoredType pointee, int addressSpace) {
        StoredType pointer = new StoredType(new PointerType(addressSpace), List.of());
        pointer.pointee = pointee;
        return pointer;
    }

    static List<Type> typesOf(List<StoredType> stored) {
        List<Type> types = new ArrayList<>(stored.size());
        for (StoredType each : stored) {
            types.add(each.type());
        }
        return types;
    }

    Type type() {
        return type;
    }

    List<StoredType> members() {
        return members;
    }

    /** What this points to, if it is a typed pointer. */
    @Nullable
    StoredType pointee() {
        return pointee;
    }

    /** A struct may point to itself, so the type table links its pointers last. */
    void pointTo(StoredType target) {
        pointee = target;
    }

    /** The type at an index of a struct, array or vector, if there is one. */
    @Nullable
    StoredType at(long index) {
        if (type instanceof StructType) {
            return index >= 0 && index < members.size() ? members.get((int) index) : null;
        }
        return type instanceof ArrayType || type instanceof VectorType ? members.get(0) : null;
    }

    /** A vector's element, or else this type. */
    StoredType scalar() {
        return type instanceof VectorType ? members.get(0) : this;
    }

    /** A vector of this type with as many elements as {@code shape}, if that is a vector, or else this type. */
    StoredType shapedLike(StoredType shape) {
        return shape.type instanceof VectorType vector
                ? new StoredType(new VectorType(type, vector.count(), vector.scalable()), List.of(this))
                : this;
    }
}
