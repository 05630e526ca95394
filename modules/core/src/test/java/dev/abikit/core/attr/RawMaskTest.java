package dev.abikit.core.attr;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.abikit.core.type.IntegerType;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RawMaskTest {
    @ParameterizedTest
    @CsvSource({
        "0x1, zeroext",
        "0x80, byval",
        "0x400, readonly",
        "0x8000, sspreq",
        "0x40000, align 8",
        "0x200000, nocapture",
        "0x14000000, alignstack(16)",
        "0x40000000, uwtable",
        "0x10000000000, cold",
        "0x80000000000, inalloca",
        "0x100000000000, nonnull",
        "0x200000000000, jumptable",
        "0x8000000000000000, nofree"
    })
    void hasLlvmsBits(String mask, String spelling) {
        assertEquals(
                spelling,
                RawMask.decode(Long.parseUnsignedLong(mask.substring(2), 16)).toString());
    }

    @Test
    void everyMaskSurvives() {
        new Random(1).longs(500).forEach(mask -> assertEquals(mask, RawMask.encode(RawMask.decode(mask))));
    }

    @Test
    void encodesTodaysSpellingsAsTheOlderOnes() {
        long inaccessibleAndReadOnly = (1L << 49) | 0x400;
        long byvalAndNoCapture = 0x200080;
        AttributeSet upgraded = AttributeSet.of(
                RawMask.decode(inaccessibleAndReadOnly),
                Attributes.EMPTY,
                List.of(RawMask.decode(byvalAndNoCapture).withPointee(IntegerType.I8)));
        assertEquals(
                "{function: memory(inaccessiblemem: read); parameter 0: byval(i8) captures(none)}",
                upgraded.toString());
        assertEquals(inaccessibleAndReadOnly, RawMask.encode(upgraded.function()));
        assertEquals(byvalAndNoCapture, RawMask.encode(upgraded.parameter(0)));
    }

    @Test
    void refusesWhatHasNoForm() {
        for (Attribute attribute : List.of(
                Attribute.of(AttrKind.HWREG, 1),
                Attribute.of(AttrKind.DEREFERENCEABLE, 4),
                Attribute.of(AttrKind.ALIGNMENT, 1L << 31),
                Attribute.of(AttrKind.STACK_ALIGNMENT, 128),
                Attribute.of(AttrKind.NO_UNDEF),
                Attribute.of("key", ""))) {
            assertFalse(RawMask.canEncode(attribute));
            assertThrows(IllegalArgumentException.class, () -> RawMask.encode(Attributes.of(attribute)));
        }
    }
}
