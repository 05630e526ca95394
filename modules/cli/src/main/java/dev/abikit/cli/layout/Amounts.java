package dev.abikit.cli.layout;

import dev.abikit.core.ctype.Field;
import java.nio.ByteOrder;
import java.util.HexFormat;

/** The wording of sizes and positions, which are whole bytes except among bit-fields. */
public final class Amounts {
    private Amounts() {}

    /** As "3 bytes", "1 bit" or "2 bytes 5 bits". */
    public static String size(long bits) {
        String whole = count(bits / Byte.SIZE, "byte");
        String rest = count(bits % Byte.SIZE, "bit");
        return bits % Byte.SIZE == 0 ? whole : bits < Byte.SIZE ? rest : whole + " " + rest;
    }

    /** As "1 hole" or "2 holes". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** The byte, and after a colon the bit within it if that was asked for or is not the first. */
    public static String position(long bitOffset, boolean withBit) {
        long bit = bitOffset % Byte.SIZE;
        return bitOffset / Byte.SIZE + (withBit || bit != 0 ? ":" + bit : "");
    }

    /** The bits of a bit-field in each byte that it touches, from its first. It reads the same in either byte order. */
    public static byte[] mask(Field field, ByteOrder order) {
        int first = (int) (field.bitOffset() % Byte.SIZE);
        byte[] mask = new byte[(int) ((first + field.bitSize() + Byte.SIZE - 1) / Byte.SIZE)];
        for (int bit = first; bit < first + field.bitSize(); bit++) {
            int within = bit % Byte.SIZE;
            mask[bit / Byte.SIZE] |= (byte) (order == ByteOrder.BIG_ENDIAN ? 0x80 >> within : 1 << within);
        }
        return mask;
    }

    /** The {@link #mask} as "mask f8 03". */
    public static String maskWords(Field field, ByteOrder order) {
        return "mask " + HexFormat.ofDelimiter(" ").formatHex(mask(field, order));
    }
}
