package dev.abikit.plugin.aarch64.c;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attribute;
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
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.plugin.aarch64.cc.Subtarget;
import dev.abikit.plugin.aarch64.cc.Subtarget.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Classifies the values of one prototype as AAPCS64 does, with the deviations of Apple, Windows and each compiler. */
final class Aapcs64 implements Classifier {
    /** A vector of up to 16 bytes returns as it does in LLVM IR. */
    private static final Quirk RETURNS_VECTORS_AS_IR = Quirk.of(CCompiler.CLANG);

    /** No copy is aligned to more than 16 bytes. */
    private static final Quirk CAPS_COPY_ALIGNMENT = Quirk.of(CCompiler.GCC);

    /** A vector of floats that is smaller than 8 bytes goes on the stack. */
    private static final Quirk TINY_FLOAT_VECTOR_ON_STACK = Quirk.of(CCompiler.GCC);

    /** A struct that one vector or complex number fills counts as that member, whatever else of no size it has. */
    private static final Quirk JUDGES_BY_FILLING_MEMBER = Quirk.of(CCompiler.GCC);

    /** {@code __bf16} makes no homogeneous aggregate. */
    private static final Quirk BF16_IS_NO_BASE = Quirk.of(CCompiler.GCC);

    /** A packed bit-field's type counts for the natural alignment. {@code -Wpsabi} says "changed in GCC 13.1". */
    static final Quirk ALIGNS_BY_PACKED_BIT_FIELDS = Quirk.of(CCompiler.GCC).through(12);

    /** The members of a homogeneous aggregate of {@code __bf16} are placed one by one, and not as a block. */
    private static final Quirk SCATTERS_BF16_MEMBERS = Quirk.of(CCompiler.CLANG).through(20);

    /** A transparent union keeps its own type in IR, so on Apple's stack a small one takes 4 bytes. */
    private static final Quirk KEEPS_TRANSPARENT_UNION =
            Quirk.of(CCompiler.CLANG).through(19);

    private static final int WORD = 8;
    private static final int PAIR = 16;

    private final Subtarget subtarget;
    private final DataModel model;

    private final boolean variadic;
    private final VaArg vaArg;

    Aapcs64(Subtarget subtarget, DataModel model, boolean variadic) {
        this.subtarget = subtarget;
        this.model = model;

        this.variadic = variadic;
        this.vaArg = new VaArg(subtarget, model);
    }

    @Override
    public Passing result(CType type) {
        if (CValues.isScalar(type) && type.size() <= PAIR) {
            return scalar("a scalar returns where it would travel as the only argument", type);
        }
        if (Composites.isIgnored(type, model)) {
            return Passing.direct("an empty composite takes no place");
        }
        if (type.canonical() instanceof VectorType vector
                && type.size() <= PAIR
                && RETURNS_VECTORS_AS_IR.holds(model)) {
            requireRegisters(vector);
            return Passing.direct("Clang returns a vector of up to 16 bytes as IR does", Carrier.of(type));
        }
        Optional<Passing> members = homogeneous(type);
        if (members.isPresent()) {
            return members.get();
        }
        return type.size() > PAIR
                ? Passing.byAddress("a result of more than 16 bytes is stored where x8 points", model)
                : Passing.direct(
                        "a composite of up to 16 bytes returns in x0 and x1", Carrier.words(type.size(), WORD));
    }

    @Override
    public Passing argument(CType declared, boolean named) {
        if (subtarget.isApple()
                && declared.size() < Integer.BYTES
                && declared.canonical() instanceof RecordType union
                && union.isTransparent()
                && KEEPS_TRANSPARENT_UNION.holds(model)) {
            throw new UnsupportedException(
                    "how Clang before 20 passes a transparent union of less than 4 bytes is not modelled");
        }
        CType type = CValues.passedAs(declared);
        Passing passing = argument(type);
        if (variadic) {
            vaArg.check(type, passing, named);
        }
        return subtarget.isApple() && !named
                ? passing.because("but Apple puts unnamed arguments on the stack")
                : passing;
    }

    private Passing argument(CType type) {
        if (CValues.isScalar(type) && type.size() <= PAIR) {
            return scalar(argumentRule(type), type);
        }
        if (Composites.isIgnored(type, model)) {
            return Passing.direct("an empty composite takes no place");
        }
        if (type.canonical() instanceof VectorType vector && type.size() <= PAIR) {
            return vector(vector);
        }
        Optional<Passing> members = variadic && subtarget.isWindows() ? Optional.empty() : homogeneous(type);
        if (members.isPresent()) {
            return members.get();
        }
        return type.size() > PAIR ? asCopy(type) : inWords(type);
    }

    /** A typedef does not align a copy, and only Clang aligns one beyond 16 bytes, if it is no vector. */
    private Passing asCopy(CType type) {
        int alignment = type.canonical().alignment();
        boolean isCapped = CAPS_COPY_ALIGNMENT.holds(model) || type.canonical() instanceof VectorType;
        return Passing.byAddress("a composite of more than 16 bytes is copied, and its address is passed", model)
                .copyAlignedTo(isCapped ? Math.min(alignment, PAIR) : alignment);
    }

