package dev.abikit.dwarf.entry;

import dev.abikit.dwarf.elf.Cursor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One table of {@code .debug_abbrev}. It is read only as far as the codes that are asked for. */
final class Abbreviations {
    /** DWARF has fewer attributes than this, and an entry may have each once. */
    private static final int MOST_ATTRIBUTES = 160;

    private static final int USUAL_ATTRIBUTES = 12;

    /** Compilers count from 1, and {@code dwz} leaves few codes out. */
    private static final int MOST_UNUSED_CODES = 64;

    private static final long[] NO_CONSTANTS = {};

    /** The tag of some entries, and the names and forms of their attributes. */
    static final class Abbreviation {
        final int tag;
        final boolean hasChildren;
        final int[] names;
        final int[] forms;

        /** The values of those attributes whose form is {@code implicit_const}, by their indexes. */
        final long[] constants;

        /** Where each value lies among an entry's, and where they end. It is null if the size of a value may vary. */
        final short @Nullable [] offsets;

        /** Has the bit of each name, modulo 64. Most questions are about attributes that are absent. */
        private final long nameBits;

        private Abbreviation(
                int tag, boolean hasChildren, int[] names, int[] forms, long[] constants, Encoding encoding) {
            this.tag = tag;
            this.hasChildren = hasChildren;
            this.names = names;
            this.forms = forms;
            this.constants = constants;
            short[] starts = new short[forms.length + 1];
            boolean isFixed = true;
            long bits = 0;
            for (int index = 0; index < forms.length; index++) {
                int size = encoding.sizeOf(forms[index]);
                isFixed &= size >= 0;
                starts[index + 1] = (short) (starts[index] + size);
                bits |= 1L << names[index];
            }
            offsets = isFixed ? starts : null;
            nameBits = bits;
        }

        int indexOf(int name) {
            for (int index = (nameBits >> name & 1) == 0 ? -1 : names.length - 1; index >= 0; index--) {
                if (names[index] == name) {
                    return index;
                }
            }
            return -1;
        }
    }

    private final DebugInfo debug;
    private final Encoding encoding;
    private final Cursor in;
    private @Nullable Abbreviation[] byCode = new Abbreviation[0];
    private boolean ended;

    Abbreviations(DebugInfo debug, Encoding encoding, Cursor start) {
        this.encoding = encoding;
        this.debug = debug;
        this.in = start;
    }

    boolean serves(Encoding other) {
        return encoding.version() == other.version()
                && encoding.offsetSize() == other.offsetSize()
                && encoding.addressSize() == other.addressSize();
    }

    /** The abbreviation of a code that was read at {@code user}. */
    Abbreviation get(long code, Cursor user) {
        while (true) {
            Abbreviation known = code >= 0 && code < byCode.length ? byCode[(int) code] : null;
            if (known != null) {
                return known;
            } else if (ended) {
                throw user.fault("an entry has the abbreviation code " + code + ", which is not defined");
            }
            readNext();
        }
    }

    private void readNext() {
        long code = in.uleb();
        if (code == 0) {
            ended = true;
            return;
        } else if (code < 0 || code > in.position() + MOST_UNUSED_CODES) {
            throw in.fault("the abbreviation code " + code + " is out of sequence");
        }
        int tag = (int) in.uleb();
        boolean hasChildren = in.u8() != 0;
        int[] names = new int[USUAL_ATTRIBUTES];
        int[] forms = new int[USUAL_ATTRIBUTES];
        long[] constants = NO_CONSTANTS;
        int count = 0;
        for (long name = in.uleb(), form = in.uleb(); (name | form) != 0; name = in.uleb(), form = in.uleb()) {
            if (count == MOST_ATTRIBUTES) {
                throw in.fault("an abbreviation has more than " + MOST_ATTRIBUTES + " attributes");
            } else if (count == names.length) {
                names = Arrays.copyOf(names, 2 * count);
                forms = Arrays.copyOf(forms, 2 * count);
            }
            names[count] = (int) name;
            forms[count++] = (int) form;
            if ((int) form == Form.IMPLICIT_CONST) {
                constants = Arrays.copyOf(constants, count);
                constants[count - 1] = in.sleb();
            }
        }
        Abbreviation read = new Abbreviation(
                tag, hasChildren, Arrays.copyOf(names, count), Arrays.copyOf(forms, count), constants, encoding);
        debug.spend(count + 8L + Math.max(0, code - byCode.length), in);
        if (code >= byCode.length) {
            byCode = Arrays.copyOf(byCode, 2 * (int) code);
        }
        byCode[(int) code] = read;
    }
}
