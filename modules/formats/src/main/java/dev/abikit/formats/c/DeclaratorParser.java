package dev.abikit.formats.c;

import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.diag.UnsupportedException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.mutable.MutableObject;
import org.jspecify.annotations.Nullable;

/** Reads declarators. Each is a list of steps that lead from the specifiers' type to that of the declared name. */
final class DeclaratorParser {
    /** Where a declarator stands, which decides whether it has a name. */
    enum Place {
        FILE,
        MEMBER,
        PARAMETER,
        TYPE_NAME
    }

    private sealed interface Step {}

    private record Pointer(Set<String> qualifiers) implements Step {}

    private record Array(
            Token open, OptionalLong length, @Nullable String doubt) implements Step {}

    private record Call(Token open, ParameterList parameters) implements Step {}

    /** The parts of one declarator, as they are found. */
    private static final class Parts {
        final Place place;
        final Attributes attributes;

        @Nullable
        Token name;

        int steps;

        Parts(Place place, Attributes attributes) {
            this.place = place;
            this.attributes = attributes;
        }
    }

    private final Parsers parsers;
    private final Tokens tokens;
    private final Types types;
    /** The depth of the deepest type among the parameters of the declarator being read. */
    private int deepest;

    DeclaratorParser(Parsers parsers) {
        this.parsers = parsers;
        this.tokens = parsers.tokens;
        this.types = parsers.types;
    }

    /** Reads a type as it is written in a cast. */
    CType typeName() {
        Declarator declarator = parse(parsers.specifiers.parse(), Place.TYPE_NAME);
        Attributes attributes = declarator.attributes();
        attributes.addDoubt(attributes.alignment == 0 ? null : Reasons.unmodelled("an alignment within a type name"));
        return types.doubted(declarator.type(), attributes.doubt);
    }

    Declarator parse(Specifiers specifiers, Place place) {
        Token start = tokens.peek();
        int outerDeepest = place == Place.FILE ? 0 : deepest;
        deepest = 0;
        Parts parts = new Parts(place, specifiers.attributes().copy());
        parsers.attributes.parse(parts.attributes);
        List<Step> steps = steps(parts);
        int depth = deepest + steps.size();
        deepest = 0;
        tokens.checkNesting(depth);
        deepest = Math.max(outerDeepest, depth);
        if (place == Place.FILE && !steps.isEmpty() && steps.get(steps.size() - 1) instanceof Call call) {
            call.parameters.parseOldStyleDeclarations();
        }
        trailer(parts);
        return new Declarator(parts.name, derive(specifiers.type(), steps, parts.attributes, start), parts.attributes);
    }

    private CType derive(CType base, List<Step> steps, Attributes attributes, Token start) {
        CType type = types.resolve(base);
        if (!attributes.mode.isEmpty() && steps.isEmpty()) {
            type = TypeAttributes.withMode(type, attributes.mode, parsers.model);
        } else if (!attributes.mode.isEmpty()) {
            attributes.addDoubt(Reasons.unmodelled("the attribute 'mode' on a pointer, array or function"));
        }
        if (attributes.vectorSize != 0) {
            type = TypeAttributes.vector(type, attributes.vectorSize, start);
            parsers.expressions.noteVector(type);
        }
        for (Step step : steps) {
            if (step instanceof Pointer pointer) {
                type = types.qualified(parsers.model.pointerTo(type), pointer.qualifiers);
            } else if (step instanceof Array array) {
                if (!type.isComplete()
                        && (Types.doubtOf(type) == null || types.isFunction(type))
                        && array.doubt == null) {
                    throw new SyntaxError(
                            array.open, "an array cannot hold '" + Reasons.shortened(type.toString()) + "'");
                }
                type = types.array(type, array.length, array.doubt);
            } else if (step instanceof Call call) {
                if (type.canonical() instanceof ArrayType || types.isFunction(type)) {
                    throw new SyntaxError(call.open, "a function cannot return an array or a function");
                }
                type = call.parameters.returning(type);
            }
        }
        return type;
    }

