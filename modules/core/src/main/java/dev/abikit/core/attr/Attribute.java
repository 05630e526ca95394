package dev.abikit.core.attr;

import dev.abikit.core.type.Name;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * One fact about a function, a result or a parameter.
 *
 * <p>Attributes are immutable values, ordered as LLVM prints them. {@code toString} gives the inline
 * spelling. A value that LLVM could not write and read back, such as an alignment that is no power of
 * two, is refused with an {@link IllegalArgumentException}.
 */
public sealed interface Attribute extends Comparable<Attribute> {
    /**
     * Returns an attribute without a value. As in older LLVM, {@code uwtable} alone means asynchronous
     * tables, and {@code byval}, {@code sret} and {@code inalloca} alone await {@link Attributes#withPointee}.
     */
    static Attribute of(AttrKind kind) {
        return kind == AttrKind.UW_TABLE ? new OfInteger(kind, IntegerPayloads.ASYNC_TABLES) : new Flag(kind);
    }

    /** Returns an attribute with an integer, packed as {@link OfInteger} describes. */
    static Attribute of(AttrKind kind, long value) {
        return new OfInteger(kind, value);
    }

    /** Returns an attribute with a type, such as {@code byval(i64)}. */
    static Attribute of(AttrKind kind, Type type) {
        return new OfType(kind, type);
    }

    /** Returns an attribute with a range, such as {@code range(i8 0, 2)}. */
    static Attribute of(AttrKind kind, IntegerRange range) {
        return new OfRange(kind, range);
    }

    /** Returns an attribute with a list of ranges, such as {@code initializes((0, 4), (8, 12))}. */
    static Attribute of(AttrKind kind, List<IntegerRange> ranges) {
        return new OfRanges(kind, ranges);
    }

    /** Returns a string attribute. An empty value is the same as none. */
    static Attribute of(String key, String value) {
        return new OfString(Name.of(key), Name.of(value));
    }

    /** Returns the spelling inside {@code attributes #0 = { ... }}, where {@code align 8} is {@code align=8}. */
    default String toGroupString() {
        return toString();
    }

    @Override
    default int compareTo(Attribute other) {
        return AttributeOrder.compare(this, other);
    }

    /** An attribute of a kind in the {@link AttrKind} table. */
    sealed interface Known extends Attribute {
        /** Returns this attribute's row of the table. */
        AttrKind kind();
    }

    /** An attribute that is only present or absent, such as {@code signext}. */
    record Flag(AttrKind kind) implements Known {
        public Flag {
            if (!OlderSpellings.impliedItsType(kind)) {
                requirePayload(kind, Payload.NONE);
            }
        }

        @Override
        public String toString() {
            return kind.keyword();
        }
    }

    /**
     * An attribute with an unsigned integer, packed as LLVM packs it.
     *
     * <ul>
     *   <li>{@code align}, {@code alignstack} and the two {@code dereferenceable} kinds hold bytes.
     *   <li>{@code hwreg} holds a register number from 1 to 65535.
     *   <li>{@code allocsize} and {@code vscale_range} hold their first number in the upper half and the
     *       second in the lower, where all ones stand for the lack of one in {@code allocsize}.
     *   <li>{@code uwtable} holds 1 for synchronous and 2 for asynchronous tables.
     *   <li>{@code denormal_fpenv} holds four bits for {@code float} above four for the other types: two for
     *       inputs above two for outputs, which count through ieee, preservesign, positivezero and dynamic.
     *   <li>{@code memory} holds {@link MemoryEffects#bits}.
     *   <li>{@code allockind} and {@code nofpclass} hold {@link NamedBits}. So does {@code captures}, twice:
     *       the lowest four bits for the result, and the next four for all else.
     * </ul>
     */
    record OfInteger(AttrKind kind, long value) implements Known {
        public OfInteger {
            requirePayload(kind, Payload.INTEGER);
            IntegerPayloads.check(kind, value);
        }

        @Override
        public String toGroupString() {
            return switch (kind) {
                case ALIGNMENT, STACK_ALIGNMENT, HWREG -> kind.keyword() + "=" + value;
                default -> toString();
            };
        }

