import org.jspecify.annotations.NullMarked;

/** The RISC-V target. It exports nothing: programs reach it through the SPI. */
@NullMarked
module dev.abikit.target.riscv {
    requires dev.abikit.spi;

    provides dev.abikit.spi.TargetProvider with
            dev.abikit.target.riscv.RiscvProvider;
}
