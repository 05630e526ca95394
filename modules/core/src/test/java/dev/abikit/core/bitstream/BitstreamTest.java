package dev.abikit.core.bitstream;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.bitstream.BitstreamReader.Entry;
import dev.abikit.core.bitstream.wrapper.WrapperHeader;
import dev.abikit.core.diag.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class BitstreamTest {
    private static final int MAGIC = 0xDEC04342;

    /** How every file from LLVM 22.1.8 starts: the magic number and the identification block. */
    private static final byte[] FROM_LLVM =
            HexFormat.of().parseHex("4243c0de3514000005000000620c30244a59bea66dfbb5cf0b51804c01000000");

    private static final BitRecord PRODUCER =
            BitRecord.of(1, "LLVM22.1.8".chars().asLongStream().toArray());

    @Test
    void readsWhatLlvmWrote() {
        assertEquals(MAGIC, new BitstreamReader("in", FROM_LLVM).magic());
        assertEquals(List.of(PRODUCER, BitRecord.of(2, 0)), records(FROM_LLVM));
    }

    @Test
    void writesTheSameBytesAsLlvm() {
        BitstreamWriter out = new BitstreamWriter(MAGIC);
        out.enterBlock(13, 5);
        out.define(Abbreviation.of(new Encoding.Literal(1), new Encoding.Array(new Encoding.Char6())));
        out.write(PRODUCER);
        out.define(Abbreviation.of(new Encoding.Literal(2), new Encoding.Vbr(6)));
        out.write(BitRecord.of(2, 0));
        out.exitBlock();
        assertArrayEquals(FROM_LLVM, out.toByteArray());
    }

    @Test
    void looksThroughTheWrapperAndIgnoresItsPadding() {
        byte[] wrapped = Arrays.copyOf(AppleWrapper.around(FROM_LLVM, 7), FROM_LLVM.length + 27);
        assertEquals(
                new WrapperHeader(20, FROM_LLVM.length, 7),
                WrapperHeader.read("in", wrapped).orElseThrow());
        assertEquals(records(FROM_LLVM), records(wrapped));
    }

    @Test
    void refusesAWrapperThatIsCut() {
        byte[] wrapped = AppleWrapper.around(FROM_LLVM, 7);
        assertRefused(Arrays.copyOf(wrapped, 12), "byte 12: expected the rest of the wrapper header");
        assertRefused(Arrays.copyOf(wrapped, 30), "byte 8: expected a wrapped stream of");
    }

    @Test
    void skipsABlockWithoutLookingInside() {
        byte[] garbage = block(bits -> bits.fixed(0xFFFF_FFFFL, 32));
        BitstreamReader in = new BitstreamReader("in", garbage);
        assertEquals(Entry.BLOCK, in.next());
        assertEquals(Entry.END, in.next());
    }

    @Test
    void leavesABlockEarly() {
        BitstreamReader in = new BitstreamReader("in", FROM_LLVM);
        in.next();
        in.enterBlock();
        assertTrue(in.nextRecord());
        in.leaveBlock();
        assertFalse(in.nextRecord());
        assertThrows(IllegalStateException.class, in::leaveBlock);
    }

    @Test
    void keepsItsPlaceAfterAPaddedVbr() {
        byte[] padded = block(bits -> {
            plainRecord(bits, 2);
            bits.fixed(0b100101, 6);
            bits.fixed(0b100000, 6);
            bits.fixed(0, 6);
            bits.vbr(9, 6);
        });
        assertEquals(List.of(BitRecord.of(1, 5, 9)), records(padded));
    }

    @Test
    void readsAFieldOfNoBitsAsZero() {
        byte[] stream = block(bits -> {
            bits.fixed(Layout.DEFINE_ABBREVIATION, 4);
            bits.vbr(2, 5);
            bits.fixed(7 << 1 | 1, 9);
            bits.fixed(Layout.FIXED << 1, 4 + 5);
            bits.fixed(Layout.FIRST_ABBREVIATION, 4);
        });
        assertEquals(List.of(BitRecord.of(7, 0)), records(stream));
    }

    @Test
    void refusesCountsThatTheFileCannotBack() {
        assertRefused(block(bits -> plainRecord(bits, 2_000_000_000)), "a number of operands that fits");
        assertRefused(block(bits -> plainRecord(bits, -1)), "a number of operands below 2^31");
        assertRefused(Arrays.copyOf(FROM_LLVM, 16), "byte 4: expected block 13 to run to byte");
    }

    @Test
    void refusesANumberOfMoreThan64Bits() {
        byte[] stream = block(bits -> {
            plainRecord(bits, 1);
            for (int i = 0; i < 14; i++) {
                bits.fixed(0b111111, 6);
            }
        });
        assertRefused(stream, "an operand of at most 64 bits");
    }

    @Test
    void refusesAnAbbreviationThatWasNeverDefined() {
        assertRefused(block(bits -> bits.fixed(9, 4)), "byte 12: expected an abbreviation id below 4, found 9");
    }

    @Test
    void refusesRecordsThatCostFarMoreWorkThanBits() {
        List<Encoding> literals = Collections.nCopies(5_000, new Encoding.Literal(1));
        byte[] stream = block(bits -> {
            bits.fixed(Layout.DEFINE_ABBREVIATION, 4);
            AbbreviationCodec.write(bits, new Abbreviation(literals));
            for (int i = 0; i < 5_000; i++) {
                bits.fixed(Layout.FIRST_ABBREVIATION, 4);
            }
        });
        assertRefused(stream, "fields per bit of the file");
    }

    @Test
    void refusesToWriteWhatCouldNotBeReadBack() {
        Encoding.Blob blob = new Encoding.Blob();
        assertThrows(IllegalArgumentException.class, () -> Abbreviation.of(blob));
        assertThrows(IllegalArgumentException.class, () -> Abbreviation.of(new Encoding.Char6(), blob, blob));
        assertThrows(IllegalArgumentException.class, () -> new Encoding.Vbr(1));
        assertThrows(IllegalArgumentException.class, () -> new Encoding.Array(new Encoding.Literal(0)));

        BitstreamWriter out = new BitstreamWriter(MAGIC);
        assertThrows(IllegalStateException.class, () -> out.write(PRODUCER));
        out.enterBlock(8, 2);
        assertThrows(IllegalStateException.class, () -> out.define(Abbreviation.of(new Encoding.Char6())));
        assertThrows(IllegalArgumentException.class, () -> out.write(PRODUCER.withBlob(new byte[1])));
        assertThrows(IllegalStateException.class, out::toByteArray);
    }

    private static void plainRecord(BitOutput bits, long operands) {
        bits.fixed(Layout.PLAIN_RECORD, 4);
        bits.vbr(1, 6);
        bits.vbr(operands, 6);
    }

    /** A stream of one block, with ids of four bits, whose content starts at byte 12. */
    private static byte[] block(Consumer<BitOutput> content) {
        BitOutput bits = new BitOutput();
        bits.fixed(0, 32);
        bits.fixed(Layout.ENTER_BLOCK, 2);
        bits.vbr(8, 8);
        bits.vbr(4, 4);
        bits.alignToWord();
        bits.fixed(0, 32);
        content.accept(bits);
        bits.fixed(Layout.END_BLOCK, 4);
        bits.alignToWord();
        bits.overwriteWord(2, bits.words() - 3);
        return bits.toByteArray();
    }

    private static List<BitRecord> records(byte[] stream) {
        BitstreamReader in = new BitstreamReader("in", stream);
        List<BitRecord> records = new ArrayList<>();
        while (in.next() == Entry.BLOCK) {
            in.enterBlock();
            while (in.nextRecord()) {
                records.add(in.record());
            }
        }
        return records;
    }

    private static void assertRefused(byte[] stream, String reason) {
        String message =
                assertThrows(InputException.class, () -> records(stream)).getMessage();
        assertTrue(message.contains(reason), message);
    }
}
