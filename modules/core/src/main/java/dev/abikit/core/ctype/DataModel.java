package dev.abikit.core.ctype;

import dev.abikit.core.ctype.Choices.Flag;
import dev.abikit.core.ctype.layout.Alignments;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.Limit;
import dev.abikit.core.type.FloatType;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a target and a compiler decide about C's types. A target supplies it; it makes the basic types. */
public final class DataModel {

    /** {@code _Atomic} raises a type's alignment, but never pads the type. */
    private static final Quirk ATOMICS_KEEP_THEIR_SIZE = Quirk.of(CCompiler.GCC);

    /** {@code -fpack-struct} acts as the attribute {@code packed}, rather than as {@code #pragma pack(1)}. */
    private static final Quirk PACK_STRUCT_IS_PACKED = Quirk.of(CCompiler.GCC);

    /** The choices as they were stated, without those that {@link Builder#where} adds for this release. */
    private final Choices stated;

    private final Choices choices;
    private final ModelAlignments alignments;
    private final CType vaList;

    DataModel(Choices stated) {
        this.stated = stated;
        this.choices = stated.forItsRelease();
        this.alignments = new ModelAlignments(this, choices);
        this.vaList = choices.vaList == null ? choices.voidPointer : choices.vaList.apply(this);
    }

    /**
     * Starts from ILP32, little-endian, with natural alignments, a signed {@code char}, an 8-byte {@code long double}
     * and {@code void *} for {@code va_list}. There is no {@code __int128} and no {@code _FloatN} until it is given.
     */
    public static Builder builder(CCompiler compiler) {
        return UsualModels.ilp32(new Builder(new Choices(CompilerRelease.newest(compiler))));
    }

    /**
     * Starts from LP64 as most 64-bit processors have it on Linux: with {@code __int128}, a 16-byte IEEE {@code long double},
     * 16-byte atomics, and GCC's {@code _FloatN} or Clang's {@code _BitInt}. A placer adds the C library's typedefs.
     */
    public static Builder lp64(CCompiler compiler) {
        return UsualModels.lp64(builder(compiler), compiler);
    }

    /** A builder that starts from this model, as a compiler's options start from the target's defaults. */
    public Builder toBuilder() {
        return new Builder(stated.copy());
    }

    /** The family of the compiler that the model follows. */
    public CCompiler compiler() {
        return choices.release.family();
    }

    /** The compiler that the model follows, with its version. */
    public CompilerRelease release() {
        return choices.release;
    }

    /** Refuses a type that was made for another data model, and is not the same in this one. */
    void requireOwn(CType type) {
        if (!isOwn(Alignments.elementOf(type))) {
            throw new UnsupportedException("the type '" + type + "' was made for another data model");
        }
    }

    private boolean isOwn(CType plain) {
        if (plain instanceof ScalarType scalar) {
            return scalar.isBitPrecise()
                    ? choices.maxBitIntWidth > 0
                    : scalar.equals(choices.scalars.get(scalar.kind()));
        }
        if (plain instanceof PointerType pointer) {
            return pointer.size() == pointerSize()
                    || (sizedPointers() && (pointer.size() == Integer.BYTES || pointer.size() == Long.BYTES));
        }
        if (plain instanceof RecordType record) {
            return equals(record.model());
        }
        if (plain instanceof EnumType enumeration) {
            return isOwn(enumeration.underlying());
        }
        if (plain instanceof ComplexType complex) {
            return isOwn(complex.element());
        }
        return plain instanceof VectorType vector ? isOwn(vector.element()) : !(plain instanceof IrType);
    }

    public ByteOrder byteOrder() {
        return choices.byteOrder;
    }

    /** Whether the target has the type. It has all those of standard C. */
    public boolean has(ScalarKind kind) {
        return choices.scalars.containsKey(kind);
    }

