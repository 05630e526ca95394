package dev.abikit.formats.c;

import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.diag.InputException;
import dev.abikit.formats.source.Source;

/** Reads C declarations. Function bodies and initialisers are skipped. */
public final class CReader {
    private static final int WORDS_BEFORE_NAME = 32;

    private CReader() {}

    /**
     * Reads a source for one target and compiler, which {@code sizeof} and the layout of records depend on.
     *
     * <p>Errors in declarations are part of the result, and reading goes on after each.
     *
     * @throws InputException only if the source is not text, is in UTF-16, or nests conditionals past the limit
     */
    public static CDeclarations read(Source source, DataModel model) {
        Problems problems = new Problems(source);
        Parsers parsers = new Parsers(new Tokens(new Directives(source, problems, model), problems), model);
        new DeclarationParser(parsers).parseAll();
        return new CDeclarations(parsers.functions.resolve(), parsers.scope.namedTypes(), problems.diagnostics());
    }

    /**
     * Whether a source starts as C does, rather than as LLVM text, bitcode or MIR. No more than its first line of code is read.
     *
     * @throws InputException if the source is neither bitcode nor text in an encoding that can be read
     */
    public static boolean startsLikeC(Source source) {
        Lexer lexer = new Lexer(source);
        Token first = lexer.next();
        if (first.kind() != Token.Kind.WORD) {
            return first.is("#") || first.is("[") || (first.kind() == Token.Kind.END && source.bytes().length > 0);
        }
        return switch (first.text()) {
            case "BC", "attributes", "declare", "define", "module", "name", "source_filename", "target" -> false;
            default -> !first.text().startsWith("$") && !namesGlobal(lexer);
        };
    }

    /** An {@code @} marks a signature in LLVM's syntax, even where {@code declare} was left out. */
    private static boolean namesGlobal(Lexer lexer) {
        for (int count = 0; count < WORDS_BEFORE_NAME && lexer.lineContinues(); count++) {
            if (lexer.next().isStray('@')) {
                return true;
            }
        }
        return false;
    }
}
