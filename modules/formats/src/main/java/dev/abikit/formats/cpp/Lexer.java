package dev.abikit.formats.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.abikit.formats.cpp.PpToken.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits a text into tokens, or passes over its lines. It drops comments, and knows nothing of directives. */
final class Lexer {
    private static final boolean[] IN_WORD = new boolean[256];
    private static final String[] SINGLE = new String[128];

    /** The punctuators that begin no longer one. */
    private static final boolean[] STANDS_ALONE = new boolean[256];

    /** What ends a line, or may begin a comment or a literal. */
    private static final boolean[] ENDS_PLAIN_TEXT = new boolean[256];

    static {
        for (char c = 0; c < SINGLE.length; c++) {
            IN_WORD[c] = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_' || c == '$';
            ENDS_PLAIN_TEXT[c] = "\n\r/\"'".indexOf(c) >= 0;
        }
        for (char c : "[](){}.&*+-~!/%<>=^|?:;,#".toCharArray()) {
            SINGLE[c] = String.valueOf(c).intern();
            STANDS_ALONE[c] = "[](){}~?;,".indexOf(c) >= 0;
        }
    }

    final Inclusion file;
    private final Names names;
    private final byte[] bytes;
    private final int end;
    private int at;
    /** The flags of the next token. */
    private int flags = PpToken.STARTS_LINE;

    Lexer(Inclusion file, Names names, int offset) {
        this.file = file;
        this.names = names;
        this.bytes = file.text.bytes;
        this.end = file.text.end;
        this.at = offset;
    }

    int offset() {
        return at;
    }

    void moveTo(int offset) {
        at = offset;
    }

    void rewindTo(PpToken token) {
        at = token.offset;
        flags = token.flags;
    }

    /** The next token, on whichever line. */
    PpToken next() {
        // Most tokens follow the last at once or after one space.
        if (bytes[at] == ' ') {
            at++;
            flags |= PpToken.SPACED;
        }
        int c = bytes[at];
        return (c > ' ' && c != '/') || peekByte() >= 0 ? scan() : token(Kind.END, "", end);
    }

    /** The first byte of the next token, or -1 at the end. */
    int peekByte() {
        while (!lineContinues()) {
            if (at >= end) {
                return -1;
            }
            at++;
            flags = PpToken.STARTS_LINE | PpToken.SPACED;
        }
        return bytes[at] & 0xFF;
    }

    @Nullable
    PpToken nextInLine() {
        return lineContinues() ? scan() : null;
    }

    List<PpToken> restOfLine() {
        List<PpToken> tokens = new ArrayList<>();
        while (lineContinues()) {
            tokens.add(scan());
        }
        return tokens;
    }

    /** Reads {@code <name>} or {@code "name"} as it stands, with its delimiters, if that comes next on the line. */
    @Nullable
    PpToken headerName() {
        if (!lineContinues() || (bytes[at] != '<' && bytes[at] != '"')) {
            return null;
        }
        int closer = bytes[at] == '<' ? '>' : '"';
        for (int last = at + 1; !isBreak(bytes[last]); last++) {
            if (bytes[last] == closer) {
                return take(Kind.STRING, last + 1);
            }
        }
        return null;
    }

    /** Passes over blanks and comments, and tells whether any token is left on this line. */
    boolean lineContinues() {
        while (true) {
            int c = bytes[at];
            if (c == ' ' || c == '\t' || c == '\f' || c == 0x0B) {
                at++;
            } else if (c == (byte) 0xEF && bytes[at + 1] == (byte) 0xBB && bytes[at + 2] == (byte) 0xBF) {
                // A byte order mark that joining two files has left.
                at += 3;
            } else if (c != '/' || !skipComment()) {
                return c != '\n' && c != '\r';
            }
            flags |= PpToken.SPACED;
        }
    }

    /** Moves to the end of the line without making tokens. */
    void skipLine() {
        byte[] text = bytes;
        for (int i = at; ; ) {
            while (!ENDS_PLAIN_TEXT[text[i] & 0xFF]) {
                i++;
            }
            int c = text[i];
            if (c == '\n' || c == '\r') {
                at = i;
                return;
            } else if (c == '/') {
                at = i;
                i = skipComment() ? at : text[i + 1] == '*' ? end : i + 1;
            } else {
                i = Math.abs(endOfLiteral(i));
            }
        }
    }

    /** Passes over lines up to the next directive, and takes its {@code #}. It tells whether there is one. */
    boolean skipToDirective() {
        while (true) {
            skipLine();
            int c = peekByte();
            if (c < 0) {
                return false;
            }
            if ((c == '#' || c == '%') && scan().symbol == '#') {
                return true;
            }
        }
    }

    /** Skips a comment, unless it has no end: that is left to become a stray token. */
    private boolean skipComment() {
        byte[] text = bytes;
        int i = at + 2;
        if (text[at + 1] == '/') {
            while (text[i] != '\n' && text[i] != '\r') {
                i++;
            }
            at = i;
            return true;
        }
        if (text[at + 1] == '*') {
            for (int last = end; ++i < last; ) {
                if (text[i] == '/' && text[i - 1] == '*') {
                    at = i + 1;
                    return true;
                }
            }
        }
        return false;
    }