        @Override
        public String toString() {
            return kind.keyword() + IntegerPayloads.spell(kind, value);
        }
    }

    /** An attribute with a type, which is that of the memory a pointer points to. */
    record OfType(AttrKind kind, Type type) implements Known {
        public OfType {
            requirePayload(kind, Payload.TYPE);
            if (type == SpecialType.VOID) {
                throw new IllegalArgumentException("'" + kind.keyword() + "' cannot have the type void");
            }
        }

        @Override
        public String toString() {
            return kind.keyword() + "(" + type + ")";
        }
    }

    /** An attribute with a range of values. */
    record OfRange(AttrKind kind, IntegerRange range) implements Known {
        public OfRange {
            requirePayload(kind, Payload.RANGE);
        }

        @Override
        public String toString() {
            return kind.keyword() + "(i" + range.bits() + " " + range.lower() + ", " + range.upper() + ")";
        }
    }

    /** An attribute with 64-bit ranges of offsets, which ascend and neither touch nor wrap. */
    record OfRanges(AttrKind kind, List<IntegerRange> ranges) implements Known {
        public OfRanges {
            requirePayload(kind, Payload.RANGE_LIST);
            ranges = List.copyOf(ranges);
            if (ranges.isEmpty() || !areOrderedOffsets(ranges)) {
                throw new IllegalArgumentException(
                        "'" + kind.keyword() + "' needs one or more 64-bit ranges that ascend and do not touch");
            }
        }

        private static boolean areOrderedOffsets(List<IntegerRange> ranges) {
            for (int i = 0; i < ranges.size(); i++) {
                IntegerRange range = ranges.get(i);
                boolean followsPrevious = i == 0 || ranges.get(i - 1).upper().compareTo(range.lower()) < 0;
                if (range.bits() != Long.SIZE || range.lower().compareTo(range.upper()) >= 0 || !followsPrevious) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public String toString() {
            var text = new StringJoiner(", ", kind.keyword() + "(", ")");
            for (IntegerRange range : ranges) {
                text.add("(" + range.lower() + ", " + range.upper() + ")");
            }
            return text.toString();
        }
    }

    /** An attribute that a target or a tool defines, such as {@code "target-cpu"="generic"}. Both parts are bytes. */
    record OfString(Name key, Name value) implements Attribute {
        public OfString {
            if (key.hasZeroByte() || value.hasZeroByte()) {
                throw new IllegalArgumentException(
                        "a string attribute cannot hold a zero byte, which ends it in bitcode");
            }
        }

        @Override
        public String toString() {
            return value.isEmpty() ? key.quoted() : key.quoted() + "=" + value.quoted();
        }
    }

    /**
     * An attribute from bitcode of a newer LLVM, kept so that it can be written back unchanged. Text has
     * no spelling for it.
     *
     * @param operands the fields that followed the code in its record, apart from a type
     * @param type the type that the record named, if it named one
     */
    record Unknown(long code, Payload payload, List<Long> operands, Optional<Type> type) implements Attribute {
        public Unknown {
            operands = List.copyOf(operands);
            if (AttrKind.ofCode(code, Dialect.STOCK).isPresent()) {
                throw new IllegalArgumentException("attribute code " + code + " is a known kind");
            }
            boolean fits = switch (payload) {
                case NONE, TYPE -> operands.isEmpty();
                case INTEGER -> operands.size() == 1;
                case RANGE, RANGE_LIST -> operands.size() >= 2;
            };
            if (!fits || (type.isPresent() && payload != Payload.TYPE)) {
                throw new IllegalArgumentException("the operands of attribute code " + code + " are no " + payload);
            }
        }

        @Override
        public String toString() {
            return "<attribute code " + Long.toUnsignedString(code) + ">";
        }
    }

    private static void requirePayload(AttrKind kind, Payload given) {
        if (kind.payload() != given) {
            String wanted = switch (kind.payload()) {
                case NONE -> "no value";
                case INTEGER -> "an integer";
                case TYPE -> "a type";
                case RANGE -> "a range";
                case RANGE_LIST -> "a list of ranges";
            };
            throw new IllegalArgumentException("'" + kind.keyword() + "' takes " + wanted);
        }
    }
}
