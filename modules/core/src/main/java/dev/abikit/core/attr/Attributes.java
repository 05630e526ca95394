package dev.abikit.core.attr;

import dev.abikit.core.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of one function, result or parameter: an immutable set with at most one attribute of
 * each kind or key. It iterates in the order in which LLVM prints.
 */
public final class Attributes implements Iterable<Attribute> {
    public static final Attributes EMPTY = new Attributes(List.of(), StringAttributes.NONE);

    /** The known kinds in the order of their table, and then the unknown ones. */
    private final List<Attribute> kinds;

    private final StringAttributes strings;

    // One bit for each kind present, by its place in the table. Counting the bits below a kind finds it in the list.
    private final long firstKinds;
    private final long laterKinds;

    private final int hash;
    private final boolean empty;

    /** Made on first use. Threads that race make equal ones. */
    private @Nullable Attributes withoutHints;

    Attributes(List<Attribute> kinds, StringAttributes strings) {
        long first = 0;
        long later = 0;
        int values = strings.hashCode();
        for (Attribute attribute : kinds) {
            values = values * 31 + hashOfValue(attribute);
            if (attribute instanceof Variants.Known known) {
                int row = known.kind().row();
                first |= row < Long.SIZE ? 1L << row : 0;
                later |= row < Long.SIZE ? 0 : 1L << row;
            }
        }
        this.kinds = List.copyOf(kinds);
        this.strings = strings;
        this.empty = kinds.isEmpty() && strings.isEmpty();
        this.firstKinds = first;
        this.laterKinds = later;
        this.hash = (Long.hashCode(first) * 31 + Long.hashCode(later)) * 31 + values;
    }

    /** Returns a set of these attributes. Of two with the same kind or key, the later is kept. */
    public static Attributes of(Attribute... attributes) {
        return of(Arrays.asList(attributes));
    }

    /** Returns a set of these attributes. Of two with the same kind or key, the later is kept. */
    public static Attributes of(Collection<? extends Attribute> attributes) {
        return areKindsInOrder(attributes)
                ? new Attributes(List.copyOf(attributes), StringAttributes.NONE)
                : new AttrBuilder().addAll(attributes).build();
    }

    /** Compilers write them so, and then nothing needs sorting. */
    private static boolean areKindsInOrder(Collection<? extends Attribute> attributes) {
        int last = -1;
        for (Attribute attribute : attributes) {
            if (!(attribute instanceof Variants.Known known) || known.kind().row() <= last) {
                return false;
            }
            last = known.kind().row();
        }
        return last >= 0;
    }

    public boolean isEmpty() {
        return empty;
    }

    public boolean has(AttrKind kind) {
        int row = kind.row();
        return ((row < Long.SIZE ? firstKinds : laterKinds) & (1L << row)) != 0;
    }

    public boolean has(String key) {
        return strings.find(key) != null;
    }

    /** Returns the attribute of a kind. */
    public Optional<Attribute> get(AttrKind kind) {
        return Optional.ofNullable(find(kind));
    }

    /** Returns the integer of an attribute, such as the bytes of an alignment. */
    public OptionalLong integer(AttrKind kind) {
        return find(kind) instanceof Variants.OfInteger found ? OptionalLong.of(found.value()) : OptionalLong.empty();
    }

    /** Returns the type of an attribute, such as what {@code byval} copies. */
    public Optional<Type> type(AttrKind kind) {
        return find(kind) instanceof Variants.OfType found ? Optional.of(found.type()) : Optional.empty();
    }

    /** Returns the value of a string attribute, which is the empty string if it has only a key. */
    public Optional<String> string(String key) {
        Variants.OfString found = strings.find(key);
        return found == null ? Optional.empty() : Optional.of(found.value().text());
    }

    /** Tells whether there is any string attribute. */
    public boolean hasStrings() {
        return !strings.isEmpty();
    }

    /** Tells whether there is any {@link Attribute.Unknown}. */
    public boolean hasUnknownKinds() {
        return knownKinds().size() < kinds.size();
    }

    /** Returns the attributes of the {@link AttrKind} table, which unlike the rest are few. */
    List<Attribute> knownKinds() {
        int count = Long.bitCount(firstKinds) + Long.bitCount(laterKinds);
        return count == kinds.size() ? kinds : kinds.subList(0, count);
    }

    private @Nullable Attribute find(AttrKind kind) {
        if (!has(kind)) {
            return null;
        }
        int row = kind.row();
        long below = (1L << row) - 1;
        return kinds.get(
                row < Long.SIZE
                        ? Long.bitCount(firstKinds & below)
                        : Long.bitCount(firstKinds) + Long.bitCount(laterKinds & below));
    }

