package dev.abikit.target.mips;

import dev.abikit.core.cc.Abi;
import dev.abikit.spi.Target;
import dev.abikit.target.mips.cc.MipsAbi;
import dev.abikit.target.mips.cc.Subtarget;

/** One configuration of MIPS. */
final class MipsTarget implements Target {
    private final Abi abi;

    MipsTarget(Subtarget subtarget) {
        this.abi = new MipsAbi(subtarget);
    }

    @Override
    public Abi abi() {
        return abi;
    }
}
