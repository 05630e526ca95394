package dev.abikit.distribution;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/** Runs each shape of lambda, and the methods of records, and lists what they yield. */
@SuppressWarnings("UnnecessaryLambda") // They are what is tested.
public final class DynamicCallsSample implements Supplier<List<Object>> {
    private final List<Object> results = new ArrayList<>();

    private record Everything(
            boolean flag,
            byte tiny,
            char letter,
            short small,
            int whole,
            long wide,
            float real,
            double exact,
            String text) {}

    private record Nothing() {}

    private interface Greeter {
        String name();

        default Supplier<String> greeting() {
            return () -> "hello " + name();
        }
    }

    private static final class Nested {
        private final long value;

        private Nested(long value) {
            this.value = value;
        }

        private Supplier<Long> doubled() {
            return () -> twice(value);
        }
    }

    @Override
    public List<Object> get() {
        captures(3, 0.5, "text");
        references();
        conversions();
        records();
        return results;
    }

    private void captures(long wide, double real, String text) {
        IntFunction<String> all = last -> wide + text + real + last + results.size();
        results.add(all.apply(7));
        Greeter greeter = () -> text;
        results.add(greeter.greeting().get());
        results.add(stateless().equals(stateless()));
    }

    private static Runnable stateless() {
        return () -> {};
    }

    private void references() {
        Function<Integer, Nested> constructor = Nested::new;
        Function<Nested, Supplier<Long>> unbound = Nested::doubled;
        Consumer<String> dropsResult = results::add;
        IntFunction<int[]> array = int[]::new;
        BiFunction<List<String>, Integer, String> ofInterface = List::get;
        results.add(unbound.apply(constructor.apply(21)).get());
        dropsResult.accept("dropped");
        results.add(array.apply(2).length);
        results.add(ofInterface.apply(List.of("first", "second"), 1));
    }

    private void conversions() {
        IntToLongFunction widens = DynamicCallsSample::twice;
        Function<Character, Long> unboxesAndWidens = DynamicCallsSample::twice;
        ToLongFunction<List<Integer>> unboxesResult = DynamicCallsSample::first;
        ToDoubleFunction<String> widensResult = String::length;
        DoubleUnaryOperator boxes = DynamicCallsSample::same;
        results.add(widens.applyAsLong(Integer.MAX_VALUE));
        results.add(unboxesAndWidens.apply('a'));
        results.add(unboxesResult.applyAsLong(List.of(9)));
        results.add(widensResult.applyAsDouble("four"));
        results.add(boxes.applyAsDouble(1.5));
    }

    private void records() {
        List<Object> values = new ArrayList<>(List.of(new Nothing(), new Nothing()));
        for (double exact : new double[] {0.0, -0.0, Double.NaN, Double.NaN}) {
            values.add(new Everything(true, (byte) -1, 'c', (short) 2, 3, 1L << 40, 0.25f, exact, null));
            values.add(new Everything(true, (byte) -1, 'c', (short) 2, 3, 1L << 40, (float) exact, 1, "text"));
        }
        for (Object value : values) {
            results.add(value.hashCode());
            values.forEach(other -> results.add(value.equals(other)));
        }
    }

    private static long twice(long value) {
        return 2 * value;
    }

    private static <T> T first(List<T> list) {
        return list.get(0);
    }

    private static <T> T same(T value) {
        return value;
    }
}
