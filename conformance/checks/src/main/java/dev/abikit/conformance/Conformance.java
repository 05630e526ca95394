package dev.abikit.conformance;

import dev.abikit.core.diag.InputException;
import dev.abikit.spi.TargetProvider;
import dev.abikit.spi.Targets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks targets against a folder of golden tables, and checks the laws on each target that those tables use.
 *
 * <p>A table is a file {@code NAME.golden} beside its input, which names the target. A file {@code exceptions.txt} in
 * the folder, or in a folder within it, states where a real convention breaks a law.
 */
public final class Conformance {
    /** The seed of the generated signatures, where no other is asked for. */
    public static final long DEFAULT_SEED = 1;

    private final Targets targets;
    private final long seed;

    /** Checks of these targets, which draw their signatures from this seed. */
    public Conformance(Targets targets, long seed) {
        this.targets = targets;
        this.seed = seed;
    }

    /**
     * Runs every table and law. Whatever a target throws becomes a failure.
     *
     * @param required targets that fail if the folder has no table for them
     * @throws InputException if the folder or its exceptions cannot be read
     */
    public List<Result> check(Path folder, TargetProvider... required) {
        TableFolder tables = TableFolder.scan(folder);
        LawExceptions exceptions = LawExceptions.read(tables.exceptionFiles());
        List<Result> results = new ArrayList<>();
        Map<TargetProvider, List<Sample>> used = new LinkedHashMap<>();
        for (Path golden : tables.goldenFiles()) {
            String name = folder.relativize(golden).toString();
            results.add(Guard.run(name, () -> {
                Answers answers = tables.answer(golden, targets);
                used.computeIfAbsent(answers.provider(), provider -> new ArrayList<>())
                        .addAll(answers.samples());
                return Comparison.of(name, golden, answers);
            }));
        }
        for (TargetProvider provider : required) {
            if (used.putIfAbsent(provider, List.of()) == null) {
                results.add(Result.failed(provider.name(), folder + " has no table for " + provider.name()));
            }
        }
        if (results.isEmpty()) {
            results.add(Result.failed(folder.toString(), "there is no table: a file NAME.golden beside its input"));
        }
        used.forEach(
                (provider, samples) -> results.addAll(new Laws(targets, provider, exceptions).check(samples, seed)));
        return results;
    }
}
