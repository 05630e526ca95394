package dev.abikit.formats.cpp;

import dev.abikit.formats.cpp.PpToken.Kind;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Carries out the directives, and hands on the tokens of the lines that may be live, through every include. */
final class Directives {
    /** The directives that options stand for are read as a file that the source includes. */
    private static final int PRELUDE_LEVEL = 1;

    private final Run run;
    private final Includes includes;
    private final Pragmas pragmas;
    private final Predefined predefined;

    /** Whether the open files are those of {@code -imacros}, of which only the macros count. */
    private boolean takesOnlyMacros;

    Directives(Run run, Pragmas pragmas) {
        this.run = run;
        this.includes = run.includes;
        this.pragmas = pragmas;
        this.predefined = run.predefined;
        if (!run.setup.prelude().isEmpty()) {
            predefined.defineAll();
            includes.enterPrelude();
        }
    }

    PpToken next() {
        while (true) {
            Includes.Open file = includes.current();
            PpToken token = file.lexer.next();
            takesOnlyMacros = takesOnlyMacros && file.level > PRELUDE_LEVEL;
            boolean startsFile = !file.started;
            file.started = true;
            if (file.isRepeated) {
                run.spend(1, token);
            }
            if (token.symbol == '#' && token.startsLine()) {
                directive(token, file, startsFile);
            } else if (token.kind != Kind.END) {
                predefined.noteUse(token);
                if (!takesOnlyMacros) {
                    return token;
                }
            } else if (!includes.leave()) {
                return token;
            }
        }
    }

    /** Whether the next token is a parenthesis, with no directive and no end of a file before it. */
    boolean atParenthesis() {
        return includes.current().lexer.peekByte() == '(';
    }

    /** Why the last token may be dead. */
    @Nullable
    String doubt() {
        return includes.current().conditionals.doubt();
    }

    private void directive(PpToken hash, Includes.Open file, boolean startsFile) {
        Lexer lexer = file.lexer;
        PpToken name = lexer.nextInLine();
        if (name == null) {
            return;
        }
        if (!predefined.isComplete() && name.kind != Kind.NUMBER && !name.is("pragma") && !name.is("line")) {
            // Only now can macros matter, so they are defined, and then this line is read again.
            predefined.defineAll();
            includes.enterPrelude();
            lexer.rewindTo(hash);
            file.started = !startsFile;
            return;
        }
        try {
            carryOut(name, file, startsFile);
        } catch (Malformed error) {
            lexer.skipLine();
            run.listener.gap(run.report(error, error.token, doubt()));
        }
    }

    private void carryOut(PpToken name, Includes.Open file, boolean startsFile) {
        Lexer lexer = file.lexer;
        switch (name.text()) {
            case "define" -> {
                Name macro = macroName(name, lexer);
                run.definitions.define(macro, new Macro(lexer.file, lexer.offset()), doubt());
                run.ownMacros.note(macro, lexer.file);
                lexer.skipLine();
            }
            case "undef" -> {
                run.definitions.undefine(macroName(name, lexer), doubt());
                lexer.skipLine();
            }
            case "if", "ifdef", "ifndef" -> file.conditionals.open(name, startsFile);
            case "elif", "elifdef", "elifndef", "else", "endif" -> file.conditionals.endGroup(name);
            case "include", "include_next", "import" -> include(name, lexer);
            case "__include_macros" -> {
                if (file.level != PRELUDE_LEVEL) {
                    throw Malformed.expected("a directive", name);
                }
                include(name, lexer);
                takesOnlyMacros = true;
            }
            case "pragma" -> {
                List<PpToken> words = lexer.restOfLine();
                if (!takesOnlyMacros || words.isEmpty() || !words.get(0).is("pack")) {
                    pragmas.carryOut(name, words, doubt());
                }
            }
            case "line" -> lineMarker(name, new Expander(run, name, lexer.restOfLine()).rest(), lexer);
            case "ident", "sccs", "warning", "assert", "unassert" -> lexer.skipLine();
            case "embed" -> {
                lexer.skipLine();
                run.listener.gap("#embed is not modelled");
            }
            case "error" -> {
                String words = HeaderName.spelling(lexer.restOfLine());
                if (doubt() == null) {
                    run.listener.error(
                            name,
                            name,
                            "the source stops itself with #error" + (words.isEmpty() ? "" : " " + Places.quote(words)));
                }
            }
            default -> {
                if (name.kind != Kind.NUMBER) {
                    throw Malformed.expected("a directive", name);
                }
                List<PpToken> operands = lexer.restOfLine();
                operands.add(0, name);
                lineMarker(name, operands, lexer);
                // The flag 3 marks a header of the system.
                run.listener.lineMarker(
                        name, hasFlag(operands, "3") ? operands.get(1).text() : "");
            }
        }
    }

    private static boolean hasFlag(List<PpToken> operands, String flag) {
        for (int i = 2; i < operands.size(); i++) {
            if (operands.get(i).is(flag)) {
                return true;
            }
        }
        return false;
    }

    private Name macroName(PpToken directive, Lexer lexer) {
        PpToken token = lexer.nextInLine();
        if (token == null || token.name == null || token.name == run.defined) {
            throw Malformed.expected("the name of a macro", token == null ? directive.replacedBy(Kind.END, "") : token);
        }
        return token.name;
    }

    private void include(PpToken directive, Lexer lexer) {
        PpToken written = lexer.headerName();
        List<PpToken> rest = lexer.restOfLine();
        if (written != null) {
            includes.enter(directive, HeaderName.of(directive, List.of(written)), doubt());
            return;
        }
        Expander expander = new Expander(run, directive, rest);
        List<PpToken> tokens = expander.rest();
        String doubt = expander.takeDoubt();
        if (doubt == null && !tokens.isEmpty() && tokens.get(0).name != null) {
            doubt = run.definitions.doubtAbout(tokens.get(0).name, lexer.file);
        }
        if (doubt == null) {
            includes.enter(directive, HeaderName.of(directive, tokens), doubt());
        } else {
            includes.skipUnknown(doubt);
        }
    }

    private static void lineMarker(PpToken directive, List<PpToken> operands, Lexer lexer) {
        PpToken number = operands.isEmpty() ? directive.replacedBy(Kind.END, "") : operands.get(0);
        int line = NumberUtils.toInt(number.text(), -1);
        if (line < 0) {
            throw Malformed.expected("a line number", number.at(directive));
        }
        boolean named = operands.size() > 1 && operands.get(1).kind == Kind.STRING;
        lexer.file.markLine(lexer.offset(), line, named ? operands.get(1).unquoted() : null);
    }
}
