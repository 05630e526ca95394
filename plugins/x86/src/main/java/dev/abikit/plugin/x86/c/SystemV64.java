package dev.abikit.plugin.x86.c;

import static dev.abikit.plugin.x86.c.SystemVQuirks.ALWAYS_RETURNS_ON_X87;
import static dev.abikit.plugin.x86.c.SystemVQuirks.EXTENDS_UNION_IN_REGISTER;
import static dev.abikit.plugin.x86.c.SystemVQuirks.INT128_USES_UP_R9;
import static dev.abikit.plugin.x86.c.SystemVQuirks.KEEPS_INT128_WHOLE;
import static dev.abikit.plugin.x86.c.SystemVQuirks.MOVES_FLOATS_ONE_BY_ONE;
import static dev.abikit.plugin.x86.c.SystemVQuirks.NAMED_WIDE_VECTOR_KEEPS_REGISTER;
import static dev.abikit.plugin.x86.c.SystemVQuirks.OVERLOOKS_WIDE_UNION;
import static dev.abikit.plugin.x86.c.SystemVQuirks.READS_EMPTY_RECORD_FROM_STACK;
import static dev.abikit.plugin.x86.c.SystemVQuirks.RETURNS_ANY_VECTOR;
import static dev.abikit.plugin.x86.c.SystemVQuirks.SCRAMBLES_BF16_MEMBERS;
import static dev.abikit.plugin.x86.c.SystemVQuirks.SPLITS_INT128;

import dev.abikit.core.clower.CValues;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Classifier;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.clower.RegisterBudget;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.FloatType;
import dev.abikit.plugin.x86.c.Eightbytes.Kind;
import dev.abikit.plugin.x86.cc.Mark;
import dev.abikit.plugin.x86.cc.Platform;
import dev.abikit.plugin.x86.cc.Subtarget;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/** System V on x86-64: each eightbyte of a value takes a register of its class, or the whole value goes on the stack. */
final class SystemV64 implements Classifier {
    private static final String INTEGER = "its class is INTEGER";

    /** Most values are pointers, and all of those travel alike. */
    private static final Passing POINTER =
            Passing.direct(INTEGER, Carrier.of(dev.abikit.core.type.PointerType.PTR, 0, 8));

    private final Subtarget subtarget;
    private final DataModel model;

    private final boolean variadic;
    private final RegisterBudget integers = new RegisterBudget(6);
    private final RegisterBudget vectors = new RegisterBudget(8);
    /** Whether Clang has counted other registers than LLVM then hands out, which is what {@code va_arg} goes by. */
    private boolean miscounted;
    /** Whether an {@code __int128} has taken r9, which Clang still counts as free. */
    private boolean lostR9;

    SystemV64(Subtarget subtarget, DataModel model, boolean variadic) {
        this.subtarget = subtarget;
        this.model = model;

        this.variadic = variadic;
    }

    @Override
    public Passing result(CType type) {
        if (isOneEightbyte(type)) {
            // Only Darwin extends a small result.
            return oneEightbyte(type, subtarget.platform() == Platform.DARWIN ? 4 : 1);
        }
        if (type.canonical() instanceof ComplexType complex && Shapes.isExtended(complex.element())) {
            return Passing.direct("its class is COMPLEX_X87", extended(0), extended(16));
        }
        Eightbytes eightbytes = new Eightbytes(subtarget, model, true);
        Kind[] classes = eightbytes.classify(type);
        if (!eightbytes.whyMemory().isEmpty()) {
            if (RETURNS_ANY_VECTOR.holds(model) && Shapes.isVector(type)) {
                miscounted = type.size() > 64;
                return Passing.direct("Clang returns a vector in as many registers as it needs", Carrier.of(type));
            }
            integers.take(1);
            return Passing.byAddress("its class is MEMORY, since " + eightbytes.whyMemory(), model);
        }
        if (ArrayUtils.contains(classes, Kind.X87)) {
            return Passing.direct(Eightbytes.describe(classes), extended(0));
        }
        return CValues.isScalar(type)
                ? Passing.direct(Eightbytes.describe(classes), Carrier.of(type))
                : inRegisters(type, classes);
    }

