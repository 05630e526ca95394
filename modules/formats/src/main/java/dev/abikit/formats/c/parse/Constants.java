package dev.abikit.formats.c.parse;

import dev.abikit.core.api.ApiConstant;
import dev.abikit.core.api.SourceLine;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.formats.cpp.OwnMacros.Expansion;
import dev.abikit.formats.cpp.Places;
import dev.abikit.formats.cpp.PpToken;
import dev.abikit.formats.cpp.PpToken.Kind;
import dev.abikit.formats.cpp.Preprocessor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The constants of a source that has ended: its enumerators, and its own macros that are integer constant expressions. */
final class Constants {
    private final Parsers parsers;
    private final Tokens tokens;
    private final Preprocessor preprocessor;

    Constants(Parsers parsers) {
        this.parsers = parsers;
        this.tokens = parsers.tokens;
        this.preprocessor = tokens.source().preprocessor;
    }

    /** File by file, in order of line. A macro that repeats the enumerator of its name adds nothing. */
    List<ApiConstant> all(boolean withMacros) {
        Map<String, ApiConstant> byName = new LinkedHashMap<>();
        for (ApiConstant enumerator : parsers.scope.constants()) {
            byName.put(enumerator.name(), enumerator);
        }
        for (Expansion macro : withMacros ? preprocessor.ownMacros() : List.<Expansion>of()) {
            ApiConstant constant = constantOf(macro);
            if (constant != null) {
                byName.merge(
                        macro.name(), constant, (first, later) -> first.value().equals(later.value()) ? first : later);
            }
        }
        Map<String, List<ApiConstant>> byFile = new LinkedHashMap<>();
        for (ApiConstant constant : byName.values()) {
            byFile.computeIfAbsent(constant.declaredAt().file(), unseen -> new ArrayList<>())
                    .add(constant);
        }
        List<ApiConstant> constants = new ArrayList<>(byName.size());
        for (List<ApiConstant> ofFile : byFile.values()) {
            ofFile.sort(Comparator.comparingInt(each -> each.declaredAt().line()));
            constants.addAll(ofFile);
        }
        return constants;
    }

    private @Nullable ApiConstant constantOf(Expansion macro) {
        if (macro.tokens().size() == 1 && macro.tokens().get(0).kind() == Kind.STRING) {
            return null;
        }
        Operand operand = couldBeExpression(macro.tokens()) ? evaluate(macro) : null;
        String doubt = operand != null || macro.tokens().isEmpty() ? macro.doubt() : doubtAboutNames(macro);
        if (operand == null && doubt == null) {
            return null;
        }
        SourceLine line = Places.declaredAt(macro.directive(), macro.directive());
        if (doubt != null) {
            return new ApiConstant(
                    macro.name(), new OpaqueType("int", doubt), Optional.empty(), Optional.empty(), line);
        }
        return new ApiConstant(
                macro.name(),
                Objects.requireNonNull(operand).type(),
                Optional.of(operand.known()),
                Optional.empty(),
                line);
    }

    /** Braces and semicolons could declare something, and brackets that do not pair would upset the next macro. */
    private static boolean couldBeExpression(List<PpToken> expansion) {
        int open = 0;
        for (PpToken token : expansion) {
            char symbol = token.symbol();
            open += symbol == '(' || symbol == '[' ? 1 : symbol == ')' || symbol == ']' ? -1 : 0;
            if (open < 0 || symbol == '{' || symbol == '}' || symbol == ';') {
                return false;
            }
        }
        return open == 0 && !expansion.isEmpty();
    }

    private @Nullable Operand evaluate(Expansion macro) {
        tokens.restart(macro.tokens(), macro.directive());
        parsers.scope.enter();
        try {
            Operand operand = parsers.expressions.constant();
            return tokens.atEnd() && tokens.doubt() == null ? operand : null;
        } catch (SyntaxError | UnsupportedException | InputException notConstant) {
            return null;
        } finally {
            parsers.scope.leave();
        }
    }

    /** Why arithmetic that could not be evaluated may be a constant all the same: it uses a name that is in doubt. */
    private @Nullable String doubtAboutNames(Expansion macro) {
        String doubt = null;
        boolean counts = false;
        for (PpToken token : macro.tokens()) {
            counts |= token.kind() == Kind.NUMBER || token.text().equals("sizeof");
            if (token.kind() == Kind.STRING || token.text().startsWith("__attribute")) {
                return null;
            } else if (doubt == null
                    && token.kind() == Kind.WORD
                    && Keyword.of(token.text()).role == Keyword.Role.NONE) {
                Scope.Symbol symbol = parsers.tokens.source().identifier(token.text()).symbol;
                counts |= symbol instanceof Scope.Unknown;
                doubt = symbol instanceof Scope.Unknown unknown
                        ? unknown.reason()
                        : symbol == null ? tokens.source().doubtAbout(token.text()) : null;
            }
        }
        return counts && couldBeExpression(macro.tokens()) ? doubt : null;
    }
}
