package dev.abikit.formats.mir;

import dev.abikit.core.ir.Signature;
import dev.abikit.core.machine.InstructionSet;
import dev.abikit.core.machine.MachineFunction;
import dev.abikit.core.machine.MachineInstr;
import dev.abikit.core.machine.Opcode;
import dev.abikit.core.machine.Operand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the instructions of one function: {@code RESULTS = FLAGS OPCODE OPERANDS, ANNOTATIONS :: MEMORY}. */
final class InstructionParser {
    private final Cursor in;
    private final OperandParser operandParser;
    private final InstructionSet instructionSet;
    private final EmbeddedIr ir;
    private final MachineFunction.Builder code;
    private final Map<String, Opcode> opcodes = new HashMap<>();
    private final List<Operand> results = new ArrayList<>();
    private final List<Operand> operands = new ArrayList<>();
    private final List<Operand> implicitDefs = new ArrayList<>();
    private final List<Operand> implicitUses = new ArrayList<>();

    InstructionParser(
            Cursor in,
            OperandParser operandParser,
            InstructionSet instructionSet,
            EmbeddedIr ir,
            MachineFunction.Builder code) {
        this.in = in;
        this.operandParser = operandParser;
        this.instructionSet = instructionSet;
        this.ir = ir;
        this.code = code;
    }

    /** Reads one instruction and appends it to the current block. */
    void read() {
        results.clear();
        operands.clear();
        implicitDefs.clear();
        implicitUses.clear();
        refuseBundle('}');
        String word = word();
        if (word.isEmpty() || isRegisterFlag(word)) {
            readResults(word);
            word = word();
        }
        while (isInstructionFlag(word)) {
            word = word();
        }
        Opcode opcode = opcode(word);
        boolean more = !atEndOfOperands();
        while (more && readOperand(opcode.kind() == Opcode.Kind.DEBUG)) {
            more = in.accept(',');
            if (!more && !atEndOfOperands()) {
                throw in.error("expected ',' or the end of the line");
            }
        }
        MachineInstr instruction = code.add(opcode, results, operands, implicitDefs, implicitUses);
        if (!implicitDefs.isEmpty()) {
            noteCallee(instruction);
        }
    }

    private void noteCallee(MachineInstr instruction) {
        for (int i = 0; i < operands.size(); i++) {
            Signature callee = ir.functionNamedBy(operands.get(i));
            if (callee != null) {
                code.callee(instruction, callee);
                return;
            }
        }
    }

    private String word() {
        int first = in.peek() | 0x20;
        return first >= 'a' && first <= 'z' ? in.name() : "";
    }

    private void readResults(String firstFlag) {
        String flag = firstFlag;
        while (true) {
            while (isRegisterFlag(flag)) {
                flag = word();
            }
            if (!flag.isEmpty() || (in.peek() != '%' && in.peek() != '$')) {
                throw in.error(results.isEmpty() ? "expected an instruction" : "expected a register");
            }
            results.add(operandParser.read());
            if (!in.accept(',')) {
                in.expect('=');
                return;
            }
            flag = word();
        }
    }

    private Opcode opcode(String name) {
        Opcode opcode = opcodes.get(name);
        if (opcode == null) {
            if (name.isEmpty()) {
                throw in.error("expected an opcode");
            }
            opcode = Opcode.resolve(name, instructionSet);
            opcodes.put(name, opcode);
        }
        return opcode;
    }

    /** The brace that opens a bundle is passed over if an annotation stands before it; the closing one is not. */
    private void refuseBundle(char brace) {
        if (in.peek() == brace) {
            throw in.error("bundles are not supported: give the code as it is before packets are formed");
        }
    }

    private boolean atEndOfOperands() {
        refuseBundle('{');
        return in.peek() == Cursor.END_OF_LINE || (in.peek() == ':' && in.peek(1) == ':');
    }

    /** Reads an operand with its flags, or returns false at the annotations that follow the last. */
    private boolean readOperand(boolean ofDebugInstruction) {
        int start = in.offset();
        boolean implicit = false;
        boolean defined = false;
        // Debug information may name a register whose definition has been deleted.
        boolean undefined = ofDebugInstruction;
        String word = word();
        for (; isRegisterFlag(word); word = word()) {
            implicit |= word.equals("implicit");
            defined |= word.equals("implicit-def") || word.equals("def");
            undefined |= word.equals("undef");
        }
        if (isAnnotation(word)) {
            return false;
        }
        Operand operand = word.isEmpty() && (defined || !undefined) ? operandParser.read() : operandParser.other(start);
        (defined ? implicitDefs : implicit ? implicitUses : operands).add(operand);
        return true;
    }

    private static boolean isRegisterFlag(String word) {
        return switch (word) {
            case "implicit", "implicit-def", "def", "dead", "killed", "undef" -> true;
            case "internal", "early-clobber", "debug-use", "renamable" -> true;
            default -> false;
        };
    }

    /** These are passed over: a broken promise such as {@code nuw} makes poison, which still has bits in a register. */
    private static boolean isInstructionFlag(String word) {
        return switch (word) {
            case "frame-setup", "frame-destroy", "nofpexcept", "nomerge", "unpredictable", "noconvergent" -> true;
            case "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc" -> true;
            case "nuw", "nsw", "nusw", "exact", "nneg", "disjoint", "samesign", "inbounds" -> true;
            default -> false;
        };
    }

    private static boolean isAnnotation(String word) {
        return switch (word) {
            case "debug-location", "debug-instr-number", "pre-instr-symbol", "post-instr-symbol" -> true;
            case "heap-alloc-marker", "pcsections", "mmra", "cfi-type", "deactivation-symbol" -> true;
            default -> false;
        };
    }
}
