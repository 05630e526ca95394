package dev.abikit.dwarf.type;

import java.util.Arrays;

/** Remembers a hash for each of many entries, and makes no object for the collector to copy. No key and no hash is 0. */
final class HashMemo {
    /** Keys at the even indexes, each with its hash after it. */
    private long[] table = new long[1 << 10];

    private int size;

    /** The hash of a key, or 0. */
    long get(long key) {
        return table[indexOf(key) + 1];
    }

    void put(long key, long hash) {
        if (++size > table.length / 4) {
            long[] old = table;
            table = new long[2 * old.length];
            for (int index = 0; index < old.length; index += 2) {
                if (old[index] != 0) {
                    System.arraycopy(old, index, table, indexOf(old[index]), 2);
                }
            }
        }
        int index = indexOf(key);
        table[index] = key;
        table[index + 1] = hash;
    }

    int size() {
        return size;
    }

    void clear() {
        Arrays.fill(table, 0);
        size = 0;
    }

    private int indexOf(long key) {
        int mask = table.length - 2;
        int index = (int) ((key * 0x9E37_79B9_7F4A_7C15L) >>> Integer.SIZE) & mask;
        while (table[index] != 0 && table[index] != key) {
            index = (index + 2) & mask;
        }
        return index;
    }
}
