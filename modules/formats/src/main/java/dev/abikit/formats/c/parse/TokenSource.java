package dev.abikit.formats.c.parse;

import dev.abikit.formats.cpp.PpToken;
import dev.abikit.formats.cpp.PpToken.Kind;
import dev.abikit.formats.cpp.Preprocessor;
import dev.abikit.formats.cpp.Setup;
import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes tokens from the preprocessor, and marks each with the brackets, pragmas and doubts around it. */
final class TokenSource implements Preprocessor.Listener {
    final Problems problems;
    final ForeignText foreign;
    final Renames renames;
    final Preprocessor preprocessor;
    private final Pragmas pragmas;
    private final List<Brackets> marks = new ArrayList<>();
    private Brackets brackets = new Brackets();

    /** By {@link PpToken#nameNumber}. */
    private @Nullable Identifier[] identifiers = new Identifier[64];

    private Token.Context context = new Token.Context(null, Packing.DEFAULT, null);
    private @Nullable PpToken lastSite;
    private @Nullable String gap;
    private int count;

    TokenSource(Source source, Setup setup) {
        this.foreign = new ForeignText(source, setup.machine());
        this.renames = new Renames(setup.machine().platform());
        this.pragmas = new Pragmas(setup.machine().model(), renames);
        this.preprocessor = new Preprocessor(source, setup, this);
        this.problems = new Problems(source, preprocessor, foreign);
    }

    Token next() {
        return marked(preprocessor.next());
    }

    /** Passes over the rest of a block, and returns its closing brace or the end. Only braces are counted. */
    Token closerOf(Token open) {
        int inside = open.brackets.curly() + 1;
        while (true) {
            PpToken token = preprocessor.next();
            char symbol = token.symbol();
            if ((symbol == '}' && brackets.curly() <= inside) || token.kind() == Kind.END) {
                brackets = open.brackets.opening('{');
                return marked(token);
            }
            if (symbol == '{' || symbol == '}') {
                brackets = brackets.opening(symbol).closing(symbol);
            }
        }
    }

    /** A token that is no part of the text, such as one of a macro that is expanded after the end. */
    Token standingAlone(PpToken token, PpToken site) {
        brackets = brackets.closing(token.symbol());
        Token alone = new Token(
                token,
                identifierOf(token),
                site,
                count++,
                false,
                brackets,
                new Token.Context(null, pragmas.packing(), null));
        brackets = brackets.opening(token.symbol());
        return alone;
    }

    /** The identifier with a spelling, whether or not the source has it. */
    Identifier identifier(String text) {
        return identifier(preprocessor.nameNumber(text), text);
    }

    private Identifier identifierOf(PpToken token) {
        int number = token.nameNumber();
        return number < 0 ? Identifier.NONE : identifier(number, token.text());
    }

    private Identifier identifier(int number, String text) {
        if (number >= identifiers.length) {
            identifiers = Arrays.copyOf(identifiers, 4 * number);
        }
        Identifier identifier = identifiers[number];
        if (identifier == null) {
            identifier = new Identifier(text);
            identifiers[number] = identifier;
        }
        return identifier;
    }

    /** Neighbouring tokens share one context for as long as nothing changes. */
    @SuppressWarnings("ReferenceEquality")
    private Token marked(PpToken origin) {
        String doubt = preprocessor.doubt();
        if (context.packing() != pragmas.packing() || context.doubt() != doubt || context.gap() != gap) {
            context = new Token.Context(doubt, pragmas.packing(), gap);
        }
        PpToken site = preprocessor.site();
        boolean startsLine = site != lastSite && site.startsLine();
        lastSite = site;
        gap = null;
        char symbol = origin.symbol();
        if (symbol != 0) {
            Brackets around = brackets.closing(symbol);
            brackets = around.opening(symbol);
            return new Token(origin, Identifier.NONE, site, count++, startsLine, around, context);
        }
        Token token = new Token(origin, identifierOf(origin), site, count++, startsLine, brackets, context);
        if (token.isName() && preprocessor.missingNames().lacksHeaders()) {
            noteName(token);
            if (token.mayBeMacro() && startsLine && brackets.isNone()) {
                pragmas.noteWordAtFileScope(token);
            }
        }
        return token;
    }

    /** Why a name that is no macro may be one all the same: a missing header could define it. */
    @Nullable
    String doubtAbout(String name) {
        return preprocessor.missingNames().doubtAbout(name, preprocessor.site());
    }

    private void noteName(Token name) {
        boolean likely = name.looksLikeMacro()
                || name.text().contains("packed")
                || name.text().contains("aligned");
        if (likely && doubtAbout(name.text()) != null) {
            name.markAsPossibleMacro();
        }
    }

    @Override
    public void error(PpToken token, PpToken site, String message) {
        problems.reportBefore(count, token, site, message);
    }

    @Override
    public void pragma(List<PpToken> words, @Nullable String doubt) {
        List<Token> tokens = new ArrayList<>();
        for (PpToken word : words) {
            Token token = new Token(word, identifierOf(word), word, count, false, brackets, context);
            if (token.isName() && preprocessor.missingNames().lacksHeaders()) {
                noteName(token);
            }
            tokens.add(token);
        }
        pragmas.apply(tokens, doubt);
    }

    @Override
    public void gap(String reason) {
        gap = reason;
    }

    @Override
    public void packingUnknown(String reason) {
        pragmas.loseTrack(reason);
    }

    @Override
    public void lineMarker(PpToken marker, String systemHeader) {
        foreign.noteMarker(marker, systemHeader);
    }

    @Override
    public int mark() {
        marks.add(brackets);
        return marks.size() - 1;
    }

    @Override
    public void resumeAt(int mark) {
        brackets = marks.get(mark);
    }
}
