package dev.abikit.plugin.hexagon.bits;

import dev.abikit.core.bits.BitEvaluator;
import dev.abikit.core.bits.Comparison;
import dev.abikit.core.bits.Operands;
import dev.abikit.core.bits.RegisterCell;
import dev.abikit.core.bits.Transfer;
import java.util.List;
import java.util.function.BinaryOperator;

/** Sums, differences, extremes and saturation. */
final class Arithmetic {
    private Arithmetic() {}

    static void addTo(BitEvaluator.Builder table) {
        addSums(table);
        addHalfwordSums(table, "add", Accumulation.ADD);
        addHalfwordSums(table, "sub", Accumulation.SUBTRACT);
        addVectorSums(table, "add", RegisterCell::add);
        addVectorSums(table, "sub", RegisterCell::subtract);
        addExtremes(table, "min", Comparison.LESS, Comparison.UNSIGNED_LESS);
        addExtremes(table, "max", Comparison.GREATER, Comparison.UNSIGNED_GREATER);
        addSaturations(table);
    }

    private static void addSums(BitEvaluator.Builder table) {
        Transfer subtract = in -> in.cell(0).subtract(in.cell(1));
        Transfer addSum = in -> in.cell(0).add(in.cell(1).add(in.cell(2)));
        Transfer subtractSum = in -> in.cell(0).subtract(in.cell(1).add(in.cell(2)));
        Transfer addDifference = in -> in.cell(0).add(in.cell(1).subtract(in.cell(2)));
        Transfer abs = in -> in.cell(0).abs();
        table.sum("A2_add", "R = R R")
                .sum("A2_addi", "R = R imm")
                .sum("A2_addp", "D = D D")
                .define("A2_addsp", "D = R D", in -> in.cell(0).signExtend(64).add(in.cell(1)))
                .define("A2_sub", "R = R R", subtract)
                .define("A2_subri", "R = imm R", subtract)
                .define("A2_subp", "D = D D", subtract)
                .define("A2_negp", "D = D", in -> in.cell(0).negate())
                .define("A2_abs", "R = R", abs)
                .define("A2_absp", "D = D", abs)
                .define("M2_acci", "R = R R R", addSum)
                .define("M2_accii S4_addaddi", "R = R R imm", addSum)
                .define("M2_nacci", "R = R R R", subtractSum)
                .define("M2_naccii", "R = R R imm", subtractSum)
                .define("M2_subacc", "R = R R R", addDifference)
                .define("S4_subaddi", "R = R imm R", addDifference);
    }

    /** The low forms sign-extend the sum, and spell their halves in reverse; the high forms shift it up. */
    private static void addHalfwordSums(BitEvaluator.Builder table, String verb, Accumulation sum) {
        for (String halves : List.of("ll", "hl")) {
            table.define(
                    "A2_" + verb + "h_l16_" + halves,
                    "R = R R",
                    in -> sum.apply(Lanes.half(in.cell(0), halves.charAt(1)), Lanes.half(in.cell(1), halves.charAt(0)))
                            .signExtend(32));
        }
        for (String halves : Lanes.HALF_PAIRS) {
            table.define(
                    "A2_" + verb + "h_h16_" + halves,
                    "R = R R",
                    in -> RegisterCell.constant(16, 0)
                            .concat(sum.apply(
                                    Lanes.half(in.cell(0), halves.charAt(0)),
                                    Lanes.half(in.cell(1), halves.charAt(1)))));
        }
    }

    private static void addVectorSums(BitEvaluator.Builder table, String verb, BinaryOperator<RegisterCell> sum) {
        table.define("A2_sv" + verb + "h", "R = R R", Lanes.zip(16, sum))
                .define("A2_v" + verb + "ub", "D = D D", Lanes.zip(8, sum))
                .define("A2_v" + verb + "h", "D = D D", Lanes.zip(16, sum))
                .define("A2_v" + verb + "w", "D = D D", Lanes.zip(32, sum));
    }

    private static void addExtremes(BitEvaluator.Builder table, String verb, Comparison signed, Comparison unsigned) {
        for (Comparison order : List.of(signed, unsigned)) {
            String name = order == signed ? verb : verb + "u";
            Transfer extreme = in -> in.cell(0).prefer(order, in.cell(1));
            BinaryOperator<RegisterCell> ofLanes = (left, right) -> left.prefer(order, right);
            table.define("A2_" + name, "R = R R", extreme)
                    .define("A2_" + name + "p", "D = D D", extreme)
                    .define("A2_v" + name + "b", "D = D D", Lanes.zip(8, ofLanes))
                    .define("A2_v" + name + "h", "D = D D", Lanes.zip(16, ofLanes))
                    .define("A2_v" + name + "w", "D = D D", Lanes.zip(32, ofLanes));
        }
    }

    private static void addSaturations(BitEvaluator.Builder table) {
        table.define("A2_satb", "R = R", in -> clamp(in.cell(0), Byte.MIN_VALUE, Byte.MAX_VALUE))
                .define("A2_sath", "R = R", in -> clamp(in.cell(0), Short.MIN_VALUE, Short.MAX_VALUE))
                .define("A2_satub", "R = R", in -> clamp(in.cell(0), 0, 0xFF))
                .define("A2_satuh", "R = R", in -> clamp(in.cell(0), 0, 0xFFFF))
                .define("A2_sat", "R = D", in -> saturate(in.cell(0)))
                .define("A2_abssat", "R = R", in -> saturate(wide(in, 0).abs()))
                .define("A2_negsat", "R = R", in -> saturate(wide(in, 0).negate()))
                .define("A2_addsat", "R = R R", in -> saturate(wide(in, 0).add(wide(in, 1))))
                .define("A2_subsat", "R = R R", in -> saturate(wide(in, 0).subtract(wide(in, 1))));
    }

    private static RegisterCell wide(Operands in, int input) {
        return in.cell(input).signExtend(64);
    }

    private static RegisterCell saturate(RegisterCell pair) {
        return clamp(pair, Integer.MIN_VALUE, Integer.MAX_VALUE).extract(0, 32);
    }

    private static RegisterCell clamp(RegisterCell value, long min, long max) {
        return value.prefer(Comparison.LESS_OR_EQUAL, RegisterCell.constant(value.width(), max))
                .prefer(Comparison.GREATER_OR_EQUAL, RegisterCell.constant(value.width(), min));
    }
}
