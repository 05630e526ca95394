package dev.abikit.formats.cpp;

import dev.abikit.core.guard.Limit;
import dev.abikit.formats.cpp.PpToken.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates the condition of one directive, in 64 bits and in three values: true, false and not known. */
final class Condition {
    /** A number, or with a doubt, one that is not known. */
    record Value(long bits, boolean unsigned, @Nullable String doubt) {
        static final Value TRUE = new Value(1, false, null);
        static final Value FALSE = new Value(0, false, null);

        static Value of(boolean truth) {
            return truth ? TRUE : FALSE;
        }

        static Value unknown(String doubt) {
            return new Value(0, false, doubt);
        }

        boolean isFalse() {
            return doubt == null && bits == 0;
        }

        boolean isTrue() {
            return doubt == null && bits != 0;
        }
    }

    private final Run run;
    private final PpToken directive;
    private final @Nullable String outerDoubt;
    private final Expander line;
    private PpToken token;
    /** A doubt about a macro, which could stand for operators as well as for a value. */
    private @Nullable String macroDoubt;
    /** The doubt about any name, which could also explain an error. */
    private @Nullable String nameDoubt;

    private int depth;
    /** How many operators around here may not evaluate this operand. */
    private int unevaluated;

    Condition(Run run, PpToken directive, List<PpToken> tokens, @Nullable String outerDoubt) {
        this.run = run;
        this.directive = directive;
        this.outerDoubt = outerDoubt;
        this.token = directive;
        this.line = new Expander(run, directive, tokens);
    }

    Value value() {
        try {
            if (directive.text().endsWith("def")) {
                Value defined = isDefined(line.nextUnexpanded());
                return directive.text().endsWith("ndef") ? Arithmetic.unary('!', defined) : defined;
            }
            advance();
            Value value = list();
            if (token.kind != Kind.END) {
                throw Malformed.expected("an operator", token);
            }
            return macroDoubt == null ? value : Value.unknown(macroDoubt);
        } catch (Malformed error) {
            // Reading the line to its end leaves every macro free to be expanded again.
            line.rest();
            String doubt = outerDoubt != null ? outerDoubt : macroDoubt != null ? macroDoubt : nameDoubt;
            boolean onLine = error.token.file.equals(directive.file) && error.token.offset >= directive.offset;
            return Value.unknown(
                    run.report(onLine ? error : new Malformed(directive, error.message), directive, doubt));
        }
    }

    private void advance() {
        token = line.next();
        String doubt = line.takeDoubt();
        macroDoubt = macroDoubt == null ? doubt : macroDoubt;
    }

    private Value list() {
        Value value = conditional();
        while (token.symbol == ',') {
            advance();
            value = conditional();
        }
        return value;
    }

    private Value conditional() {
        Value test = binary(1);
        if (token.symbol != '?') {
            return test;
        }
        descend();
        advance();
        unevaluated += test.isTrue() ? 0 : 1;
        Value yes = list();
        unevaluated += (test.isFalse() ? 0 : 1) - (test.isTrue() ? 0 : 1);
        expect(':');
        Value no = conditional();
        unevaluated -= test.isFalse() ? 0 : 1;
        depth--;
        return Arithmetic.choose(test, yes, no);
    }

    private Value binary(int lowest) {
        Value left = unary();
        for (int rank; (rank = token.precedence()) >= lowest; ) {
            PpToken operator = token;
            boolean skips = operator.is("&&") ? left.isFalse() : operator.is("||") && left.isTrue();
            int guarded = skips || (left.doubt != null && rank <= Arithmetic.LOGICAL) ? 1 : 0;
            String before = macroDoubt;
            unevaluated += guarded;
            advance();
            Value right = binary(rank + 1);
            unevaluated -= guarded;
            macroDoubt = skips ? before : macroDoubt;
            if ((operator.symbol == '/' || operator.symbol == '%') && right.isFalse() && unevaluated == 0) {
                throw new Malformed(operator, "the condition divides by zero");
            }
            left = Arithmetic.binary(operator.text(), left, right);
        }
        return left;
    }

    private Value unary() {
        descend();
        PpToken first = token;
        Value value;
        if (first.symbol == '!' || first.symbol == '-' || first.symbol == '+' || first.symbol == '~') {
            advance();
            value = Arithmetic.unary(first.symbol, unary());
        } else if (first.symbol == '(') {
            advance();
            value = list();
            expect(')');
        } else if (first.name != null) {
            value = first.name == run.defined ? defined() : name(first.name);
        } else {
            value = Constants.valueOf(first, run.setup.machine().model());
            advance();
        }
        depth--;
        return value;
    }

    private Value defined() {
        PpToken operand = line.nextUnexpanded();
        boolean bracketed = operand.symbol == '(';
        Value value = isDefined(bracketed ? line.nextUnexpanded() : operand);
        advance();
        if (bracketed) {
            expect(')');
        }
        return value;
    }

    private Value isDefined(PpToken operand) {
        if (operand.name == null) {
            throw Malformed.expected("the name of a macro", operand);
        }
        String doubt = run.definitions.doubtAbout(operand.name, directive.file);
        return doubt != null ? Value.unknown(doubt) : Value.of(operand.name.macro != null);
    }

    /** A name that is no macro is 0, unless a missing header could define it, even with arguments. */
    private Value name(Name name) {
        String doubt = run.definitions.doubtAbout(name, directive.file);
        advance();
        if (doubt == null) {
            return Value.of(name.text().equals("true")
                    && run.standard.isC23(run.setup.machine().model()));
        }
        nameDoubt = doubt;
        for (int open = 0; token.kind != Kind.END && (open > 0 || token.symbol == '('); advance()) {
            open += token.symbol == '(' ? 1 : token.symbol == ')' ? -1 : 0;
        }
        return Value.unknown(doubt);
    }

    private void expect(char symbol) {
        if (token.symbol != symbol) {
            throw Malformed.expected("'" + symbol + "'", token);
        }
        advance();
    }

    private void descend() {
        if (++depth > Limit.NESTING.maximum()) {
            throw new Malformed(token, "the condition " + Limit.NESTING.refusal());
        }
    }
}
