package dev.abikit.conformance;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;

/**
 * What opcodes compute from plain numbers, as the processor's manual has it. Whatever a bit evaluator claims must hold
 * for these results. Immutable.
 *
 * <pre>{@code
 * Semantics.NONE
 *         .with("AND ANDI", in -> in[0] & in[1])
 *         .with("SRA", in -> (int) in[0] >> (in[1] & 31))
 * }</pre>
 */
public final class Semantics {
    /** Leaves every opcode unchecked. */
    public static final Semantics NONE = new Semantics(Map.of());

    /** One result of an opcode. */
    @FunctionalInterface
    public interface Operation {
        /**
         * The result, of which the bits above its width are ignored.
         *
         * @param in the inputs of the opcode's form. Each has the bits of its cell, and zeros above them.
         */
        long apply(long[] in);
    }

    private final Map<String, List<Operation>> operations;

    private Semantics(Map<String, List<Operation>> operations) {
        this.operations = operations;
    }

    /**
     * These semantics, and those of more opcodes, whose operands have at most 64 bits.
     *
     * @param opcodes one name, or several with spaces between them
     * @param results an operation for each result
     * @throws IllegalArgumentException if an opcode already has semantics
     */
    public Semantics with(String opcodes, Operation... results) {
        Map<String, List<Operation>> more = new HashMap<>(operations);
        for (String opcode : StringUtils.split(opcodes)) {
            Validate.isTrue(more.put(opcode, List.of(results)) == null, "%s already has semantics", opcode);
        }
        return new Semantics(more);
    }

    Optional<List<Operation>> of(String opcode) {
        return Optional.ofNullable(operations.get(opcode));
    }

    List<String> opcodes() {
        return operations.keySet().stream().sorted().toList();
    }
}
