package dev.abikit.core.bitcode;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attribute;
import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.attr.Dialect;
import dev.abikit.core.attr.RawMask;
import dev.abikit.core.bitcode.Codes.InAttributes;
import dev.abikit.core.diag.UnsupportedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The attribute lists of a module. A list names a group of attributes for each slot, or before LLVM 3.3 holds a mask
 * for each. Both are decoded on first use, because they may come before the types that they name.
 */
final class AttributeTable {
    private final TypeTable types;
    private final Dialect dialect;
    private final List<Fields> listRecords = new ArrayList<>();
    private final Map<Long, Fields> groupRecords = new HashMap<>();
    private final Map<Long, Group> groups = new HashMap<>();
    private final Map<Long, String> obstacles = new HashMap<>();

    private record Group(long index, Attributes attributes) {}

    AttributeTable(TypeTable types, Dialect dialect) {
        this.types = types;
        this.dialect = dialect;
    }

    /** Reads the block of lists or of groups that the cursor stands on. */
    void read(Cursor in) {
        in.stream().enterBlock();
        while (in.stream().nextRecord()) {
            Fields fields = in.fields();
            if (fields.code() == InAttributes.GROUP) {
                groupRecords.put(fields.take("a group's id"), fields);
            } else if (fields.code() == InAttributes.GROUP_LIST || fields.code() == InAttributes.MASK_LIST) {
                listRecords.add(fields);
            }
        }
    }

    /** An attribute with the fields that store it. It is null if we cannot represent it. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Stored(@Nullable Attribute attribute, long[] fields) {}

    int listCount() {
        return listRecords.size();
    }

    long lastGroupId() {
        return groupRecords.isEmpty() ? 0 : Collections.max(groupRecords.keySet());
    }

    /** The groups of a list that {@link #apply} has accepted. */
    long[] groupIds(int list) {
        if (list == 0) {
            return new long[0];
        }
        Fields fields = listRecords.get(list - 1);
        if (fields.code() != InAttributes.GROUP_LIST) {
            throw new UnsupportedException("its attributes are the masks of LLVM 3.2; `opt` rewrites them as groups");
        }
        return fields.slice(0, fields.size());
    }

    long indexOf(long group) {
        return recordOf(group).take("a slot's index");
    }

    List<Stored> stored(long group) {
        Fields fields = recordOf(group);
        fields.skip(1, "a slot's index");
        List<Stored> all = new ArrayList<>();
        try {
            while (fields.remaining() > 0) {
                int start = fields.position();
                Attribute attribute = AttributeCodec.take(fields, types, dialect);
                all.add(new Stored(attribute, fields.slice(start, fields.position())));
            }
        } catch (IllegalArgumentException invalid) {
            throw fields.error("expected a valid attribute: " + invalid.getMessage());
        }
        return all;
    }

    /** Whether any group, of a function or a call, has a kind. */
    boolean uses(AttrKind kind) {
        for (long group : groupRecords.keySet()) {
            for (Stored stored : stored(group)) {
                Attribute attribute = stored.attribute();
                if (attribute != null && attribute.is(kind)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The fields of a group that follow its id. */
    private Fields recordOf(long group) {
        return Objects.requireNonNull(groupRecords.get(group)).from(1);
    }

    /** Takes a list's number from a record. Lists count from 1, and 0 means no attributes. */
    int takeList(Fields fields) {
        return fields.takeBelow(listRecords.size() + 1L, "an attribute list's number");
    }

    /**
     * A list as LLVM 22 applies it to a function or call: without what the types cannot have, and with pointees given
     * to the attributes that lack a type.
     *
     * @param values the types of the result and then of every argument
     */
    AttributeSet apply(int list, List<StoredType> values) {
        if (list == 0) {
            return AttributeSet.EMPTY;
        }
        Fields fields = listRecords.get(list - 1).from(0);
        Attributes function = Attributes.EMPTY;
        List<Attributes> slots = new ArrayList<>(List.of(Attributes.EMPTY));
        try {
            for (int taken = 0; fields.remaining() > 0; taken++) {
                if (taken > values.size()) {
                    throw fields.error("expected attributes for at most " + (values.size() + 1) + " slots");
                }
                Group group = fields.code() == InAttributes.GROUP_LIST ? takeGroup(fields) : takeMask(fields);
                if (group.index() == InAttributes.FUNCTION_INDEX) {
                    function = function.merge(group.attributes());
                    continue;
                } else if (group.index() < 0 || group.index() >= values.size()) {
                    throw fields.error("expected attributes for at most " + (values.size() - 1) + " parameters");
                }
                int index = (int) group.index();
                while (slots.size() <= index) {
                    slots.add(Attributes.EMPTY);
                }
                slots.set(index, slots.get(index).merge(fit(group.attributes(), values.get(index))));
            }
            return AttributeSet.of(function, slots.get(0), slots.subList(1, slots.size()));
        } catch (IllegalArgumentException invalid) {
            throw fields.error("expected a valid attribute list: " + invalid.getMessage());
        }
    }

    private static Attributes fit(Attributes attributes, StoredType value) {
        Attributes compatible = attributes.withoutIncompatible(value.type());
        StoredType pointee = value.pointee();
        return pointee != null && compatible.needsPointee() ? compatible.withPointee(pointee.understood()) : compatible;
    }

    private Group takeGroup(Fields list) {
        long id = list.take("a group's id");
        Group group = groups.get(id);
        if (group == null) {
            if (!groupRecords.containsKey(id)) {
                throw list.error("expected the id of an attribute group, found " + Long.toUnsignedString(id));
            }
            String obstacle = obstacles.get(id);
            if (obstacle != null) {
                throw new UnsupportedException(obstacle);
            }
            try {
                group = decodeGroup(id);
            } catch (UnsupportedException newer) {
                obstacles.put(id, newer.reason());
                throw newer;
            }
            groups.put(id, group);
        }
        return group;
    }

    private Group decodeGroup(long id) {
        List<Attribute> attributes = new ArrayList<>();
        for (Stored stored : stored(id)) {
            if (stored.attribute() != null) {
                attributes.add(stored.attribute());
            }
        }
        return new Group(indexOf(id), BitcodeUpgrades.strings(Attributes.of(attributes)));
    }

    /** The record holds the alignment in bytes in bits 16 to 31, and so has the mask's bits 21 to 40 at bit 32. */
    private static Group takeMask(Fields list) {
        long index = list.take("a slot's index");
        long stored = list.take("an attribute mask");
        long alignment = (stored >>> 16) & 0xFFFF;
        Attributes attributes = RawMask.decode((stored & 0xFFFF) | (((stored >>> 32) & 0xF_FFFF) << 21));
        return new Group(
                index, alignment == 0 ? attributes : attributes.with(Attribute.of(AttrKind.ALIGNMENT, alignment)));
    }
}
