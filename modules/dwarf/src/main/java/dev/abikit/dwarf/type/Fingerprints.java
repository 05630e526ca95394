package dev.abikit.dwarf.type;

import dev.abikit.dwarf.entry.Attribute;
import dev.abikit.dwarf.entry.Entry;
import dev.abikit.dwarf.entry.Expression;
import dev.abikit.dwarf.entry.Tag;
import dev.abikit.dwarf.entry.Unit;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hashes types, so that the copy which every unit has of a header's types is converted only once. The hash covers all that a
 * type holds by value, and the names of what it points to.
 */
final class Fingerprints {
    private static final int[] FACTS = {
        Attribute.BYTE_SIZE, Attribute.BIT_SIZE, Attribute.BIT_OFFSET, Attribute.DATA_BIT_OFFSET,
        Attribute.DATA_MEMBER_LOCATION, Attribute.ALIGNMENT, Attribute.ENCODING, Attribute.CONST_VALUE,
        Attribute.COUNT, Attribute.UPPER_BOUND, Attribute.CALLING_CONVENTION
    };

    /** Units are mostly read one after another, so what is remembered is dropped when it has grown to this. */
    private static final int MOST_REMEMBERED = 1 << 13;

    private final Language language;
    private final HashMemo known = new HashMemo();
    private final Map<Unit, Integer> unitNumbers = new HashMap<>();
    private @Nullable Unit lastAsked;
    private @Nullable Unit lastNumbered;
    private long lastNumber;

    Fingerprints(Language language) {
        this.language = language;
    }

    long of(Entry type) {
        if (!type.unit().equals(lastAsked) && known.size() > MOST_REMEMBERED) {
            known.clear();
        }
        lastAsked = type.unit();
        return ofType(type, false, 0);
    }

    private long key(Unit unit, int offset, boolean pointedTo) {
        if (!unit.equals(lastNumbered)) {
            lastNumber = unitNumbers.computeIfAbsent(unit, unseen -> unitNumbers.size() + 1);
            lastNumbered = unit;
        }
        return (2 * lastNumber + (pointedTo ? 1 : 0)) << Integer.SIZE | Integer.toUnsignedLong(offset);
    }

    private long ofType(@Nullable Entry type, boolean pointedTo, int depth) {
        if (type == null) {
            return 0;
        }
        long key = key(type.unit(), type.offset(), pointedTo);
        long hash = known.get(key);
        if (hash == 0) {
            type.checkDepth(depth);
            int tag = type.tag();
            boolean isScoped = Tag.isRecord(tag) || tag == Tag.TYPEDEF || tag == Tag.ENUMERATION_TYPE;
            long name = mix(
                    tag,
                    isScoped && language != Language.C
                            ? Names.of(type, language)
                            : type.holderOf(Attribute.NAME).name());
            boolean points = !isScoped && !Tag.isTransparent(tag) && tag != Tag.ARRAY_TYPE && tag != Tag.ATOMIC_TYPE;
            hash = 1 | (pointedTo && Tag.isRecord(tag) ? name : withContent(name, type, pointedTo || points, depth));
            known.put(key, hash);
        }
        return hash;
    }

    private long withContent(long start, Entry entry, boolean pointedTo, int depth) {
        entry.checkDepth(depth);
        long ofType = known.get(key(entry.unit(), entry.typeOffset(), pointedTo));
        long hash = mix(start, ofType != 0 ? ofType : ofType(entry.type(), pointedTo, depth + 1));
        for (int fact : FACTS) {
            if (entry.isConstant(fact)) {
                hash = mix(mix(hash, fact), entry.number(fact, 0));
            }
        }
        Expression offset = entry.expression(Attribute.DATA_MEMBER_LOCATION);
        hash = offset == null ? hash : mix(hash, offset.constant().orElse(-1));
        if (!entry.hasChildren()) {
            return hash;
        }
        for (Entry child : entry.children()) {
            if (shapes(child)) {
                hash = withContent(mix(mix(hash, child.tag()), child.name()), child, pointedTo, depth + 1);
            }
        }
        return hash;
    }

    private static boolean shapes(Entry child) {
        return switch (child.tag()) {
            case Tag.MEMBER -> !child.is(Attribute.DECLARATION);
            case Tag.INHERITANCE, Tag.SUBRANGE_TYPE, Tag.ENUMERATOR, Tag.VARIANT_PART, Tag.VARIANT -> true;
            case Tag.FORMAL_PARAMETER, Tag.UNSPECIFIED_PARAMETERS -> true;
            default -> false;
        };
    }

    private static long mix(long hash, String text) {
        long mixed = hash;
        for (int index = 0; index < text.length(); index++) {
            mixed = (mixed + text.charAt(index)) * 0x0100_0000_01B3L;
        }
        return mix(mixed, text.length());
    }

    private static long mix(long hash, long value) {
        long product = (hash + value + 1) * 0x9E37_79B9_7F4A_7C15L;
        return product ^ (product >>> 29);
    }
}
