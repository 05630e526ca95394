package dev.abikit.core.bitcode;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.abikit.core.attr.AttrBuilder;
import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attribute;
import dev.abikit.core.attr.Attributes;
import org.junit.jupiter.api.Test;

/** The expected values are what llvm-dis 22 prints. */
class BitcodeUpgradesTest {
    @Test
    void replacesRetiredStrings() {
        Attributes old = new AttrBuilder()
                .add("no-frame-pointer-elim", "true")
                .add("null-pointer-is-valid", "true")
                .add("implicit-section-name", "x")
                .build();
        assertEquals(
                "null_pointer_is_valid \"frame-pointer\"=\"all\"",
                BitcodeUpgrades.strings(old).toString());
    }

    @Test
    void splitsErrnoOffTheMemoryOfOlderRecords() {
        long readsAnything = 0b01_01_01;
        assertEquals(
                "memory(read, target_mem0: none, target_mem1: none)",
                Attribute.of(AttrKind.MEMORY, BitcodeUpgrades.memoryFromRecord(readsAnything))
                        .toString());
        assertEquals(readsAnything, BitcodeUpgrades.memoryFromRecord(BitcodeUpgrades.memoryToRecord(readsAnything)));
    }
}