    /** The steps of a declarator, from the base type outwards: pointers, suffixes from the right, then any inner one. */
    private List<Step> steps(Parts parts) {
        List<Step> steps = new ArrayList<>();
        while (tokens.accept("*")) {
            tokens.checkNesting(++parts.steps);
            steps.add(new Pointer(qualifiers(parts)));
        }
        List<Step> inner = List.of();
        if (tokens.peek().isName() && parts.place != Place.TYPE_NAME) {
            parts.name = name();
        } else if (tokens.at("(") && opensDeclarator(parts.place)) {
            tokens.descend();
            tokens.next();
            parts.attributes.addDoubt(parsers.attributes.parseHarmless("within a declarator"));
            skipMacrosBeforeStar();
            inner = steps(parts);
            tokens.expect(")");
            tokens.ascend();
        } else if (parts.place == Place.FILE || (parts.place == Place.MEMBER && !tokens.at(":"))) {
            throw tokens.expected("a name");
        }
        int firstSuffix = steps.size();
        while (tokens.at("(") || (tokens.at("[") && !parsers.attributes.atAttribute())) {
            tokens.checkNesting(++parts.steps);
            steps.add(firstSuffix, tokens.at("(") ? new Call(tokens.peek(), ParameterList.parse(parsers)) : array());
        }
        steps.addAll(inner);
        return steps;
    }

    private Token name() {
        while (parsers.specifiers.isMacroBeforeName(tokens.peek(), tokens.peek(1))) {
            parsers.skipMacroUse();
        }
        Token name = tokens.expectName();
        // "unsigned __int64" is a type of another compiler, not a parameter with that name.
        if (name.text().startsWith("__int") && StringUtils.isNumeric(name.text().substring("__int".length()))) {
            tokens.addDoubt(Reasons.unknownType(name.text()));
        }
        return name;
    }

    private void skipMacrosBeforeStar() {
        while (tokens.peek().isName() && tokens.peek(1).is("*")) {
            parsers.skipMacroUse();
        }
    }

    /** Whether the parenthesis at the cursor holds a declarator, and not the parameters of an unnamed function. */
    private boolean opensDeclarator(Place place) {
        Token first = tokens.peek(1);
        if (place == Place.FILE || place == Place.MEMBER || first.is("*") || first.is("(") || first.is("[")) {
            return true;
        }
        if (AttributeParser.isGnuAttribute(first)) {
            return true;
        }
        Token second = tokens.peek(2);
        if (first.looksLikeMacro() && !parsers.startsType(first) && second.is("*")) {
            return true;
        }
        return place == Place.PARAMETER
                && first.isName()
                && !parsers.startsType(first)
                && (second.is(")") || second.is("[") || second.is("("));
    }

    private Set<String> qualifiers(Parts parts) {
        Set<String> qualifiers = new LinkedHashSet<>();
        while (true) {
            parts.attributes.addDoubt(parsers.attributes.parseHarmless("within a declarator"));
            skipMacrosBeforeStar();
            if (Keywords.roleOf(tokens.peek().text()) != Keywords.Role.QUALIFIER) {
                return qualifiers;
            }
            qualifiers.add(Keywords.standard(tokens.next().text()));
        }
    }

    private Array array() {
        Token open = tokens.peek();
        MutableObject<OptionalLong> length = new MutableObject<>(OptionalLong.empty());
        String doubt = tokens.enclosed(() -> {
            while (tokens.at("static") || Keywords.roleOf(tokens.peek().text()) == Keywords.Role.QUALIFIER) {
                tokens.next();
            }
            if (tokens.at("*") && tokens.peek(1).is("]")) {
                throw new UnsupportedException("an array has a variable length");
            }
            if (!tokens.at("]")) {
                length.setValue(OptionalLong.of(parsers.expressions.size()));
            }
        });
        return new Array(open, length.get(), doubt);
    }

    /** Reads what may follow a declarator: an {@code asm} label, attributes, and macros that stand for them. */
    private void trailer(Parts parts) {
        while (true) {
            parsers.attributes.parse(parts.attributes);
            Token token = tokens.peek();
            if (parsers.keyword(token).equals("__asm__") && tokens.peek(1).is("(")) {
                tokens.next();
                tokens.skipBracketed();
            } else if (token.looksLikeMacro() && !parsers.startsType(token)) {
                parsers.skipMacroUse();
            } else {
                return;
            }
        }
    }
}
