package dev.abikit.formats.c;

import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.target.Triple;
import dev.abikit.formats.cpp.Machine;
import dev.abikit.formats.cpp.PpToken;
import dev.abikit.formats.cpp.PpToken.Kind;
import dev.abikit.formats.cpp.Preprocessor;
import dev.abikit.formats.cpp.Setup;
import dev.abikit.formats.source.Source;
import java.util.List;
import java.util.Map;

/**
 * Preprocesses C and reads its declarations. Function bodies and initialisers are skipped.
 *
 * <p>Errors in declarations are part of the result, and reading goes on after each. {@link InputException} is thrown only
 * for a source that is not text, is C++, was preprocessed for another machine, or is past a limit.
 */
public final class CReader {
    private static final int WORDS_BEFORE_NAME = 32;
    private static final String TEXT = "<text>";

    private CReader() {}

    /**
     * Reads a source as the placer's compiler would for a target, with its predefined macros and its own headers.
     *
     * @param triple the one that the placer was made for, which names the operating system
     */
    public static CUnit read(Source source, Triple triple, CPlacer placer, COptions options) {
        CompilerFlags flags = options.flags();
        CPlacer adjusted = flags.changesTypes() ? placer.withDataModel(flags.applyTo(placer.dataModel())) : placer;
        Machine machine = new Machine(adjusted.dataModel(), triple, adjusted.lowering());
        TokenSource tokens = new TokenSource(source, flags.setup(machine));
        Parsers parsers = new Parsers(new Tokens(tokens), machine.model());
        return new CUnit(adjusted, parse(parsers, tokens), parsers, false);
    }

    /**
     * Reads a source that stands alone, knowing no more of the target than its data model. No file is opened, and what
     * depends on a macro that the target may predefine is unsupported.
     */
    public static CDeclarations read(Source source, DataModel model) {
        Setup setup = COptions.of().withoutDisk().flags().setup(Machine.of(model));
        TokenSource tokens = new TokenSource(source, setup);
        return parse(new Parsers(new Tokens(tokens), model), tokens);
    }

    /**
     * Places the last function that a text declares, such as {@code "size_t f(uint32_t, double)"}. No file is opened.
     *
     * @throws InputException if the text has an error, or declares no function
     * @throws UnsupportedException if the placement is not known
     */
    public static CPlacement place(String text, CPlacer placer) {
        CDeclarations declarations = read(Source.of(TEXT, text), placer.dataModel());
        if (!declarations.errors().isEmpty()) {
            throw new InputException(declarations.errors().get(0));
        }
        if (declarations.functions().isEmpty()) {
            throw InputException.inFile(TEXT, "no function is declared");
        }
        CFunction last = declarations.functions().get(declarations.functions().size() - 1);
        if (last instanceof CFunction.Unsupported unsupported) {
            throw new UnsupportedException(unsupported.reason());
        }
        return placer.place(((CFunction.Declared) last).prototype());
    }

    /**
     * Whether a source starts as C does, rather than as LLVM text, bitcode or MIR. Only its first line of code counts.
     *
     * @throws InputException if the source is neither bitcode nor text in an encoding that can be read
     */
    public static boolean startsLikeC(Source source) {
        List<PpToken> line = Preprocessor.firstLine(source, WORDS_BEFORE_NAME + 1);
        PpToken first = line.get(0);
        if (first.kind() != Kind.WORD) {
            return first.symbol() == '#'
                    || first.symbol() == '['
                    || first.text().equals("/*")
                    || (first.kind() == Kind.END && source.bytes().length > 0);
        }
        return switch (first.text()) {
            case "BC", "attributes", "declare", "define", "module", "name", "source_filename", "target" -> false;
            default -> !first.text().startsWith("$") && !namesGlobal(line);
        };
    }

    private static CDeclarations parse(Parsers parsers, TokenSource tokens) {
        new DeclarationParser(parsers).parseAll();
        Map<String, CType> types = parsers.scope.namedTypes();
        tokens.foreign.checkWidths(types);
        return new CDeclarations(parsers.functions.resolve(), types, tokens.problems.diagnostics());
    }

    /** An {@code @} marks a signature in LLVM's syntax, even where {@code declare} was left out. */
    private static boolean namesGlobal(List<PpToken> line) {
        for (PpToken token : line) {
            if (token.text().equals("@")) {
                return true;
            }
        }
        return false;
    }
}
