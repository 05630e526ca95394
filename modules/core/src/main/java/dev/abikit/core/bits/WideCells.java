package dev.abikit.core.bits;

/** Cells of more than 64 bits, as in vector registers. Each operation works word by word. */
final class WideCells {
    private WideCells() {}

    /** A cell whose every word is {@code word}. */
    static RegisterCell filled(RegisterCell word, int width) {
        RegisterCell[] words = newWords(width);
        for (int i = 0; i < words.length; i++) {
            words[i] = word.extract(0, wordWidth(width, i));
        }
        return new RegisterCell(width, words);
    }

    /** Makes a new word of the one that begins at bit {@code start}. */
    interface WordMapper {
        RegisterCell map(RegisterCell word, int start);
    }

    static RegisterCell map(RegisterCell a, WordMapper mapper) {
        RegisterCell[] words = newWords(a.width);
        for (int i = 0; i < words.length; i++) {
            words[i] = mapper.map(a.words[i], i * Long.SIZE);
        }
        return new RegisterCell(a.width, words);
    }

    static boolean isConstant(RegisterCell a) {
        for (RegisterCell word : a.words) {
            if (!word.isConstant()) {
                return false;
            }
        }
        return true;
    }

    static RegisterCell meet(RegisterCell a, RegisterCell b) {
        Cells.checkSameWidth(a, b);
        return map(a, (word, start) -> word.meet(b.words[start / Long.SIZE]));
    }

    static RegisterCell extract(RegisterCell a, int offset, int length) {
        if (length <= Long.SIZE) {
            int first = offset / Long.SIZE;
            int start = offset % Long.SIZE;
            int below = Math.min(length, Long.SIZE - start);
            RegisterCell low = a.words[first].extract(start, below);
            return below == length ? low : low.concat(a.words[first + 1].extract(0, length - below));
        }
        RegisterCell[] words = newWords(length);
        for (int i = 0; i < words.length; i++) {
            words[i] = extract(a, offset + i * Long.SIZE, wordWidth(length, i));
        }
        return new RegisterCell(length, words);
    }

    static RegisterCell concat(RegisterCell low, RegisterCell high) {
        int width = low.width + high.width;
        RegisterCell[] words = newWords(width);
        for (int i = 0; i < words.length; i++) {
            int start = i * Long.SIZE;
            int length = wordWidth(width, i);
            int below = low.width - start;
            if (below >= length) {
                words[i] = low.extract(start, length);
            } else if (below <= 0) {
                words[i] = high.extract(-below, length);
            } else {
                words[i] = low.extract(start, below).concat(high.extract(0, length - below));
            }
        }
        return new RegisterCell(width, words);
    }

    private static RegisterCell[] newWords(int width) {
        return new RegisterCell[(width + Long.SIZE - 1) / Long.SIZE];
    }

    private static int wordWidth(int width, int word) {
        return Math.min(Long.SIZE, width - word * Long.SIZE);
    }
}
