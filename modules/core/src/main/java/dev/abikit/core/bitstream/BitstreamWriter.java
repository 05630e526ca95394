package dev.abikit.core.bitstream;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes blocks and records into a bitstream in memory, for one thread. A refused call writes nothing. */
public final class BitstreamWriter {
    private final BitOutput out = new BitOutput();
    private final RecordOutput records = new RecordOutput(out);
    private final Map<Integer, List<Abbreviation>> blockInfo = new HashMap<>();
    private BlockScope<Abbreviation> scope = new BlockScope<>(null, Layout.TOP_LEVEL_ID_WIDTH, 0, List.of());

    /** Starts a stream whose first four bytes are this little-endian number. */
    public BitstreamWriter(int magic) {
        out.fixed(Integer.toUnsignedLong(magic), Layout.WORD);
    }

    /**
     * Opens a block inside the current one.
     *
     * @param blockId a positive number; 0 belongs to {@link #writeBlockInfo}
     * @param idWidth the bits in an abbreviation id, from 2 to 32. Four ids are built in, so 2 allows no abbreviation.
     */
    public void enterBlock(int blockId, int idWidth) {
        requireBlockId(blockId);
        if (idWidth < Layout.TOP_LEVEL_ID_WIDTH || idWidth > Layout.MAX_WIDTH) {
            throw new IllegalArgumentException("abbreviation ids must have 2 to 32 bits, not " + idWidth);
        }
        open(blockId, idWidth);
    }

    /** Closes the current block. */
    public void exitBlock() {
        BlockScope<Abbreviation> parent = requireOpenBlock();
        out.fixed(Layout.END_BLOCK, scope.idWidth);
        out.alignToWord();
        int lengthWord = (int) scope.mark;
        out.overwriteWord(lengthWord, out.words() - lengthWord - 1);
        scope = parent;
    }

    /** Gives abbreviations, by block id, to every block opened from now on. It replaces any earlier block info. */
    public void writeBlockInfo(Map<Integer, List<Abbreviation>> abbreviations) {
        Map<Integer, List<Abbreviation>> sorted = new TreeMap<>(abbreviations);
        sorted.keySet().forEach(BitstreamWriter::requireBlockId);
        open(Layout.BLOCK_INFO, Layout.TOP_LEVEL_ID_WIDTH);
        blockInfo.clear();
        sorted.forEach((blockId, list) -> {
            records.writePlain(BitRecord.of(Layout.SET_BLOCK_ID, blockId), scope.idWidth);
            list.forEach(this::writeDefinition);
            blockInfo.put(blockId, List.copyOf(list));
        });
        exitBlock();
    }

    /** Offers an abbreviation to the records that follow in the current block. */
    public void define(Abbreviation abbreviation) {
        requireOpenBlock();
        if (!hasRoomFor(scope.nextId())) {
            throw new IllegalStateException("ids of " + scope.idWidth + " bits leave no room for another abbreviation");
        }
        writeDefinition(abbreviation);
        scope.define(abbreviation);
    }

    /**
     * Writes a record with the block's first abbreviation that fits it, or else without one.
     *
     * @throws IllegalArgumentException if the record has a blob and no abbreviation fits
     */
    public void write(BitRecord record) {
        requireOpenBlock();
        for (int id = Layout.FIRST_ABBREVIATION; id < scope.nextId() && hasRoomFor(id); id++) {
            Abbreviation abbreviation = scope.find(id);
            if (abbreviation != null && abbreviation.fits(record)) {
                out.fixed(id, scope.idWidth);
                records.writeAbbreviated(abbreviation.fields(), record);
                return;
            }
        }
        if (record.hasBlob()) {
            throw new IllegalArgumentException("a blob needs an abbreviation, and none fits " + record);
        }
        records.writePlain(record, scope.idWidth);
    }

    /** The finished stream. Every block must be closed. */
    public byte[] toByteArray() {
        if (scope.parent != null) {
            throw new IllegalStateException("a block is still open");
        }
        return out.toByteArray();
    }

    private void open(int blockId, int idWidth) {
        out.fixed(Layout.ENTER_BLOCK, scope.idWidth);
        out.vbr(blockId, Layout.BLOCK_ID_VBR);
        out.vbr(idWidth, Layout.ID_WIDTH_VBR);
        out.alignToWord();
        scope = new BlockScope<>(scope, idWidth, out.words(), blockInfo.getOrDefault(blockId, List.of()));
        out.fixed(0, Layout.WORD);
    }

    private void writeDefinition(Abbreviation abbreviation) {
        out.fixed(Layout.DEFINE_ABBREVIATION, scope.idWidth);
        AbbreviationCodec.write(out, abbreviation);
    }

    private boolean hasRoomFor(long id) {
        return id >>> scope.idWidth == 0;
    }

    /** Returns the parent of the current block. */
    private BlockScope<Abbreviation> requireOpenBlock() {
        if (scope.parent == null) {
            throw new IllegalStateException("no block is open");
        }
        return scope.parent;
    }

    private static void requireBlockId(int blockId) {
        if (blockId <= Layout.BLOCK_INFO) {
            throw new IllegalArgumentException("a block id must be positive, not " + blockId);
        }
    }
}
