package dev.abikit.formats.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

/** The characters of identifiers beyond ASCII, written in UTF-8 or as universal character names. */
final class WideLetters {
    private WideLetters() {}

    /** How many bytes such a character takes at an offset, or 0 if none starts there. */
    static int lengthAt(byte[] bytes, int offset) {
        int c = at(bytes, offset);
        if (c < 0x80 || !Character.isUnicodeIdentifierPart(c) || Character.isIdentifierIgnorable(c)) {
            return 0;
        }
        if (bytes[offset] == '\\') {
            return 2 + digitsAfter(bytes[offset + 1]);
        }
        return Character.toString(c).getBytes(UTF_8).length;
    }

    /** The character at an offset, or -1 for a backslash that names none. */
    static int at(byte[] bytes, int offset) {
        if (bytes[offset] != '\\') {
            return new String(bytes, offset, 4, UTF_8).codePointAt(0);
        }
        int value = 0;
        for (int i = 0; i < digitsAfter(bytes[offset + 1]); i++) {
            int digit = Character.digit(bytes[offset + 2 + i], 16);
            if (digit < 0) {
                return -1;
            }
            value = value << 4 | digit;
        }
        return Character.isValidCodePoint(value) ? value : -1;
    }

    private static int digitsAfter(int letter) {
        return letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    }
}
