package dev.abikit.formats.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** The identifiers of one run, found by their bytes. */
final class Names {
    private static final int FIRST_ROOM = 64;

    /** Drawn for each run, so that no file can be made of names that all collide. */
    final int multiplier = (int) System.nanoTime() * 0x9E3779B9 | 0x101;

    /** By number. */
    private Name[] names = new Name[FIRST_ROOM];
    /** An open-addressed table, at most half full. A slot has a hash above a number, so a probe visits only a likely match. */
    private long[] slots = new long[2 * FIRST_ROOM];
    /** How far a hash is shifted to leave an index. Its upper bits depend on every byte. */
    private int shift = Integer.numberOfLeadingZeros(slots.length - 1);

    private int count;

    Name of(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        int hash = 0;
        for (byte each : bytes) {
            hash = (hash + each) * multiplier;
        }
        return of(bytes, 0, bytes.length, hash);
    }

    /** The name with these bytes, whose hash the lexer has worked out as it passed over them. */
    Name of(byte[] bytes, int start, int end, int hash) {
        int marked = hash | 1;
        long[] table = slots;
        int index = marked >>> shift;
        for (long slot; (slot = table[index]) != 0; index = (index + 1) & (table.length - 1)) {
            if ((int) (slot >>> Integer.SIZE) == marked && spells(names[(int) slot], bytes, start, end)) {
                return names[(int) slot];
            }
        }
        Name name = new Name(bytes, start, end - start, count);
        table[index] = (long) marked << Integer.SIZE | count;
        names[count++] = name;
        if (count == names.length) {
            grow();
        }
        return name;
    }

    private static boolean spells(Name name, byte[] bytes, int start, int end) {
        byte[] own = name.bytes;
        int distance = name.start - start;
        int i = name.length == end - start ? start : -1;
        while (i >= 0 && i < end && own[i + distance] == bytes[i]) {
            i++;
        }
        return i == end;
    }

    private void grow() {
        long[] old = slots;
        names = Arrays.copyOf(names, 4 * count);
        slots = new long[2 * names.length];
        shift -= 2;
        for (long slot : old) {
            if (slot != 0) {
                insert(slot);
            }
        }
    }

    private void insert(long slot) {
        int index = (int) (slot >>> Integer.SIZE) >>> shift;
        while (slots[index] != 0) {
            index = (index + 1) & (slots.length - 1);
        }
        slots[index] = slot;
    }
}
