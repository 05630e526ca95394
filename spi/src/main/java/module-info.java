import org.jspecify.annotations.NullMarked;

/** The interface that a target implements, and the discovery of targets. */
@NullMarked
module dev.abikit.spi {
    requires transitive dev.abikit.core;
    requires org.apache.commons.lang3;

    exports dev.abikit.spi;

    uses dev.abikit.spi.TargetProvider;
}
