package dev.abikit.plugin.mips.c;

import dev.abikit.core.clower.CValues;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Classifier;
import dev.abikit.core.clower.Composites;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.clower.RegisterBudget;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.plugin.mips.cc.Subtarget;

/**
 * How GCC 12 passes C values under the EABI. It goes by a value's {@linkplain Composites#gccMode machine mode}, so a struct of one
 * scalar travels as that scalar.
 */
final class EabiClassifier implements Classifier {
    private final Subtarget subtarget;
    private final DataModel model;
    private final boolean isCall;
    private final int word;
    private final RegisterBudget words = new RegisterBudget(8);
    private final RegisterBudget floats;
    private boolean stackIsOdd;
    private boolean paddedForNothing;
    private boolean splitNamedValue;

    EabiClassifier(Subtarget subtarget, DataModel model, boolean isCall) {
        this.subtarget = subtarget;
        this.model = model;
        this.isCall = isCall;
        this.word = model.wordSize();
        this.floats = new RegisterBudget(8 / subtarget.floatStride());
    }

    @Override
    public Passing result(CType type) {
        long size = type.size();
        if (size > 2L * word) {
            words.take(1);
            return Passing.byAddress("a result of more than two words returns in memory", model)
                    .because("its address is a hidden first argument, and comes back in $v0");
        }
        CType mode = Composites.gccMode(type, model).orElse(type);
        if (fitsFloatRegister(mode)) {
            return Passing.direct("a float, alone or as a whole struct, returns in $f0", Carrier.of(mode));
        }
        if (mode instanceof ComplexType complex && fitsFloatRegister(complex.element())) {
            return SlotRules.halves("the parts of a complex number return in two floating-point registers", complex);
        }
        if (subtarget.isBigEndian() && size > word) {
            return Passing.direct(
                    "the value is one integer in $v0 and $v1, with its last byte at the bottom of $v1",
                    Carrier.integer(0, (int) size - word),
                    Carrier.integer(size - word, word));
        }
        return asInteger("the value returns as an integer in " + (size > word ? "$v0 and $v1" : "$v0"), type);
    }

    @Override
    public Passing argument(CType declared, boolean named) {
        boolean readByVaArg = !named && !isCall;
        if (readByVaArg && paddedForNothing) {
            throw new UnsupportedException("GCC's va_start overlooks the stack that aligns a named value of size 0");
        }
        if (readByVaArg && splitNamedValue && subtarget.hasDoubleRegisters()) {
            throw new UnsupportedException(
                    "GCC's va_start miscounts after a named value that is split between $t3 and the stack");
        }
        CType type = readByVaArg ? declared : CValues.passedAs(declared);
        CType mode = Composites.gccMode(type, model).orElse(type);
        if (type.size() > word && !(type.size() == 8 && CValues.isScalar(mode))) {
            return byAddress(type, named);
        }
        // Only where doubles have registers does va_arg look in any floating-point register.
        if (fitsFloatRegister(mode) && !(readByVaArg && subtarget.isSingleFloat())) {
            return asFloat(type, mode);
        }
        Passing passing = asInteger("the value travels as an integer of its size", type);
        if (word == 4 && alignment(type, readByVaArg) > word) {
            paddedForNothing |= named && type.size() == 0 && words.left() < 2 && stackIsOdd;
            passing = aligned(passing);
        }
        splitNamedValue |= named && type.size() > word && words.left() == 1;
        boolean inRegisters = takeWords((type.size() + word - 1) / word);
        return !inRegisters && model.pointerSize() < word && CValues.isScalar(type) && type.size() < word
                ? passing.extendedOnlyTo("with 32-bit pointers, GCC stores only the low half of a stack slot", 4)
                : passing;
    }

    /** The address is that of the caller's own object, or of a copy that is aligned at most as the stack is. */
    private Passing byAddress(CType type, boolean named) {
        takeWords(1);
        int alignment = Math.min(type.alignment(), type.canonical().alignment());
        Passing address = Passing.byAddress("a value of more than a word goes by address, unless it is a scalar", model)
                .copyAlignedTo(Math.min(alignment, subtarget.stackAlignment()));
        return named ? address.copiedByCallee() : address;
    }

    /** A function honours the alignment of a typedef. Whether a call does depends on the expression that it passes. */
    private long alignment(CType type, boolean readByVaArg) {
        if (readByVaArg && subtarget.hasDoubleRegisters()) {
            return type.size();
        }
        return isCall ? type.canonical().alignment() : type.alignment();
    }

    private Passing asFloat(CType type, CType mode) {
        boolean nextIsOdd = floats.left() == 0 ? stackIsOdd : floats.left() * subtarget.floatStride() % 2 == 1;
        if (word == 4 && nextIsOdd && (type.alignment() > word) != (type.size() > word)) {
            throw new UnsupportedException(
                    "a typedef changes the alignment of '" + type + "', and so where GCC puts it");
        }
        if (!floats.take(1)) {
            stackIsOdd = type.size() <= word && !stackIsOdd;
        }
        return Passing.direct("a float, alone or as a whole struct, takes a floating-point register", Carrier.of(mode));
    }

    private boolean fitsFloatRegister(CType mode) {
        return CValues.isFloat(mode)
                && (mode.size() > 4 ? subtarget.hasDoubleRegisters() : subtarget.hasFloatRegisters());
    }

    private Passing asInteger(String reason, CType type) {
        if (type.size() == 0) {
            return Passing.direct("a value of size 0 takes no place");
        }
        return CValues.isScalar(type) && !CValues.isFloat(type) && type.size() <= word
                ? SlotRules.integer(reason, type, word)
                : Passing.direct(reason, Carrier.words(type.size(), word));
    }

    /** Skips an odd register, and then an odd stack slot if no register is left. */
    private Passing aligned(Passing passing) {
        Passing aligned = passing;
        if (words.alignTo(2)) {
            aligned = aligned.afterFiller("a value aligned to 8 bytes starts at an even register", word);
        }
        if (words.left() == 0 && stackIsOdd) {
            aligned = aligned.afterFiller("on the stack it is aligned to 8 bytes", word);
            stackIsOdd = false;
        }
        return aligned;
    }

    /** Counts the words of a value, and tells whether all are registers. */
    private boolean takeWords(long count) {
        stackIsOdd ^= Math.max(0, count - words.left()) % 2 == 1;
        return words.takeUpTo(count);
    }
}
