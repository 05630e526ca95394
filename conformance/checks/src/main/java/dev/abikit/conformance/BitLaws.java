package dev.abikit.conformance;

import dev.abikit.core.bits.BitEvaluator;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.spi.Targets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Runs the laws about a bit evaluator, if the target has one. */
record BitLaws(Targets targets, LawCheck check) {
    /** With no semantics at all, the list of unchecked opcodes is the whole instruction set. */
    private static final int NAMED_WITHOUT_SEMANTICS = 12;

    List<Result> run(Semantics semantics, long seed) {
        List<BitRow> rows = new ArrayList<>();
        Set<BitEvaluator> seen = new HashSet<>();
        for (TargetSpec spec : check.provider().configurations()) {
            targets.target(spec)
                    .bitEvaluator()
                    .filter(seen::add)
                    .ifPresent(evaluator -> rows.addAll(BitRow.of(spec, evaluator, seed)));
        }
        if (rows.isEmpty() && semantics.opcodes().isEmpty()) {
            return List.of();
        }
        return List.of(
                check.each(Law.BIT_WIDTHS, rows, BitRow::describe, BitRow::widths),
                check.each(Law.BIT_REFINEMENT, rows, BitRow::describe, BitRow::refinement),
                soundness(rows, semantics));
    }

    /** The result's name lists the opcodes that have no semantics. */
    private Result soundness(List<BitRow> rows, Semantics semantics) {
        List<BitRow> covered = new ArrayList<>();
        Set<String> unchecked = new LinkedHashSet<>();
        Set<String> unknown = new LinkedHashSet<>(semantics.opcodes());
        for (BitRow row : rows) {
            unknown.remove(row.opcode().name());
            if (semantics.of(row).isPresent()) {
                covered.add(row);
            } else {
                unchecked.add(row.opcode().name());
            }
        }
        Result result = check.each(
                Law.BIT_SEMANTICS,
                covered,
                BitRow::describe,
                row -> row.soundness(semantics.of(row).orElseThrow()));
        List<String> failures = new ArrayList<>(result.failures());
        unknown.forEach(opcode -> failures.add(opcode + " has semantics, but no row with a result"));
        String note =
                unchecked.isEmpty() ? "" : ", leaving unchecked " + names(List.copyOf(unchecked), covered.isEmpty());
        return new Result(result.name() + note, result.cases(), result.excused(), failures);
    }

    private static String names(List<String> opcodes, boolean abridged) {
        int named = abridged ? Math.min(opcodes.size(), NAMED_WITHOUT_SEMANTICS) : opcodes.size();
        return String.join(" ", opcodes.subList(0, named))
                + (named == opcodes.size() ? "" : " and the other " + (opcodes.size() - named) + " opcodes");
    }
}
