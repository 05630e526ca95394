package dev.abikit.conformance;

import dev.abikit.spi.TargetProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Turns the cases of a law, on one target, into a result. */
record LawCheck(TargetProvider provider, LawExceptions exceptions) {
    /** Checks one law on each case. {@code breach} says how a case breaks it, if it does. */
    <T> Result each(Law law, List<T> cases, Function<T, String> describe, Function<T, Optional<String>> breach) {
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

    /** Runs a group of laws. If the target fails before there are any cases, that counts against {@code first}. */
    List<Result> group(Law first, Supplier<List<Result>> laws) {
        return Guard.run(laws, failure -> List.of(failed(first, failure)));
    }

    Result failed(Law law, String failure) {
        return Result.failed(name(law), failure);
    }

    private String name(Law law) {
        return provider.name() + " law " + law.keyword();
    }
}
