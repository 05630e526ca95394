package dev.abikit.conformance.kit;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.abikit.conformance.Conformance;
import dev.abikit.conformance.Result;
import dev.abikit.conformance.Semantics;
import dev.abikit.spi.TargetProvider;
import dev.abikit.spi.Targets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * The tests of a target: one for each golden table, and one for each law.
 *
 * <pre>{@code
 * class ToyConformanceTest implements ConformanceKit {
 *     public TargetProvider provider() {
 *         return new ToyProvider();
 *     }
 * }
 * }</pre>
 */
public interface ConformanceKit {
    /** The target under test. */
    TargetProvider provider();

    /** The folder of its tables, which {@link Conformance} describes. It must hold at least one. */
    default Path tables() {
        return Path.of("src", "test", "resources", "tables");
    }

    /** The seed of the signatures on which the laws are checked. The system property {@code abikit.seed} sets it. */
    default long seed() {
        return Long.getLong("abikit.seed", Conformance.DEFAULT_SEED);
    }

    /** What the opcodes of its bit evaluator compute. Those that are left out are named in a warning. */
    default Semantics semantics() {
        return Semantics.NONE;
    }

    /** The tests of the tables and the laws. */
    @TestFactory
    default Stream<DynamicTest> conformance() {
        TargetProvider provider = provider();
        List<Result> results = new Conformance(Targets.of(provider), seed())
                .withSemantics(provider, semantics())
                .check(tables(), provider);
        // A build tool seldom shows the name of a test that passed.
        results.stream()
                .map(Result::name)
                .filter(name -> name.contains(", leaving unchecked "))
                .forEach(name ->
                        System.getLogger(ConformanceKit.class.getName()).log(System.Logger.Level.WARNING, name));
        return results.stream()
                .map(result -> dynamicTest(
                        result.name(),
                        () -> assertTrue(result.passed(), result.name() + "\n" + result.report() + "\n")));
    }

    /** Tests that the target is registered as a service, without which nobody would find it. */
    @Test
    default void isDiscovered() {
        String name = provider().name();
        Targets targets = Targets.load();
        assertTrue(
                targets.providers().stream().anyMatch(found -> found.name().equals(name)),
                name + " is not found; list it in module-info.java and META-INF/services " + targets.problems());
    }
}
