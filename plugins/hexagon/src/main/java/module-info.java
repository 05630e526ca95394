import org.jspecify.annotations.NullMarked;

/** The Hexagon target. It exports nothing: programs reach it through the SPI. */
@NullMarked
module dev.abikit.target.hexagon {
    requires dev.abikit.spi;

    provides dev.abikit.spi.TargetProvider with
            dev.abikit.target.hexagon.HexagonProvider;
}
