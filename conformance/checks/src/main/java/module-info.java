import org.jspecify.annotations.NullMarked;

/** The tables and laws that every target must pass. It needs no test framework, so the runtime image holds it. */
@NullMarked
module dev.abikit.conformance {
    requires transitive dev.abikit.spi;
    requires dev.abikit.formats;
    requires org.apache.commons.lang3;

    exports dev.abikit.conformance;
}
