package dev.abikit.core.bitcode;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attribute;
import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.attr.Dialect;
import dev.abikit.core.attr.Slot;
import dev.abikit.core.bitcode.Codes.InAttributes;
import dev.abikit.core.bitstream.BitRecord;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.type.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Numbers the distinct attribute lists and groups of a module, both from 1, and collects their records. */
final class AttributeWriter {
    private final TypeWriter types;
    private final Dialect dialect;
    private final Map<AttributeSet, Integer> listIds = new HashMap<>();
    private final Map<Group, Integer> groupIds = new HashMap<>();
    private final List<BitRecord> lists = new ArrayList<>();
    private final List<BitRecord> groups = new ArrayList<>();

    private record Group(Slot slot, Attributes attributes) {}

    AttributeWriter(TypeWriter types, Dialect dialect) {
        this.types = types;
        this.dialect = dialect;
    }

    /** The number of a function's list, which is 0 if it has no attributes. */
    int listOf(IrFunction function) {
        AttributeSet set = function.signature().attributes();
        requireCodes(function.name(), set);
        if (set.parameterCount() > function.signature().type().parameters().size()) {
            throw new IllegalArgumentException("@" + function.name() + " has attributes for a parameter that it lacks");
        }
        return set.isEmpty() ? 0 : listIds.computeIfAbsent(set, this::addList);
    }

    List<BitRecord> lists() {
        return lists;
    }

    List<BitRecord> groups() {
        return groups;
    }

    private void requireCodes(Name function, AttributeSet set) {
        boolean patched = dialect == Dialect.HWREG;
        Optional<Slot> slot = set.find(patched ? AttrKind.DEREFERENCEABLE_OR_NULL : AttrKind.HWREG);
        if (slot.isPresent()) {
            String reason = patched
                    ? "bitcode of the hwreg dialect cannot hold dereferenceable_or_null, whose code 42 is hwreg there"
                    : "stock bitcode cannot hold hwreg(N), whose code 42 is dereferenceable_or_null there";
            throw new UnsupportedException("@" + function + ", " + slot.get() + ": " + reason);
        }
    }

    private int addList(AttributeSet set) {
        RecordBuilder fields = new RecordBuilder();
        for (Slot slot : set.slots()) {
            fields.add(groupIds.computeIfAbsent(new Group(slot, set.get(slot)), this::addGroup));
        }
        lists.add(fields.build(InAttributes.GROUP_LIST));
        return lists.size();
    }

    /** The number by which a group names its slot. */
    static long indexOf(Slot slot) {
        return switch (slot.position()) {
            case FUNCTION -> InAttributes.FUNCTION_INDEX;
            case RESULT -> InAttributes.RESULT_INDEX;
            case PARAMETER -> InAttributes.FIRST_PARAMETER_INDEX + slot.index();
        };
    }

    private int addGroup(Group group) {
        RecordBuilder fields = new RecordBuilder().add(groups.size() + 1L, indexOf(group.slot()));
        for (Attribute attribute : group.attributes()) {
            AttributeCodec.add(fields, attribute, types);
        }
        groups.add(fields.build(InAttributes.GROUP));
        return groups.size();
    }
}
