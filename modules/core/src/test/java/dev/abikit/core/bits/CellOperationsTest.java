package dev.abikit.core.bits;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.bits.Samples.Sample;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every operation of {@link RegisterCell} against {@link BigInteger} arithmetic. */
class CellOperationsTest {
    private static final int ROUNDS = Integer.getInteger("abikit.rounds", 1500);
    private static final Map<String, Trial> OPERATIONS = new LinkedHashMap<>();

    /** Draws operands, and pairs the abstract result with the concrete one. */
    private interface Trial {
        Sample run(Samples draw, Sample a);
    }

    static {
        unary("not()", RegisterCell::not, BigInteger::not);
        unary("negate()", RegisterCell::negate, BigInteger::negate);
        unary("abs()", RegisterCell::abs, BigInteger::abs);
        binary("and", RegisterCell::and, BigInteger::and);
        binary("or", RegisterCell::or, BigInteger::or);
        binary("xor", RegisterCell::xor, BigInteger::xor);
        binary("add", RegisterCell::add, BigInteger::add);
        binary("subtract", RegisterCell::subtract, BigInteger::subtract);
        binary("multiply", RegisterCell::multiply, BigInteger::multiply);
        count("countOnes()", RegisterCell::countOnes, a -> a.unsigned().bitCount());
        count(
                "countLeadingZeros()",
                RegisterCell::countLeadingZeros,
                a -> a.width() - a.unsigned().bitLength());
        count(
                "countSignBits()",
                RegisterCell::countSignBits,
                a -> a.width() - a.signed().bitLength());
        count(
                "countTrailingZeros()",
                RegisterCell::countTrailingZeros,
                a -> a.unsigned().setBit(a.width()).getLowestSetBit());
        shifts(
                "shiftLeft",
                RegisterCell::shiftLeft,
                RegisterCell::shiftLeft,
                (a, by) -> a.unsigned().shiftLeft(by));
        shifts(
                "shiftRightLogical",
                RegisterCell::shiftRightLogical,
                RegisterCell::shiftRightLogical,
                (a, by) -> a.unsigned().shiftRight(by));
        shifts(
                "shiftRightArithmetic",
                RegisterCell::shiftRightArithmetic,
                RegisterCell::shiftRightArithmetic,
                (a, by) -> a.signed().shiftRight(by));
        addQuotients();
        addMoves();
        addChoices();
    }

    private static void addQuotients() {
        highHalf("multiplyHigh", RegisterCell::multiplyHigh, Sample::signed);
        highHalf("multiplyHighUnsigned", RegisterCell::multiplyHighUnsigned, Sample::unsigned);
        division("divide", RegisterCell::divide, Sample::signed, BigInteger::divide);
        division("divideUnsigned", RegisterCell::divideUnsigned, Sample::unsigned, BigInteger::divide);
        division("remainder", RegisterCell::remainder, Sample::signed, BigInteger::remainder);
        division("remainderUnsigned", RegisterCell::remainderUnsigned, Sample::unsigned, BigInteger::remainder);
    }

