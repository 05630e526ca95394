package dev.abikit.cli.assign;

import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Answer;
import dev.abikit.core.ir.Signature;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The tables that were last printed for one module of LLVM IR. Its signatures differ mostly in hints to the optimiser, so one
 * table serves for many functions or calls.
 */
final class RecentTables {
    private static final int MOST_TABLES = 4096;

    /** A longer text is not worth the memory that it would hold on to. */
    private static final int LONGEST_TEXT = 4096;

    /** The text of a table. The refusal is null if the values were placed. */
    record Printed(String text, @Nullable Answer refusal) {}

    /**
     * All that a table depends on. Two questions are equal if they differ only in hints.
     *
     * @param callee for a call, the signature of the function that it names, if the module has it
     * @param details a function's parameter names, or a call's unnamed types
     */
    record Question(Abi abi, Signature signature, @Nullable Signature callee, Object details) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Question that
                    && abi.equals(that.abi)
                    && alike(signature, that.signature)
                    && (callee == null ? that.callee == null : that.callee != null && alike(callee, that.callee))
                    && details.equals(that.details);
        }

        @Override
        public int hashCode() {
            return (hash(signature) * 31 + (callee == null ? 0 : hash(callee))) * 31 + details.hashCode();
        }
    }

    private final Map<Question, Printed> recent = new HashMap<>();

    Printed printed(Question question, Supplier<Printed> printer) {
        Printed table = recent.get(question);
        if (table == null) {
            table = printer.get();
            if (recent.size() == MOST_TABLES) {
                recent.clear();
            }
            if (table.text().length() <= LONGEST_TEXT) {
                recent.put(question, table);
            }
        }
        return table;
    }

    @SuppressWarnings("ReferenceEquality") // A reader gives the same object for a signature that is repeated.
    private static boolean alike(Signature one, Signature other) {
        return one == other
                || (one.convention().equals(other.convention())
                        && one.type().equals(other.type())
                        && alike(one.attributes(), other.attributes()));
    }

    private static boolean alike(AttributeSet one, AttributeSet other) {
        boolean alike = alike(one.function(), other.function()) && alike(one.result(), other.result());
        for (int index = Math.max(one.parameterCount(), other.parameterCount()) - 1; alike && index >= 0; index--) {
            alike = alike(one.parameter(index), other.parameter(index));
        }
        return alike;
    }

    private static boolean alike(Attributes one, Attributes other) {
        return one.withoutHints().equals(other.withoutHints());
    }

    private static int hash(Signature signature) {
        AttributeSet attributes = signature.attributes();
        int hash = signature.type().hashCode()
                + attributes.function().withoutHints().hashCode();
        for (int index = 0; index < attributes.parameterCount(); index++) {
            hash += (index + 1) * attributes.parameter(index).withoutHints().hashCode();
        }
        return hash;
    }
}
