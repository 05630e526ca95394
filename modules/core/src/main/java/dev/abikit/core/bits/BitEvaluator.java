package dev.abikit.core.bits;

import dev.abikit.core.bits.Rule.Role;
import dev.abikit.core.bits.Rule.Simple;
import dev.abikit.core.machine.InstructionSet;
import dev.abikit.core.machine.MachineInstr;
import dev.abikit.core.machine.Opcode;
import dev.abikit.core.machine.RegisterClass;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.machine.SubRegister;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a target's instructions do to bits: a table from opcode to an expression over {@link RegisterCell}s. An opcode
 * that is not in the table yields unknown bits, so a table is useful from its first row. It is immutable.
 *
 * <pre>{@code
 * BitEvaluator evaluator = BitEvaluator.builder(registers, 32)
 *         .registerClass(new RegisterClass("gpr", 32))
 *         .registerKind("R", 32)
 *         .define("AND", "R = R R", in -> in.cell(0).and(in.cell(1)))
 *         .define("SHL", "R = R u5", in -> in.cell(0).shiftLeft(in.number(1)))
 *         .jump("JMP")
 *         .build();
 * }</pre>
 */
public final class BitEvaluator {
    private final List<Opcode> opcodes;
    private final Rule[] rules;
    private final List<Rule> conversions;
    private final InstructionSet instructionSet;

    private BitEvaluator(Builder builder) {
        opcodes = List.copyOf(builder.opcodes);
        rules = builder.rules.toArray(new Rule[0]);
        conversions = List.copyOf(builder.conversions);
        instructionSet = new InstructionNames(builder.byName, builder.classes, builder.subRegisters, builder.registers);
    }

    /**
     * Starts an empty table.
     *
     * @param wordWidth the width of an address, and of an immediate's cell
     */
    public static Builder builder(RegisterFile registers, int wordWidth) {
        return new Builder(registers, Cells.checkWidth(wordWidth));
    }

    /** The names with which to read or build the functions that this evaluator is to see. */
    public InstructionSet instructionSet() {
        return instructionSet;
    }

    /** Every opcode in the table. */
    public List<Opcode> opcodes() {
        return opcodes;
    }

    /** The operands that an opcode takes, if it is in the table. */
    public Optional<OperandForm> form(Opcode opcode) {
        return owns(opcode) ? Optional.of(rules[opcode.number()].form()) : Optional.empty();
    }

    /**
     * Applies one row of the table on its own, as a test of it would. In the results, a bit that is copied from an
     * input has that input's position as its register. Whatever a transfer throws is passed on, and no width is checked.
     *
     * @param inputs a cell for each of the {@link OperandForm#inputs} of the opcode's form
     * @throws IllegalArgumentException if the opcode is not in the table
     */
    public List<RegisterCell> evaluate(Opcode opcode, List<RegisterCell> inputs) {
        if (!owns(opcode)) {
            throw new IllegalArgumentException("opcode " + opcode + " is not in the table");
        }
        RegisterCell[] cells = new RegisterCell[inputs.size()];
        Arrays.setAll(cells, input -> RegisterValues.withOwnBits(inputs.get(input), input, 0));
        return rules[opcode.number()].transfers().stream()
                .map(transfer -> transfer.apply(new Operands(cells)))
                .toList();
    }

    /** The rule for an instruction, if there is one that accepts its operands. */
    @Nullable
    Rule ruleFor(MachineInstr instruction) {
        Opcode opcode = instruction.opcode();
        if (owns(opcode)) {
            Rule rule = rules[opcode.number()];
            return rule.form().accepts(instruction) ? rule : null;
        }
        if (opcode.kind() == Opcode.Kind.COPY && !SharedOpcodes.isPlainCopy(instruction)) {
            for (Rule conversion : conversions) {
                if (conversion.form().accepts(instruction)) {
                    return conversion;
                }
            }
        }
        return null;
    }

    private boolean owns(Opcode opcode) {
        int number = opcode.number();
        return number >= 0
                && number < rules.length
                && opcodes.get(number).name().equals(opcode.name());
    }

    /**
     * Collects the rows of a table. {@code names} is one opcode, or several with spaces between them; {@code form} is
     * described at {@link OperandForm}. A condition is the lowest bit of a register. A row that is malformed, or repeats
     * an opcode, throws {@link IllegalArgumentException}.
     */
    public static final class Builder {
        private final RegisterFile registers;
        private final int wordWidth;
        private final Map<String, RegisterClass> classes = new HashMap<>();
        private final Map<String, SubRegister> subRegisters = new HashMap<>();
        private final Map<String, Integer> registerKinds = new HashMap<>();
        private final Map<String, OperandForm> forms = new HashMap<>();
        private final Map<String, Opcode> byName = new HashMap<>();
        private final List<Opcode> opcodes = new ArrayList<>();
        private final List<Rule> rules = new ArrayList<>();
        private final List<Rule> conversions = new ArrayList<>();

