package dev.abikit.core.bitstream;

/** The numbers that the container format fixes, shared by its reader and writer. */
final class Layout {
    // Abbreviation ids with a built-in meaning.
    static final int END_BLOCK = 0;
    static final int ENTER_BLOCK = 1;
    static final int DEFINE_ABBREVIATION = 2;
    static final int PLAIN_RECORD = 3;
    static final int FIRST_ABBREVIATION = 4;

    // Widths of the fields that frame blocks and records.
    static final int WORD = 32;
    static final int MAX_WIDTH = 32;
    static final int TOP_LEVEL_ID_WIDTH = 2;
    static final int BLOCK_ID_VBR = 8;
    static final int ID_WIDTH_VBR = 4;
    static final int RECORD_VBR = 6;

    // An abbreviation's definition.
    static final int FIELD_COUNT_VBR = 5;
    static final int LITERAL_VBR = 8;
    static final int ENCODING_WIDTH = 3;
    static final int FIELD_WIDTH_VBR = 5;
    static final int FIXED = 1;
    static final int VBR = 2;
    static final int ARRAY = 3;
    static final int CHAR6 = 4;
    static final int BLOB = 5;

    // The block that holds abbreviations for other blocks, and its record that says for which.
    static final int BLOCK_INFO = 0;
    static final int SET_BLOCK_ID = 1;

    static final int CHAR6_WIDTH = 6;
    static final String CHAR6_ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

    private Layout() {}
}
