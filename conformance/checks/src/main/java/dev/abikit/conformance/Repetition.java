package dev.abikit.conformance;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.golden.GoldenAssignments;
import dev.abikit.spi.TargetProvider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.StringUtils;

/** The law that answers repeat. Several threads share newly made targets, and each starts at another sample. */
final class Repetition {
    private static final int THREADS = 4;

    private final List<Map<Sample, String>> answersOfThreads = new ArrayList<>();

    Repetition(TargetProvider provider, List<Sample> samples) {
        Map<TargetSpec, Abi> fresh = new HashMap<>();
        for (Sample sample : samples) {
            fresh.computeIfAbsent(sample.spec(), spec -> provider.create(spec).abi());
        }
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            List<CompletableFuture<Map<Sample, String>>> runs = new ArrayList<>();
            for (int thread = 0; thread < THREADS; thread++) {
                int start = thread;
                runs.add(CompletableFuture.supplyAsync(() -> answerAll(samples, start, fresh), threads));
            }
            runs.forEach(run -> answersOfThreads.add(run.join()));
        } finally {
            threads.shutdown();
        }
    }

    private static Map<Sample, String> answerAll(List<Sample> samples, int start, Map<TargetSpec, Abi> abis) {
        Map<Sample, String> answers = new HashMap<>();
        for (int i = 0; i < samples.size(); i++) {
            Sample sample = samples.get((start + i) % samples.size());
            Abi abi = abis.getOrDefault(sample.spec(), sample.abi());
            answers.put(sample, answer(new Sample(sample.spec(), abi, sample.function(), sample.unnamed())));
        }
        return answers;
    }

    private static String answer(Sample sample) {
        return Guard.run(
                () -> GoldenAssignments.print(sample.callee()) + GoldenAssignments.print(sample.caller()),
                failure -> failure);
    }

    Optional<String> check(Sample sample) {
        String first = answer(sample);
        if (!first.equals(answer(sample))) {
            return Optional.of("the answer changes when the question is asked again");
        }
        return answersOfThreads.stream()
                .map(answers -> answers.getOrDefault(sample, first))
                .filter(other -> !other.equals(first))
                .findFirst()
                .map(other -> "one thread got [" + StringUtils.normalizeSpace(first) + "], another ["
                        + StringUtils.normalizeSpace(other) + "]");
    }
}
