package dev.abikit.formats.c;

import dev.abikit.core.diag.Limit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The open {@code #if} groups. Only the conditions that need no preprocessor are decided: 0, 1, tests for C++, and
 * include guards.
 */
final class Conditionals {
    private enum Truth {
        TRUE,
        FALSE,
        UNKNOWN;

        Truth negated() {
            return this == UNKNOWN ? this : this == TRUE ? FALSE : TRUE;
        }
    }

    /**
     * One branch of a conditional.
     *
     * @param taken whether this branch or an earlier one is chosen
     * @param question the latest undecided condition of this conditional
     * @param doubt why the tokens of this branch may not be there
     * @param condition the text of every undecided condition around it
     * @param brackets those that were open at the {@code #if}
     */
    private record Branch(
            Token opener,
            boolean live,
            Truth taken,
            String question,
            @Nullable String doubt,
            String condition,
            Brackets brackets) {}

    private final Problems problems;
    private final Deque<Branch> open = new ArrayDeque<>();
    /** Whether each macro is defined, as far as a guard needs to know. */
    private final Map<String, Truth> guards = new HashMap<>();

    private @Nullable Set<Integer> withAlternatives;

    Conditionals(Problems problems) {
        this.problems = problems;
    }

    /** Whether the current tokens may be part of the program. */
    boolean isLive() {
        return open.isEmpty() || open.element().live;
    }

    /** Why the current tokens may not be part of the program. */
    @Nullable
    String doubt() {
        return open.isEmpty() ? null : open.element().doubt;
    }

    /** Text that is the same for two places under the same conditions. */
    String condition() {
        return open.isEmpty() ? "" : open.element().condition;
    }

    void open(Token directive, List<Token> operands, Lexer following, Brackets brackets) {
        if (open.size() == Limit.NESTING.maximum()) {
            throw problems.fatal(directive, "the conditional " + Limit.NESTING.refusal());
        }
        List<String> test = normalised(directive, operands);
        Truth truth = decide(test);
        if (truth == Truth.UNKNOWN && isLive() && isGuard(directive, test, following)) {
            truth = guards.getOrDefault(test.get(2), Truth.FALSE).negated();
            guards.merge(
                    test.get(2),
                    doubt() == null ? Truth.TRUE : Truth.UNKNOWN,
                    (old, now) -> old == Truth.TRUE ? old : now);
        }
        push(new Branch(directive, false, Truth.FALSE, "", null, "", brackets), truth, directive, operands);
    }

    /** Starts an {@code #elif} or {@code #else}, and returns the brackets that are open at its start. */
    Brackets alternative(Token directive, List<Token> operands, Brackets brackets) {
        if (open.isEmpty()) {
            problems.report(directive, "#" + directive.text() + " without #if");
            return brackets;
        }
        Branch previous = open.pop();
        push(
                previous,
                directive.is("else") ? Truth.TRUE : decide(normalised(directive, operands)),
                directive,
                operands);
        return isLive() ? previous.brackets : brackets;
    }

    void close(Token directive) {
        if (open.poll() == null) {
            problems.report(directive, "#endif without #if");
        }
    }

    void define(String macro) {
        guards.merge(macro, Truth.UNKNOWN, (old, now) -> old == Truth.TRUE ? old : now);
    }

    void undefine(String macro) {
        guards.replace(macro, doubt() == null ? Truth.FALSE : Truth.UNKNOWN);
    }

    /** Reports the groups that the end of the input leaves open. */
    void finish() {
        while (!open.isEmpty()) {
            Token opener = open.pop().opener;
            problems.report(opener, "#" + opener.text() + " without #endif");
        }
    }

    private void push(Branch previous, Truth truth, Token directive, List<Token> operands) {
        boolean live = isLive() && previous.taken != Truth.TRUE && truth != Truth.FALSE;
        String question = truth == Truth.UNKNOWN ? spell(directive, operands) : previous.question;
        String doubt = doubt();
        String condition = condition();
        if (truth == Truth.UNKNOWN || previous.taken == Truth.UNKNOWN) {
            doubt = Reasons.conditional(question);
            condition += previous.taken == Truth.UNKNOWN ? "line " + directive.line() : question;
        }
        Truth taken = previous.taken == Truth.TRUE || truth == Truth.FALSE ? previous.taken : truth;
        open.push(new Branch(previous.opener, live, taken, question, doubt, condition, previous.brackets));
    }

    /** The condition as that of an {@code #if}, with no parentheses around the operand of {@code defined}. */
    private static List<String> normalised(Token directive, List<Token> operands) {
        List<String> test = new ArrayList<>();
        if (directive.text().endsWith("ndef")) {
            test.add("!");
        }
        if (directive.text().endsWith("def")) {
            test.add("defined");
        }
        for (Token operand : operands) {
            int last = test.size() - 1;
            if (operand.is(")") && last > 0 && test.get(last - 1).equals("(")) {
                test.remove(last - 1);
            } else {
                test.add(operand.text());
            }
        }
        return test;
    }

    private static Truth decide(List<String> test) {
        if (test.contains("&&") && !test.contains("||") && !test.contains("?")) {
            return decide(test.subList(0, test.indexOf("&&"))) == Truth.FALSE ? Truth.FALSE : Truth.UNKNOWN;
        }
        return switch (String.join(" ", test)) {
            case "0", "__cplusplus", "defined __cplusplus" -> Truth.FALSE;
            case "1", "! __cplusplus", "! defined __cplusplus" -> Truth.TRUE;
            default -> Truth.UNKNOWN;
        };
    }

    /** A guard tests that a name is not defined, at once defines it as nothing or 1, and has no other branch. */
    private boolean isGuard(Token directive, List<String> test, Lexer following) {
        if (test.size() != 3 || !test.get(0).equals("!") || !test.get(1).equals("defined")) {
            return false;
        }
        Lexer ahead = new Lexer(following);
        if (!ahead.next().is("#") || !ahead.next().is("define") || !ahead.next().is(test.get(2))) {
            return false;
        }
        List<Token> body = ahead.restOfLine();
        if (!body.isEmpty() && !(body.size() == 1 && body.get(0).is("1"))) {
            return false;
        }
        if (withAlternatives == null) {
            withAlternatives = findAlternatives(directive, ahead);
        }
        return !withAlternatives.contains(directive.offset());
    }

    /** The offsets of the conditionals with more than one branch, from {@code first} to the end of the input. */
    private static Set<Integer> findAlternatives(Token first, Lexer ahead) {
        Set<Integer> found = new HashSet<>();
        Deque<Integer> openers = new ArrayDeque<>(List.of(first.offset()));
        for (Token token = ahead.next(); token.kind() != Token.Kind.END; token = ahead.next()) {
            if (token.startsLine() && token.is("#") && ahead.lineContinues()) {
                Token name = ahead.next();
                if (name.text().startsWith("if")) {
                    openers.push(name.offset());
                } else if (name.is("endif")) {
                    openers.poll();
                } else if (name.text().startsWith("el") && !openers.isEmpty()) {
                    found.add(openers.element());
                }
            }
        }
        return found;
    }

    private static String spell(Token directive, List<Token> operands) {
        StringBuilder text = new StringBuilder("#").append(directive.text());
        Token previous = directive;
        for (Token operand : operands) {
            boolean touches =
                    operand.offset() == previous.offset() + previous.text().length();
            text.append(touches ? "" : " ").append(operand.text());
            previous = operand;
        }
        return Reasons.shortened(text.toString());
    }
}
