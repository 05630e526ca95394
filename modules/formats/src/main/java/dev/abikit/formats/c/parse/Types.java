package dev.abikit.formats.c.parse;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.QualifiedType;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Derives types from one another, carrying along the reason when one is not known.
 *
 * <p>Types are immutable, but what a source says about one can change: a struct is defined after its first use, or its
 * definition turns out to depend on a macro. The old type then has a successor, which {@link #resolve} finds.
 */
final class Types {
    private static final String ATOMIC = "_Atomic";

    final Vectors vectors;
    private final CPlacer platform;
    private final DataModel model;
    private final IdentityHashMap<CType, CType> successors = new IdentityHashMap<>();
    /** The opaque types that are known to be arrays or functions, with the pointers that they decay to. */
    private final IdentityHashMap<CType, PointerType> decayed = new IdentityHashMap<>();

    private final Set<CType> functions = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<CType> callbacks = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The first typedef of each struct, union and enum that has no tag. */
    private final IdentityHashMap<CType, String> firstNames = new IdentityHashMap<>();

    private boolean hasAddressSpaces;

    Types(CPlacer platform) {
        this.platform = platform;
        this.vectors = new Vectors(platform.dataModel());
        this.model = platform.dataModel();
    }

    /** Notes a typedef, which may be the first name of a type that has no tag. */
    void noteTypedef(String name, CType type) {
        if ((type instanceof RecordType record && record.tag().isEmpty())
                || (type instanceof EnumType named && named.tag().isEmpty())) {
            firstNames.putIfAbsent(type, name);
        }
    }

    /** The tag of a struct, union or enum, or else its first typedef. It is null for any other type. */
    @Nullable
    String nameForLinkage(CType plain) {
        String[] words = StringUtils.split(plain.toString());
        boolean tagged = words.length == 2 && List.of("struct", "union", "enum").contains(words[0]);
        return tagged && !words[1].startsWith("{") ? words[1] : firstNames.get(plain);
    }

    /** Notes the attribute {@code address_space}, and gives a doubt if pointers into that space have another size. */
    @Nullable
    String noteAddressSpace(long space) {
        hasAddressSpaces = true;
        return platform.abi().dataLayout().pointerBits((int) space) == model.pointerSize() * Byte.SIZE
                ? null
                : Reasons.unmodelled("a pointer into address space " + space);
    }

    /** Whether any type has had the attribute {@code address_space}, which types do not keep. */
    boolean hasAddressSpaces() {
        return hasAddressSpaces;
    }

    /** A pointer to a block, which points at the block's literal and not at code. */
    CType block(CType function) {
        CType literal = new OpaqueType("block", Reasons.unmodelled("the literal of a block"));
        return new AliasType(function.declare("(^)"), model.pointerTo(literal));
    }

    /** The type as it is now known, under the same name and qualifiers. */
    CType resolve(CType type) {
        CType plain = type.canonical();
        boolean isTagged = plain instanceof OpaqueType || plain instanceof RecordType || plain instanceof EnumType;
        CType latest = isTagged ? successors.get(plain) : null;
        if (latest == null) {
            return type;
        }
        for (CType next = latest; next != null; next = successors.get(next)) {
            latest = next;
        }
        if (type instanceof QualifiedType qualified) {
            return new QualifiedType(qualified.qualifiers(), resolve(qualified.type()));
        }
        if (type instanceof AliasType alias) {
            return alias.isComplete() && alias.isAlignmentRequested()
                    ? new AliasType(alias.name(), latest, alias.alignment())
                    : new AliasType(alias.name(), latest);
        }
        return latest;
    }

    void replace(CType type, CType successor) {
        successors.put(type, successor);
    }

    /** Makes a struct, union or enum unknown from now on. */
    void obscure(CType type, String reason) {
        CType latest = resolve(type);
        if (latest.isComplete()) {
            replace(latest.canonical(), new OpaqueType(latest.toString(), reason));
        }
    }

    /** An unknown type in place of {@code type}, if there is a doubt. It still declares a function if that did. */
    CType doubted(CType type, @Nullable String doubt) {
        if (doubt == null) {
            return type;
        }
        OpaqueType unknown = new OpaqueType(Reasons.shortened(type.toString()), doubt);
        if (isFunction(type)) {
            functions.add(unknown);
        } else if (isDoubtedCallback(type)
                || (type.canonical() instanceof PointerType pointer && isFunction(pointer.pointee()))) {
            callbacks.add(unknown);
        }
        return unknown;
    }

    /** Why a type has no layout, if that is for lack of knowledge. */
    static @Nullable String doubtOf(CType type) {
        return type.canonical() instanceof OpaqueType opaque ? opaque.reason() : null;
    }

    /** The integer type that a type is or, for an enum, stands on. */
    static @Nullable ScalarType integerOf(CType type) {
        CType plain = type.canonical() instanceof EnumType named ? named.underlying() : type.canonical();
        return plain instanceof ScalarType scalar && scalar.isInteger() ? scalar : null;
    }

    boolean isFunction(CType type) {
        CType plain = type.canonical();
        return plain instanceof FunctionType || (plain instanceof OpaqueType && functions.contains(plain));
    }

    /** Whether a type is unknown, but stands for a pointer to a function. */
    boolean isDoubtedCallback(CType type) {
        return callbacks.contains(type.canonical());
    }

    CType scalar(ScalarKind kind) {
        if ((kind == ScalarKind.FP16 || kind == ScalarKind.BFLOAT16) && !model.has(kind)) {
            return new OpaqueType(
                    kind.spelling(),
                    Reasons.unmodelled("for " + model.release() + " on this target, the type " + kind.spelling()));
        }
        return model.has(kind)
                ? model.scalar(kind)
                : new OpaqueType(kind.spelling(), model.release() + " has no " + kind.spelling() + " on this target");
    }

    CType bitInt(int width, boolean signed) {
        String name = (signed ? "" : "unsigned ") + "_BitInt(" + width + ")";
        String reason = model.maxBitIntWidth() == 0
                ? Reasons.unmodelled("for " + model.release() + " on this target, _BitInt")
                : "the width of '" + name + "' must be from 1 to " + model.maxBitIntWidth();
        return model.bitInt(width, signed).orElse(new OpaqueType(name, reason));
    }

    /** The floating type of a name such as {@code _Float128}. None is a keyword here, since glibc may declare them. */
    @Nullable
    CType extendedFloat(String name) {
        if (name.startsWith("_")) {
            for (ScalarKind kind : ScalarKind.values()) {
                if (kind.spelling().equals(name)) {
                    return scalar(kind);
                }
            }
        }
        return null;
    }

    /** Qualifiers as a type spells them, with one more unless it is among them. */
    static String withQualifier(String qualifiers, String word) {
        return qualifiers.isEmpty()
                ? word
                : List.of(StringUtils.split(qualifiers)).contains(word) ? qualifiers : qualifiers + " " + word;
    }

    CType qualified(CType type, String qualifiers) {
        if (qualifiers.isEmpty()) {
            return type;
        }
        // Only those with an underscore can change a layout.
        if (qualifiers.indexOf('_') < 0) {
            return new QualifiedType(qualifiers, type);
        }
        List<String> plain = new ArrayList<>(List.of(StringUtils.split(qualifiers)));
        CType sized =
                plain.contains(model.pointerSize() == Integer.BYTES ? "__ptr64" : "__ptr32") ? resized(type) : type;
        CType inner = plain.remove(ATOMIC) ? atomic(sized) : sized;
        return plain.isEmpty() ? inner : new QualifiedType(String.join(" ", plain), inner);
    }

    /** A pointer of 4 bytes on a 64-bit target, or of 8 on a 32-bit one. */
    private CType resized(CType type) {
        int size = model.pointerSize() == Integer.BYTES ? Long.BYTES : Integer.BYTES;
        return type.canonical() instanceof PointerType pointer && model.sizedPointers()
                ? new PointerType(pointer.pointee(), size, size)
                : doubted(type, Reasons.unmodelled("a pointer of another size than the target's"));
    }

    private CType atomic(CType type) {
        CType atomic = type.isComplete() ? model.atomic(type).orElse(null) : null;
        if (atomic != null) {
            return atomic;
        }
        String name = Reasons.shortened("_Atomic(" + type + ")");
        return new OpaqueType(name, Objects.requireNonNullElse(doubtOf(type), Reasons.unmodelled("'" + name + "'")));
    }

    /**
     * An array type.
     *
     * @param doubt why the length is not known
     * @throws IllegalArgumentException if C allows no such array
     */
    CType array(CType element, OptionalLong length, @Nullable String doubt) {
        String reason = doubt != null ? doubt : doubtOf(element);
        if (reason == null && element.size() > 0 && length.orElse(0) > model.maxObjectSize() / element.size()) {
            reason = "an array exceeds the limit of " + model.maxObjectSize() + " bytes in a value";
        }
        if (reason == null
                && element.size() % element.alignment() != 0
                && !Quirks.ARRAYS_IGNORE_ELEMENT_ALIGNMENT.holds(model)) {
            reason = Reasons.unmodelled("an array whose elements are smaller than their alignment");
        }
        if (reason == null
                && AliasType.isAtomic(element)
                && Quirks.ARRAY_DROPS_ATOMIC_ALIGNMENT.holds(model)
                && isRealigned(element)) {
            reason = Reasons.unmodelled("an array of a type that _Atomic realigns");
        }
        if (reason == null) {
            return new ArrayType(element, length);
        }
        OpaqueType unknown = new OpaqueType(Reasons.shortened(element.declare("[]")), reason);
        decayed.put(unknown, model.pointerTo(element));
        return unknown;
    }

    /** Whether any of the typedefs and qualifiers that make a type changes the alignment, even if another restores it. */
    private static boolean isRealigned(CType type) {
        CType inner = type;
        while (inner.alignment() == type.alignment()) {
            if (inner instanceof AliasType alias) {
                inner = alias.target();
            } else if (inner instanceof QualifiedType qualified) {
                inner = qualified.type();
            } else {
                return false;
            }
        }
        return true;
    }

    /** A function type whose parameters are not known. */
    CType unknownFunction(CType result, String doubt) {
        CType unknown = doubted(new FunctionType(result, List.of(), true), doubt);
        decayed.put(unknown, model.pointerTo(unknown));
        return unknown;
    }

    /** The pointer that an array or a function becomes as a parameter or an operand; any other type unchanged. */
    CType decay(CType type) {
        CType plain = type.canonical();
        if (plain instanceof ArrayType array) {
            return model.pointerTo(array.element());
        }
        if (plain instanceof FunctionType) {
            return model.pointerTo(type);
        }
        return plain instanceof OpaqueType ? Objects.requireNonNullElse(decayed.get(plain), type) : type;
    }

    /** Whether two types are sure to be laid out and passed alike. What pointers point to does not count. */
    @SuppressWarnings("ReferenceEquality")
    boolean passedAlike(CType first, CType second) {
        CType a = resolve(first).canonical();
        CType b = resolve(second).canonical();
        if (a instanceof RecordType union && union.isTransparent() && !(b instanceof RecordType)) {
            return passedAlike(union.fields().get(0).type(), b);
        }
        if (b instanceof RecordType union && union.isTransparent() && !(a instanceof RecordType)) {
            return passedAlike(b, a);
        }
        if (a instanceof PointerType || a instanceof ArrayType) {
            return a.getClass() == b.getClass() && a.size() == b.size();
        }
        if (a instanceof FunctionType x && b instanceof FunctionType y) {
            boolean alike = x.variadic() == y.variadic()
                    && x.parameters().size() == y.parameters().size()
                    && passedAlike(x.result(), y.result());
            for (int i = 0; alike && i < x.parameters().size(); i++) {
                alike = passedAlike(
                        x.parameters().get(i).type(), y.parameters().get(i).type());
            }
            return alike;
        }
        ScalarType integer = integerOf(a);
        if (integer != null) {
            ScalarType other = integerOf(b);
            return other != null
                    && integer.width() == other.width()
                    && integer.signed() == other.signed()
                    && AliasType.bitIntWidth(first).equals(AliasType.bitIntWidth(second));
        }
        if (a instanceof RecordType) {
            // As in C, two definitions are two types even if they have the same members.
            return a == b;
        }
        return (a instanceof OpaqueType || b instanceof OpaqueType)
                ? a.toString().equals(b.toString())
                : a.equals(b);
    }
}
