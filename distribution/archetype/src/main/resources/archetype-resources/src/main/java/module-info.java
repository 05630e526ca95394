import org.jspecify.annotations.NullMarked;

/** The ${artifactId} target. It exports nothing: abikit finds it as a service. */
@NullMarked
module ${package} {
    requires dev.abikit.spi;

    provides dev.abikit.spi.TargetProvider with
            ${package}.Provider;
}
