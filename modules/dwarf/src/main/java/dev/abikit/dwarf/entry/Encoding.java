package dev.abikit.dwarf.entry;

import dev.abikit.dwarf.elf.Cursor;

/**
 * The widths with which a unit or a line table stores its values.
 *
 * @param offsetSize 4, or 8 in 64-bit DWARF
 */
record Encoding(int version, int offsetSize, int addressSize) {
    private static final long MARK_OF_64_BITS = 0xFFFF_FFFFL;

    /** Reads the mark with which a length of 64-bit DWARF begins, if it is there, and tells the size of the length. */
    static int offsetSize(Cursor in) {
        int start = in.position();
        if (in.u32() == MARK_OF_64_BITS) {
            return Long.BYTES;
        }
        in.seek(start);
        return Integer.BYTES;
    }

    /** Reads a value. For a block or an inline string it gives the position at which the value begins. */
    long read(int form, Cursor in) {
        int size = sizeOf(form);
        if (size >= 0) {
            return size == 0 ? 1 : in.unsigned(size);
        }
        int start = in.position();
        return switch (form) {
            case Form.UDATA,
                    Form.REF_UDATA,
                    Form.STRX,
                    Form.ADDRX,
                    Form.LOCLISTX,
                    Form.RNGLISTX,
                    Form.GNU_ADDR_INDEX,
                    Form.GNU_STR_INDEX -> in.uleb();
            case Form.SDATA -> in.sleb();
            case Form.STRING -> {
                in.skipString();
                yield start;
            }
            default -> {
                in.skip(blockSize(form, in));
                yield start;
            }
        };
    }

    /** How many bytes a value takes, or -1 if that is not the same for every value of its form. */
    int sizeOf(int form) {
        return switch (form) {
            case Form.FLAG_PRESENT, Form.IMPLICIT_CONST -> 0;
            case Form.DATA1, Form.REF1, Form.FLAG, Form.STRX1, Form.ADDRX1 -> 1;
            case Form.DATA2, Form.REF2, Form.STRX2, Form.ADDRX2 -> 2;
            case Form.STRX3, Form.ADDRX3 -> 3;
            case Form.DATA4, Form.REF4, Form.REF_SUP4, Form.STRX4, Form.ADDRX4 -> 4;
            case Form.DATA8, Form.REF8, Form.REF_SIG8, Form.REF_SUP8 -> 8;
            case Form.ADDR -> addressSize;
            case Form.REF_ADDR -> version == 2 ? addressSize : offsetSize;
            case Form.STRP, Form.LINE_STRP, Form.SEC_OFFSET, Form.STRP_SUP, Form.GNU_REF_ALT, Form.GNU_STRP_ALT ->
                offsetSize;
            default -> -1;
        };
    }

    static boolean isBlock(int form) {
        return switch (form) {
            case Form.BLOCK, Form.BLOCK1, Form.BLOCK2, Form.BLOCK4, Form.EXPRLOC, Form.DATA16 -> true;
            default -> false;
        };
    }

    /** Reads the size with which a block begins. */
    static long blockSize(int form, Cursor in) {
        return switch (form) {
            case Form.BLOCK1 -> in.u8();
            case Form.BLOCK2 -> in.u16();
            case Form.BLOCK4 -> in.u32();
            case Form.BLOCK, Form.EXPRLOC -> in.uleb();
            case Form.DATA16 -> 16;
            default ->
                throw in.fault(
                        form == Form.INDIRECT
                                ? "DW_FORM_indirect is not read"
                                : "an attribute has the unknown form 0x" + Integer.toHexString(form));
        };
    }
}
