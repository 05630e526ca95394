package dev.abikit.dwarf.entry;

import dev.abikit.core.api.SourceLine;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.guard.Limit;
import dev.abikit.dwarf.elf.Cursor;
import dev.abikit.dwarf.entry.Abbreviations.Abbreviation;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** A debugging information entry. Two are equal if they lie in the same place. */
public final class Entry {
    private static final long[] UNREAD = {};

    private final Unit unit;
    private final int offset;
    private final int end;
    private final Abbreviation abbreviation;

    /** The values, unless each has a fixed place. Then it is read when it is asked for, which most never are. */
    private final long[] values;

    Entry(Unit unit, Cursor in) {
        this.unit = unit;
        offset = in.position();
        abbreviation = unit.abbreviation(in.uleb(), in);
        int[] forms = abbreviation.forms;
        if (abbreviation.offsets != null) {
            unit.skip(abbreviation, in);
            values = UNREAD;
        } else {
            unit.debug.spend(1L + forms.length, in);
            values = new long[forms.length];
            for (int index = 0; index < forms.length; index++) {
                values[index] = unit.encoding.read(forms[index], in);
            }
        }
        end = in.position();
    }

    public Unit unit() {
        return unit;
    }

    /** Where it lies in its unit's section. */
    public int offset() {
        return offset;
    }

    /** The offset of the entry's own type if that is in the same unit, and otherwise 0. It saves reading that entry. */
    public int typeOffset() {
        int index = indexOf(Attribute.TYPE);
        return index >= 0 && abbreviation.forms[index] == Form.REF4 ? (int) (unit.start() + value(index)) : 0;
    }

    public int tag() {
        return abbreviation.tag;
    }

    public boolean has(int attribute) {
        return indexOf(attribute) >= 0;
    }

    /** Whether a flag is present and set. */
    public boolean is(int attribute) {
        return number(attribute, 0) != 0;
    }

    /** Whether an attribute is a constant, and no expression or reference. */
    public boolean isConstant(int attribute) {
        return switch (form(attribute)) {
            case Form.DATA1, Form.DATA2, Form.DATA4, Form.DATA8, Form.SDATA, Form.UDATA, Form.IMPLICIT_CONST -> true;
            default -> false;
        };
    }

    /** The value of a constant, a flag or an offset. */
    public long number(int attribute, long otherwise) {
        int index = indexOf(attribute);
        return index < 0 ? otherwise : value(index);
    }

    /** The value of a constant of any width. Only a form that says so is negative. */
    public BigInteger integer(int attribute) {
        int form = form(attribute);
        if (Encoding.isBlock(form)) {
            Expression block = expression(attribute);
            byte[] digits = block == null ? new byte[0] : block.bytes();
            if (unit.section.order() == ByteOrder.LITTLE_ENDIAN) {
                ArrayUtils.reverse(digits);
            }
            return new BigInteger(1, digits);
        }
        long value = number(attribute, 0);
        return value >= 0 || form == Form.SDATA || form == Form.IMPLICIT_CONST
                ? BigInteger.valueOf(value)
                : new BigInteger(Long.toUnsignedString(value));
    }

    /** The value of a string, or the empty string. */
    public String text(int attribute) {
        int index = indexOf(attribute);
        return index < 0 ? "" : unit.string(abbreviation.forms[index], value(index), unit.section);
    }

    /** The entry's own name, or the empty string. */
    public String name() {
        return text(Attribute.NAME);
    }

    /** The expression that an attribute holds in place, if it does. */
    public @Nullable Expression expression(int attribute) {
        int form = form(attribute);
        if (!Encoding.isBlock(form)) {
            return null;
        }
        Cursor in = unit.section.at(number(attribute, 0));
        return Expression.read(unit, unit.section, in, Encoding.blockSize(form, in));
    }

    /** The entry to which an attribute refers, if it is present. */
    public @Nullable Entry reference(int attribute) {
        int index = indexOf(attribute);
        if (index < 0) {
            return null;
        }
        long value = value(index);
        return switch (abbreviation.forms[index]) {
            case Form.REF1, Form.REF2, Form.REF4, Form.REF8, Form.REF_UDATA -> unit.entryAt(unit.start() + value, this);
            case Form.REF_ADDR -> unit.debug.entryAt(value, this);
            case Form.REF_SIG8 -> unit.debug.typeWithSignature(value, this);
            case Form.GNU_REF_ALT, Form.REF_SUP4, Form.REF_SUP8 ->
                unit.debug.supplement(unit.section.at(offset)).entryAt(value, this);
            default -> throw fault("an attribute that must refer to an entry does not");
        };
    }

    /** The entry's type, past any stub that stands for a type unit. There is none for {@code void}. */
    public @Nullable Entry type() {
        Entry type = holderOf(Attribute.TYPE).reference(Attribute.TYPE);
        return type != null && type.has(Attribute.SIGNATURE) ? type.reference(Attribute.SIGNATURE) : type;
    }

