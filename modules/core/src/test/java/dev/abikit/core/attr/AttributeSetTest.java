package dev.abikit.core.attr;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.type.IntegerType;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class AttributeSetTest {
    private static final Attribute SIGNEXT = Attribute.of(AttrKind.SEXT);
    private static final Attribute ALIGN_8 = Attribute.of(AttrKind.ALIGNMENT, 8);
    private static final AttributeSet SAMPLE = AttributeSet.EMPTY
            .with(Slot.parameter(2), Attributes.of(ALIGN_8, Attribute.of(AttrKind.NO_ALIAS)))
            .with(Slot.RESULT, SIGNEXT)
            .with(Slot.FUNCTION, Attribute.of("key", "value"));

    @Test
    void iteratesAndSearchesBySlot() {
        assertEquals(List.of(Slot.FUNCTION, Slot.RESULT, Slot.parameter(2)), SAMPLE.slots());
        assertEquals(Optional.of(Slot.parameter(2)), SAMPLE.find(AttrKind.NO_ALIAS));
        assertEquals(Optional.empty(), SAMPLE.find(AttrKind.ZEXT));
        assertEquals(OptionalLong.of(8), SAMPLE.parameter(2).integer(AttrKind.ALIGNMENT));
        assertEquals(Optional.of("value"), SAMPLE.function().string("key"));
        assertEquals(Attributes.EMPTY, SAMPLE.parameter(9));
    }

    @Test
    void removingAllThatWasAddedLeavesTheEmptySet() {
        AttributeSet emptied = SAMPLE.without(Slot.FUNCTION, "key")
                .without(Slot.RESULT, AttrKind.SEXT)
                .without(
                        Slot.parameter(2),
                        Attributes.of(Attribute.of(AttrKind.ALIGNMENT, 1), Attribute.of(AttrKind.NO_ALIAS)));
        assertEquals(AttributeSet.EMPTY, emptied);
        assertEquals(AttributeSet.EMPTY.hashCode(), emptied.hashCode());
        assertFalse(SAMPLE.isEmpty());
    }

    @Test
    void mergingKeepsTheLaterValue() {
        AttributeSet other = AttributeSet.EMPTY
                .with(Slot.parameter(2), Attribute.of(AttrKind.ALIGNMENT, 16))
                .with(Slot.parameter(3), SIGNEXT);
        assertEquals(
                "{function: \"key\"=\"value\"; result: signext; parameter 2: noalias align 16; parameter 3: signext}",
                SAMPLE.merge(other).toString());
    }

    @Test
    void findsEachKindAmongAllTheOthers() {
        var builder = new AttrBuilder().add(ALIGN_8).add(AttrKind.HWREG, 3).add("key", "");
        for (AttrKind kind : AttrKind.values()) {
            if (kind.payload() == Payload.NONE) {
                builder.add(kind);
            }
        }
        Attributes all = builder.build();
        for (AttrKind kind : AttrKind.values()) {
            assertEquals(builder.get(kind), all.get(kind));
            assertEquals(builder.has(kind), all.has(kind));
        }
    }

    @Test
    void refusesAnAttributeInTheWrongSlot() {
        Attribute hwreg = Attribute.of(AttrKind.HWREG, 5);
        assertThrows(IllegalArgumentException.class, () -> SAMPLE.with(Slot.RESULT, hwreg));
        assertThrows(IllegalArgumentException.class, () -> SAMPLE.with(Slot.FUNCTION, hwreg));
        assertThrows(IllegalArgumentException.class, () -> SAMPLE.with(Slot.RESULT, Attribute.of("hwreg", "v0")));
        assertThrows(IllegalArgumentException.class, () -> SAMPLE.with(Slot.parameter(0), Attribute.of(AttrKind.COLD)));
    }

    @Test
    void aBareByvalNeedsItsPointee() {
        Attributes bare = Attributes.of(Attribute.of(AttrKind.BY_VAL));
        assertThrows(IllegalArgumentException.class, () -> SAMPLE.with(Slot.parameter(0), bare));
        assertEquals(
                Optional.of(IntegerType.I64), bare.withPointee(IntegerType.I64).type(AttrKind.BY_VAL));
    }

    @Test
    void aBuilderEditsAndCompares() {
        AttrBuilder builder = new AttrBuilder().add(SIGNEXT).add("a", "1");
        assertTrue(builder.overlaps(List.of(ALIGN_8, Attribute.of("a", "2"))));
        assertFalse(builder.overlaps(List.of(ALIGN_8)));

        builder.merge(new AttrBuilder().add(ALIGN_8).add("b", "")).remove("a").remove(AttrKind.SEXT);
        assertEquals(Attributes.of(Attribute.of("b", ""), ALIGN_8).toBuilder(), builder);
        assertEquals("align=8 \"b\"", builder.build().toGroupString());
        assertTrue(builder.has("b"));
        assertTrue(builder.clear().isEmpty());
    }
}
