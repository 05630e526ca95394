package dev.abikit.formats.cpp;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A preprocessing token, and the place where it was written. */
public final class PpToken {
    /** The classes of token. */
    public enum Kind {
        WORD,
        NUMBER,
        CHARACTER,
        STRING,
        PUNCTUATOR,
        /** A character that is no part of C, or a literal or comment that is never closed. */
        STRAY,
        END
    }

    /** The {@link #symbol} of {@code ##}. */
    static final char PASTE = 1;

    static final int SPACED = 1;
    static final int STARTS_LINE = 2;
    /** It named a macro within that macro's own expansion, and so is never replaced. */
    static final int PAINTED = 4;

    /** It passed through an argument unchanged, but a missing header could have had it replaced. */
    static final int UNSURE = 8;
    /** {@link #SPACED} is the opposite of what was written, because of the macros around it. */
    private static final int RESPACED = 16;

    final Kind kind;
    /** Empty for a word, whose name has the text. */
    private final String text;
    /** The character of a punctuator that has or stands for just one, and otherwise {@link #PASTE} or 0. */
    final char symbol;

    final @Nullable Name name;
    final Inclusion file;
    final int offset;
    final int flags;

    PpToken(Kind kind, String text, char symbol, @Nullable Name name, Inclusion file, int offset, int flags) {
        this.kind = kind;
        this.text = text;
        this.symbol = symbol;
        this.name = name;
        this.file = file;
        this.offset = offset;
        this.flags = flags;
    }

    static PpToken word(Name name, Inclusion file, int offset, int flags) {
        return new PpToken(Kind.WORD, "", (char) 0, name, file, offset, flags);
    }

    /** Its class. */
    public Kind kind() {
        return kind;
    }

    /** As it was written, less any line splices. */
    public String text() {
        return name == null ? text : name.text();
    }

    /** The character of a bracket or another punctuator of one character, even if written as a digraph. */
    public char symbol() {
        return symbol;
    }

    /** For a word, a small number that only its spelling has in this run. It is -1 for any other token. */
    public int nameNumber() {
        return name == null ? -1 : name.number;
    }

    /** Whether only white space and comments come before it on its line. */
    public boolean startsLine() {
        return (flags & STARTS_LINE) != 0;
    }

    /** Whether it stands in the file that was named or another header of that library, and not in the C library. */
    public boolean isOwn() {
        return file.own;
    }

    boolean isSpaced() {
        return (flags & SPACED) != 0;
    }

    boolean is(String spelling) {
        return text().equals(spelling);
    }

    PpToken spaced(boolean spaced) {
        return spaced == isSpaced() ? this : withFlags(flags ^ SPACED ^ RESPACED);
    }

    PpToken spacedAsWritten() {
        return (flags & RESPACED) == 0 ? this : spaced(!isSpaced());
    }

    PpToken withFlags(int newFlags) {
        return new PpToken(kind, text, symbol, name, file, offset, newFlags);
    }

    /** A literal, or the end, that stands in this token's place. */
    PpToken replacedBy(Kind newKind, String newText) {
        return new PpToken(newKind, newText, (char) 0, null, file, offset, flags & (SPACED | RESPACED));
    }

    /** Another word in this token's place. */
    PpToken renamed(Name other) {
        return word(other, file, offset, flags & (SPACED | RESPACED));
    }

    /** This token in the place of another. */
    PpToken at(PpToken place) {
        return new PpToken(kind, text, symbol, name, place.file, place.offset, place.flags & (SPACED | RESPACED));
    }

    /** What stands between the quotes of a string, with quotes and backslashes no longer escaped. */
    String unquoted() {
        StringBuilder content = new StringBuilder();
        for (int i = text.indexOf('"') + 1; i < text.length() - 1; i++) {
            boolean escapes = text.charAt(i) == '\\' && (text.charAt(i + 1) == '"' || text.charAt(i + 1) == '\\');
            content.append(text.charAt(escapes ? ++i : i));
        }
        return content.toString();
    }

    static String quoted(String content) {
        return '"' + escaped(content) + '"';
    }

    static String escaped(String content) {
        return content.replace("\\", "\\\\").replace("\"", "\\\"");
    }

    /** How tightly it binds as a binary operator, from 1 for the loosest. It is 0 for any other token. */
    public int precedence() {
        return switch (text) {
            case "||" -> 1;
            case "&&" -> 2;
            case "|" -> 3;
            case "^" -> 4;
            case "&" -> 5;
            case "==", "!=" -> 6;
            case "<", ">", "<=", ">=" -> 7;
            case "<<", ">>" -> 8;
            case "+", "-" -> 9;
            case "*", "/", "%" -> 10;
            default -> 0;
        };
    }

    /** Whether it stands in the file that was named, and not in one that is included. */
    public boolean isInMainFile() {
        return file.includer == null;
    }

    /** The array is made here, since {@code toArray} would make it by reflection, which is slow in code that is not optimised. */
    static PpToken[] array(List<PpToken> tokens) {
        PpToken[] array = new PpToken[tokens.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = tokens.get(i);
        }
        return array;
    }
}
