package dev.abikit.core.bitstream;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An open block, and the abbreviations that its records may use: those from block info first, then its own. */
final class BlockScope {
    final @Nullable BlockScope parent;
    final int idWidth;

    /** For the reader, the bit at which the block ends. For the writer, the word that will hold its length. */
    final long mark;

    private final List<Abbreviation> inherited;
    private final List<Abbreviation> own = new ArrayList<>();

    BlockScope(@Nullable BlockScope parent, int idWidth, long mark, List<Abbreviation> inherited) {
        this.parent = parent;
        this.idWidth = idWidth;
        this.mark = mark;
        this.inherited = inherited;
    }

    /** The id that the next abbreviation will have. */
    int nextId() {
        return Layout.FIRST_ABBREVIATION + inherited.size() + own.size();
    }

    void define(Abbreviation abbreviation) {
        own.add(abbreviation);
    }

    @Nullable
    Abbreviation find(long id) {
        if (id < Layout.FIRST_ABBREVIATION || id >= nextId()) {
            return null;
        }
        int index = (int) id - Layout.FIRST_ABBREVIATION;
        return index < inherited.size() ? inherited.get(index) : own.get(index - inherited.size());
    }
}