        private Builder(RegisterFile registers, int wordWidth) {
            this.registers = registers;
            this.wordWidth = wordWidth;
        }

        /** Adds a class of virtual registers, with its sub-registers. */
        public Builder registerClass(RegisterClass registerClass) {
            classes.put(registerClass.name(), registerClass);
            for (SubRegister part : registerClass.subRegisters()) {
                subRegisters.put(part.name(), part);
            }
            return this;
        }

        /** Gives later forms a name for any register of that width. */
        public Builder registerKind(String name, int width) {
            registerKinds.put(name, width);
            return this;
        }

        /** Adds opcodes that compute values, with a transfer for each result. */
        public Builder define(String names, String form, Transfer... transfers) {
            return add(names, Opcode.Kind.ORDINARY, rule(form, Simple.COMPUTE, transfers));
        }

        /** Adds opcodes that yield their one input. They are not reported as changing nothing. */
        public Builder move(String names, String form) {
            return add(names, Opcode.Kind.ORDINARY, rule(form, Simple.MOVE, in -> in.cell(0)));
        }

        /** Adds opcodes that yield the sum of their two inputs. The tracker settles a loop that counts with one sooner. */
        public Builder sum(String names, String form) {
            return add(
                    names,
                    Opcode.Kind.ORDINARY,
                    rule(form, Simple.SUM, in -> in.cell(0).add(in.cell(1))));
        }

        /** Says what a {@code COPY} between registers of two widths does. Without this, its result is unknown. */
        public Builder copy(String form, Transfer transfer) {
            conversions.add(rule(form, Simple.COMPUTE, transfer));
            return this;
        }

        /**
         * Adds opcodes that set every bit of their result if the first input stands in the relation to the second, and
         * clear every bit if not. The tracker narrows both inputs in the code that a branch on the result leads to.
         */
        public Builder compare(String names, String form, Comparison relation) {
            int width = resultWidth(form);
            Transfer transfer = in -> in.cell(0).compare(relation, in.cell(1)).signExtend(width);
            return add(names, Opcode.Kind.ORDINARY, rule(form, new Rule.Compare(relation), transfer));
        }

        /** Adds opcodes that negate or combine conditions, so that the tracker can see through them to comparisons. */
        public Builder connective(String names, String form, Transfer transfer) {
            Role role = Rule.Connective.of(parse(form), transfer);
            return add(names, Opcode.Kind.ORDINARY, rule(form, role, transfer));
        }

        /** Adds opcodes that take a condition and two values, and yield the first value if it is true. */
        public Builder select(String names, String form) {
            Transfer transfer = in -> in.cell(1).select(in.cell(0), in.cell(2));
            return add(names, Opcode.Kind.ORDINARY, rule(form, Simple.SELECT, transfer));
        }

        /** Adds opcodes that always go to the block that is their one input. */
        public Builder jump(String names) {
            return add(names, Opcode.Kind.BARRIER, rule("block", Simple.JUMP));
        }

        /** Adds opcodes that take a condition in a register of that kind and a block, and go there or on. */
        public Builder branch(String names, String conditionKind, boolean takenWhen) {
            return add(names, Opcode.Kind.BRANCH, rule(conditionKind + " block", new Rule.Branch(takenWhen)));
        }

        /** Adds opcodes that may go to any successor of their block, or on, for reasons that are not tracked. */
        public Builder opaqueBranch(String names) {
            return add(names, Opcode.Kind.BRANCH, rule("...", Simple.COMPUTE));
        }

        /** Adds opcodes that never go on to the next instruction: returns, tail calls and indirect jumps. */
        public Builder barrier(String names) {
            return add(names, Opcode.Kind.BARRIER, rule("...", Simple.COMPUTE));
        }

        /** The table as it stands. */
        public BitEvaluator build() {
            return new BitEvaluator(this);
        }

        private Builder add(String names, Opcode.Kind kind, Rule rule) {
            for (String name : StringUtils.split(names)) {
                Opcode opcode = new Opcode(name, kind, opcodes.size());
                if (byName.putIfAbsent(name, opcode) != null) {
                    throw new IllegalArgumentException("opcode " + name + " is defined twice");
                }
                opcodes.add(opcode);
                rules.add(rule);
            }
            return this;
        }

        private Rule rule(String text, Role role, Transfer... transfers) {
            OperandForm form = parse(text);
            if (form.results().size() != transfers.length) {
                throw new IllegalArgumentException("form '" + text + "' needs one transfer for each result");
            }
            return new Rule(form, List.of(transfers), role);
        }

        private int resultWidth(String form) {
            List<OperandForm.Slot> results = parse(form).results();
            if (results.size() != 1 || parse(form).inputs().size() != 2) {
                throw new IllegalArgumentException("form '" + form + "' needs one result and two inputs");
            }
            return results.get(0).width();
        }

        private OperandForm parse(String text) {
            OperandForm form = forms.get(text);
            if (form == null) {
                form = new OperandForm(text, wordWidth, registerKinds);
                forms.put(text, form);
            }
            return form;
        }
    }
}
