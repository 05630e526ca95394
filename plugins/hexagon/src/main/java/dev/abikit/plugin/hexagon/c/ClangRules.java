package dev.abikit.plugin.hexagon.c;

import static dev.abikit.plugin.hexagon.c.Sizes.ARGUMENT_REGISTERS;
import static dev.abikit.plugin.hexagon.c.Sizes.PAIR;
import static dev.abikit.plugin.hexagon.c.Sizes.WORD;

import dev.abikit.core.clower.CValues;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Classifier;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.clower.RegisterBudget;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.plugin.hexagon.cc.Subtarget;

/** How Clang 22 passes the values of one prototype. */
final class ClangRules implements Classifier {
    private final Subtarget subtarget;
    private final DataModel model;

    /** Which of r0 to r5 Clang takes to be free. It counts no hidden result pointer, invisible reference or long vector. */
    private final RegisterBudget assumedFree = new RegisterBudget(ARGUMENT_REGISTERS);

    ClangRules(Subtarget subtarget, DataModel model) {
        this.subtarget = subtarget;
        this.model = model;
    }

    @Override
    public Passing result(CType type) {
        if (CValues.isEmpty(type)) {
            return Passing.direct("a struct with no data takes no register");
        }
        if (isHvx(type)) {
            return Passing.direct("an HVX vector returns in v0, and a pair in v1:0", Carrier.of(type));
        }
        if (type.size() > PAIR) {
            return Passing.byAddress("a result of more than 8 bytes returns in memory", model)
                    .because("its address is a hidden first argument");
        }
        String reason = type.size() > WORD ? "up to 8 bytes return in r1:0" : "up to 4 bytes return in r0";
        return CValues.isAggregate(type)
                ? Passing.direct(reason, asInteger(type))
                : Passing.extended(reason, type, WORD);
    }

    @Override
    public Passing argument(CType declared, boolean named) {
        CType type = declared.canonical();
        if (CValues.isEmpty(type)) {
            return Passing.direct("a struct with no data is not passed");
        }
        if (type.size() > PAIR) {
            return CValues.isAggregate(type)
                    ? onStack(type, "an aggregate of more than 8 bytes is copied to the stack, and takes no register")
                    : longVector(type);
        }
        boolean inRegisters = CValues.isInvisibleReference(declared) || takeRegisters(type.size());
        String reason = type.size() > WORD
                ? "up to 8 bytes take the next even pair of r0 to r5, or else the stack"
                : "up to 4 bytes take the next of r0 to r5, or else the stack";
        if (!named && !subtarget.isMusl()) {
            reason = "outside musl, a variable argument goes on the stack";
        }
        if (!CValues.isAggregate(type)) {
            return Passing.extended(reason, type, WORD);
        }
        return inRegisters || type.size() <= type.alignment()
                ? Passing.direct(reason, asInteger(type))
                : onStack(
                        type,
                        "with no register left, a small aggregate is copied to the stack, where it takes 8 bytes");
    }

    private boolean takeRegisters(long size) {
        if (size <= WORD) {
            return assumedFree.takeUpTo(1);
        }
        assumedFree.alignTo(2);
        return assumedFree.takeUpTo(2);
    }

    private Passing longVector(CType type) {
        String reason = isHvx(type)
                ? "HVX vectors take v0 to v15, or else the stack"
                : "a vector that no register holds is passed in pieces";
        return Passing.direct(reason, Carrier.of(type));
    }

    private static Passing onStack(CType type, String reason) {
        return Passing.direct(reason, Carrier.copy(0, type.size(), type.alignment()));
    }

    /** The smallest integer of 1, 2, 4 or 8 bytes that holds the value. */
    private static Carrier asInteger(CType type) {
        int size = 1;
        while (size < type.size()) {
            size *= 2;
        }
        return Carrier.integer(0, size);
    }

    private boolean isHvx(CType type) {
        long register = subtarget.vectorBytes();
        return type.canonical() instanceof VectorType && (type.size() == register || type.size() == 2 * register);
    }
}
