package dev.abikit.formats.cpp;

import java.io.File;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Tells which folders of a search path can hold a header. A folder that keeps being tried in vain is listed once, where trying each
 * folder for each header would take quadratic time. Letter case is ignored, since some file systems do so.
 */
final class FolderIndex {
    /** Listing a folder costs about as much as trying it this often. */
    private static final int MISSES_BEFORE_LISTING = 16;

    private final List<String> folders;
    private final boolean isAllOnDisk;
    private final int[] misses;
    private final Map<String, NavigableSet<Integer>> byEntry = new HashMap<>();
    /** The folders whose entries are not known, which may hold anything. The count of folders closes the set. */
    private final BitSet unlisted = new BitSet();

    FolderIndex(List<String> folders, Folders given) {
        this.folders = folders;
        this.isAllOnDisk = given.disk() && given.memory().isEmpty();
        this.misses = new int[folders.size()];
        unlisted.set(0, folders.size() + 1);
    }

    /** The first folder from an index on that may hold a name, or else the count of folders. */
    int next(String name, int from) {
        if (from >= folders.size()
                || unlisted.get(from)
                || name.startsWith(".")
                || name.startsWith("\\")
                || !StringUtils.isAsciiPrintable(name)) {
            return from;
        }
        String entry = StringUtils.substringBefore(name.replace('\\', '/'), '/').toLowerCase(Locale.ROOT);
        NavigableSet<Integer> holders = byEntry.get(entry);
        Integer holder = holders == null ? null : holders.ceiling(from);
        return Math.min(holder == null ? folders.size() : holder, unlisted.nextSetBit(from));
    }

    /** Notes that a folder on disk lacks a header. */
    void noteMiss(int index) {
        if (!isAllOnDisk || ++misses[index] != MISSES_BEFORE_LISTING) {
            return;
        }
        File folder = new File(folders.get(index));
        String[] entries = folder.list();
        unlisted.set(index, entries == null && folder.isDirectory());
        for (String entry : ArrayUtils.nullToEmpty(entries)) {
            byEntry.computeIfAbsent(entry.toLowerCase(Locale.ROOT), key -> new TreeSet<>())
                    .add(index);
        }
    }
}
