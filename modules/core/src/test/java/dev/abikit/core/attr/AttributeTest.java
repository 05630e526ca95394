package dev.abikit.core.attr;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.SpecialType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttributeTest {
    @Test
    void hasARowForEachCodeOfLlvm23() {
        for (int code = 1; code <= 107; code++) {
            AttrKind kind = AttrKind.ofCode(code, Dialect.STOCK).orElseThrow();
            assertEquals(code, kind.code());
            assertEquals(Optional.of(kind), AttrKind.ofKeyword(kind.keyword()));
            assertEquals(Set.of(11, 45, 49, 50).contains(code), kind.isRetired());
        }
        assertEquals(101 + 4 + 1 + 2, AttrKind.values().length);
    }

    @Test
    void theDialectDecidesCode42() {
        assertEquals(Optional.of(AttrKind.DEREFERENCEABLE_OR_NULL), AttrKind.ofCode(42, Dialect.STOCK));
        assertEquals(Optional.of(AttrKind.HWREG), AttrKind.ofCode(42, Dialect.HWREG));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ALIGNMENT       | 8          | align 8                 | align=8
            STACK_ALIGNMENT | 16         | alignstack(16)          | alignstack=16
            HWREG           | 65535      | hwreg(65535)            | hwreg=65535
            DEREFERENCEABLE | 4          | dereferenceable(4)      | dereferenceable(4)
            ALLOC_SIZE      | 8589934591 | allocsize(1)            | allocsize(1)
            CAPTURES        | 12         | captures(ret: provenance) | captures(ret: provenance)
            MEMORY          | 1365       | memory(read)            | memory(read)
            """)
    void hasAnInlineAndAGroupSpelling(AttrKind kind, long value, String inline, String inGroup) {
        assertEquals(inline, Attribute.of(kind, value).toString());
        assertEquals(inGroup, Attribute.of(kind, value).toGroupString());
    }

    @ParameterizedTest
    @CsvSource({
        "ALIGNMENT, 0", "ALIGNMENT, 12", "ALIGNMENT, 8589934592", "STACK_ALIGNMENT, 3", "HWREG, 0", "HWREG, 65536",
        "DEREFERENCEABLE, 0", "UW_TABLE, 3", "MEMORY, 4096", "CAPTURES, 2", "CAPTURES, 256", "NO_FP_CLASS, 0",
        "NO_FP_CLASS, 1024", "ALLOC_KIND, 64", "ALLOC_SIZE, 0", "VSCALE_RANGE, 0", "SEXT, 1", "BY_VAL, 1"
    })
    void refusesAnIntegerThatCouldNotBeReadBack(AttrKind kind, long value) {
        assertThrows(IllegalArgumentException.class, () -> Attribute.of(kind, value));
    }

    @Test
    void refusesOtherValuesThatCouldNotBeReadBack() {
        List<Runnable> attempts = List.of(
                () -> Attribute.of(AttrKind.ALIGNMENT),
                () -> Attribute.of(AttrKind.BY_REF),
                () -> Attribute.of(AttrKind.BY_VAL, SpecialType.VOID),
                () -> Attribute.of("key", "a\0b"),
                () -> IntegerRange.of(8, 0, 256),
                () -> IntegerRange.of(8, -129, 0),
                () -> IntegerRange.of(8, -1, 255),
                () -> Attribute.of(AttrKind.INITIALIZES, List.of()),
                () -> Attribute.of(AttrKind.INITIALIZES, List.of(IntegerRange.of(32, 0, 4))),
                () -> Attribute.of(AttrKind.INITIALIZES, List.of(IntegerRange.of(64, 0, 4), IntegerRange.of(64, 4, 8))),
                () -> new Attribute.Unknown(24, Payload.NONE, List.of(), Optional.empty()),
                () -> new Attribute.Unknown(200, Payload.INTEGER, List.of(), Optional.empty()));
        attempts.forEach(attempt -> assertThrows(IllegalArgumentException.class, attempt::run));
    }

    @Test
    void ordersAsLlvmPrints() {
        List<Attribute> ascending = List.of(
                Attribute.of(AttrKind.IN_REG),
                Attribute.of(AttrKind.ZEXT),
                Attribute.of(AttrKind.BY_VAL, FloatType.DOUBLE),
                Attribute.of(AttrKind.BY_VAL, IntegerType.I8),
                Attribute.of(AttrKind.ALIGNMENT, 8),
                Attribute.of(AttrKind.ALIGNMENT, 16),
                new Attribute.Unknown(200, Payload.NONE, List.of(), Optional.empty()),
                Attribute.of("a", "1"),
                Attribute.of("a", "2"),
                Attribute.of("b", ""));
        for (int i = 0; i < ascending.size(); i++) {
            for (int j = 0; j < ascending.size(); j++) {
                assertEquals(
                        Integer.compare(i, j), Integer.signum(ascending.get(i).compareTo(ascending.get(j))));
            }
        }
    }

    @Test
    void buildsMemoryEffectsByLocation() {
        MemoryEffects effects = MemoryEffects.everywhere(MemoryEffects.Access.READ)
                .with(MemoryEffects.Location.ARGUMENTS, MemoryEffects.Access.READ_WRITE);
        assertEquals("memory(read, argmem: readwrite)", effects.toAttribute().toString());
        assertEquals(MemoryEffects.Access.READ, effects.access(MemoryEffects.Location.ERRNO));
    }
}
