package dev.abikit.core.bits;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.machine.MachineBlock;
import dev.abikit.core.machine.VirtualRegister;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Counts evaluations, not time, in functions of shapes that make a careless solver quadratic. */
class ScalingTest {
    enum Shape {
        DIAMONDS,
        LOOPS_IN_A_ROW,
        NESTED_LOOPS,
        BACK_EDGES_TO_ONE_HEAD,
        ROTATING_PHIS
    }

    private long evaluations;

    @ParameterizedTest
    @EnumSource
    void tenTimesTheCodeTakesAtMostTwelveTimesTheWork(Shape shape) {
        long small = work(shape, 200);
        long large = work(shape, 2000);
        assertTrue(small >= 200 && large <= 12 * small, small + " evaluations became " + large);
    }

    private long work(Shape shape, int size) {
        Toy toy = build(shape, size);
        evaluations = 0;
        toy.analyze();
        return evaluations;
    }

    private Toy build(Shape shape, int size) {
        Toy toy = new Toy(Toy.table()
                .define("step", "R = R", in -> {
                    evaluations++;
                    return in.cell(0).add(RegisterCell.constant(8, 1));
                })
                .build());
        switch (shape) {
            case DIAMONDS -> diamonds(toy, size);
            case LOOPS_IN_A_ROW -> loops(toy, size, 1);
            case NESTED_LOOPS -> loops(toy, 1, size);
            case BACK_EDGES_TO_ONE_HEAD -> backEdges(toy, size);
            case ROTATING_PHIS -> rotatingPhis(toy, size);
        }
        return toy;
    }

    private static void diamonds(Toy toy, int count) {
        MachineBlock top = toy.next();
        VirtualRegister value = toy.value("input");
        for (int i = 0; i < count; i++) {
            MachineBlock join = toy.code.newBlock();
            toy.effect("if", toy.value("LESS", value, toy.value("input")), join);
            MachineBlock arm = toy.next();
            VirtualRegister stepped = toy.value("step", value);
            toy.code.begin(join);
            value = toy.value("PHI", value, top, stepped, arm);
            top = join;
        }
    }

    private static void loops(Toy toy, int count, int depth) {
        MachineBlock before = toy.next();
        VirtualRegister value = toy.constant(0);
        for (int i = 0; i < count; i++) {
            List<MachineBlock> heads =
                    Stream.generate(toy.code::newBlock).limit(depth).toList();
            List<MachineBlock> latches =
                    Stream.generate(toy.code::newBlock).limit(depth).toList();
            List<VirtualRegister> carried = registers(toy, depth);
            for (int level = 0; level < depth; level++) {
                toy.code.begin(heads.get(level));
                value = toy.value("PHI", value, before, carried.get(level), latches.get(level));
                before = heads.get(level);
            }
            for (int level = depth - 1; level >= 0; level--) {
                before = latches.get(level);
                toy.code.begin(before);
                toy.define(carried.get(level), "step", value);
                value = carried.get(level);
                toy.effect("if", toy.value("input"), heads.get(level));
            }
        }
    }

    private static void backEdges(Toy toy, int count) {
        MachineBlock before = toy.next();
        List<Object> incoming = new ArrayList<>(List.of(toy.constant(0), before));
        List<MachineBlock> latches =
                Stream.generate(toy.code::newBlock).limit(count).toList();
        List<VirtualRegister> carried = registers(toy, count);
        for (int i = 0; i < count; i++) {
            incoming.addAll(List.of(carried.get(i), latches.get(i)));
        }
        MachineBlock head = toy.next();
        VirtualRegister phi = toy.value("PHI", incoming.toArray());
        for (int i = 0; i < count; i++) {
            toy.code.begin(latches.get(i));
            toy.define(carried.get(i), "step", phi);
            toy.effect("if", toy.value("EQUAL", phi, toy.value("input")), head);
        }
    }

    /** Each PHI takes the value of the one before it, so a change needs a round for each to pass them all. */
    private static void rotatingPhis(Toy toy, int count) {
        MachineBlock before = toy.next();
        VirtualRegister zero = toy.constant(0);
        MachineBlock head = toy.next();
        VirtualRegister fresh = toy.code.newRegister(Toy.WORD);
        List<VirtualRegister> phis = registers(toy, count);
        for (int i = 0; i < count; i++) {
            toy.define(phis.get(i), "PHI", zero, before, i + 1 == count ? fresh : phis.get(i + 1), head);
        }
        phis.forEach(phi -> toy.value("step", phi));
        toy.define(fresh, "input");
        toy.effect("jump", head);
    }

    private static List<VirtualRegister> registers(Toy toy, int count) {
        return Stream.generate(() -> toy.code.newRegister(Toy.WORD))
                .limit(count)
                .toList();
    }
}
