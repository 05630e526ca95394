package dev.abikit.formats.c;

import dev.abikit.core.diag.Limit;
import dev.abikit.core.diag.UnsupportedException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parsers' cursor.
 *
 * <p>Taking a doubtful token makes whatever is being read doubtful. Brackets contain both doubt and errors: what they
 * enclose becomes unknown, and their reader decides whether that matters. The length of an array parameter does not.
 */
final class Tokens {
    private final Directives directives;
    private final Problems problems;
    private final List<Token> ahead = new ArrayList<>();
    private Token previous = new Token(Token.Kind.END, "", 0, 1, true, Token.Context.NONE);
    private @Nullable String doubt;
    private int nesting;
    private int declarationStart;

    Tokens(Directives directives, Problems problems) {
        this.directives = directives;
        this.problems = problems;
    }

    Problems problems() {
        return problems;
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int distance) {
        while (ahead.size() <= distance) {
            ahead.add(directives.next());
        }
        return ahead.get(distance);
    }

    /** The token last taken. */
    Token previous() {
        return previous;
    }

    Token next() {
        addDoubt(peek().context().doubt());
        return nextWithoutDoubt();
    }

    /** Takes a token whose doubt the caller deals with. */
    Token nextWithoutDoubt() {
        previous = peek();
        ahead.remove(0);
        if (previous.context().followsInclude() && previous.offset() != declarationStart) {
            addDoubt(Reasons.include(problems.lineOf(previous)));
        }
        return previous;
    }

    boolean at(String spelling) {
        return peek().is(spelling);
    }

    boolean atEnd() {
        return peek().kind() == Token.Kind.END;
    }

    boolean accept(String spelling) {
        boolean found = at(spelling);
        if (found) {
            next();
        }
        return found;
    }

    void expect(String spelling) {
        if (!accept(spelling)) {
            throw expected("'" + spelling + "'");
        }
    }

    Token expectName() {
        if (!peek().isName()) {
            throw expected("a name");
        }
        return next();
    }

    SyntaxError expected(String what) {
        return new SyntaxError(atEnd() ? previous : peek(), "expected " + what + ", found " + Reasons.describe(peek()));
    }

    /** Why what has been read, within the innermost enclosing brackets, cannot be trusted. */
    @Nullable
    String doubt() {
        return doubt;
    }

    /** Records a doubt, unless there is one already. */
    void addDoubt(@Nullable String reason) {
        if (doubt == null) {
            doubt = reason;
        }
    }

    void startDeclaration() {
        declarationStart = peek().offset();
        doubt = null;
        nesting = 0;
    }

    /** Enters one level of a recursive rule. Recovery from an error undoes it, so it needs no {@code finally}. */
    void descend() {
        checkNesting(++nesting);
    }

    void ascend() {
        nesting--;
    }

    boolean isOutermost() {
        return nesting == 0;
    }

    /** Gives up on a list of members, enumerators or parameters that has grown past the limit. */
    static void checkLength(int length, String what) {
        if (length > Limit.MEMBERS.maximum()) {
            throw new UnsupportedException(what + " " + Limit.MEMBERS.refusal());
        }
    }

    void checkNesting(int depth) {
        if (depth > Limit.NESTING.maximum()) {
            throw new SyntaxError(peek(), "the declaration " + Limit.NESTING.refusal());
        }
    }

    /**
     * Reads the opening bracket at the cursor, its contents and its closer. An error in the contents is reported here,
     * unless a macro or a conditional could explain it.
     *
     * @return why the contents are not known, or null if they are
     */
    @Nullable
    String enclosed(Runnable contents) {
        Token open = next();
        String outerDoubt = doubt;
        int outerNesting = nesting;
        doubt = null;
        try {
            descend();
            contents.run();
            expect(Brackets.closerOf(open));
            return doubt;
        } catch (UnsupportedException unknown) {
            addDoubt(unknown.reason());
            skipPast(open);
            return doubt;
        } catch (SyntaxError error) {
            if (!trySkipPast(open)) {
                throw error;
            }
            return doubt != null ? doubt : report(error);
        } finally {
            doubt = outerDoubt;
            nesting = outerNesting;
        }
    }

    /** Reports an error, and returns the reason for anything that depends on the faulty text. */
    String report(SyntaxError error) {
        problems.report(error.token(), error.message());
        return "error on " + problems.lineOf(error.token()) + ": " + error.message();
    }

    /** Skips the opening bracket at the cursor and all up to its closer. The contents add no doubt. */
    void skipBracketed() {
        Token open = next();
        String outerDoubt = doubt;
        skipPast(open);
        doubt = outerDoubt;
    }

    private void skipPast(Token open) {
        if (!trySkipPast(open)) {
            throw new SyntaxError(open, "'" + open.text() + "' is never closed");
        }
    }

    /** Gives up at the end of the input, and where the statement around a round or square bracket ends. */
    private boolean trySkipPast(Token open) {
        int braces = open.context().brackets().curly();
        while (!Brackets.match(open, peek())) {
            int bracesHere = peek().context().brackets().curly();
            if (atEnd() || bracesHere < braces || (bracesHere == braces && at(";"))) {
                return false;
            }
            next();
        }
        next();
        return true;
    }
}
