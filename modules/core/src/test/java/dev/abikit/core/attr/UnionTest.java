package dev.abikit.core.attr;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A union shares the larger side's strings, and must not be told from a set that was built in one go. */
class UnionTest {
    private static final int KEYS = 12;

    @Test
    void aUnionIsWhatTheBuilderMakes() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            Attributes union = Attributes.EMPTY;
            AttrBuilder all = new AttrBuilder();
            for (int step = 0; step < 4; step++) {
                Attributes next = draw(random);
                boolean over = random.nextBoolean();
                union = over ? union.merge(next) : next.merge(union);
                all = over ? all.addAll(next) : next.toBuilder().merge(all);
            }
            Attributes built = all.build();
            assertEquals(built.toString(), union.toString());
            assertEquals(built, union);
            assertEquals(built.hashCode(), union.hashCode());
            for (int key = 0; key < KEYS; key++) {
                assertEquals(built.string("k" + key), union.string("k" + key));
            }
        }
    }

    @Test
    void manyUnionsWithALargeGroupTakeNoRoomOfTheirOwn() {
        AttrBuilder builder = new AttrBuilder();
        Attributes[] unions = new Attributes[50_000];
        for (int i = 0; i < unions.length; i++) {
            builder.add("shared" + i, "");
        }
        Attributes group = builder.build();
        for (int i = 0; i < unions.length; i++) {
            Attributes own = Attributes.of(Attribute.of("own", "" + i));
            unions[i] = AttributeSet.EMPTY.with(Slot.FUNCTION, own.merge(group)).function();
        }
        assertEquals(Optional.of("7"), unions[7].string("own"));
        assertEquals(Optional.of(""), unions[7].string("shared9"));
    }

    private static Attributes draw(Random random) {
        AttrBuilder builder = new AttrBuilder();
        for (int count = random.nextInt(KEYS); count > 0; count--) {
            builder.add("k" + random.nextInt(KEYS), "v" + random.nextInt(2));
        }
        return (random.nextBoolean() ? builder.add(AttrKind.COLD) : builder).build();
    }
}