    private PpToken scan() {
        int c = bytes[at] & 0xFF;
        if (c > '9' && IN_WORD[c]) {
            return word();
        }
        if (STANDS_ALONE[c]) {
            PpToken punctuator = new PpToken(Kind.PUNCTUATOR, SINGLE[c], (char) c, null, file, at++, flags);
            flags = 0;
            return punctuator;
        }
        if (isDigit(c) || (c == '.' && isDigit(bytes[at + 1]))) {
            return number();
        }
        if (IN_WORD[c] || ((c >= 0x80 || c == '\\') && WideLetters.lengthAt(bytes, at) > 0)) {
            return word();
        }
        if (c < SINGLE.length && SINGLE[c] != null) {
            return punctuator((char) c);
        }
        if (c == '"' || c == '\'') {
            return literal(at);
        }
        if (c == 0) {
            throw Places.fatal(token(Kind.STRAY, "", at), "a NUL byte: this is not C text");
        }
        int last = at + 1;
        while (c >= 0x80 && (bytes[last] & 0xC0) == 0x80) {
            last++;
        }
        return take(Kind.STRAY, last);
    }

    private PpToken word() {
        byte[] text = bytes;
        int multiplier = names.multiplier;
        int start = at;
        int i = start;
        int hash = 0;
        int c = text[i] & 0xFF;
        while (IN_WORD[c]) {
            hash = (hash + c) * multiplier;
            c = text[++i] & 0xFF;
        }
        if ((c == '"' || c == '\'') && isEncodingPrefix(i - start)) {
            return literal(i);
        }
        at = i;
        Name name = c >= 0x80 || c == '\\' ? wideWord(start) : names.of(text, start, i, hash);
        PpToken word = PpToken.word(name, file, start, flags);
        flags = 0;
        return word;
    }

    private Name wideWord(int start) {
        StringBuilder word = new StringBuilder(new String(bytes, start, at - start, UTF_8));
        while (true) {
            boolean plain = IN_WORD[bytes[at] & 0xFF];
            int length = plain ? 1 : WideLetters.lengthAt(bytes, at);
            if (length == 0) {
                return names.of(word.toString());
            }
            word.appendCodePoint(plain ? bytes[at] : WideLetters.at(bytes, at));
            at += length;
        }
    }

    private boolean isEncodingPrefix(int length) {
        int first = bytes[at];
        return length == 1
                ? first == 'L' || first == 'u' || first == 'U'
                : length == 2 && first == 'u' && bytes[at + 1] == '8';
    }

    private PpToken number() {
        int i = at + 1;
        while (true) {
            int c = bytes[i] & 0xFF;
            int before = bytes[i - 1] | 0x20;
            boolean sign = (c == '+' || c == '-') && (before == 'e' || before == 'p');
            boolean separator = c == '\'' && Character.digit(bytes[i + 1], 16) >= 0 && bytes[i + 2] != '\'';
            if (!IN_WORD[c] && c != '.' && !sign && !separator) {
                return take(Kind.NUMBER, i);
            }
            i++;
        }
    }

    private PpToken literal(int quote) {
        int last = endOfLiteral(quote);
        return take(last < 0 ? Kind.STRAY : bytes[quote] == '"' ? Kind.STRING : Kind.CHARACTER, Math.abs(last));
    }

    /** The offset after the closing quote, or if there is none, that of the line's end negated. */
    private int endOfLiteral(int quote) {
        int i = quote + 1;
        while (!isBreak(bytes[i])) {
            if (bytes[i] == bytes[quote]) {
                return i + 1;
            }
            i += bytes[i] == '\\' && !isBreak(bytes[i + 1]) ? 2 : 1;
        }
        return -i;
    }

    private PpToken punctuator(char first) {
        int start = at;
        int second = bytes[start + 1];
        if (first == '/' && second == '*') {
            at = end;
            return token(Kind.STRAY, "/*", start);
        }
        int length = Punctuators.lengthAt(bytes, start);
        String text = length == 1 ? SINGLE[first] : new String(bytes, start, length, UTF_8);
        char symbol = length == 1 ? first : Punctuators.symbolOf(text);
        PpToken punctuator = new PpToken(Kind.PUNCTUATOR, text, symbol, null, file, start, flags);
        at += length;
        flags = 0;
        return punctuator;
    }

    private PpToken take(Kind kind, int last) {
        int start = at;
        at = last;
        return token(kind, new String(bytes, start, last - start, UTF_8), start);
    }

    private PpToken token(Kind kind, String text, int offset) {
        PpToken token = new PpToken(kind, text, (char) 0, null, file, offset, flags);
        flags = 0;
        return token;
    }

    private static boolean isBreak(int c) {
        return c == '\n' || c == '\r';
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }
}
