package dev.abikit.core.clower;

import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.VectorType;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A value that consists of members of one base type, with no padding at any level. */
public final class Homogeneous {
    private static final long NOT_HOMOGENEOUS = -1;

    private final Predicate<CType> isBase;
    private final Predicate<Field> isIgnored;
    private @Nullable CType base;
    private long count;

    private Homogeneous(Predicate<CType> isBase, Predicate<Field> isIgnored) {
        this.isBase = isBase;
        this.isIgnored = isIgnored;
    }

    /**
     * Tests a value. Two bases are the same if they have one size, and both or neither are vectors. A union has as many
     * members as its largest alternative, and a base alone counts as one member.
     *
     * @param isBase which canonical types the ABI accepts as a base
     * @param isIgnored which fields the compiler passes over, such as zero-width bit-fields. Any other bit-field, and any
     *     other array with no elements, spoils the value.
     */
    public static Optional<Homogeneous> of(CType type, Predicate<CType> isBase, Predicate<Field> isIgnored) {
        Homogeneous value = new Homogeneous(isBase, isIgnored);
        value.count = value.membersOf(type.canonical());
        return value.count > 0 ? Optional.of(value) : Optional.empty();
    }

    private long membersOf(CType type) {
        if (type instanceof RecordType record) {
            return membersOfRecord(record);
        }
        if (type instanceof ArrayType array) {
            long length = array.length().orElse(0);
            long each =
                    length == 0 ? NOT_HOMOGENEOUS : membersOf(array.element().canonical());
            return each < 0 ? NOT_HOMOGENEOUS : each * length;
        }
        if (type instanceof ComplexType complex) {
            return membersOf(complex.element()) < 0 ? NOT_HOMOGENEOUS : 2;
        }
        if (!isBase.test(type)) {
            return NOT_HOMOGENEOUS;
        }
        base = base == null ? type : base;
        return base.size() == type.size() && (base instanceof VectorType) == (type instanceof VectorType)
                ? 1
                : NOT_HOMOGENEOUS;
    }

    private long membersOfRecord(RecordType record) {
        long members = 0;
        for (Field field : record.fields()) {
            if (!isIgnored.test(field)) {
                long own = field.isBitField()
                        ? NOT_HOMOGENEOUS
                        : membersOf(field.type().canonical());
                if (own < 0) {
                    return NOT_HOMOGENEOUS;
                }
                members = record.isUnion() ? Math.max(members, own) : members + own;
            }
        }
        return record.size() == (base == null ? 0 : members * base.size()) ? members : NOT_HOMOGENEOUS;
    }

    /** The canonical type of the first member. */
    public CType base() {
        return Objects.requireNonNull(base);
    }

    /** How many members there are, at least one. */
    public long count() {
        return count;
    }
}
