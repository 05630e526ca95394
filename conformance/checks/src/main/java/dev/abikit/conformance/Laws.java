package dev.abikit.conformance;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.spi.TargetProvider;
import dev.abikit.spi.Targets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs the laws on one target. */
final class Laws {
    private static final int SIGNATURES_PER_CONFIGURATION = 200;

    private final Targets targets;
    private final TargetProvider provider;
    private final LawExceptions exceptions;

    Laws(Targets targets, TargetProvider provider, LawExceptions exceptions) {
        this.targets = targets;
        this.provider = provider;
        this.exceptions = exceptions;
    }

    /** Checks the signatures of the target's tables, and generated ones for each of its configurations. */
    List<Result> check(List<Sample> stored, long seed) {
        List<Result> results = new ArrayList<>();
        results.addAll(Guard.run(() -> run(stored, seed), failure -> failed(Law.ANSWERS, failure)));
        results.addAll(Guard.run(() -> checkEvaluators(seed), failure -> failed(Law.BIT_WIDTHS, failure)));
        return results;
    }

    private List<Result> failed(Law law, String failure) {
        return List.of(Result.failed(name(law), failure));
    }

    private List<Result> checkEvaluators(long seed) {
        List<BitRow> rows = new ArrayList<>();
        for (TargetSpec spec : provider.configurations()) {
            targets.target(spec).bitEvaluator().ifPresent(evaluator -> rows.addAll(BitRow.of(spec, evaluator, seed)));
        }
        if (rows.isEmpty()) {
            return List.of();
        }
        return List.of(
                check(Law.BIT_WIDTHS, rows, BitRow::describe, BitRow::widths),
                check(Law.BIT_REFINEMENT, rows, BitRow::describe, BitRow::refinement));
    }

    private List<Result> run(List<Sample> stored, long seed) {
        List<TargetSpec> configurations = provider.configurations();
        List<Sample> samples = new ArrayList<>(stored);
        for (TargetSpec spec : configurations) {
            Stream.generate(new SignatureGenerator(spec, abi(spec), seed)::next)
                    .limit(SIGNATURES_PER_CONFIGURATION)
                    .forEach(samples::add);
        }
        Result answers = check(Law.ANSWERS, samples, Sample::describe, sample -> {
            sample.callee();
            sample.caller();
            return Optional.empty();
        });
        if (!answers.passed()) {
            return List.of(answers);
        }
        for (TargetSpec spec : configurations) {
            if (samples.stream()
                    .noneMatch(sample -> sample.spec().equals(spec) && sample.callee() instanceof Assignment)) {
                return failed(Law.ANSWERS, spec + ": every signature is refused");
            }
        }
        Repetition repetition = new Repetition(provider, samples);
        RegisterLaws registers = new RegisterLaws();
        return List.of(
                answers,
                check(Law.NO_SHARING, samples, Sample::describe, PlacementLaws::noSharing),
                check(Law.SLOTS, samples, Sample::describe, PlacementLaws::slots),
                check(Law.WHOLE_VALUES, samples, Sample::describe, WholeValues::check),
                check(Law.AGREEMENT, samples, Sample::describe, PlacementLaws::agreement),
                check(Law.REPEATABLE, samples, Sample::describe, repetition::check),
                check(Law.UNIQUE_REGISTERS, configurations, TargetSpec::toString, spec -> registers.unique(abi(spec))),
                check(Law.ALIASES, configurations, TargetSpec::toString, spec -> RegisterLaws.aliases(abi(spec))));
    }

    /** Checks one law on each case. {@code breach} says how a case breaks it, if it does. */
    private <T> Result check(
            Law law, List<T> cases, Function<T, String> describe, Function<T, Optional<String>> breach) {
        List<String> failures = new ArrayList<>();
        int excused = 0;
        for (T one : cases) {
            Optional<String> found = Guard.run(() -> breach.apply(one), Optional::of);
            if (found.isPresent()) {
                String failure = describe.apply(one) + "\n  " + found.get();
                if (exceptions.excuse(law, failure)) {
                    excused++;
                } else {
                    failures.add(failure);
                }
            }
        }
        return new Result(name(law), cases.size(), excused, failures);
    }

    private Abi abi(TargetSpec spec) {
        return targets.target(spec).abi();
    }

    private String name(Law law) {
        return provider.name() + " law " + law.keyword();
    }
}
