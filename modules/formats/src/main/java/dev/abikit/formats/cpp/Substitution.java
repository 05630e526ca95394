package dev.abikit.formats.cpp;

import dev.abikit.formats.cpp.Expander.Replacement;
import dev.abikit.formats.cpp.PpToken.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the arguments of one use into the body of a macro, and carries out {@code #} and {@code ##}. */
final class Substitution {
    private static final PpToken[] NONE = {};

    private final Run run;
    private final Expander expander;
    private final Macro macro;
    private final List<PpToken[]> arguments;
    private final @Nullable Replacement[] expanded;

    private final List<PpToken> result = new ArrayList<>();
    /** Whether the next operand is to be pasted to what came before. */
    private boolean pasting;
    /** Whether what came before has no token: C's placemarker. */
    private boolean afterNothing = true;

    private boolean pendingSpace;

    Substitution(Run run, Expander expander, Macro macro, List<PpToken[]> arguments) {
        this.run = run;
        this.expander = expander;
        this.macro = macro;
        this.arguments = arguments;
        this.expanded = new Replacement[macro.parameters];
    }

    Replacement result() {
        substitute(0, macro.body.length);
        return new Replacement(PpToken.array(result), pendingSpace);
    }

    private void substitute(int from, int to) {
        PpToken[] body = macro.body;
        for (int i = from; i < to; i++) {
            PpToken token = body[i];
            int parameter = macro.parameterAt[i];
            if (token.symbol == PpToken.PASTE) {
                pasting = true;
            } else if (macro.isStringizer(i) && i + 1 < to) {
                int last = macro.isOptional(i + 1) ? closerOf(i + 1) : i + 1;
                add(stringized(token, last == i + 1 ? written(macro.parameterAt[last]) : optionalAlone(i + 1, last)));
                i = last;
            } else if (macro.isOptional(i)) {
                int last = closerOf(i);
                optional(i, last);
                i = last;
            } else if (parameter < 0) {
                add(i == from && i > 0 ? token.spaced(false) : token);
            } else if (followsCommaAndPaste(i)) {
                restAfterComma(token);
            } else {
                boolean pasted = (i > from && pasting) || (i + 1 < to && body[i + 1].symbol == PpToken.PASTE);
                PpToken[] tokens = pasted ? written(parameter) : expanded(parameter).tokens;
                // What begins __VA_OPT__ is spaced as the keyword is.
                boolean leads = i == from && i > 0;
                addAll(leads ? token.spaced(false) : token, leads ? tight(tokens) : tokens);
                pendingSpace |= !pasted && expanded(parameter).spaceAfter && !(leads && tokens.length == 0);
            }
        }
    }

    /**
     * GNU C's {@code , ## __VA_ARGS__} pastes nothing, and drops the comma if the arguments are left out. For GCC, a
     * further {@code ##} makes it an ordinary paste.
     */
    private boolean followsCommaAndPaste(int index) {
        return pasting
                && macro.variadic
                && macro.parameterAt[index] == macro.parameters - 1
                && (index + 1 == macro.body.length || macro.body[index + 1].symbol != PpToken.PASTE)
                && !afterNothing
                && result.get(result.size() - 1).symbol == ',';
    }

    private void restAfterComma(PpToken parameter) {
        boolean leftOut = arguments.size() < macro.parameters;
        PpToken[] rest = leftOut ? NONE : arguments.get(macro.parameters - 1);
        if (leftOut || (macro.parameters == 1 && rest.length == 0 && run.standard.gnu())) {
            result.remove(result.size() - 1);
        }
        pasting = false;
        PpToken[] tokens = rest.clone();
        if (tokens.length > 0) {
            tokens[0] = tokens[0].spacedAsWritten();
        }
        addAll(parameter.spaced(false), tokens);
    }

    private void optional(int keyword, int closer) {
        // GCC expands the arguments even for an empty __VA_OPT__(), and __COUNTER__ shows it.
        if (expanded(macro.parameters - 1).tokens.length == 0 || closer == keyword + 2) {
            addAll(macro.body[keyword], NONE);
            return;
        }
        if (macro.body[keyword + 2].symbol == PpToken.PASTE || macro.body[closer - 1].symbol == PpToken.PASTE) {
            throw new Malformed(macro.body[keyword], "'##' cannot stand at either end of __VA_OPT__");
        }
        pendingSpace |= !pasting && macro.body[keyword].isSpaced();
        substitute(keyword + 2, closer);
    }

    private PpToken[] optionalAlone(int keyword, int closer) {
        Substitution inner = new Substitution(run, expander, macro, arguments);
        inner.optional(keyword, closer);
        return PpToken.array(inner.result);
    }

    private int closerOf(int keyword) {
        int open = 0;
        for (int i = keyword + 1; i < macro.body.length && !macro.isOptional(i); i++) {
            open += macro.body[i].symbol == '(' ? 1 : macro.body[i].symbol == ')' ? -1 : 0;
            if (open == 0) {
                return i;
            }
        }
        throw new Malformed(macro.body[keyword], "__VA_OPT__ is never closed, or stands within another");
    }

    /** An argument, without the space before it. */
    private PpToken[] written(int parameter) {
        return tight(parameter < arguments.size() ? arguments.get(parameter) : NONE);
    }

    private static PpToken[] tight(PpToken[] tokens) {
        if (tokens.length == 0 || !tokens[0].isSpaced()) {
            return tokens;
        }
        PpToken[] tight = new PpToken[tokens.length];
        System.arraycopy(tokens, 1, tight, 1, tokens.length - 1);
        tight[0] = tokens[0].spaced(false);
        return tight;
    }

    private Replacement expanded(int parameter) {
        Replacement tokens = expanded[parameter];
        if (tokens == null) {
            tokens = expander.expandAlone(written(parameter));
            expanded[parameter] = tokens;
        }
        return tokens;
    }

    private void addAll(PpToken parameter, PpToken[] tokens) {
        expander.spend(tokens.length);
        pendingSpace |= !pasting && parameter.isSpaced();
        if (tokens.length == 0) {
            afterNothing |= !pasting;
            pasting = false;
        }
        for (PpToken token : tokens) {
            add(token);
        }
    }

    private void add(PpToken token) {
        if (pasting && !afterNothing) {
            result.add(pasted(result.remove(result.size() - 1), token));
        } else {
            result.add(pasting || pendingSpace ? token.spaced(pendingSpace) : token);
        }
        pasting = false;
        afterNothing = false;
        pendingSpace = false;
    }

    private PpToken pasted(PpToken left, PpToken right) {
        doubtIfUnsure(left);
        doubtIfUnsure(right);
        String text = left.text() + right.text();
        expander.spend(text.length() / Long.BYTES);
        if (left.name != null && right.name != null) {
            return left.renamed(run.names.of(text));
        }
        List<PpToken> tokens = run.lex(text, left);
        if (tokens.size() != 1 || !tokens.get(0).is(text) || tokens.get(0).kind == Kind.STRAY) {
            throw new Malformed(
                    left,
                    "pasting '" + Places.quote(left.text()) + "' and '" + Places.quote(right.text())
                            + "' gives no token");
        }
        return tokens.get(0);
    }

    private void doubtIfUnsure(PpToken operand) {
        if ((operand.flags & PpToken.UNSURE) != 0 && operand.name != null) {
            expander.addDoubt(run.definitions.doubtAbout(operand.name, operand.file));
        }
    }

    private PpToken stringized(PpToken operator, PpToken[] tokens) {
        StringBuilder text = new StringBuilder("\"");
        for (PpToken token : tokens) {
            if (token.isSpaced() && text.length() > 1) {
                text.append(' ');
            }
            boolean literal = token.kind == Kind.STRING || token.kind == Kind.CHARACTER;
            text.append(literal ? PpToken.escaped(token.text()) : token.text());
            expander.spend(1 + token.text().length() / Long.BYTES);
        }
        // The space before the operator is not the string's own, so , ## drops it.
        return operator.withFlags(0)
                .replacedBy(Kind.STRING, text.append('"').toString())
                .spaced(operator.isSpaced());
    }
}
