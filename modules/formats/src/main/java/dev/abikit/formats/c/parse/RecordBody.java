package dev.abikit.formats.c.parse;

import dev.abikit.core.clower.Composites;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Member;
import dev.abikit.core.ctype.QualifiedType;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.core.diag.UnsupportedException;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The members of a struct or union. */
final class RecordBody implements TagParser.Body {
    private final Parsers parsers;
    private final Tokens tokens;
    private final DataModel model;
    private final RecordType.Builder builder;
    private final Packing packingAtStart;
    private int members;
    private boolean asksForAlignment;
    /** Why some member has no layout. Unlike a doubt about the text, it spares the types defined within. */
    private @Nullable String unknownMember;

    RecordBody(Parsers parsers, Token keyword, String tag) {
        this.parsers = parsers;
        this.tokens = parsers.tokens;
        this.model = parsers.model;
        this.builder = keyword.is("union") ? RecordType.union(model, tag) : RecordType.struct(model, tag);
        this.packingAtStart = tokens.peek().context().packing();
    }

    @Override
    public void parse() {
        while (!tokens.at('}')) {
            if (parsers.expressions.atStaticAssertion()) {
                parsers.expressions.staticAssertion();
            } else if (!tokens.at(';')) {
                declaration();
            }
            if (!tokens.at('}')) {
                tokens.expect(';');
            }
        }
    }

    @Override
    public CType build(Attributes attributes, Token closingBrace) {
        Packing packing = Quirks.PRAGMAS_AT_CLOSING_BRACE.holds(model)
                ? closingBrace.context().packing()
                : packingAtStart;
        String doubt = unknownMember != null ? unknownMember : packing.doubt();
        if (doubt != null || !attributes.mode.isEmpty()) {
            throw new UnsupportedException(
                    doubt != null ? doubt : Reasons.unmodelled("the attribute 'mode' on a record"));
        }
        if (packing.alignment() != 0) {
            builder.pack(packing.alignment());
        }
        if (attributes.packed) {
            builder.packed();
        }
        if (attributes.alignment != 0) {
            builder.aligned(attributes.alignment);
        }
        if (!attributes.recordStyle.isEmpty() || packing.msStruct()) {
            builder.msStruct(!attributes.recordStyle.equals("gcc_struct"));
        }
        RecordType record = builder.build();
        if (mayBeAlignedByMode(record)) {
            throw new UnsupportedException(Reasons.unmodelled("GCC's two alignments of '" + record + "'"));
        }
        parsers.types.vectors.noteRecord(record, attributes.intrinsic);
        return attributes.transparentUnion ? TypeAttributes.transparent(record, model) : record;
    }

    /** Where a {@code long long} member is less aligned than a variable, so is a record that GCC holds as one. */
    private boolean mayBeAlignedByMode(RecordType record) {
        CType integer = model.scalar(ScalarKind.LONG_LONG);
        if (!Quirks.MEMBERS_ALIGNED_BY_MODE.holds(model)
                || model.preferredAlignment(integer) == integer.alignment()
                || record.alignment() <= integer.alignment()
                || record.isAlignmentRequested()
                || asksForAlignment) {
            return false;
        }
        CType sole = Composites.filling(record);
        return sole instanceof ComplexType || (record.size() == integer.size() && !(sole instanceof VectorType));
    }

    private void declaration() {
        Token start = tokens.peek();
        Specifiers specifiers = parsers.specifiers.parse();
        if (!tokens.at(';') && !tokens.at('}')) {
            do {
                member(specifiers);
            } while (tokens.accept(','));
        } else if (specifiers.isAnonymousRecord() || (model.microsoftExtensions() && mayBeRecord(specifiers.type()))) {
            Attributes attributes = new Attributes();
            attributes.addDoubt(specifiers.attributes().doubtIfIgnored("before an anonymous member"));
            add(start, new Declarator(null, specifiers.type(), attributes, ""), OptionalInt.empty());
        } else if (specifiers.unknownName() != null) {
            tokens.addDoubt(Reasons.unknownName(specifiers.unknownName()));
        }
    }

    /** A record that is aligned beyond a word in any other way was refused, or is too large to matter, unless it is in an empty array. */
    private static boolean isAlignedByAttribute(CType type) {
        if (type instanceof QualifiedType qualified) {
            return isAlignedByAttribute(qualified.type());
        }
        if (type instanceof ArrayType array) {
            return isAlignedByAttribute(array.element());
        }
        return (type instanceof AliasType alias && alias.isAlignmentRequested())
                || (type.canonical() instanceof RecordType && !AliasType.isAtomic(type));
    }

    private static boolean mayBeRecord(CType type) {
        return type.canonical() instanceof RecordType || Types.doubtOf(type) != null;
    }

    private void member(Specifiers specifiers) {
        Token start = tokens.peek();
        // In "struct { ... } PACKED;" a missing header's macro is valid C.
        if (start.mayBeMacro() && tokens.previous().is('}')) {
            tokens.addDoubt(Reasons.unknownName(start));
        }
        Declarator declarator = parsers.declarators.parse(specifiers, DeclaratorParser.Place.MEMBER);
        OptionalInt width = OptionalInt.empty();
        if (tokens.accept(':')) {
            width = OptionalInt.of((int) Math.min(parsers.expressions.size(), Integer.MAX_VALUE));
            Attributes attributes = declarator.attributes();
            parsers.attributes.parse(attributes);
            if (!attributes.mode.isEmpty() || attributes.makesVector()) {
                attributes.addDoubt(Reasons.unmodelled("'mode' or 'vector_size' on a bit-field"));
            }
        }
        add(Objects.requireNonNullElse(declarator.name(), start), declarator, width);
    }

    private void add(Token at, Declarator declarator, OptionalInt width) {
        Tokens.checkLength(++members, "a struct or union");
        CType type = parsers.types.vectors.inPlaceOfIntrinsic(parsers.types.resolve(declarator.type()));
        Attributes attributes = declarator.attributes();
        if (parsers.tags.isBeingDefined(type)) {
            throw new SyntaxError(at, "'" + type.canonical() + "' contains itself");
        }
        if (width.orElse(0) > 1
                && Quirks.WIDE_BOOLEAN_BIT_FIELDS.holds(model)
                && type.canonical().equals(model.scalar(ScalarKind.BOOL))) {
            attributes.addDoubt(Reasons.unmodelled("a _Bool of more than one bit"));
        }
        String doubt = attributes.doubt != null ? attributes.doubt : Types.doubtOf(type);
        if (doubt != null) {
            unknownMember = unknownMember == null ? doubt : unknownMember;
            return;
        }
        OptionalInt alignment = attributes.alignment == 0 ? OptionalInt.empty() : OptionalInt.of(attributes.alignment);
        // GCC does not always count the typedef of a bit-field as a request.
        asksForAlignment |= attributes.alignment > model.wordSize()
                || (width.isEmpty()
                        && type.size() > 0
                        && type.alignment() > model.wordSize()
                        && isAlignedByAttribute(type));
        try {
            builder.add(new Member(declarator.nameOrEmpty(), type, width, alignment, attributes.packed));
        } catch (IllegalArgumentException broken) {
            throw new SyntaxError(at, String.valueOf(broken.getMessage()));
        }
    }
}
