package dev.abikit.core.attr;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The words that stand for bits in the integer of an attribute, such as {@code nan} in {@code nofpclass(nan)}. */
public final class NamedBits {
    /** The words of {@code allockind}. */
    public static final NamedBits ALLOC_KINDS = new NamedBits(
            new Word("alloc", 0x01),
            new Word("realloc", 0x02),
            new Word("free", 0x04),
            new Word("uninitialized", 0x08),
            new Word("zeroed", 0x10),
            new Word("aligned", 0x20));

    /** The words of {@code captures}. */
    public static final NamedBits CAPTURE_COMPONENTS = new NamedBits(
            new Word("address", 0b0011),
            new Word("address_is_null", 0b0001),
            new Word("provenance", 0b1100),
            new Word("read_provenance", 0b0100));

    /** The words of {@code nofpclass}. */
    public static final NamedBits FLOAT_CLASSES = new NamedBits(
            new Word("all", 0x3FF),
            new Word("nan", 0x003),
            new Word("snan", 0x001),
            new Word("qnan", 0x002),
            new Word("inf", 0x204),
            new Word("ninf", 0x004),
            new Word("pinf", 0x200),
            new Word("zero", 0x060),
            new Word("nzero", 0x020),
            new Word("pzero", 0x040),
            new Word("sub", 0x090),
            new Word("nsub", 0x010),
            new Word("psub", 0x080),
            new Word("norm", 0x108),
            new Word("nnorm", 0x008),
            new Word("pnorm", 0x100));

    private record Word(String text, int bits) {}

    /** A word precedes those that stand for a part of its bits. */
    private final List<Word> words;

    private NamedBits(Word... words) {
        this.words = List.of(words);
    }

    /** Returns the bits that a word stands for. */
    public OptionalInt bitsOf(String text) {
        for (Word word : words) {
            if (word.text().equals(text)) {
                return OptionalInt.of(word.bits());
            }
        }
        return OptionalInt.empty();
    }

    /** Returns the fewest words that stand for these bits, in LLVM's order. Bits without a name are left out. */
    public List<String> wordsOf(long bits) {
        List<String> found = new ArrayList<>();
        long left = bits;
        for (Word word : words) {
            if ((left & word.bits()) == word.bits()) {
                found.add(word.text());
                left &= ~word.bits();
            }
        }
        return List.copyOf(found);
    }

    boolean canSpell(long bits) {
        long named = 0;
        for (Word word : words) {
            if ((bits & word.bits()) == word.bits()) {
                named |= word.bits();
            }
        }
        return named == bits;
    }
}
