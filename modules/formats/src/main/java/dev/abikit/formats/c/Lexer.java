package dev.abikit.formats.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Splits bytes into tokens. It joins spliced lines and drops comments, and knows nothing of directives. */
final class Lexer {
    private static final int END = -1;
    private static final int MOST_TOKENS_IN_LINE = 4096;
    private static final int BYTE_ORDER_MARK = 0xFEFF;
    private static final String PUNCTUATION = "[](){}.&*+-~!/%<>=^|?:;,#";

    private final Source source;
    private final byte[] bytes;
    private byte[] spelling = new byte[32];
    private int length;
    private int at;
    private int line = 1;
    private boolean startsLine = true;

    Lexer(Source source) {
        this.source = source;
        this.bytes = source.bytes();
        this.at = source.textStart();
        skipSplices();
    }

    /** A lexer that goes on from where another stands, without moving it. */
    Lexer(Lexer other) {
        source = other.source;
        bytes = other.bytes;
        at = other.at;
        line = other.line;
        startsLine = other.startsLine;
    }

    Token next() {
        while (true) {
            skipBlanks();
            int offset = at;
            int firstLine = line;
            length = 0;
            String text = null;
            Token.Kind kind = scan();
            if (kind == Token.Kind.STRAY) {
                text = describeStray();
            }
            if (kind != null) {
                boolean first = startsLine || kind == Token.Kind.END;
                startsLine = false;
                return new Token(kind, text == null ? spelled() : text, offset, firstLine, first, Token.Context.NONE);
            }
        }
    }

    /** Whether the token just read is followed at once by an opening parenthesis. */
    boolean touchesParenthesis() {
        return peek() == '(';
    }

    /** Whether any token is left on this line. If not, the lexer stays at the line's end. */
    boolean lineContinues() {
        while (true) {
            int c = peek();
            if (c == END || c == '\n' || c == '\r') {
                return false;
            }
            if (isBlank(c)) {
                skip();
            } else if (!skipComment()) {
                return true;
            }
        }
    }

    /** The tokens up to the end of the line. A line too long to mean anything here becomes one stray token. */
    List<Token> restOfLine() {
        List<Token> tokens = new ArrayList<>();
        while (lineContinues()) {
            Token token = next();
            if (tokens.size() < MOST_TOKENS_IN_LINE) {
                tokens.add(token);
            }
        }
        if (tokens.size() < MOST_TOKENS_IN_LINE) {
            return tokens;
        }
        Token first = tokens.get(0);
        return List.of(new Token(Token.Kind.STRAY, "...", first.offset(), first.line(), false, first.context()));
    }

    /** The physical line that the lexer stands on. */
    int line() {
        return line;
    }

    private void skipBlanks() {
        while (!lineContinues() && peek() != END) {
            startsLine = true;
            skip();
        }
    }

    /** Skips a comment, unless it has no end: that is left to become a stray token. */
    private boolean skipComment() {
        if (peek() != '/') {
            return false;
        }
        int start = at;
        int startLine = line;
        skip();
        if (peek() == '/') {
            while (peek() != END && peek() != '\n' && peek() != '\r') {
                skip();
            }
            return true;
        }
        if (peek() == '*') {
            skip();
            for (int previous = 0, c; (c = peek()) != END; previous = c) {
                skip();
                if (previous == '*' && c == '/') {
                    return true;
                }
            }
        }
        at = start;
        line = startLine;
        return false;
    }

    /** Takes one token into the spelling. There is no kind for a byte order mark left by joining files. */
    private Token.@Nullable Kind scan() {
        int c = peek();
        if (c == END) {
            return Token.Kind.END;
        }
        if (c == 0) {
            throw source.errorAt(at, "a NUL byte: this is not C text");
        }
        if (c == '"' || c == '\'') {
            return quoted();
        }
        if (c >= 0x80 && !isWordPart()) {
            int codePoint = codePoint();
            do {
                take();
            } while (peek() >= 0x80 && peek() < 0xC0);
            return codePoint == BYTE_ORDER_MARK ? null : Token.Kind.STRAY;
        }
        if (isWordPart() && !isDigit(c)) {
            return word();
        }
        take();
        if (isDigit(c) || (c == '.' && isDigit(peek()))) {
            return number();
        }
        if (c == '/' && peek() == '*') {
            take();
            at = bytes.length;
            return Token.Kind.STRAY;
        }
        return PUNCTUATION.indexOf(c) < 0 ? Token.Kind.STRAY : punctuator(c);
    }