    /** Returns this set with one more attribute, which replaces any of its kind or key. */
    public Attributes with(Attribute attribute) {
        return merge(of(attribute));
    }

    /** Returns the union of both sets. Where they differ over a kind or key, the other's value is kept. */
    public Attributes merge(Attributes other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        List<Attribute> merged = kinds.isEmpty() || other.kinds.isEmpty()
                ? (kinds.isEmpty() ? other.kinds : kinds)
                : new AttrBuilder().addAll(kinds).addAll(other.kinds).sortedKinds();
        return new Attributes(merged, strings.merge(other.strings));
    }

    public Attributes without(AttrKind kind) {
        return has(kind)
                ? new Attributes(new AttrBuilder().addAll(kinds).remove(kind).sortedKinds(), strings)
                : this;
    }

    public Attributes without(String key) {
        return has(key) ? toBuilder().remove(key).build() : this;
    }

    /** Returns this set without its {@linkplain AttrKind#isHint hints}. */
    public Attributes withoutHints() {
        Attributes rest = withoutHints;
        if (rest == null) {
            List<Attribute> kept = new ArrayList<>();
            for (Attribute attribute : kinds) {
                if (!(attribute instanceof Variants.Known known && known.kind().isHint())) {
                    kept.add(attribute);
                }
            }
            rest = kept.isEmpty() && strings.isEmpty() ? EMPTY : new Attributes(kept, strings);
            withoutHints = rest;
        }
        return rest;
    }

    /** Returns this set without the attributes that cannot describe a value of a type. */
    public Attributes withoutIncompatible(Type type) {
        Attributes compatible = this;
        for (Attribute attribute : knownKinds()) {
            if (attribute instanceof Variants.Known known && !TypeCompatibility.accepts(type, known)) {
                compatible = compatible.without(known.kind());
            }
        }
        return compatible;
    }

    /** Tells whether this set has a {@code byval}, {@code sret} or {@code inalloca} in the old form, without a type. */
    public boolean needsPointee() {
        return isBare(AttrKind.BY_VAL) || isBare(AttrKind.STRUCT_RET) || isBare(AttrKind.IN_ALLOCA);
    }

    /** Gives those attributes the type that their parameter, a typed pointer, pointed to. */
    public Attributes withPointee(Type pointee) {
        Attributes typed = this;
        for (Attribute attribute : knownKinds()) {
            if (attribute instanceof Variants.Flag flag && OlderSpellings.impliedItsType(flag.kind())) {
                typed = typed.with(Attribute.of(flag.kind(), pointee));
            }
        }
        return typed;
    }

    private boolean isBare(AttrKind kind) {
        return find(kind) instanceof Variants.Flag;
    }

    /** Returns a builder that starts with these attributes. */
    public AttrBuilder toBuilder() {
        return new AttrBuilder().addAll(this);
    }

    @Override
    public Iterator<Attribute> iterator() {
        if (strings.isEmpty()) {
            return kinds.iterator();
        }
        List<Attribute> all = new ArrayList<>(kinds);
        all.addAll(Arrays.asList(strings.sorted()));
        return Collections.unmodifiableList(all).iterator();
    }

    // These two avoid the records' own equals and hashCode, which cost a short run tens of milliseconds to link.
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Attributes that
                        && hash == that.hash
                        && hasKindsOf(that)
                        && strings.equals(that.strings));
    }

    private boolean hasKindsOf(Attributes other) {
        boolean same = kinds.size() == other.kinds.size();
        for (int index = 0; same && index < kinds.size(); index++) {
            same = kinds.get(index).compareTo(other.kinds.get(index)) == 0;
        }
        return same;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private static int hashOfValue(Attribute attribute) {
        if (attribute instanceof Variants.OfType typed) {
            return typed.type().hashCode();
        }
        return attribute instanceof Variants.OfInteger integer ? Long.hashCode(integer.value()) : 0;
    }

    /** Returns the spelling inside {@code attributes #0 = { ... }}. */
    public String toGroupString() {
        var text = new StringJoiner(" ");
        for (Attribute attribute : this) {
            text.add(attribute.toGroupString());
        }
        return text.toString();
    }

    /** Returns the inline spelling, such as {@code noundef signext}. */
    @Override
    public String toString() {
        var text = new StringJoiner(" ");
        for (Attribute attribute : this) {
            text.add(attribute.toString());
        }
        return text.toString();
    }
}
