package dev.abikit.formats.cpp;

import dev.abikit.core.guard.Limit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows {@code #if} and its kin through one file. It skips dead groups, and notices an include guard. */
final class Conditionals {
    private static final class Open {
        final PpToken directive;
        final @Nullable String outerDoubt;
        /** Why it is not known which of the groups so far is the live one. */
        @Nullable
        String doubt;
        /** Whether one of the groups so far is live for certain. */
        boolean settled;

        boolean sawElse;
        int mark;

        Open(PpToken directive, @Nullable String outerDoubt) {
            this.directive = directive;
            this.outerDoubt = outerDoubt;
        }
    }

    private final Run run;
    private final Lexer lexer;
    private final List<Open> open = new ArrayList<>();
    private @Nullable String doubt;
    /** The macro that the file's first line tests, for as long as it may guard the whole file. */
    private @Nullable Name guard;

    Conditionals(Run run, Lexer lexer, @Nullable String doubt) {
        this.run = run;
        this.lexer = lexer;
        this.doubt = doubt;
    }

    /** Why the text here may be dead. */
    @Nullable
    String doubt() {
        return doubt;
    }

    /** Carries out {@code #if}, {@code #ifdef} or {@code #ifndef}, and goes on to the next group that may be live. */
    void open(PpToken directive, boolean startsFile) {
        if (open.size() >= Limit.NESTING.maximum()) {
            throw Places.fatal(directive, "the conditional " + Limit.NESTING.refusal());
        }
        Open conditional = new Open(directive, doubt);
        open.add(conditional);
        List<PpToken> line = lexer.restOfLine();
        if (startsFile) {
            guard = guardIn(directive, line);
        }
        if (guard != null
                && startsFile
                && guard.macro == null
                && run.missing.names().isGuard(guard.text(), lexer.file)) {
            conditional.settled = true;
        } else if (!enters(conditional, directive, line)) {
            skipGroups();
        }
    }

    /** Carries out {@code #else}, {@code #elif} or {@code #endif} at the end of a group that was read. */
    void endGroup(PpToken directive) {
        if (open.isEmpty()) {
            throw new Malformed(directive, "#" + directive.text() + " without #if");
        }
        if (!resumesAt(directive)) {
            skipGroups();
        }
    }

    void finish() {
        for (Open conditional : open) {
            run.listener.error(
                    conditional.directive,
                    conditional.directive,
                    "#" + conditional.directive.text() + " without #endif");
        }
        open.clear();
    }

    private void skipGroups() {
        PpToken directive = endOfDeadGroup();
        while (directive != null && !resumesAt(directive)) {
            directive = endOfDeadGroup();
        }
    }

    /** Takes the name of the directive that ends a group, if there is one. No macro has a say in where that is. */
    private @Nullable PpToken endOfDeadGroup() {
        int start = lexer.offset();
        Integer known = lexer.file.text.groupEnds.get(start);
        if (known != null) {
            lexer.moveTo(known);
            return lexer.next();
        }
        int nested = 0;
        while (lexer.skipToDirective()) {
            PpToken directive = lexer.nextInLine();
            if (directive == null) {
                continue;
            }
            switch (directive.text()) {
                case "if", "ifdef", "ifndef" -> nested++;
                case "elif", "elifdef", "elifndef", "else", "endif" -> {
                    if (nested == 0) {
                        lexer.file.text.noteGroup(start, directive.offset);
                        return directive;
                    }
                    nested -= directive.is("endif") ? 1 : 0;
                }
                default -> {}
            }
        }
        return null;
    }

    /** Whether the text after a directive of the innermost conditional may be live. */
    private boolean resumesAt(PpToken directive) {
        Open conditional = open.get(open.size() - 1);
        doubt = conditional.outerDoubt;
        if (directive.is("endif")) {
            open.remove(open.size() - 1);
            lexer.skipLine();
            if (open.isEmpty() && guard != null) {
                lexer.file.text.guard = lexer.peekByte() < 0 ? guard : null;
                guard = null;
            }
            return true;
        }
        guard = open.size() == 1 ? null : guard;
        if (conditional.sawElse) {
            run.listener.error(directive, directive, "#" + directive.text() + " after #else");
        }
        conditional.sawElse |= directive.is("else");
        return !conditional.settled && enters(conditional, directive, lexer.restOfLine());
    }

    private boolean enters(Open conditional, PpToken directive, List<PpToken> line) {
        Condition.Value value =
                directive.is("else") ? Condition.Value.TRUE : new Condition(run, directive, line, doubt).value();
        if (value.isFalse()) {
            return false;
        }
        conditional.settled = value.doubt() == null;
        if (conditional.doubt != null) {
            run.listener.resumeAt(conditional.mark);
        } else if (value.doubt() != null) {
            conditional.doubt = value.doubt();
            conditional.mark = run.listener.mark();
        }
        doubt = conditional.outerDoubt != null ? conditional.outerDoubt : conditional.doubt;
        return true;
    }

    /** The macro of {@code #ifndef X}, {@code #if !defined X} or {@code #if !defined(X)}. */
    private static @Nullable Name guardIn(PpToken directive, List<PpToken> line) {
        if (directive.is("ifndef")) {
            return line.size() == 1 ? line.get(0).name : null;
        }
        boolean bracketed = line.size() == 5 && line.get(2).symbol == '(' && line.get(4).symbol == ')';
        boolean negates = directive.is("if") && (bracketed || line.size() == 3) && line.get(0).symbol == '!';
        return negates && line.get(1).is("defined") ? line.get(bracketed ? 3 : 2).name : null;
    }
}
