import org.jspecify.annotations.NullMarked;

/** The lanai target. It exports nothing: abikit finds it as a service. */
@NullMarked
module org.example.lanai {
    requires dev.abikit.spi;

    provides dev.abikit.spi.TargetProvider with
            org.example.lanai.Provider;
}
