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
    private final List<A> own = new ArrayList<>();

    BlockScope(@Nullable BlockScope<A> parent, int idWidth, long mark, List<A> inherited) {
        this.parent = parent;
        this.idWidth = idWidth;
        this.mark = mark;
        this.inherited = inherited;
    }

    /** The id that the next abbreviation will have. */
    int nextId() {
        return Layout.FIRST_ABBREVIATION + inherited.size() + own.size();
    }

    void define(A abbreviation) {
        own.add(abbreviation);
    }

    @Nullable
    A find(long id) {
        if (id < Layout.FIRST_ABBREVIATION || id >= nextId()) {
            return null;
        }
        int index = (int) id - Layout.FIRST_ABBREVIATION;
        return index < inherited.size() ? inherited.get(index) : own.get(index - inherited.size());
    }
}