    /** The type of a kind, which the target must {@linkplain #has have}. */
    public ScalarType scalar(ScalarKind kind) {
        ScalarType type = choices.scalars.get(kind);
        if (type == null) {
            throw new IllegalArgumentException("this target has no " + kind.spelling());
        }
        return type;
    }

    /** The integer type of a size: {@code int} if it fits, and otherwise the one of lowest rank. */
    public Optional<ScalarType> integer(long size, boolean signed) {
        return Scalars.integer(size, signed, this);
    }

    public PointerType pointerTo(CType pointee) {
        return new PointerType(pointee, choices.voidPointer.size(), choices.voidPointer.alignment());
    }

    /** A vector as the target aligns it. Its {@linkplain CType#canonical canonical type} is a {@link VectorType}. */
    public CType vector(ScalarType element, int length) {
        VectorType vector = new VectorType(element, length);
        int alignment = canonicalAlignment(vector);
        return alignment == vector.alignment() ? vector : AliasType.realigned(vector, alignment);
    }

    /**
     * The type {@code _BitInt(width)}, if the target has it. Its canonical type is the scalar that holds it, and
     * {@link AliasType#bitIntWidth} gives the width back.
     */
    public Optional<CType> bitInt(int width, boolean signed) {
        return width < 1 || width > choices.maxBitIntWidth
                ? Optional.empty()
                : Optional.of(Scalars.bitInt(width, signed, choices.maxBitIntAlignment));
    }

    /** The {@code _Atomic} form of a complete type, unless its layout is {@linkplain Builder#maxAtomicAlignment unknown}. */
    public Optional<CType> atomic(CType type) {
        if (AliasType.isAtomic(type)) {
            return Optional.of(type);
        }
        return ATOMICS_KEEP_THEIR_SIZE.holds(this)
                ? Optional.of(Atomics.ofGcc(type, this))
                : Atomics.ofClang(type, this, choices.maxAtomicAlignment);
    }

    /** The widest {@code _BitInt}, or 0 if the target has none. */
    public int maxBitIntWidth() {
        return choices.maxBitIntWidth;
    }

    /**
     * The alignment of a type without the {@code aligned} attribute of a typedef or of the record itself. Attributes
     * and packing of members count.
     */
    public int naturalAlignment(CType type) {
        return alignments.natural(type);
    }

    /** The alignment of a type without that of its own typedefs. */
    public int canonicalAlignment(CType type) {
        return alignments.canonical(type);
    }

    /** The alignment of a variable of the type, which is {@code __alignof__}. It may exceed that of a member. */
    public int preferredAlignment(CType type) {
        return alignments.preferred(type);
    }

    public int pointerSize() {
        return (int) choices.voidPointer.size();
    }

    /** The size of a general register. */
    public int wordSize() {
        return choices.wordSize == 0 ? pointerSize() : choices.wordSize;
    }

    /** What the {@code aligned} attribute means with no argument. */
    public int largestAlignment() {
        return choices.largestAlignment;
    }

    /** GCC's {@code __BIGGEST_ALIGNMENT__}: the most that any instruction needs. */
    public int biggestAlignment() {
        return Math.max(choices.biggestAlignment, choices.largestAlignment);
    }

    /** The size of the largest object: what {@code ptrdiff_t} can count, and at most {@link Limit#VALUE_BYTES}. */
    public long maxObjectSize() {
        return pointerSize() >= Long.BYTES ? Limit.VALUE_BYTES.maximum() : (1L << (pointerSize() * Byte.SIZE - 1)) - 1;
    }

    /** Whether an enumeration takes the smallest integer type that holds its values, rather than at least an int. */
    public boolean shortEnums() {
        return is(Flag.SHORT_ENUMS);
    }

    /** Whether a C++ class with no data takes no place in a call. Under the Itanium ABI it travels as a struct of one byte does. */
    public boolean ignoresEmptyClasses() {
        return is(Flag.IGNORES_EMPTY_CLASSES);
    }

