package dev.abikit.formats.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** The identifiers of one run, found by their bytes. */
final class Names {
    /** Drawn for each run, so that no file can be made of names that all collide. */
    final int multiplier = (int) System.nanoTime() * 0x9E3779B9 | 0x101;

    private @Nullable Name[] buckets = new Name[64];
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
        int index = indexOf(hash);
        for (Name name = buckets[index]; name != null; name = name.next) {
            if (name.hash == hash && spells(name, bytes, start, end)) {
                return name;
            }
        }
        Name name = new Name(bytes, start, end - start, hash);
        name.next = buckets[index];
        buckets[index] = name;
        if (++count > buckets.length) {
            grow();
        }
        return name;
    }

    private static boolean spells(Name name, byte[] bytes, int start, int end) {
        if (name.length != end - start) {
            return false;
        }
        for (int i = 0; i < name.length; i++) {
            if (name.bytes[name.start + i] != bytes[start + i]) {
                return false;
            }
        }
        return true;
    }

    private int indexOf(int hash) {
        return (hash ^ hash >>> 15) & (buckets.length - 1);
    }

    private void grow() {
        @Nullable Name[] old = buckets;
        buckets = new Name[4 * old.length];
        for (Name first : old) {
            for (Name name = first; name != null; ) {
                Name following = name.next;
                int index = indexOf(name.hash);
                name.next = buckets[index];
                buckets[index] = name;
                name = following;
            }
        }
    }
}
