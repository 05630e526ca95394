package dev.abikit.core.bits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One row of an evaluator's table.
 *
 * @param form the operands that it applies to
 * @param transfers a transfer for each result
 * @param role what the solver may conclude beyond the results
 */
record Rule(OperandForm form, List<Transfer> transfers, Role role) {
    /** A condition is the lowest bit of a register. */
    sealed interface Role {}

    enum Simple implements Role {
        COMPUTE,
        /** Yields its one input, on purpose. */
        MOVE,
        /** Yields the sum of its two inputs. */
        SUM,
        /** Yields input 1 if the condition in input 0 is true, and otherwise input 2. */
        SELECT,
        /** Goes to the block in input 0. */
        JUMP
    }

    /** Yields a condition that is true exactly if input 0 stands in the relation to input 1. */
    record Compare(Comparison relation) implements Role {}

    /** Yields a condition that may tell the values of the conditions among its inputs. */
    record Connective(List<Implication> implications) implements Role {
        /** If one value of an input's condition forces the result, the other result rules that value out. */
        static Connective of(OperandForm form, Transfer transfer) {
            RegisterCell[] unknown = new RegisterCell[form.inputs().size()];
            for (int input = 0; input < unknown.length; input++) {
                unknown[input] = RegisterCell.unknown(form.inputs().get(input).width());
            }
            List<Implication> implications = new ArrayList<>();
            for (int input = 0; input < unknown.length; input++) {
                for (int value = 0; value <= 1; value++) {
                    RegisterCell[] cells = Arrays.copyOf(unknown, unknown.length);
                    cells[input] = unknown[input].insert(0, RegisterCell.constant(1, value));
                    RegisterCell forced = transfer.apply(new Operands(cells)).extract(0, 1);
                    if (forced.isConstant()) {
                        implications.add(new Implication(forced.ones == 0, input, value == 0));
                    }
                }
            }
            return new Connective(List.copyOf(implications));
        }
    }

    /** If the result is {@code outcome}, the condition in {@code input} is {@code value}. */
    record Implication(boolean outcome, int input, boolean value) {}

    /** Goes to the block in input 1 if the condition in input 0 is {@code takenWhen}. */
    record Branch(boolean takenWhen) implements Role {}
}