    /** See {@link Builder#microsoftRecords()}. */
    public boolean microsoftRecords() {
        return is(Flag.MICROSOFT_RECORDS);
    }

    /** See {@link Builder#microsoftExtensions()}. */
    public boolean microsoftExtensions() {
        return is(Flag.MICROSOFT_EXTENSIONS);
    }

    /** Whether an attribute is one of the target's own that changes neither a layout nor a placement. */
    public boolean isNeutralAttribute(String name) {
        return choices.neutralAttributes.contains(name);
    }

    /** Whether {@code __ptr32} and {@code __ptr64} resize a pointer: see {@link Builder#sizedPointers()}. */
    public boolean sizedPointers() {
        return is(Flag.SIZED_POINTERS) && microsoftExtensions();
    }

    /** See {@link Builder#threeLanesAsFour()}. */
    public boolean threeLanesAsFour() {
        return is(Flag.THREE_LANES_AS_FOUR);
    }

    /** See {@link Builder#conventions}. */
    public boolean isConvention(String attribute) {
        return choices.conventions.contains(attribute);
    }

    /** See {@link Builder#vectorAttributes}. */
    public boolean isVectorAttribute(String attribute) {
        return choices.vectorAttributes.contains(attribute);
    }

    boolean is(Flag flag) {
        return choices.flags.contains(flag);
    }

    int pack() {
        return choices.pack;
    }

    CType vaList() {
        return vaList;
    }

    /**
     * The meaning of a name such as {@code size_t} or {@code uint32_t}, or of a type that is built into the compiler.
     * Names that depend on the C library or on feature macros, such as {@code off_t}, have none unless the target gave
     * one.
     */
    public Optional<CType> standardTypedef(String name) {
        ScalarKind given = choices.typedefs.get(name);
        Optional<? extends CType> type =
                given != null ? Optional.of(scalar(given)) : StandardTypedefs.meaningOf(name, this);
        if (type.isEmpty() && choices.builtinTypes != null) {
            type = choices.builtinTypes.apply(this, name);
        }
        return type.isPresent() ? Optional.of(new AliasType(name, type.get())) : Optional.empty();
    }

    /** The type in which a value is passed after an ellipsis: C's default argument promotions. */
    public CType promote(CType type) {
        return Scalars.promote(type, this);
    }

    /** Whether a builder was given a meaning for a {@linkplain #standardTypedef standard typedef}. */
    public boolean statesTypedef(String name) {
        return choices.typedefs.containsKey(name);
    }

    /** Two models are equal if they were given the same choices. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof DataModel that && choices.facts().equals(that.choices.facts()));
    }

    @Override
    public int hashCode() {
        return choices.scalars.hashCode();
    }

    /** States how a target differs from the defaults of {@link #builder}. */
    public static final class Builder {
        private final Choices choices;

        Builder(Choices choices) {
            this.choices = choices;
        }

        /** Follows another version of the compiler. */
        public Builder version(int version) {
            choices.release = new CompilerRelease(choices.release.family(), version);
            return this;
        }

        /**
         * Makes choices for only the releases that have a quirk, as in {@code where(HAS_BIT_INT, m -> m.bitInts(128, 8))}.
         * They are made in order, after all the others.
         */
        public Builder where(Quirk quirk, Consumer<Builder> onlyThen) {
            choices.conditional.add(Map.entry(quirk, onlyThen));
            return this;
        }

        public Builder byteOrder(ByteOrder order) {
            choices.byteOrder = order;
            return this;
        }

        /** The size and alignment of every pointer. */
        public Builder pointer(int size, int alignment) {
            choices.voidPointer = new PointerType(VoidType.VOID, size, Alignments.check(alignment));
            return this;
        }

        /** Gives the target a type, and with a signed integer type its unsigned twin. A float has the IEEE format of its size. */
        public Builder scalar(ScalarKind kind, int size, int alignment) {
            choices.addScalar(kind, size, alignment);
            return this;
        }

