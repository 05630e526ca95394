import org.jspecify.annotations.NullMarked;

/** The conformance checks as JUnit 5 tests, for the authors of targets. */
@NullMarked
module dev.abikit.conformance.kit {
    requires transitive dev.abikit.conformance;
    requires transitive org.junit.jupiter.api;

    exports dev.abikit.conformance.kit;
}
