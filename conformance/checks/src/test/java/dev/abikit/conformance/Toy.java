package dev.abikit.conformance;

import static dev.abikit.core.legal.ValueType.I32;

import dev.abikit.core.bits.BitEvaluator;
import dev.abikit.core.bits.Transfer;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.ByValuePassing;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Rule;
import dev.abikit.core.cc.Site;
import dev.abikit.core.clower.CLowering;
import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterClass;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.type.DataLayout;
import dev.abikit.spi.Target;
import dev.abikit.spi.TargetProvider;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A sound target, which tests subclass to give it a fault. It passes words in R0 and R1, then on the stack. */
class Toy implements TargetProvider, Abi {
    static final RegisterFile REGISTERS = registerFile().build();

    private static final DataLayout LAYOUT = DataLayout.parse("e-p:32:32-i64:64");
    private static final LegalTypes TYPES =
            LegalTypes.builder().add(REGISTERS.list("R0 R1 R2"), I32).build();

    static RegisterFile.Builder registerFile() {
        return RegisterFile.builder()
                .add("R0", "r0", 32)
                .add("R1", "r1", 32)
                .add("R2", "r2", 32)
                .add("SP", "sp", 32)
                .add("D0", "r1:0", 64, "R0", "R1")
                .add("B0", "b0", 8);
    }

    /** A toy that tries one more rule before its own. */
    static Toy preferring(Rule first) {
        return new Toy() {
            @Override
            public Convention argumentRules(Site site) {
                return Convention.of(first).followedBy(super.argumentRules(site));
            }
        };
    }

    /** A toy with a bit evaluator, whose opcode {@code AND} does this with two words. */
    static Toy evaluating(Transfer and) {
        return with(
                new ToyC(), () -> evaluator().define("AND", "R = R imm", and).build());
    }

    static BitEvaluator.Builder evaluator() {
        return BitEvaluator.builder(REGISTERS, 32)
                .registerClass(new RegisterClass("word", 32))
                .registerKind("R", 32);
    }

    static Toy with(CLowering lowering) {
        return with(lowering, () -> null);
    }

    static Toy with(CLowering lowering, Supplier<BitEvaluator> evaluator) {
        return new Toy() {
            @Override
            public Target create(TargetSpec spec) {
                Abi abi = this;
                return new Target() {
                    @Override
                    public Abi abi() {
                        return abi;
                    }

                    @Override
                    public Optional<CLowering> cLowering() {
                        return Optional.of(lowering);
                    }

                    @Override
                    public Optional<BitEvaluator> bitEvaluator() {
                        return Optional.ofNullable(evaluator.get());
                    }
                };
            }
        };
    }

    @Override
    public String name() {
        return "toy";
    }

    @Override
    public Target create(TargetSpec spec) {
        return () -> this;
    }

    @Override
    public DataLayout dataLayout() {
        return LAYOUT;
    }

    @Override
    public RegisterFile registers() {
        return REGISTERS;
    }

    @Override
    public LegalTypes legalTypes() {
        return TYPES;
    }

    @Override
    public Convention argumentRules(Site site) {
        return Convention.of(
                Rule.named("copies go on the stack").passByValue(ByValuePassing.onStack(4, 4)),
                Rule.named("words take r0 and r1").assignTo(REGISTERS.list("R0 R1")),
                Rule.named("the rest go on the stack").assignToStack(4, 4));
    }

    @Override
    public Convention resultRules(Site site) {
        return Convention.of(Rule.named("a word returns in r0").assignTo(REGISTERS.list("R0")));
    }

    @Override
    public List<Register> calleeSaved() {
        return REGISTERS.list("R2");
    }

    @Override
    public List<Register> reserved() {
        return REGISTERS.list("SP");
    }
}
