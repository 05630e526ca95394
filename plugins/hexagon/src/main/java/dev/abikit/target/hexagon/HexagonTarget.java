package dev.abikit.target.hexagon;

import dev.abikit.core.cc.Abi;
import dev.abikit.spi.Target;
import dev.abikit.target.hexagon.cc.HexagonAbi;
import dev.abikit.target.hexagon.cc.Subtarget;

/** One configuration of Hexagon. */
final class HexagonTarget implements Target {
    private final Abi abi;

    HexagonTarget(Subtarget subtarget) {
        this.abi = new HexagonAbi(subtarget);
    }

    @Override
    public Abi abi() {
        return abi;
    }
}
