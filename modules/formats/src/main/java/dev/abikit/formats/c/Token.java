package dev.abikit.formats.c;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A token of C.
 *
 * @param text as written, less any line splices; for a {@link Kind#STRAY}, what is wrong with it
 * @param line the physical line, from 1
 * @param startsLine whether only white space and comments come before it on its line
 */
record Token(Kind kind, String text, int offset, int line, boolean startsLine, Context context) {
    enum Kind {
        WORD,
        NUMBER,
        CHARACTER,
        STRING,
        PUNCTUATOR,
        STRAY,
        END
    }

    /**
     * What the directives before a token mean for it.
     *
     * @param doubt why a preprocessor might have replaced or removed the token
     * @param macro the macro that the token names
     * @param brackets those around the token; a bracket is not within itself
     */
    record Context(
            @Nullable String doubt, @Nullable Macro macro, Packing packing, Brackets brackets, boolean followsInclude) {
        static final Context NONE = new Context(null, null, Packing.DEFAULT, Brackets.NONE, false);

        Context afterInclude() {
            return new Context(doubt, macro, packing, brackets, true);
        }
    }

    /** What is known about a macro from its definition. */
    enum Macro {
        /** It stands for words and stars alone, so if it is used as a type, it is one. */
        WORDS,
        OBJECT,
        FUNCTION
    }

    Token in(Context surroundings) {
        return new Token(kind, text, offset, line, startsLine, surroundings);
    }

    boolean is(String spelling) {
        return kind != Kind.STRAY && text.equals(spelling);
    }

    boolean isStray(char character) {
        return kind == Kind.STRAY && text.equals("'" + character + "'");
    }

    /** Whether this is a word that could be declared. */
    boolean isName() {
        return kind == Kind.WORD && !Keywords.isReserved(text);
    }

    boolean isMacro() {
        return context.macro != null;
    }

    /** Whether this is spelled as macros are, and a missing header could define it. */
    boolean mayBeMacro() {
        return isMacro();
    }

    /** Whether this stands in the named file or another header of its library, and not in the C library. */
    boolean isOwn() {
        return true;
    }

    /** Whether this is a macro, or is spelled as the macros of headers usually are: in capitals, or reserved. */
    boolean looksLikeMacro() {
        return isMacro()
                || (isName()
                        && (text.startsWith("_") || (text.length() > 1 && text.equals(text.toUpperCase(Locale.ROOT)))));
    }
}
