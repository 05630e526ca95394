package dev.abikit.conformance;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The random choices of a generator. The same seed and subject give the same ones. */
final class Dice {
    private final Random random;

    Dice(long seed, Object subject) {
        this.random = new Random(seed ^ subject.toString().hashCode());
    }

    int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    List<String> several(int least, int most, Supplier<String> one) {
        return Stream.generate(one).limit(between(least, most)).toList();
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