    private static void addMoves() {
        OPERATIONS.put("rotateLeft(RegisterCell)", (draw, a) -> {
            Sample distance = draw.often() ? draw.of(1 + draw.upTo(6)) : draw.any();
            int by = distance.unsigned().mod(BigInteger.valueOf(a.width())).intValue();
            return new Sample(
                    a.cell().rotateLeft(distance.cell()),
                    a.unsigned().shiftLeft(by).or(a.unsigned().shiftRight(a.width() - by)));
        });
        OPERATIONS.put("reverse(int)", (draw, a) -> {
            int lane = BigInteger.valueOf(a.width())
                    .gcd(BigInteger.ONE.shiftLeft(draw.upTo(4)))
                    .intValue();
            BigInteger reversed = BigInteger.ZERO;
            for (int offset = 0; offset < a.width(); offset += lane) {
                reversed = reversed.shiftLeft(lane)
                        .or(a.unsigned().shiftRight(offset).and(Samples.ones(lane)));
            }
            return new Sample(a.cell().reverse(lane), reversed);
        });
        OPERATIONS.put("rotateLeft(int)", (draw, a) -> {
            int by = draw.upTo(a.width());
            return new Sample(
                    a.cell().rotateLeft(by),
                    a.unsigned().shiftLeft(by).or(a.unsigned().shiftRight(a.width() - by)));
        });
        OPERATIONS.put(
                "signExtend(int)",
                (draw, a) -> new Sample(a.cell().signExtend(a.width() + draw.upTo(64 - a.width())), a.signed()));
        OPERATIONS.put(
                "zeroExtend(int)",
                (draw, a) ->
                        new Sample(a.cell().zeroExtend(a.width() + draw.upTo(draw.often() ? 32 : 200)), a.unsigned()));
        OPERATIONS.put("concat(RegisterCell)", (draw, a) -> draw.maybeWider(a).concat(draw.maybeWider(draw.any())));
        OPERATIONS.put("extract(int, int)", (draw, a) -> {
            Sample whole = draw.maybeWider(a);
            int offset = draw.upTo(whole.width() - 1);
            return whole.extract(offset, 1 + draw.upTo(whole.width() - offset - 1));
        });
        OPERATIONS.put("insert(int, RegisterCell)", (draw, a) -> {
            Sample whole = draw.maybeWider(a);
            Sample field = draw.of(1 + draw.upTo(a.width() - 1));
            int offset = draw.upTo(whole.width() - field.width());
            BigInteger rest =
                    whole.unsigned().andNot(Samples.ones(field.width()).shiftLeft(offset));
            return new Sample(
                    whole.cell().insert(offset, field.cell()),
                    rest.or(field.unsigned().shiftLeft(offset)));
        });
    }

    private static void addChoices() {
        OPERATIONS.put("meet(RegisterCell)", (draw, a) -> {
            Sample left = draw.maybeWider(a);
            Sample right = draw.like(left);
            return new Sample(left.cell().meet(right.cell()), (draw.upTo(1) == 0 ? left : right).unsigned());
        });
        OPERATIONS.put("select(RegisterCell, RegisterCell)", (draw, a) -> {
            Sample condition = draw.any();
            Sample b = draw.like(a);
            return new Sample(
                    a.cell().select(condition.cell(), b.cell()),
                    (condition.unsigned().testBit(0) ? a : b).unsigned());
        });
        OPERATIONS.put("compare(Comparison, RegisterCell)", (draw, a) -> {
            Sample b = draw.like(a);
            Comparison relation = draw.relation();
            return new Sample(
                    a.cell().compare(relation, b.cell()), a.is(relation, b) ? BigInteger.ONE : BigInteger.ZERO);
        });
        OPERATIONS.put("prefer(Comparison, RegisterCell)", (draw, a) -> {
            Sample b = draw.like(a);
            Comparison relation = draw.relation();
            return new Sample(a.cell().prefer(relation, b.cell()), (a.is(relation, b) ? a : b).unsigned());
        });
        OPERATIONS.put("assuming(Comparison, RegisterCell)", (draw, a) -> {
            Sample b = draw.like(a);
            Comparison drawn = draw.relation();
            return new Sample(a.cell().assuming(a.is(drawn, b) ? drawn : drawn.negated(), b.cell()), a.unsigned());
        });
    }

    static Set<String> operations() {
        return OPERATIONS.keySet();
    }

    @Test
    void everyOperationHasATrial() {
        Set<String> declared = Arrays.stream(RegisterCell.class.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !Modifier.isStatic(method.getModifiers()))
                .filter(method -> method.getReturnType() == RegisterCell.class)
                .map(CellOperationsTest::signature)
                .collect(Collectors.toCollection(TreeSet::new));
        assertEquals(declared, new TreeSet<>(OPERATIONS.keySet()));
    }