    private String argumentRule(CType scalar) {
        if (CValues.isFloat(scalar)) {
            return subtarget.softAbi() || (variadic && subtarget.isWindows())
                    ? "soft float, and a variadic function on Windows, take a float as an integer"
                    : "a float takes the next of v0 to v7, or else the stack";
        }
        return scalar.size() > WORD
                ? "a 16-byte integer takes two x registers, or else the stack"
                : "an integer or pointer takes the next of x0 to x7, or else the stack";
    }

    /** Only Apple extends small integers. Elsewhere the bits above a value are unspecified. */
    private Passing scalar(String rule, CType type) {
        if (CValues.isFloat(type)) {
            requireRegisters(type.canonical());
            return Passing.direct(rule, Carrier.of(type));
        }
        return Passing.extended(rule, type, subtarget.isApple() ? 4 : 0);
    }

    private Passing vector(VectorType vector) {
        requireRegisters(vector);
        if (vector.size() >= WORD) {
            return Passing.direct("a short vector takes a v register", shortVector(vector));
        }
        if (TINY_FLOAT_VECTOR_ON_STACK.holds(model) && vector.element().isFloating()) {
            throw new UnsupportedException("GCC puts a vector of floats that is smaller than 8 bytes on the stack,"
                    + " where AAPCS64 has no rule for it");
        }
        return Passing.direct(
                "a vector of less than 8 bytes travels as an integer",
                Carrier.of(new IntegerType(32), 0, vector.size()));
    }

    /** Its elements do not matter, but a vector of one {@code __int128} would be split. */
    private Carrier shortVector(CType vector) {
        return Carrier.of(model.vector(model.scalar(ScalarKind.INT), (int) vector.size() / 4));
    }

    private Optional<Passing> homogeneous(CType type) {
        Optional<Homogeneous> found = subtarget.softAbi()
                ? Optional.empty()
                : Composites.homogeneous(
                        JUDGES_BY_FILLING_MEMBER.holds(model) ? heldAs(type) : type, model, this::isBase, 4);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        CType base = found.get().base();
        requireRegisters(base);
        Carrier member = base instanceof VectorType ? shortVector(base) : Carrier.of(base);
        if (SCATTERS_BF16_MEMBERS.holds(model) && member.type() == FloatType.BFLOAT) {
            List<Carrier> each = new ArrayList<>();
            for (int index = 0; index < found.get().count(); index++) {
                each.add(member.at(index * base.size()));
            }
            return Optional.of(Passing.direct("Clang places each __bf16 of a homogeneous aggregate by itself", each));
        }
        Carrier all = Carrier.array(member, found.get().count());
        if (subtarget.platform() == Platform.STANDARD) {
            all = all.with(Attribute.of(AttrKind.STACK_ALIGNMENT, alignment(type) >= PAIR ? PAIR : WORD));
        }
        return Optional.of(Passing.direct(
                "up to four floats or short vectors of one type take a v register each, if all fit", all));
    }

    private static CType heldAs(CType type) {
        CType filling = Composites.filling(type);
        return filling instanceof VectorType || filling instanceof ComplexType ? filling : type;
    }

    private boolean isBase(CType type) {
        if (type instanceof ScalarType scalar) {
            return scalar.isFloating() && !(BF16_IS_NO_BASE.holds(model) && scalar.kind() == ScalarKind.BFLOAT16);
        }
        return type instanceof VectorType && (type.size() == WORD || type.size() == PAIR);
    }

    private Passing inWords(CType type) {
        if (alignment(type) >= PAIR && type.size() > WORD) {
            return Passing.direct(
                    "a composite that is aligned to 16 bytes travels as an __int128", Carrier.integer(0, PAIR));
        }
        if (alignment(type) >= PAIR) {
            throw new UnsupportedException("GCC aligns a small packed composite by the type of its bit-field");
        }
        Carrier word = Carrier.integer(0, WORD);
        return Passing.direct(
                "a composite of up to 16 bytes takes consecutive x registers, if all of it fits",
                type.size() > WORD ? Carrier.array(word, 2) : word);
    }

    /** AAPCS64 disregards an alignment that the type as a whole was given. Its variants do not. */
    private int alignment(CType type) {
        return subtarget.platform() == Platform.STANDARD && !subtarget.softAbi()
                ? Composites.naturalAlignment(type, model, ALIGNS_BY_PACKED_BIT_FIELDS)
                : type.canonical().alignment();
    }

    private void requireRegisters(CType type) {
        boolean hasPlace =
                type instanceof VectorType ? subtarget.hasNeon() : subtarget.hasFloatRegisters() || subtarget.softAbi();
        if (!hasPlace) {
            throw new UnsupportedException("'" + type + "' needs registers that the features switch off");
        }
    }
}
