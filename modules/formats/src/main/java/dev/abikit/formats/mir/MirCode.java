package dev.abikit.formats.mir;

import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.machine.MachineBlock;
import dev.abikit.core.machine.MachineFunction;
import dev.abikit.core.machine.MachineInstr;
import dev.abikit.formats.source.Source;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A machine function that was read from MIR, with the place of each instruction in the file. */
public final class MirCode {
    private final MachineFunction function;
    private final Source source;
    private final DebugInfo debugInfo;
    private final int[] offsets;
    private final int[] lines;
    private final Map<MachineBlock, Integer> labelLines;

    MirCode(
            MachineFunction function,
            Source source,
            DebugInfo debugInfo,
            int[] offsets,
            int[] lines,
            Map<MachineBlock, Integer> labelLines) {
        this.function = function;
        this.source = source;
        this.debugInfo = debugInfo;
        this.offsets = offsets;
        this.lines = lines;
        this.labelLines = labelLines;
    }

    /** The function. */
    public MachineFunction function() {
        return function;
    }

    /** The line of the file, counted from 1, on which an instruction of the function stands. */
    public int line(MachineInstr instruction) {
        return lines[instruction.index()];
    }

    /** The line of the file on which the label of a block of the function stands. */
    public int line(MachineBlock block) {
        return Objects.requireNonNull(labelLines.get(block), "the block belongs to another function");
    }

    /** Where in the source code an instruction of the function comes from, if the file has debug information on it. */
    public Optional<SourceLocation> sourceLocation(MachineInstr instruction) {
        Cursor in = new Cursor(source, offsets[instruction.index()], source.bytes().length, line(instruction));
        return in.skipPast("debug-location ") ? debugInfo.locationAt(in.offset()) : Optional.empty();
    }

    /** A message about an instruction of the function. */
    public Diagnostic diagnosticAt(MachineInstr instruction, String message) {
        return source.diagnosticAt(offsets[instruction.index()], message);
    }
}
