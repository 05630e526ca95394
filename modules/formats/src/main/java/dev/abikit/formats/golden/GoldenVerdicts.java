package dev.abikit.formats.golden;

import dev.abikit.core.mismatch.Verdict;
import dev.abikit.core.type.Name;

/** Prints what {@code mismatch} found as a golden table. */
public final class GoldenVerdicts {
    private GoldenVerdicts() {}

    /** The line of a function, which ends in a line feed. A symbol that is no plain word is quoted as LLVM quotes it. */
    public static String print(Verdict verdict) {
        String name = Name.of(verdict.symbol()).toString();
        return switch (verdict.outcome()) {
            case AGREES -> name + " agrees\n";
            case DIFFERS -> name + " differs\n";
            case UNSUPPORTED -> {
                StringBuilder refusal = new StringBuilder();
                Refusals.append(verdict.unsupported().orElseThrow(), refusal);
                yield name + " " + refusal.toString().stripLeading();
            }
        };
    }
}