    @ParameterizedTest
    @MethodSource("operations")
    void theResultDescribesTheConcreteValue(String operation) {
        Random random = new Random(operation.hashCode());
        List<Trial> all = new ArrayList<>(OPERATIONS.values());
        for (int round = 0; round < ROUNDS; round++) {
            Samples draw = new Samples(random, /* constantsOnly= */ false);
            for (int earlier = random.nextInt(3); earlier > 0; earlier--) {
                draw.keep(all.get(random.nextInt(all.size())).run(draw, draw.any()));
            }
            draw.check(OPERATIONS.get(operation).run(draw, draw.any()));
        }
    }

    @ParameterizedTest
    @MethodSource("operations")
    void knownOperandsGiveAKnownResult(String operation) {
        Random random = new Random(operation.hashCode());
        for (int round = 0; round < ROUNDS / 10; round++) {
            Samples draw = new Samples(random, /* constantsOnly= */ true);
            Sample result = OPERATIONS.get(operation).run(draw, draw.any());
            draw.check(result);
            assertTrue(result.cell().isConstant() || operation.startsWith("meet"), result::toString);
        }
    }

    private static void unary(String signature, UnaryOperator<RegisterCell> cells, UnaryOperator<BigInteger> numbers) {
        OPERATIONS.put(signature, (draw, a) -> new Sample(cells.apply(a.cell()), numbers.apply(a.signed())));
    }

    private static void binary(String name, BinaryOperator<RegisterCell> cells, BinaryOperator<BigInteger> numbers) {
        OPERATIONS.put(name + "(RegisterCell)", (draw, a) -> {
            Sample b = draw.like(a);
            return new Sample(cells.apply(a.cell(), b.cell()), numbers.apply(a.signed(), b.signed()));
        });
    }

    private static void highHalf(String name, BinaryOperator<RegisterCell> cells, Function<Sample, BigInteger> number) {
        OPERATIONS.put(name + "(RegisterCell)", (draw, a) -> {
            Sample b = draw.like(a);
            return new Sample(
                    cells.apply(a.cell(), b.cell()),
                    number.apply(a).multiply(number.apply(b)).shiftRight(a.width()));
        });
    }

    private static void division(
            String name, Division cells, Function<Sample, BigInteger> number, BinaryOperator<BigInteger> numbers) {
        OPERATIONS.put(name + "(RegisterCell, RegisterCell)", (draw, a) -> {
            Sample b = draw.like(a);
            Sample byZero = draw.like(a);
            return new Sample(
                    cells.of(a.cell(), b.cell(), byZero.cell()),
                    b.unsigned().signum() == 0 ? byZero.unsigned() : numbers.apply(number.apply(a), number.apply(b)));
        });
    }

    private static void count(String signature, UnaryOperator<RegisterCell> cells, ToIntFunction<Sample> count) {
        OPERATIONS.put(
                signature, (draw, a) -> new Sample(cells.apply(a.cell()), BigInteger.valueOf(count.applyAsInt(a))));
    }

    private static void shifts(
            String name,
            Shift<RegisterCell, RegisterCell> fixed,
            BinaryOperator<RegisterCell> variable,
            Shift<Sample, BigInteger> numbers) {
        OPERATIONS.put(name + "(int)", (draw, a) -> {
            int by = draw.upTo(a.width() + 2);
            return new Sample(fixed.by(a.cell(), by), numbers.by(a, by));
        });
        OPERATIONS.put(name + "(RegisterCell)", (draw, a) -> {
            Sample distance = draw.often() ? draw.of(1 + draw.upTo(6)) : draw.any();
            int by = distance.unsigned().min(BigInteger.valueOf(100)).intValue();
            return new Sample(variable.apply(a.cell(), distance.cell()), numbers.by(a, by));
        });
    }

    private static String signature(Method method) {
        return Arrays.stream(method.getParameterTypes())
                .map(Class::getSimpleName)
                .collect(Collectors.joining(", ", method.getName() + "(", ")"));
    }

    private interface Division {
        RegisterCell of(RegisterCell dividend, RegisterCell divisor, RegisterCell byZero);
    }

    private interface Shift<T, R> {
        R by(T value, int distance);
    }
}
