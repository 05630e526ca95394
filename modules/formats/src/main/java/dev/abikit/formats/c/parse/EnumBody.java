package dev.abikit.formats.c.parse;

import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.diag.UnsupportedException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The enumerators of an enum, whose values decide its size and signedness. */
final class EnumBody implements TagParser.Body {
    private final Parsers parsers;
    private final Tokens tokens;
    private final DataModel model;
    private final String tag;
    private final @Nullable CType fixed;
    /** Microsoft's enums are ints, to which any value is converted. */
    private final boolean wraps;

    private final Map<String, BigInteger> values = new LinkedHashMap<>();
    private final List<Identifier> names = new ArrayList<>();
    private BigInteger least = BigInteger.ZERO;
    private BigInteger greatest = BigInteger.ZERO;

    /** Starts a body. The underlying type is {@code fixed} if the declaration gives one. */
    EnumBody(Parsers parsers, String tag, @Nullable CType fixed) {
        this.parsers = parsers;
        this.tokens = parsers.tokens;
        this.model = parsers.model;
        this.tag = tag;
        this.fixed = fixed == null && model.microsoftRecords() ? model.scalar(ScalarKind.INT) : fixed;
        this.wraps = fixed == null && model.microsoftRecords();
    }

    static CType withUnderlying(String tag, CType underlying) {
        return withUnderlying(tag, underlying, Map.of());
    }

    private static CType withUnderlying(String tag, CType underlying, Map<String, BigInteger> enumerators) {
        ScalarType integer = Types.integerOf(underlying);
        return integer != null
                ? new EnumType(tag, integer, enumerators)
                : new OpaqueType("enum " + tag, String.valueOf(Types.doubtOf(underlying)));
    }

    @Override
    public void parse() {
        Brackets within = tokens.peek().brackets;
        try {
            enumerators();
        } catch (UnsupportedException unknown) {
            declareRestUnknown(within, unknown.reason());
            throw unknown;
        }
    }

    /** A later use of an enumerator that was never reached should name the cause, and not call it undeclared. */
    private void declareRestUnknown(Brackets within, String reason) {
        while (!tokens.atEnd() && tokens.peek().brackets.curly() >= within.curly()) {
            Token token = tokens.next();
            if (token.is(',') && token.brackets.equals(within) && tokens.peek().isName()) {
                parsers.scope.declareEnumerator(tokens.peek(), new Scope.Unknown(reason));
            }
        }
    }

    private void enumerators() {
        ScalarType plain = model.scalar(ScalarKind.INT);
        ScalarType given = fixed == null ? null : Types.integerOf(fixed);
        tokens.addDoubt(fixed == null ? null : Types.doubtOf(fixed));
        Operand last = Operand.constant(plain, BigInteger.ONE.negate());
        do {
            Token name = parsers.declaredName();
            if (name.looksLikeMacro() && (tokens.at('(') || tokens.peek().isName())) {
                throw new UnsupportedException(Reasons.unknownName(tokens.at('(') ? name : tokens.peek()));
            }
            tokens.addDoubt(parsers.attributes.parseHarmless("on an enumerator"));
            boolean explicit = tokens.accept('=');
            Operand source = explicit ? valueOf(name) : last;
            BigInteger value = explicit ? source.known() : source.known().add(BigInteger.ONE);
            ScalarType type = given != null ? given : Operand.fits(value, plain) ? plain : source.integerType();
            if (!Operand.fits(value, type) && !wraps) {
                throw new UnsupportedException("the value of '" + name.text() + "' overflows '" + type + "'");
            }
            last = Operand.constant(type, value);
            parsers.scope.declareEnumerator(name, last);
            values.put(name.text(), last.known());
            names.add(name.identifier);
            Tokens.checkLength(values.size(), "an enum");
            least = least.min(value);
            greatest = greatest.max(value);
        } while (tokens.accept(',') && !tokens.at('}'));
    }

    private Operand valueOf(Token name) {
        try {
            return parsers.expressions.constant();
        } catch (UnsupportedException unknown) {
            parsers.scope.declareEnumerator(name, new Scope.Unknown(unknown.reason()));
            throw unknown;
        }
    }

    @Override
    public CType build(Attributes attributes, Token closingBrace) {
        CType type = unaligned(attributes, closingBrace);
        return attributes.alignment == 0 || Quirks.ENUMS_IGNORE_ALIGNMENT.holds(model) || !type.isComplete()
                ? type
                : attributes.alias(type.toString(), type, model);
    }

    private CType unaligned(Attributes attributes, Token closingBrace) {
        if (fixed != null && !attributes.mode.isEmpty()) {
            throw new UnsupportedException(Reasons.unmodelled("the attribute 'mode' on an enum of a fixed type"));
        }
        if (fixed != null) {
            return withUnderlying(tag, fixed, values);
        }
        String doubt = closingBrace.context().packing().doubtOnAll();
        if (doubt != null) {
            throw new UnsupportedException(doubt);
        }
        EnumType type = new EnumType(tag, underlying(attributes), values);
        // An enumerator that an int cannot hold takes the enum's type.
        ScalarType plain = model.scalar(ScalarKind.INT);
        boolean all = Quirks.anyHolds(Quirks.ENUMERATORS_WIDEN_TOGETHER, model)
                && !(Operand.fits(least, plain) && Operand.fits(greatest, plain));
        for (Identifier name : names) {
            BigInteger value = Objects.requireNonNull(values.get(name.text));
            if (all || !Operand.fits(value, plain)) {
                parsers.scope.declare(name, Operand.constant(type, value));
            }
        }
        return type;
    }

    /** The first type that holds every value, unsigned unless one is negative. Only packing goes below an int. */
    private ScalarType underlying(Attributes attributes) {
        boolean signed = least.signum() < 0;
        long smallest = attributes.packed || model.shortEnums()
                ? 1
                : model.scalar(ScalarKind.INT).size();
        long largest = model.scalar(ScalarKind.LONG_LONG).size();
        if (!attributes.mode.isEmpty()) {
            smallest = TypeAttributes.integerSize(attributes.mode, model);
            largest = smallest;
            signed |= Quirks.ENUM_WITH_MODE_IS_SIGNED.holds(model);
        }
        for (long size = Math.max(smallest, 1); size <= largest; size *= 2) {
            ScalarType candidate = model.integer(size, signed).orElse(null);
            if (candidate != null && Operand.fits(least, candidate) && Operand.fits(greatest, candidate)) {
                return candidate;
            }
        }
        throw new UnsupportedException(
                "no integer type holds the values of 'enum " + (tag.isEmpty() ? "{...}" : tag) + "'");
    }
}