        /** Gives the target a floating type whose format does not follow from its size. Padding comes last. */
        public Builder floating(ScalarKind kind, FloatType format, int size, int alignment) {
            choices.addFloating(kind, format, size, alignment);
            return this;
        }

        /**
         * The alignment that a scalar and its unsigned twin have outside a record, if that is more than within one. A {@code
         * _BitInt} has it only if that is its size.
         */
        public Builder preferredAlignment(ScalarKind kind, int alignment) {
            choices.preferredAlignments.put(kind, Alignments.check(alignment));
            choices.preferredAlignments.put(kind.unsigned(), alignment);
            return this;
        }

        /** The size of a general register, if it is not that of a pointer. */
        public Builder wordSize(int size) {
            choices.wordSize = size;
            return this;
        }

        /** See {@link DataModel#largestAlignment()}. The default is 16. */
        public Builder largestAlignment(int alignment) {
            choices.largestAlignment = Alignments.check(alignment);
            return this;
        }

        /** See {@link DataModel#biggestAlignment()}, if wide vector registers take it past the largest alignment. */
        public Builder biggestAlignment(int alignment) {
            choices.biggestAlignment = Alignments.check(alignment);
            return this;
        }

        /** Aligns a vector of integers, as a member, like the integer of its size: GCC does if no register holds it. */
        public Builder vectorsAsIntegers() {
            return set(Flag.VECTORS_AS_INTEGERS);
        }

        /** A vector is aligned to its size, but to no more than this. */
        public Builder maxVectorAlignment(int alignment) {
            choices.maxVectorAlignment = Alignments.check(alignment);
            return this;
        }

        /**
         * The size of the largest {@code _Atomic} type that Clang pads to a power of two and aligns to its size. Until it
         * is given, only types that already are so can be atomic. GCC goes by {@link #largestAlignment} instead.
         */
        public Builder maxAtomicAlignment(int alignment) {
            choices.maxAtomicAlignment = Alignments.check(alignment);
            return this;
        }

        /**
         * Gives the target {@code _BitInt}. Each takes a power of two of bytes up to {@code maxAlignment}, and beyond
         * that a multiple of it. The lowering must then pass or refuse {@link ScalarKind#BIT_INT} and its twin.
         */
        public Builder bitInts(int maxWidth, int maxAlignment) {
            choices.maxBitIntWidth = maxWidth;
            choices.maxBitIntAlignment = Alignments.check(maxAlignment);
            return this;
        }

        /** Makes plain {@code char} unsigned. */
        public Builder unsignedChar() {
            choices.scalars.put(ScalarKind.CHAR, new ScalarType(ScalarKind.CHAR, 1, 1, false));
            return this;
        }

        /** Makes plain {@code char} signed, as it is by default. */
        public Builder signedChar() {
            return scalar(ScalarKind.CHAR, 1, 1);
        }

        /** See {@link DataModel#ignoresEmptyClasses()}. */
        public Builder ignoreEmptyClasses() {
            return set(Flag.IGNORES_EMPTY_CLASSES);
        }

        /** See {@link DataModel#shortEnums()}. */
        public Builder shortEnums() {
            return set(Flag.SHORT_ENUMS);
        }

        /** Makes an enumeration at least as large as an {@code int}, as it is by default. */
        public Builder intEnums() {
            choices.flags.remove(Flag.SHORT_ENUMS);
            return this;
        }

        /** Lets an unnamed bit-field, even of width 0, align its record as a named one does. */
        public Builder unnamedBitFieldsAlign() {
            return set(Flag.UNNAMED_BIT_FIELDS_ALIGN);
        }

        /** Lays records out as Microsoft's compiler does. */
        public Builder microsoftLayout() {
            return set(Flag.MICROSOFT_LAYOUT);
        }

