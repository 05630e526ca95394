package dev.abikit.core.ctype;

import dev.abikit.core.ctype.layout.Alignments;
import dev.abikit.core.ctype.layout.RecordLayout;
import dev.abikit.core.type.FloatType;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a {@link DataModel.Builder} has been told. A model keeps a copy of its own, which it never changes. */
final class Choices {
    /** The choices that are either made or not. Each is described at the builder's method of the same name. */
    enum Flag {
        SHORT_ENUMS,
        UNNAMED_BIT_FIELDS_ALIGN,
        MICROSOFT_LAYOUT,
        MICROSOFT_RECORDS,
        MICROSOFT_BIT_FIELDS,
        MICROSOFT_EXTENSIONS,
        MS_STRUCT_ATTRIBUTE,
        PACKED_RECORDS,
        SIZED_POINTERS,
        THREE_LANES_AS_FOUR,
        IGNORES_EMPTY_CLASSES,
        VECTORS_AS_INTEGERS
    }

    CompilerRelease release;
    final Set<Flag> flags = new HashSet<>();
    final Map<ScalarKind, ScalarType> scalars = new EnumMap<>(ScalarKind.class);

    final Map<ScalarKind, Integer> preferredAlignments = new HashMap<>();
    final Map<String, ScalarKind> typedefs = new HashMap<>();
    final Set<String> neutralAttributes = new HashSet<>();
    final Set<String> conventions = new HashSet<>();
    final Set<String> vectorAttributes = new HashSet<>();
    /** The choices that only some releases make. A model applies them to its copy. */
    final List<Map.Entry<Quirk, Consumer<DataModel.Builder>>> conditional = new ArrayList<>();

    ByteOrder byteOrder = ByteOrder.LITTLE_ENDIAN;
    PointerType voidPointer = new PointerType(VoidType.VOID, 4, 4);
    int wordSize;
    int largestAlignment = 16;
    int biggestAlignment;
    int maxVectorAlignment = Alignments.MAX;
    int maxAtomicAlignment;
    int maxBitIntWidth;
    int maxBitIntAlignment;
    int pack = RecordLayout.NO_PACK;

    @Nullable
    Function<DataModel, CType> vaList;

    @Nullable
    BiFunction<DataModel, String, Optional<CType>> builtinTypes;

    Choices(CompilerRelease release) {
        this.release = release;
    }

    /** Adds a type. A signed integer type brings its unsigned twin, and a float has the IEEE format of its size. */
    void addScalar(ScalarKind kind, int size, int alignment) {
        if (kind.isFloating()) {
            addFloating(kind, ieeeFormat(kind, size), size, alignment);
            return;
        }
        ScalarKind twin = kind.unsigned();
        scalars.put(twin, new ScalarType(twin, size, alignment, false));
        scalars.put(kind, new ScalarType(kind, size, alignment, kind != twin));
    }

    void addFloating(ScalarKind kind, FloatType format, int size, int alignment) {
        if (!kind.isFloating() || format.bits() > size * Byte.SIZE) {
            throw new IllegalArgumentException(kind.spelling() + " of " + size + " bytes cannot hold " + format);
        }
        scalars.put(kind, new ScalarType(kind, size, alignment, true, Optional.of(format)));
    }

    private static FloatType ieeeFormat(ScalarKind kind, int size) {
        return switch (size) {
            case 2 -> kind == ScalarKind.BFLOAT16 ? FloatType.BFLOAT : FloatType.HALF;
            case 4 -> FloatType.FLOAT;
            case 8 -> FloatType.DOUBLE;
            default -> FloatType.FP128;
        };
    }

    /** These choices, followed by the conditional ones whose quirk the release has. */
    Choices forItsRelease() {
        if (conditional.isEmpty()) {
            return this;
        }
        DataModel ofRelease = new DataModel(new Choices(release));
        Choices settled = copy();
        for (Map.Entry<Quirk, Consumer<DataModel.Builder>> choice : conditional) {
            if (choice.getKey().holds(ofRelease)) {
                choice.getValue().accept(new DataModel.Builder(settled));
            }
        }
        return settled;
    }

    /** Everything that tells one model from another. The two functions follow from the target, and cannot be compared. */
    List<Object> facts() {
        return List.of(
                release.family(),
                release.version(),
                flags,
                scalars,
                preferredAlignments,
                typedefs,
                neutralAttributes,
                conventions,
                vectorAttributes,
                byteOrder,
                voidPointer,
                wordSize,
                largestAlignment,
                biggestAlignment,
                maxVectorAlignment,
                maxAtomicAlignment,
                maxBitIntWidth,
                maxBitIntAlignment,
                pack);
    }

    Choices copy() {
        Choices copy = new Choices(release);
        copy.flags.addAll(flags);
        copy.scalars.putAll(scalars);

        copy.preferredAlignments.putAll(preferredAlignments);
        copy.typedefs.putAll(typedefs);
        copy.neutralAttributes.addAll(neutralAttributes);
        copy.conventions.addAll(conventions);
        copy.vectorAttributes.addAll(vectorAttributes);
        copy.conditional.addAll(conditional);
        copy.byteOrder = byteOrder;
        copy.voidPointer = voidPointer;
        copy.wordSize = wordSize;
        copy.largestAlignment = largestAlignment;
        copy.biggestAlignment = biggestAlignment;
        copy.maxVectorAlignment = maxVectorAlignment;
        copy.maxAtomicAlignment = maxAtomicAlignment;
        copy.maxBitIntWidth = maxBitIntWidth;
        copy.maxBitIntAlignment = maxBitIntAlignment;
        copy.pack = pack;
        copy.vaList = vaList;
        copy.builtinTypes = builtinTypes;
        return copy;
    }
}
