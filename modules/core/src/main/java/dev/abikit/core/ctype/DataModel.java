package dev.abikit.core.ctype;

import dev.abikit.core.diag.Limit;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a target and a compiler decide about C's types. A target supplies it; it makes the basic types. */
public final class DataModel {
    private static final List<ScalarKind> BY_PREFERENCE = List.of(
            ScalarKind.INT,
            ScalarKind.SIGNED_CHAR,
            ScalarKind.SHORT,
            ScalarKind.LONG,
            ScalarKind.LONG_LONG,
            ScalarKind.INT128);

    private final CCompiler compiler;
    private final ByteOrder byteOrder;
    private final Map<ScalarKind, ScalarType> scalars;
    private final PointerType voidPointer;
    private final int wordSize;
    private final int largestAlignment;
    private final boolean shortEnums;
    private final Map<String, ScalarKind> typedefs;
    private final Set<String> neutralAttributes;
    private final CType vaList;

    private DataModel(Builder builder) {
        compiler = builder.compiler;
        byteOrder = builder.byteOrder;
        scalars = new EnumMap<>(builder.scalars);
        voidPointer = builder.voidPointer;
        wordSize = builder.wordSize == 0 ? (int) voidPointer.size() : builder.wordSize;
        largestAlignment = builder.largestAlignment;
        shortEnums = builder.shortEnums;
        typedefs = Map.copyOf(builder.typedefs);
        neutralAttributes = Set.copyOf(builder.neutralAttributes);
        vaList = builder.vaList == null ? voidPointer : builder.vaList.apply(this);
    }

    /**
     * Starts from ILP32, little-endian, with natural alignments, a signed {@code char}, an 8-byte {@code long double}
     * and {@code void *} for {@code va_list}. There is no {@code __int128} and no {@code _FloatN} until it is given.
     */
    public static Builder builder(CCompiler compiler) {
        return new Builder(compiler);
    }

    public CCompiler compiler() {
        return compiler;
    }

    public ByteOrder byteOrder() {
        return byteOrder;
    }

    /** Whether the target has the type. It has all those of standard C. */
    public boolean has(ScalarKind kind) {
        return scalars.containsKey(kind);
    }

    /** The type of a kind, which the target must {@linkplain #has have}. */
    public ScalarType scalar(ScalarKind kind) {
        ScalarType type = scalars.get(kind);
        if (type == null) {
            throw new IllegalArgumentException("this target has no " + kind.spelling());
        }
        return type;
    }

    /** The integer type of a size: {@code int} if it fits, and otherwise the one of lowest rank. */
    public Optional<ScalarType> integer(long size, boolean signed) {
        for (ScalarKind kind : BY_PREFERENCE) {
            if (has(kind) && scalar(kind).size() == size) {
                return Optional.of(scalar(signed ? kind : kind.unsigned()));
            }
        }
        return Optional.empty();
    }

    public PointerType pointerTo(CType pointee) {
        return new PointerType(pointee, voidPointer.size(), voidPointer.alignment());
    }

    public int pointerSize() {
        return (int) voidPointer.size();
    }

    /** The size of a general register. */
    public int wordSize() {
        return wordSize;
    }

    /** What the {@code aligned} attribute means with no argument. */
    public int largestAlignment() {
        return largestAlignment;
    }

    /** The size of the largest object: what {@code ptrdiff_t} can count, and at most {@link Limit#VALUE_BYTES}. */
    public long maxObjectSize() {
        return pointerSize() >= Long.BYTES ? Limit.VALUE_BYTES.maximum() : (1L << (pointerSize() * Byte.SIZE - 1)) - 1;
    }

    /** Whether an enumeration takes the smallest integer type that holds its values, rather than at least an int. */
    public boolean shortEnums() {
        return shortEnums;
    }

    /** Whether an attribute is one of the target's own that changes neither a layout nor a placement. */
    public boolean isNeutralAttribute(String name) {
        return neutralAttributes.contains(name);
    }

    CType vaList() {
        return vaList;
    }

    /**
     * The meaning of a name such as {@code size_t} or {@code uint32_t}. Names that depend on the C library or on
     * feature macros, such as {@code off_t}, have none unless the target gave one.
     */
    public Optional<CType> standardTypedef(String name) {
        ScalarKind given = typedefs.get(name);
        Optional<? extends CType> type =
                given != null ? Optional.of(scalar(given)) : StandardTypedefs.meaningOf(name, this);
        return type.isPresent() ? Optional.of(new AliasType(name, type.get())) : Optional.empty();
    }

