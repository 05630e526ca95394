package org.example.lanai;

import dev.abikit.conformance.kit.ConformanceKit;
import dev.abikit.spi.TargetProvider;

/** Checks the tables in src/test/resources/tables, and the laws that hold for every target. */
class ConformanceTest implements ConformanceKit {
    @Override
    public TargetProvider provider() {
        return new Provider();
    }
}
