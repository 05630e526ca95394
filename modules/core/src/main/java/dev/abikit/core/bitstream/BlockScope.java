package dev.abikit.core.bitstream;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An open block, and the abbreviations that its records may use: those from block info first, then its own.
 *
 * @param <A> the form in which abbreviations are kept
 */
final class BlockScope<A> {
    final @Nullable BlockScope<A> parent;
    final int idWidth;

    /** For the reader, the bit at which the block ends. For the writer, the word that will hold its length. */
    final long mark;

    private final List<A> inherited;
    private final int inheritedCount;
    private final List<A> own = new ArrayList<>();
    private int nextId;

    BlockScope(@Nullable BlockScope<A> parent, int idWidth, long mark, List<A> inherited) {
        this.parent = parent;
        this.idWidth = idWidth;
        this.mark = mark;
        this.inherited = inherited;
        this.inheritedCount = inherited.size();
        this.nextId = Layout.FIRST_ABBREVIATION + inheritedCount;
    }

    /** The id that the next abbreviation will have. */
    int nextId() {
        return nextId;
    }

    void define(A abbreviation) {
        own.add(abbreviation);
        nextId++;
    }

    @Nullable
    A find(long id) {
        if (id < Layout.FIRST_ABBREVIATION || id >= nextId) {
            return null;
        }
        int index = (int) id - Layout.FIRST_ABBREVIATION;
        return index < inheritedCount ? inherited.get(index) : own.get(index - inheritedCount);
    }
}