        /**
         * All of Microsoft's C: its {@linkplain #microsoftLayout() layout}, its {@linkplain #microsoftExtensions()
         * extensions}, {@code __declspec(align)}, and enumerations that are always an {@code int}.
         */
        public Builder microsoftRecords() {
            return set(Flag.MICROSOFT_RECORDS).microsoftLayout().microsoftExtensions();
        }

        /** Gives every record {@code ms_struct} unless it says {@code gcc_struct}: the option {@code -mms-bitfields}. */
        public Builder microsoftBitFields() {
            return set(Flag.MICROSOFT_BIT_FIELDS).msStructAttribute();
        }

        /** Gives a record {@code ms_struct} only if it says so: the option {@code -mno-ms-bitfields}. */
        public Builder gnuBitFields() {
            choices.flags.remove(Flag.MICROSOFT_BIT_FIELDS);
            return this;
        }

        /** Makes a member of any record type anonymous if it has no name: the option {@code -fms-extensions}. */
        public Builder microsoftExtensions() {
            return set(Flag.MICROSOFT_EXTENSIONS);
        }

        /** Gives the target pointers of both 4 and 8 bytes, which Microsoft's extensions spell {@code __ptr32} and {@code __ptr64}. */
        public Builder sizedPointers() {
            return set(Flag.SIZED_POINTERS);
        }

        /** Says that Clang passes a vector of three 4-byte lanes as it does one of four. Otherwise such a value is refused. */
        public Builder threeLanesAsFour() {
            return set(Flag.THREE_LANES_AS_FOUR);
        }

        /** Lets GCC heed {@code ms_struct}, which it ignores on most targets. Clang heeds it on all. */
        public Builder msStructAttribute() {
            return set(Flag.MS_STRUCT_ATTRIBUTE);
        }

        /** Packs every record: the option {@code -fpack-struct}, which for Clang is {@code -fpack-struct=1}. */
        public Builder packStructs() {
            return PACK_STRUCT_IS_PACKED.holds(build()) ? set(Flag.PACKED_RECORDS) : packStructs(1);
        }

        /** Caps the alignment of members where no {@code #pragma pack} does: the option {@code -fpack-struct=N}. */
        public Builder packStructs(int alignment) {
            choices.pack = Alignments.check(alignment);
            return this;
        }

        /** Defines {@code __builtin_va_list} in terms of the model's other types. */
        public Builder vaList(Function<DataModel, CType> definition) {
            choices.vaList = definition;
            return this;
        }

        /**
         * Gives a {@linkplain DataModel#standardTypedef standard typedef} the meaning that the processor's ABI has for it. A placer
         * adds the typedefs that the system and its C library decide, which take precedence.
         */
        public Builder typedef(String name, ScalarKind kind) {
            choices.typedefs.put(name, kind);
            return this;
        }

        /**
         * Gives the meaning of the target's built-in type names. It is asked about each name that has no other meaning.
         * An {@link OpaqueType} refuses a value of the type, with its reason.
         */
        public Builder builtinTypes(BiFunction<DataModel, String, Optional<CType>> meaning) {
            choices.builtinTypes = meaning;
            return this;
        }

        /** Names attributes for {@link DataModel#isNeutralAttribute}, without their optional underscores. */
        public Builder neutralAttributes(String... names) {
            choices.neutralAttributes.addAll(List.of(names));
            return this;
        }

        /**
         * Names the attributes that choose a calling convention, and so are {@linkplain FunctionType#conventions() part
         * of a function's type}. One that only spells the default, or that the compiler ignores, is neutral instead.
         */
        public Builder conventions(String... attributes) {
            choices.conventions.addAll(List.of(attributes));
            return this;
        }

        /** Names the target's attributes that make a vector of a number of elements. */
        public Builder vectorAttributes(String... attributes) {
            choices.vectorAttributes.addAll(List.of(attributes));
            return this;
        }

        public DataModel build() {
            return new DataModel(choices.copy());
        }

        private Builder set(Flag flag) {
            choices.flags.add(flag);
            return this;
        }
    }
}
