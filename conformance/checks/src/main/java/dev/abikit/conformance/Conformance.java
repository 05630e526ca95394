package dev.abikit.conformance;

import dev.abikit.core.diag.InputException;
import dev.abikit.spi.TargetProvider;
import dev.abikit.spi.Targets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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
    private final Map<String, Semantics> semantics;

    /** Checks of these targets, which draw their signatures from this seed. */
    public Conformance(Targets targets, long seed) {
        this(targets, seed, Map.of());
    }

    private Conformance(Targets targets, long seed, Map<String, Semantics> semantics) {
        this.targets = targets;
        this.seed = seed;
        this.semantics = semantics;
    }

    /** These checks, which also hold a target's bit evaluator against what its opcodes compute. */
    public Conformance withSemantics(TargetProvider target, Semantics opcodes) {
        Map<String, Semantics> more = new HashMap<>(semantics);
        more.put(target.name(), opcodes);
        return new Conformance(targets, seed, more);
    }

    /**
     * Runs every table and law. Whatever a target throws becomes a failure, and so does a plugin that was skipped:
     * another of its name may have been checked in its place.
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
                Table table = tables.read(golden);
                Answers answers = table.answer(targets);
                used.computeIfAbsent(answers.provider(), provider -> new ArrayList<>())
                        .addAll(answers.samples());
                return Comparison.of(name, table.expected(), answers);
            }));
        }
        for (Path input : tables.inputsWithoutTable()) {
            results.add(Result.failed(
                    folder.relativize(input).toString(), "no table of that name lies beside it: .golden"));
        }
        for (TargetProvider provider : required) {
            if (used.putIfAbsent(provider, List.of()) == null) {
                results.add(Result.failed(provider.name(), folder + " has no table for " + provider.name()));
            }
        }
        if (results.isEmpty()) {
            results.add(Result.failed(folder.toString(), "there is no table: a file NAME.golden beside its input"));
        }
        used.forEach((provider, samples) -> results.addAll(laws(new LawCheck(provider, exceptions), samples)));
        targets.problems().forEach(skipped -> results.add(Result.failed("plugins", skipped.summary())));
        return results;
    }

    private List<Result> laws(LawCheck check, List<Sample> stored) {
        Semantics opcodes = semantics.getOrDefault(check.provider().name(), Semantics.NONE);
        List<Result> results = new ArrayList<>();
        results.addAll(check.group(Law.ANSWERS, () -> new SignatureLaws(targets, check).run(stored, seed)));
        results.addAll(check.group(Law.C_ANSWERS, () -> new CLaws(targets, check).run(seed)));
        results.addAll(check.group(Law.BIT_WIDTHS, () -> new BitLaws(targets, check).run(opcodes, seed)));
        return results;
    }
}
