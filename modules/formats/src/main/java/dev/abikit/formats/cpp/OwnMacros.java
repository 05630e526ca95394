package dev.abikit.formats.cpp;

import dev.abikit.core.diag.InputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The macros that a source defines for its users: those of its own files, but for include guards. */
public final class OwnMacros {
    /**
     * What a macro with no parameters stands for.
     *
     * @param directive a token on the line of its definition
     * @param doubt why the tokens may not be right. There are none if the expansion is past a limit.
     */
    public record Expansion(
            String name,
            PpToken directive,
            List<PpToken> tokens,
            @Nullable String doubt) {}

    private final Run run;
    /** Few questions need the macros, so only their names are kept. One that another file has since defined is passed over. */
    private final List<Name> names = new ArrayList<>();

    OwnMacros(Run run) {
        this.run = run;
    }

    void note(Name macro, Inclusion file) {
        if (file.own && !macro.isListedAsOwn) {
            macro.isListedAsOwn = true;
            names.add(macro);
        }
    }

    /** Expands every macro that has a body. Nothing more can be preprocessed afterwards. */
    @SuppressWarnings("ReferenceEquality") // There is one name for each spelling.
    List<Expansion> expandAll() {
        // A macro that uses these has another value at each use.
        for (String changing : List.of("__LINE__", "__COUNTER__", "__INCLUDE_LEVEL__")) {
            run.names.of(changing).macro = null;
        }
        List<Expansion> expansions = new ArrayList<>();
        String pastLimit = null;
        for (Name name : names) {
            Macro macro = name.macro;
            Inclusion file = macro == null ? null : macro.file;
            if (macro == null || file == null || !file.own || macro.takesArguments() || name == file.text.guard) {
                continue;
            }
            PpToken at = PpToken.word(name, file, macro.offset - name.length, 0);
            if (pastLimit == null) {
                try {
                    expand(name, at, expansions);
                    continue;
                } catch (InputException limit) {
                    // The expansion stopped half way, so no later one could be trusted.
                    pastLimit = limit.diagnostic().message();
                }
            }
            expansions.add(new Expansion(name.text(), at, List.of(), pastLimit));
        }
        return expansions;
    }

    private void expand(Name name, PpToken at, List<Expansion> expansions) {

        Expander expander = new Expander(run, at, List.of(at));
        List<PpToken> tokens = expander.rest();
        if (!tokens.isEmpty()) {
            expansions.add(new Expansion(name.text(), at, tokens, expander.takeDoubt()));
        }
    }
}
