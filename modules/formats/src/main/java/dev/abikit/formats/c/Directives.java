package dev.abikit.formats.c;

import dev.abikit.core.ctype.DataModel;
import dev.abikit.formats.source.Source;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Takes the preprocessing directives out of the tokens, and marks each token with what they mean for it.
 *
 * <p>No macro is expanded, and both branches of an undecided conditional are passed on. The tokens that a preprocessor
 * might have changed carry a doubt instead.
 */
final class Directives {

    private final Source source;
    private final Lexer lexer;
    private final Problems problems;
    private final Conditionals conditionals;
    private final Map<String, Token.Macro> macros = new HashMap<>();
    private final Pragmas pragmas;
    private final Set<String> packingMacros = new HashSet<>(Set.of("__pragma"));
    private Brackets brackets = Brackets.NONE;
    private Token.Context plain = Token.Context.NONE;
    private boolean afterInclude;

    Directives(Source source, Problems problems, DataModel model) {
        this.pragmas = new Pragmas(model);
        this.source = source;
        this.lexer = new Lexer(source);
        this.problems = problems;
        this.conditionals = new Conditionals(problems);
    }

    Token next() {
        while (true) {
            Token token = lexer.next();
            if (token.kind() == Token.Kind.END) {
                conditionals.finish();
                return token.in(context());
            }
            if (token.startsLine() && token.is("#")) {
                directive();
            } else if (conditionals.isLive() && !pragmaOperator(token)) {
                Token marked = marked(token);
                if (afterInclude) {
                    afterInclude = false;
                    return marked.in(marked.context().afterInclude());
                }
                return marked;
            }
        }
    }

    private Token marked(Token token) {
        if (token.kind() == Token.Kind.PUNCTUATOR) {
            brackets = brackets.closing(token);
            Token result = token.in(context());
            brackets = brackets.opening(token);
            return result;
        }
        if (packingMacros.contains(token.text())) {
            pragmas.loseTrack(Reasons.macro(token.text()));
        }
        Token.Macro macro = macros.get(token.text());
        if (macro == null && token.startsLine() && brackets.equals(Brackets.NONE)) {
            pragmas.noteWordAtFileScope(token);
        }
        if (macro == null
                || (macro == Token.Macro.FUNCTION && !new Lexer(lexer).next().is("("))) {
            return token.in(context());
        }
        String doubt = Objects.requireNonNullElse(conditionals.doubt(), Reasons.macro(token.text()));
        Token.Macro known = macro == Token.Macro.WORDS && conditionals.doubt() != null ? Token.Macro.OBJECT : macro;
        return token.in(new Token.Context(doubt, known, pragmas.packing(), brackets, false));
    }

    /** Neighbouring tokens share one context for as long as nothing changes. */
    private Token.Context context() {
        if (!plain.brackets().equals(brackets)
                || !plain.packing().equals(pragmas.packing())
                || !Objects.equals(plain.doubt(), conditionals.doubt())) {
            plain = new Token.Context(conditionals.doubt(), null, pragmas.packing(), brackets, false);
        }
        return plain;
    }

    private void directive() {
        if (!lexer.lineContinues()) {
            return;
        }
        Token name = lexer.next();
        if (name.is("define") && conditionals.isLive() && lexer.lineContinues()) {
            define(lexer.next().text(), lexer.touchesParenthesis(), lexer.restOfLine());
            return;
        }
        List<Token> operands = lexer.restOfLine();
        switch (name.text()) {
            case "if", "ifdef", "ifndef" -> conditionals.open(name, operands, lexer, brackets);
            case "elif", "elifdef", "elifndef", "else" -> brackets = conditionals.alternative(name, operands, brackets);
            case "endif" -> conditionals.close(name);
            default -> {
                if (conditionals.isLive()) {
                    control(name, operands);
                }
            }
        }
    }

    private void control(Token name, List<Token> operands) {
        boolean certain = conditionals.doubt() == null;
        switch (name.text()) {
            case "include", "include_next", "import", "embed" -> {
                afterInclude = true;
                for (Token operand : operands) {
                    if (Strings.CI.containsAny(operand.text(), "pshpack", "pushpack", "packon")) {
                        pragmas.loseTrack(Reasons.packingHeader());
                    }
                }
            }
            case "ident", "sccs", "warning" -> {}
            case "pragma" -> pragma(operands);
            case "undef" -> {
                if (!operands.isEmpty()) {
                    conditionals.undefine(operands.get(0).text());
                    if (certain) {
                        macros.remove(operands.get(0).text());
                    }
                }
            }
            case "line" -> {
                if (!operands.isEmpty()) {
                    lineMarker(operands.get(0), operands.subList(1, operands.size()));
                }
            }
            case "error" -> {
                if (certain) {
                    problems.report(name, "the source stops itself with #error");
                }
            }
            default -> {
                if (name.kind() == Token.Kind.NUMBER) {
                    problems.notePreprocessed();
                    lineMarker(name, operands);
                } else {
                    problems.report(name, "expected a directive, found " + Reasons.describe(name));
                }
            }
        }
    }

    private void define(String name, boolean hasParameters, List<Token> body) {
        if (!hasParameters && body.size() == 1 && body.get(0).is(name)) {
            return;
        }
        conditionals.define(name);
        boolean words = !body.isEmpty();
        for (Token token : body) {
            if (token.is("_Pragma") || packingMacros.contains(token.text())) {
                packingMacros.add(name);
            }
            words &= token.is("*") || (token.kind() == Token.Kind.WORD && !macros.containsKey(token.text()));
        }
        Token.Macro kind = hasParameters ? Token.Macro.FUNCTION : words ? Token.Macro.WORDS : Token.Macro.OBJECT;
        Token.Macro earlier = macros.put(name, kind);
        if (earlier != null && earlier != kind) {
            macros.put(name, Token.Macro.OBJECT);
        }
    }

    private void lineMarker(Token number, List<Token> rest) {
        int line = NumberUtils.toInt(number.text(), -1);
        if (line >= 0) {
            boolean named = !rest.isEmpty() && rest.get(0).kind() == Token.Kind.STRING;
            problems.markLine(lexer.line() + 1, line, named ? unquoted(rest.get(0)) : null);
        }
    }

    /** Carries out {@code _Pragma("...")} if the token starts one. */
    private boolean pragmaOperator(Token token) {
        if (!token.is("_Pragma")) {
            return false;
        }
        Lexer ahead = new Lexer(lexer);
        if (!ahead.next().is("(")
                || ahead.next().kind() != Token.Kind.STRING
                || !ahead.next().is(")")) {
            return false;
        }
        lexer.next();
        pragma(new Lexer(Source.of(source.name(), unquoted(lexer.next()).replace('\0', ' '))).restOfLine());
        lexer.next();
        return true;
    }

    private void pragma(List<Token> words) {
        String doubt = conditionals.doubt();
        for (Token word : words) {
            doubt = macros.containsKey(word.text()) ? Reasons.macro(word.text()) : doubt;
        }
        pragmas.apply(words, doubt);
    }

    private static String unquoted(Token string) {
        String text = string.text();
        return text.substring(text.indexOf('"') + 1, text.length() - 1)
                .replace("\\\"", "\"")
                .replace("\\\\", "\\");
    }
}