    /** The entry's type behind any typedefs and qualifiers. */
    public @Nullable Entry plainType() {
        Entry type = type();
        for (int depth = 1; type != null && Tag.isTransparent(type.tag()); depth++) {
            type.checkDepth(depth);
            type = type.type();
        }
        return type;
    }

    /** The entry that this one completes: its abstract instance, or else its declaration. */
    public @Nullable Entry origin() {
        return reference(has(Attribute.ABSTRACT_ORIGIN) ? Attribute.ABSTRACT_ORIGIN : Attribute.SPECIFICATION);
    }

    /** This entry if it has an attribute, or else the nearest {@link #origin} that does, or else the last. */
    public Entry holderOf(int attribute) {
        Entry holder = this;
        for (int depth = 1; !holder.has(attribute); depth++) {
            checkDepth(depth);
            Entry origin = holder.origin();
            if (origin == null) {
                break;
            }
            holder = origin;
        }
        return holder;
    }

    /** The name of its symbol: the linkage name if it has one, and otherwise its name. */
    public String symbol() {
        for (int attribute : new int[] {Attribute.LINKAGE_NAME, Attribute.MIPS_LINKAGE_NAME, Attribute.NAME}) {
            Entry holder = holderOf(attribute);
            if (holder.has(attribute)) {
                return holder.text(attribute);
            }
        }
        return "";
    }

    /** Where it stands in the source. If that is not recorded, it is the binary itself. */
    public SourceLine declaredAt() {
        Entry holder = holderOf(Attribute.DECL_FILE);
        String file = holder.unit.file(holder.number(Attribute.DECL_FILE, -1));
        return file.isEmpty()
                ? new SourceLine(unit.section.file(), 0)
                : new SourceLine(file, (int) holderOf(Attribute.DECL_LINE).number(Attribute.DECL_LINE, 0));
    }

    /** The namespace, type or function in which it stands. */
    public @Nullable Entry parent() {
        return unit.outline().parentOf(offset);
    }

    public boolean hasChildren() {
        return abbreviation.hasChildren;
    }

    /** The entries directly below this one. */
    public List<Entry> children() {
        List<Entry> children = new ArrayList<>();
        Cursor in = unit.section.at(end);
        while (abbreviation.hasChildren && in.position() < unit.end()) {
            int start = in.position();
            if (in.uleb() == 0) {
                break;
            }
            Entry child = new Entry(unit, in.seek(start));
            children.add(child);
            child.skipChildren(in);
        }
        return children;
    }

    private void skipChildren(Cursor in) {
        if (form(Attribute.SIBLING) == Form.REF4) {
            long sibling = unit.start() + number(Attribute.SIBLING, 0);
            if (sibling < end) {
                throw fault("an entry's sibling lies before it");
            }
            in.seek(sibling);
            return;
        }
        for (int depth = abbreviation.hasChildren ? 1 : 0; depth > 0 && in.position() < unit.end(); ) {
            long code = in.uleb();
            if (code == 0) {
                depth--;
            } else {
                Abbreviation below = unit.abbreviation(code, in);
                unit.skip(below, in);
                depth += below.hasChildren ? 1 : 0;
            }
        }
    }

    /** Refuses a chain of references that has become this long, which it does if it is a cycle. */
    public void checkDepth(int depth) {
        if (depth > Limit.NESTING.maximum()) {
            throw fault("an entry refers to itself, or " + Limit.NESTING.refusal());
        }
    }

    /** Counts work that was done on account of this entry against the file's budget. */
    public void spend(long steps) {
        unit.debug.spend(steps, unit.section, offset);
    }

    /** The exception for a fault in this entry. */
    public InputException fault(String message) {
        return unit.section.fault(offset, message);
    }

    /** The value of an attribute that is an address. */
    long address(int attribute) {
        long value = number(attribute, 0);
        return form(attribute) == Form.ADDR || !has(attribute) ? value : unit.address(value);
    }

    /** The form of an attribute, or 0 if it is absent. */
    int form(int attribute) {
        int index = indexOf(attribute);
        return index < 0 ? 0 : abbreviation.forms[index];
    }

    private int indexOf(int attribute) {
        return abbreviation.indexOf(attribute);
    }

    private long value(int index) {
        short[] offsets = abbreviation.offsets;
        if (abbreviation.forms[index] == Form.IMPLICIT_CONST) {
            return abbreviation.constants[index];
        } else if (offsets == null) {
            return values[index];
        }
        int size = offsets[index + 1] - offsets[index];
        return size == 0 ? 1 : unit.section.unsigned(end - offsets[offsets.length - 1] + offsets[index], size);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Entry that && offset == that.offset && unit.equals(that.unit);
    }

    @Override
    public int hashCode() {
        return unit.hashCode() + offset;
    }
}
