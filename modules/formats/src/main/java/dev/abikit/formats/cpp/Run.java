package dev.abikit.formats.cpp;

import dev.abikit.core.guard.Limit;
import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the parts of the preprocessor share while they read one source. */
final class Run {
    private static final int TOKENS_PER_BYTE = 8;

    final Setup setup;
    final Standard standard;
    final Preprocessor.Listener listener;
    final Names names = new Names();
    final Name defined = names.of("defined");
    final MissingHeaders missing = new MissingHeaders();
    final Definitions definitions = new Definitions(this);
    final Predefined predefined = new Predefined(this);
    final OwnMacros ownMacros = new OwnMacros(this);
    final Includes includes;

    private long tokensLeft = Limit.ALL_MACRO_TOKENS.maximum();
    private @Nullable ComputedMacros computed;

    Run(Source source, Setup setup, Preprocessor.Listener listener) {
        this.setup = setup;
        this.standard = setup.standard();
        this.listener = listener;
        this.includes =
                new Includes(this, new Inclusion(new Text(source, standard.trigraphs()), null, -1, true, false));
        earn(source.bytes().length);
    }

    /** Allows for the macros in text that is read for the first time, so that work stays in proportion to the input. */
    void earn(int bytes) {
        tokensLeft += (long) TOKENS_PER_BYTE * bytes;
    }

    /** Counts tokens that are not read from a file for the first time. */
    void spend(int tokens, PpToken site) {
        tokensLeft -= tokens;
        if (tokensLeft < 0) {
            throw Places.fatal(site, "the source " + Limit.ALL_MACRO_TOKENS.refusal());
        }
    }

    ComputedMacros computed() {
        if (computed == null) {
            computed = new ComputedMacros(this);
        }
        return computed;
    }

    /** The tokens of a text that the preprocessor has made, all at one place. */
    List<PpToken> lex(String text, PpToken place) {
        Inclusion made =
                new Inclusion(new Text(Source.of("", " " + text.replace('\0', ' ')), false), null, -1, false, true);
        List<PpToken> tokens = new ArrayList<>();
        for (PpToken token : new Lexer(made, names, 0).restOfLine()) {
            tokens.add(token.at(place));
        }
        return tokens;
    }

    /**
     * Reports an error, unless the text that has it is doubtful.
     *
     * @return the reason for anything that depends on that text
     */
    String report(Malformed error, PpToken site, @Nullable String doubt) {
        if (doubt != null) {
            return doubt;
        }
        listener.error(error.token, site, error.message);
        return "error on " + Places.lineOf(site) + ": " + error.message;
    }
}
