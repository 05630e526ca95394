package dev.abikit.formats.cpp;

import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.Quirk;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out the pragmas that are the preprocessor's own, and hands on the rest. */
final class Pragmas {
    private static final Quirk CHANGES_OPTIONS = Quirk.of(CCompiler.GCC);

    private final Run run;
    private final OptionPragmas options;

    Pragmas(Run run) {
        this.run = run;
        this.options = new OptionPragmas(run);
    }

    /** Carries out a pragma, which with a doubt may not be there. */
    void carryOut(PpToken directive, List<PpToken> words, @Nullable String doubt) {
        switch (words.isEmpty() ? "" : words.get(0).text()) {
            case "" -> {}
            case "once" -> run.includes.current().lexer.file.text.once = true;
            case "push_macro" -> run.definitions.push(operand(directive, words), doubt);
            case "pop_macro" -> run.definitions.pop(operand(directive, words), doubt);
            case "pack" -> pack(directive, words, doubt);
            case "redefine_extname" -> expanded(directive, words, doubt);
            case "abikit" -> {
                if (directive.file.builtIn) {
                    run.predefined.leftOut(words.subList(2, words.size()));
                }
            }
            case "GCC" -> {
                if (CHANGES_OPTIONS.holds(run.setup.machine().model())) {
                    options.carryOut(words, doubt);
                }
                run.listener.pragma(words, doubt);
            }
            default -> run.listener.pragma(words, doubt);
        }
    }

    /** Clang replaces macros in this pragma. To GCC their names are labels. */
    private void pack(PpToken directive, List<PpToken> words, @Nullable String doubt) {
        if (run.setup.machine().compiler() == CCompiler.GCC) {
            run.listener.pragma(words, doubt);
        } else {
            expanded(directive, words, doubt);
        }
    }

    private void expanded(PpToken directive, List<PpToken> words, @Nullable String doubt) {
        Expander expander = new Expander(run, directive, words.subList(1, words.size()));
        List<PpToken> expanded = new ArrayList<>(words.subList(0, 1));
        expanded.addAll(expander.rest());
        run.listener.pragma(expanded, doubt != null ? doubt : expander.takeDoubt());
    }

    private Name operand(PpToken directive, List<PpToken> words) {
        if (words.size() < 4 || words.get(1).symbol != '(' || words.get(2).kind != PpToken.Kind.STRING) {
            throw new Malformed(
                    directive, "expected (\"NAME\") after " + words.get(0).text());
        }
        return run.names.of(words.get(2).unquoted());
    }
}
