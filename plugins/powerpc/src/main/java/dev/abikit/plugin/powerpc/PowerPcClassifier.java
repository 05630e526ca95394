package dev.abikit.plugin.powerpc;

import dev.abikit.core.clower.CValues;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Classifier;
import dev.abikit.core.clower.Composites;
import dev.abikit.core.clower.Homogeneous;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.FloatType;
import java.util.Optional;

/** ELFv2's rules for C. No choice depends on an earlier argument. */
record PowerPcClassifier(DataModel model) implements Classifier {
    private static final int WORD = 8;
    private static final int QUADWORD = 16;
    private static final int MOST_REGISTERS = 8;

    /** A member with no data spoils no homogeneous aggregate, even if it has a zero-width bit-field in it. */
    private static final Quirk OVERLOOKS_EMPTY_MEMBERS = Quirk.of(CCompiler.CLANG);

    /** A call passes the address of a long vector, and {@code va_arg} reads the vector itself. */
    private static final Quirk READS_LONG_VECTOR_IN_PLACE = Quirk.of(CCompiler.CLANG);

    /** An IEEE {@code long double} counts as two registers of a homogeneous aggregate, as IBM's does. */
    private static final Quirk COUNTS_IEEE_LONG_DOUBLE_TWICE = Quirk.of(CCompiler.CLANG);

    /** Where only one float of a doubleword gets a floating-point register, a function reads both from the general one. */
    private static final Quirk READS_WHOLE_DOUBLEWORDS = Quirk.of(CCompiler.GCC);

    /** A struct that an IEEE 16-byte float fills returns as that float, even if it is not homogeneous. */
    private static final Quirk RETURNS_FILLING_QUAD = Quirk.of(CCompiler.GCC);

    /** The copy of a long vector is aligned only as the stack is. */
    private static final Quirk ALIGNS_COPY_AS_STACK = Quirk.of(CCompiler.GCC);

    @Override
    public Passing result(CType declared) {
        CType type = declared.canonical();
        if (type instanceof RecordType) {
            Optional<Carrier> members = homogeneous(type);
            if (members.isPresent()) {
                return Passing.direct("a homogeneous aggregate returns one member in each register", members.get());
            }
            CType filling = Composites.filling(type);
            if (RETURNS_FILLING_QUAD.holds(model)
                    && isBase(filling)
                    && Carrier.of(filling).type() == FloatType.FP128) {
                return Passing.direct(
                        "a struct that one IEEE 16-byte float fills returns as that member", Carrier.of(filling));
            }
        }
        if (type.size() > QUADWORD && !(type instanceof ComplexType)) {
            return Passing.byAddress("a result of more than 16 bytes returns in memory, whose address takes r3", model);
        }
        return type instanceof RecordType
                ? Passing.direct(
                        "a small aggregate returns in r3 and r4 as it lies in memory", Carrier.words(type.size(), WORD))
                : plain(type);
    }

    @Override
    public Passing argument(CType declared, boolean named) {
        CType type = CValues.passedAs(declared).canonical();
        if (type instanceof VectorType && type.size() > QUADWORD) {
            if (!named && READS_LONG_VECTOR_IN_PLACE.holds(model)) {
                throw new UnsupportedException(
                        "Clang's calls and its va_arg disagree on where '" + declared + "' travels");
            }
            Passing address = Passing.byAddress("a vector of more than 16 bytes goes by address", model);
            return ALIGNS_COPY_AS_STACK.holds(model) ? address.copyAlignedTo(QUADWORD) : address;
        }
        if (!(type instanceof RecordType)) {
            return plain(type);
        }
        Optional<Carrier> members = homogeneous(type);
        if (members.isPresent()) {
            Passing passing = Passing.direct(
                    "a homogeneous aggregate of up to eight registers travels member by member", members.get());
            return READS_WHOLE_DOUBLEWORDS.holds(model) ? passing.with(SaveArea.WHOLE_DOUBLEWORDS) : passing;
        }
        CType filling = Composites.filling(type);
        if (isBase(filling)) {
            return Passing.direct(
                    "a struct that one float or vector fills travels as that member", Carrier.of(filling));
        }
        int alignment = type.alignment() > WORD ? QUADWORD : WORD;
        return Passing.direct(
                "any other aggregate travels as it lies in memory, in doublewords",
                Carrier.copy(0, type.size(), alignment).with(SaveArea.RECORD));
    }

    private static Passing plain(CType type) {
        if (type instanceof ComplexType complex) {
            Carrier real = Carrier.of(complex.element());
            return Passing.direct("the halves of a complex number travel as two values", real, real.at(real.size()));
        }
        return type instanceof VectorType && type.size() < QUADWORD
                ? Passing.direct(
                        "a vector of less than 16 bytes travels as an integer", Carrier.integer(0, (int) type.size()))
                : Passing.extended("a scalar or a 16-byte vector travels as itself", type, WORD);
    }

    /** A zero-width bit-field spoils the aggregate. IBM's {@code long double} takes two registers for each member. */
    private Optional<Carrier> homogeneous(CType type) {
        Optional<Homogeneous> found = Composites.homogeneous(type, model, PowerPcClassifier::isBase, MOST_REGISTERS);
        if (found.isEmpty()
                || Homogeneous.of(type, PowerPcClassifier::isBase, this::isOverlooked)
                        .isEmpty()) {
            return Optional.empty();
        }
        Carrier member = Carrier.of(found.get().base());
        if (member.type() instanceof FloatType
                && Homogeneous.of(
                                type,
                                base -> isBase(base) && Carrier.of(base).type() == member.type(),
                                this::isOverlooked)
                        .isEmpty()) {
            throw new UnsupportedException(
                    "how '" + type + "' travels, which mixes IBM's and IEEE's 16-byte floats, is not modelled");
        }
        boolean countsTwice = member.type() == FloatType.PPC_FP128
                || (COUNTS_IEEE_LONG_DOUBLE_TWICE.holds(model)
                        && member.size() == QUADWORD
                        && found.get().base().equals(model.scalar(ScalarKind.LONG_DOUBLE)));
        long registers = found.get().count() * (countsTwice ? 2 : 1);
        return registers > MOST_REGISTERS
                ? Optional.empty()
                : Optional.of(Carrier.array(member, found.get().count()));
    }

    private boolean isOverlooked(Field field) {
        return OVERLOOKS_EMPTY_MEMBERS.holds(model) && !field.isBitField() && Composites.isIgnored(field.type(), model);
    }

    private static boolean isBase(CType type) {
        return type instanceof VectorType ? type.size() == QUADWORD : CValues.isFloat(type) && type.size() >= 4;
    }
}