    /** The type in which a value is passed after an ellipsis: C's default argument promotions. */
    public CType promote(CType type) {
        CType plain = type.canonical() instanceof EnumType named ? named.underlying() : type.canonical();
        if (!(plain instanceof ScalarType scalar)) {
            return type;
        }
        if (scalar.kind() == ScalarKind.FLOAT) {
            return scalar(ScalarKind.DOUBLE);
        }
        if (scalar.kind().compareTo(ScalarKind.INT) >= 0) {
            return type;
        }
        ScalarType integer = scalar(ScalarKind.INT);
        return scalar.signed() || scalar.size() < integer.size() ? integer : scalar(ScalarKind.UNSIGNED_INT);
    }

    /** States how a target differs from the defaults of {@link #builder}. */
    public static final class Builder {
        private final CCompiler compiler;
        private final Map<ScalarKind, ScalarType> scalars = new EnumMap<>(ScalarKind.class);
        private final Map<String, ScalarKind> typedefs = new HashMap<>();
        private final List<String> neutralAttributes = new ArrayList<>();
        private ByteOrder byteOrder = ByteOrder.LITTLE_ENDIAN;
        private PointerType voidPointer = new PointerType(VoidType.VOID, 4, 4);
        private int wordSize;
        private int largestAlignment = 16;
        private boolean shortEnums;
        private @Nullable Function<DataModel, CType> vaList;

        private Builder(CCompiler compiler) {
            this.compiler = compiler;
            scalar(ScalarKind.BOOL, 1, 1);
            scalar(ScalarKind.CHAR, 1, 1);
            scalar(ScalarKind.SIGNED_CHAR, 1, 1);
            scalar(ScalarKind.SHORT, 2, 2);
            scalar(ScalarKind.INT, 4, 4);
            scalar(ScalarKind.LONG, 4, 4);
            scalar(ScalarKind.LONG_LONG, 8, 8);
            scalar(ScalarKind.FLOAT, 4, 4);
            scalar(ScalarKind.DOUBLE, 8, 8);
            scalar(ScalarKind.LONG_DOUBLE, 8, 8);
        }

        public Builder byteOrder(ByteOrder order) {
            byteOrder = order;
            return this;
        }

        /** The size and alignment of every pointer. */
        public Builder pointer(int size, int alignment) {
            voidPointer = new PointerType(VoidType.VOID, size, Alignments.check(alignment));
            return this;
        }

        /** Gives the target a type, and with a signed integer type its unsigned twin. */
        public Builder scalar(ScalarKind kind, int size, int alignment) {
            ScalarKind twin = kind.unsigned();
            scalars.put(twin, new ScalarType(twin, size, alignment, false));
            scalars.put(kind, new ScalarType(kind, size, alignment, kind != twin || kind.isFloating()));
            return this;
        }

        /** The size of a general register, if it is not that of a pointer. */
        public Builder wordSize(int size) {
            wordSize = size;
            return this;
        }

        /** See {@link DataModel#largestAlignment()}. The default is 16. */
        public Builder largestAlignment(int alignment) {
            largestAlignment = Alignments.check(alignment);
            return this;
        }

        /** Makes plain {@code char} unsigned. */
        public Builder unsignedChar() {
            scalars.put(ScalarKind.CHAR, new ScalarType(ScalarKind.CHAR, 1, 1, false));
            return this;
        }

        /** See {@link DataModel#shortEnums()}. */
        public Builder shortEnums() {
            shortEnums = true;
            return this;
        }

        /** Defines {@code __builtin_va_list} in terms of the model's other types. */
        public Builder vaList(Function<DataModel, CType> definition) {
            vaList = definition;
            return this;
        }

        /** Adds or replaces a {@linkplain DataModel#standardTypedef standard typedef}. */
        public Builder typedef(String name, ScalarKind kind) {
            typedefs.put(name, kind);
            return this;
        }

        /** Names attributes for {@link DataModel#isNeutralAttribute}, without their optional underscores. */
        public Builder neutralAttributes(String... names) {
            neutralAttributes.addAll(List.of(names));
            return this;
        }

        public DataModel build() {
            return new DataModel(this);
        }
    }
}
