package dev.abikit.formats.cpp;

import java.util.List;

/** What an include names, and whether in angle brackets. */
record HeaderName(String path, boolean angled) {
    /** Reads the operand of a directive or of {@code __has_include}, or throws {@link Malformed}. */
    static HeaderName of(PpToken directive, List<PpToken> tokens) {
        String text = spelling(tokens);
        int end = text.startsWith("<") ? text.indexOf('>') : text.startsWith("\"") ? text.indexOf('"', 1) : -1;
        if (end <= 1) {
            throw new Malformed(directive, "expected \"FILE\" or <FILE> after " + directive.text());
        }
        return new HeaderName(text.substring(1, end), text.startsWith("<"));
    }

    /** Tokens as one text, with a space wherever they had any. */
    static String spelling(List<PpToken> tokens) {
        StringBuilder text = new StringBuilder();
        for (PpToken token : tokens) {
            text.append(token.isSpaced() && !text.isEmpty() ? " " : "").append(token.text());
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return angled ? "<" + Places.quote(path) + ">" : '"' + Places.quote(path) + '"';
    }
}
