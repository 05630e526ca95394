package dev.abikit.core.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HexFormat;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** The name of a function, parameter or struct: any bytes, or the number that stands for a value with no name. */
public final class Name implements Comparable<Name> {
    private final byte[] bytes;
    private final boolean numbered;

    private Name(byte[] bytes, boolean numbered) {
        this.bytes = bytes;
        this.numbered = numbered;
    }

    /** The name with this text. */
    public static Name of(String text) {
        return new Name(text.getBytes(UTF_8), false);
    }

    /** The name with the bytes from {@code start} up to {@code end}. */
    public static Name of(byte[] bytes, int start, int end) {
        return new Name(Arrays.copyOfRange(bytes, start, end), false);
    }

    /** The stand-in for a value with no name, as in {@code @0}. */
    public static Name numbered(long number) {
        return new Name(Long.toString(number).getBytes(UTF_8), true);
    }

    /** Whether this is a number that stands for no name. */
    public boolean isNumbered() {
        return numbered;
    }

    /** The name's bytes. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /** The name as text, with no quotes or escapes. */
    public String text() {
        return new String(bytes, UTF_8);
    }

    /** Whether the name has no bytes. */
    public boolean isEmpty() {
        return bytes.length == 0;
    }

    /** Whether a byte is 0, which LLVM does not allow in the name of a value or an attribute. */
    public boolean hasZeroByte() {
        return ArrayUtils.contains(bytes, (byte) 0);
    }

    /** Whether this is the name with that text. */
    public boolean is(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > Byte.MAX_VALUE) {
                return equals(of(text));
            }
        }
        return !numbered && bytes.length == text.length() && startsWith(text);
    }

    /** Whether the name begins with this ASCII text. */
    public boolean startsWith(String prefix) {
        int matched = 0;
        while (matched < Math.min(bytes.length, prefix.length()) && bytes[matched] == prefix.charAt(matched)) {
            matched++;
        }
        return matched == prefix.length();
    }

    /** The name as a string constant of LLVM text. */
    public String quoted() {
        StringBuilder text = new StringBuilder("\"");
        for (int i = 0; i < bytes.length; i++) {
            char c = (char) Byte.toUnsignedInt(bytes[i]);
            if (c == '\\') {
                text.append("\\\\");
            } else if (c >= ' ' && c <= '~' && c != '"') {
                text.append(c);
            } else {
                text.append('\\').append(HexFormat.of().withUpperCase().toHexDigits(bytes[i]));
            }
        }
        return text.append('"').toString();
    }

    /** The spelling in LLVM text after the sigil, in quotes where LLVM uses them. */
    @Override
    public String toString() {
        return numbered || isBare() ? text() : quoted();
    }

    private boolean isBare() {
        for (int i = 0; i < bytes.length; i++) {
            char c = (char) Byte.toUnsignedInt(bytes[i]);
            boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-' || c == '.' || c == '_';
            if (!letter && (i == 0 || c < '0' || c > '9')) {
                return false;
            }
        }
        return !isEmpty();
    }

    /** Orders names by their bytes. */
    @Override
    public int compareTo(Name other) {
        return numbered == other.numbered
                ? Arrays.compareUnsigned(bytes, other.bytes)
                : Boolean.compare(numbered, other.numbered);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Name name && numbered == name.numbered && Arrays.equals(bytes, name.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }
}