    @Override
    public Passing argument(CType declared, boolean named) {
        CType type = CValues.passedAs(declared);
        if (isOneEightbyte(type)) {
            Passing scalar = oneEightbyte(type, 4);
            boolean extendsUnion = EXTENDS_UNION_IN_REGISTER.holds(model) && integers.left() > 0;
            (CValues.isFloat(type) ? vectors : integers).take(1);
            return extendsUnion ? scalar : Passings.unextendedIfUnion(scalar, declared);
        }
        Eightbytes eightbytes = new Eightbytes(subtarget, model, named);
        Kind[] classes = eightbytes.classify(type);
        if (!named
                && type.size() > 16
                && (OVERLOOKS_WIDE_UNION.holds(model)
                        ? isWideUnion(type)
                        : eightbytes.whyMemory().isEmpty())) {
            throw Refusals.misread(model.compiler().title(), declared);
        }
        if (!eightbytes.whyMemory().isEmpty()) {
            return onStack("its class is MEMORY, since " + eightbytes.whyMemory(), type);
        }
        if (ArrayUtils.contains(classes, Kind.X87)) {
            return onStack("an argument of class X87 goes on the stack", type);
        }
        int integerCount = count(classes, Kind.INTEGER);
        int vectorCount = count(classes, Kind.SSE) + count(classes, Kind.X87UP);
        boolean movesOnStack = integerCount + vectorCount == 0 && (type.size() > 0 || type.alignment() > 8);
        if (!named && movesOnStack && READS_EMPTY_RECORD_FROM_STACK.holds(model)) {
            throw Refusals.misread(model.release().toString(), declared);
        }
        boolean fits = integerCount <= integers.left() && vectorCount <= vectors.left();
        if (fits) {
            integers.take(integerCount);
            vectors.take(vectorCount);
        }
        if (fits && CValues.isInteger(type) && !(type.size() == 16 && KEEPS_INT128_WHOLE.holds(model))) {
            return inRegisters(type, classes);
        }
        if (CValues.isScalar(type) && (fits || !Shapes.isBitPrecise(type))) {
            return fits || CValues.isFloat(type)
                    ? Passing.direct(Eightbytes.describe(classes), Carrier.of(type))
                    : int128WithoutRegisters(type, Eightbytes.describe(classes), named);
        }
        miscounted |= MOVES_FLOATS_ONE_BY_ONE.holds(model) && fits && ClangFloats.isMistakenForInteger(type, classes);
        if (!named && miscounted) {
            throw Refusals.misread("Clang", declared);
        }
        if (!fits) {
            return onStack(Eightbytes.describe(classes) + ", and too few registers are left for all of it", type);
        }
        if (variadic && classes.length > 2) {
            miscounted = !NAMED_WIDE_VECTOR_KEEPS_REGISTER.holds(model);
            return !miscounted
                    ? inRegisters(type, classes).with(Mark.AS_FIXED)
                    : inRegisters(type, classes).because("Clang puts a variadic function's wide vectors on the stack");
        }
        return inRegisters(type, classes);
    }

    /** The ABI puts it on the stack, aligned to 16 bytes, and leaves the last register to a later argument. */
    private Passing int128WithoutRegisters(CType type, String reason, boolean named) {
        boolean splits = SPLITS_INT128.holds(model);
        boolean takesR9 = integers.left() == 1 && !lostR9 && (splits || INT128_USES_UP_R9.holds(model));
        if (!named && (splits || takesR9)) {
            throw Refusals.misread(model.release().toString(), type);
        }
        if (takesR9 && !splits && miscounted) {
            throw new UnsupportedException("where " + model.release() + " puts '" + type
                    + "' after it has miscounted its registers is not modelled");
        }
        lostR9 |= takesR9;
        miscounted |= takesR9;
        if (splits) {
            return Passing.direct(
                    model.release() + " places each half of an __int128 by itself",
                    Carrier.integer(0, 8),
                    Carrier.integer(8, 8));
        }
        return takesR9
                ? Passing.direct(
                        model.release() + " puts it on the stack, and leaves r9 unused",
                        Carrier.filler(8),
                        Carrier.of(type))
                : Passing.direct(reason, Carrier.of(type));
    }

    private static boolean isOneEightbyte(CType type) {
        return CValues.isScalar(type) && type.size() <= 8 && !Shapes.isBitPrecise(type);
    }

    private static Passing oneEightbyte(CType scalar, int extendedSize) {
        CType plain = scalar.canonical();
        return plain instanceof PointerType pointer && pointer.size() == 8
                ? POINTER
                : Passings.plain(CValues.isFloat(plain) ? "its class is SSE" : INTEGER, plain, extendedSize);
    }

    private boolean isWideUnion(CType type) {
        Eightbytes ifNamed = new Eightbytes(subtarget, model, true);
        ifNamed.classify(type);
        return ifNamed.whyMemory().isEmpty() && !Shapes.isVector(new GccModes(subtarget).wrapped(type));
    }

    private Passing inRegisters(CType type, Kind[] classes) {
        if (SCRAMBLES_BF16_MEMBERS.holds(model)
                && Shapes.holds(
                        type,
                        part -> part.canonical() instanceof ScalarType scalar
                                && scalar.kind() == ScalarKind.BFLOAT16)) {
            throw new UnsupportedException(
                    model.release() + " miscompiles '" + type + "': optimised code scrambles its __bf16 members");
        }
        List<Carrier> carriers = new ArrayList<>();
        for (int index = 0; index < classes.length; index++) {
            int offset = 8 * index;
            int size = (int) Math.min(8, type.size() - offset);
            if (classes[index] == Kind.INTEGER) {
                carriers.add(Carrier.integer(offset, size));
            } else if (classes[index] == Kind.SSE && ArrayUtils.contains(classes, Kind.SSEUP)) {
                carriers.add(Passings.vector(type.size()));
            } else if (classes[index] == Kind.SSE || classes[index] == Kind.X87UP) {
                carriers.add(
                        MOVES_FLOATS_ONE_BY_ONE.holds(model)
                                ? ClangFloats.carrier(type, offset, classes)
                                : Passings.floats(offset, size));
            }
        }
        return carriers.isEmpty()
                ? Passings.nowhere()
                : Passing.direct(Eightbytes.describe(classes), carriers).mayLoseBytes();
    }

    private Passing onStack(String reason, CType type) {
        return Passings.copied(reason, type, Math.max(8, Shapes.ownAlignment(type, model)));
    }

    private Carrier extended(int offset) {
        Carrier carrier = Carrier.of(FloatType.X86_FP80, offset, 10);
        return ALWAYS_RETURNS_ON_X87.holds(model) ? carrier.with(Mark.X87) : carrier;
    }

    private static int count(Kind[] classes, Kind wanted) {
        int count = 0;
        for (Kind kind : classes) {
            count += kind == wanted ? 1 : 0;
        }
        return count;
    }
}
