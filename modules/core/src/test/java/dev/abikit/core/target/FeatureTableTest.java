package dev.abikit.core.target;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import org.junit.jupiter.api.Test;

class FeatureTableTest {
    private static final FeatureTable TABLE =
            FeatureTable.of("double half: float", "vector: double", "big: vector", "big: half", "small:");

    private static Set<String> resolve(String features, String... start) {
        return TABLE.resolve(TargetSpec.of("toy").withFeatures(features), start);
    }

    @Test
    void switchingOnFollowsImplications() {
        assertEquals(Set.of("vector", "double", "float"), resolve("+vector"));
        assertEquals(Set.of("big", "vector", "double", "half", "float"), resolve("", "big"));
    }

    @Test
    void switchingOffRemovesWhatNeedsTheFeatureButNotWhatItNeeds() {
        assertEquals(Set.of("half", "float"), resolve("-double", "big"));
    }

    @Test
    void theLaterFeatureWins() {
        assertEquals(Set.of("double", "float"), resolve("-float,+double"));
        assertEquals(Set.of(), resolve("+double,-float"));
    }

    @Test
    void aNameOutsideTheTableStandsAlone() {
        assertEquals(Set.of("other"), resolve("+other,-unheard-of"));
        assertFalse(TABLE.lists("other"));
        assertTrue(TABLE.lists("small") && TABLE.lists("float"));
    }
}
