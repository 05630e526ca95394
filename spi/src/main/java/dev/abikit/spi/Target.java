package dev.abikit.spi;

import dev.abikit.core.cc.Abi;

/** One configuration of a machine. It is immutable. Its calling conventions are required; the rest is optional. */
public interface Target {
    /** Its registers, types and calling conventions. */
    Abi abi();
}