    private Token.Kind word() {
        while (isWordPart()) {
            do {
                take();
            } while (peek() >= 0x80 && peek() < 0xC0);
        }
        if (peek() != '"' && peek() != '\'') {
            return Token.Kind.WORD;
        }
        return switch (spelled()) {
            case "L", "u", "U", "u8" -> quoted();
            default -> Token.Kind.WORD;
        };
    }

    private Token.Kind number() {
        while (true) {
            int c = peek();
            boolean exponentSign = (c == '+' || c == '-') && "eEpP".indexOf(spelling[length - 1]) >= 0;
            boolean separator = c == '\'' && at + 1 < bytes.length && Character.digit(bytes[at + 1], 16) >= 0;
            if (!exponentSign && !separator && c != '.' && !(c < 0x80 && isWordPart())) {
                return Token.Kind.NUMBER;
            }
            take();
        }
    }

    private Token.Kind quoted() {
        int quote = peek();
        take();
        for (boolean escaped = false; peek() != END && peek() != '\n' && peek() != '\r'; ) {
            int c = peek();
            take();
            if (c == quote && !escaped) {
                return quote == '"' ? Token.Kind.STRING : Token.Kind.CHARACTER;
            }
            escaped = c == '\\' && !escaped;
        }
        return Token.Kind.STRAY;
    }

    private Token.Kind punctuator(int first) {
        if (first == '.' && peek() == '.' && at + 1 < bytes.length && bytes[at + 1] == '.') {
            take();
            take();
        } else if ((peek() == first && "<>+-&|:".indexOf(first) >= 0) || (first == '-' && peek() == '>')) {
            take();
        } else if (peek() == '=' && "<>=!+-*/%&^|".indexOf(first) >= 0) {
            take();
        }
        return Token.Kind.PUNCTUATOR;
    }

    private String describeStray() {
        String text = spelled();
        if (text.equals("/*")) {
            return "a comment that is never closed";
        }
        if (text.contains("\"") || text.contains("'")) {
            return "a quotation mark that is never closed";
        }
        int c = text.codePointAt(0);
        if (c == 0xFFFD) {
            return "a byte that is not UTF-8";
        }
        return c > ' ' && c < 0x7F ? "'" + text + "'" : String.format(Locale.ROOT, "the character U+%04X", c);
    }

    private boolean isWordPart() {
        int c = peek();
        if (c >= 0x80) {
            int codePoint = codePoint();
            return Character.isUnicodeIdentifierPart(codePoint) && !Character.isIdentifierIgnorable(codePoint);
        }
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$' || isDigit(c);
    }

    private int codePoint() {
        return source.text(at, Math.min(at + 4, bytes.length)).codePointAt(0);
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isBlank(int c) {
        return c == ' ' || c == '\t' || c == '\f' || c == 0x0B;
    }

    private String spelled() {
        return new String(spelling, 0, length, UTF_8);
    }

    private int peek() {
        return at < bytes.length ? bytes[at] & 0xFF : END;
    }

    private void take() {
        if (length == spelling.length) {
            spelling = Arrays.copyOf(spelling, 2 * length);
        }
        spelling[length++] = bytes[at];
        skip();
    }

    private void skip() {
        int afterBreak = pastLineBreak(at);
        if (afterBreak > at) {
            line++;
        }
        at = Math.max(afterBreak, at + 1);
        skipSplices();
    }

    /** A backslash at the end of a line joins it to the next. Like the compilers, this allows blanks after it. */
    private void skipSplices() {
        while (peek() == '\\') {
            int end = at + 1;
            while (end < bytes.length && isBlank(bytes[end])) {
                end++;
            }
            if (pastLineBreak(end) == end) {
                return;
            }
            at = pastLineBreak(end);
            line++;
        }
    }

    private int pastLineBreak(int offset) {
        int end = offset < bytes.length && bytes[offset] == '\r' ? offset + 1 : offset;
        return end < bytes.length && bytes[end] == '\n' ? end + 1 : end;
    }
}
