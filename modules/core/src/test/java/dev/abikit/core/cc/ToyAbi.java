package dev.abikit.core.cc;

import static dev.abikit.core.legal.ValueType.F32;
import static dev.abikit.core.legal.ValueType.F64;
import static dev.abikit.core.legal.ValueType.I32;

import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.type.DataLayout;
import java.util.List;
import java.util.function.Consumer;

/** A 32-bit machine with four word registers and four float registers, whose argument rules each test supplies. */
public record ToyAbi(DataLayout dataLayout, Convention arguments, Consumer<Frame.Builder> frame) implements Abi {
    public static final RegisterFile FILE = RegisterFile.builder()
            .add("R0", "r0", 32)
            .add("R1", "r1", 32)
            .add("R2", "r2", 32)
            .add("R3", "r3", 32)
            .add("S0", "s0", 32)
            .add("S1", "s1", 32)
            .add("S2", "s2", 32)
            .add("S3", "s3", 32)
            .add("D0", "d0", 64, "S0", "S1")
            .add("D1", "d1", 64, "S2", "S3")
            .add("Q0", "q0", 128, "D0", "D1")
            .build();
    public static final List<Register> WORDS = FILE.sequence("R#", 0, 3);
    public static final List<Register> SINGLES = FILE.sequence("S#", 0, 3);
    public static final List<Register> DOUBLES = FILE.list("D0 D1");

    private static final Convention REST = Convention.of(
            Rule.named("words").ifType(I32).assignTo(WORDS),
            Rule.named("singles").ifType(F32).assignTo(SINGLES),
            Rule.named("doubles").ifType(F64).assignTo(DOUBLES));

    /** These rules, and then the next free register of the part's type or the stack. */
    public static ToyAbi with(Rule... rules) {
        return new ToyAbi(
                DataLayout.parse("e-p:32:32-i64:64"),
                Convention.of(rules)
                        .followedBy(REST)
                        .followedBy(Convention.of(Rule.named("stack").assignToSlot(4))),
                frame -> {});
    }

    public ToyAbi bigEndian() {
        return new ToyAbi(DataLayout.parse("E-p:32:32-i64:64"), arguments, frame);
    }

    public ToyAbi describing(Consumer<Frame.Builder> description) {
        return new ToyAbi(dataLayout, arguments, description);
    }

    @Override
    public String name() {
        return "toy";
    }

    @Override
    public RegisterFile registers() {
        return FILE;
    }

    @Override
    public LegalTypes legalTypes() {
        return LegalTypes.builder()
                .add(WORDS, I32)
                .add(SINGLES, F32)
                .add(DOUBLES, F64)
                .build();
    }

    @Override
    public Convention argumentRules(Site site) {
        return arguments;
    }

    @Override
    public Convention resultRules(Site site) {
        return REST;
    }

    @Override
    public void describe(Frame.Builder builder) {
        frame.accept(builder);
    }

    @Override
    public List<Register> calleeSaved() {
        return FILE.list("R3 D0");
    }
}
