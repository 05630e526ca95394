package dev.abikit.cli.bits;

import dev.abikit.core.bits.BitRun;
import dev.abikit.core.bits.BitValue;
import dev.abikit.core.bits.RegisterCell;
import dev.abikit.core.machine.MachineFunction;
import dev.abikit.core.machine.VirtualRegister;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * A cell drawn with a character for each bit, the highest first. A letter stands for a register that bits are copied
 * from, and its capital for one bit repeated: {@code AAAAAAAA aaaaaaaa} with {@code a = %1[7]*8 %1[7:0]}.
 */
final class Picture {
    static final int ROW_BITS = 32;

    /** The characters in a row: its bits, with a space between bytes. */
    static final int ROW_WIDTH = ROW_BITS + ROW_BITS / Byte.SIZE - 1;

    private static final int LETTERS = 26;
    private static final String BLANK_ROW = " ".repeat(ROW_WIDTH);

    private final RegisterCell cell;
    private final List<BitRun> runs;
    private final List<VirtualRegister> registers;
    private final List<VirtualRegister> sources = new ArrayList<>();

    Picture(RegisterCell cell, MachineFunction function) {
        this.cell = cell;
        this.runs = cell.runs();
        this.registers = function.registers();
        for (int i = runs.size() - 1; i >= 0; i--) {
            if (runs.get(i).first() instanceof BitValue.Copy copy && !sources.contains(sourceOf(copy))) {
                sources.add(sourceOf(copy));
            }
        }
    }

    static void drawBlankRow(Ink.Page page) {
        page.in(Ink.PLAIN).append(BLANK_ROW);
    }

    /** A vector is too wide to draw: its one row gives its width, and the legend all of its runs. */
    private boolean isDrawn() {
        return cell.width() <= Long.SIZE;
    }

    int rows() {
        return isDrawn() ? (cell.width() + ROW_BITS - 1) / ROW_BITS : 1;
    }

    /** Draws a row, flush right. Row 0 has the lowest bits. */
    void drawRow(int row, Ink.Page page) {
        if (!isDrawn()) {
            page.in(Ink.FAINT).append(StringUtils.leftPad("(" + cell.width() + " bits)", ROW_WIDTH));
            return;
        }
        int low = row * ROW_BITS;
        int count = Math.min(ROW_BITS, cell.width() - low);
        char[] characters = new char[ROW_WIDTH];
        Arrays.fill(characters, ' ');
        int drawn = 0;
        for (int i = runs.size() - 1; i >= 0; i--) {
            BitRun run = runs.get(i);
            int from = Math.max(run.start() - low, 0);
            int to = Math.min(run.start() + run.length() - low, count);
            if (from < to) {
                char symbol = symbol(run);
                for (int bit = from; bit < to; bit++) {
                    characters[column(bit)] = symbol;
                }
                page.in(ink(run.first())).append(characters, drawn, column(from) + 1 - drawn);
                drawn = column(from) + 1;
            }
        }
    }

    private static int column(int bit) {
        return ROW_WIDTH - 1 - bit - bit / Byte.SIZE;
    }

    private char symbol(BitRun run) {
        if (run.first() instanceof BitValue.Copy copy) {
            return (char) ((run.repeated() ? 'A' : 'a') + sources.indexOf(sourceOf(copy)) % LETTERS);
        }
        return run.first() == BitValue.Constant.ZERO ? '0' : run.first() == BitValue.Constant.ONE ? '1' : '.';
    }

    private static Ink ink(BitValue value) {
        if (value instanceof BitValue.Constant) {
            return value == BitValue.Constant.ZERO ? Ink.ZERO : Ink.ONE;
        }
        return value instanceof BitValue.Copy ? Ink.COPY : Ink.FAINT;
    }

    /** Adds, as a comment, the value of a constant or what the letters stand for. */
    void drawLegend(Ink.Page page) {
        if (cell.isConstant() && isDrawn()) {
            page.in(Ink.FAINT).append("  ; ").append(Masks.describe(cell));
        } else if (!isDrawn() && (runs.size() > 1 || runs.get(0).first() != BitValue.Unknown.UNKNOWN)) {
            StringBuilder text = page.in(Ink.FAINT).append("  ;");
            for (int i = runs.size() - 1; i >= 0; i--) {
                describe(runs.get(i), text.append(' '));
            }
        } else {
            for (int i = 0; i < sources.size(); i++) {
                explainLetter(i, page.in(Ink.FAINT).append(i == 0 ? "  ; " : ", "));
            }
        }
    }

    private void explainLetter(int letter, StringBuilder text) {
        text.append((char) ('a' + letter % LETTERS)).append(" =");
        for (int i = runs.size() - 1; i >= 0; i--) {
            if (runs.get(i).first() instanceof BitValue.Copy copy
                    && sourceOf(copy).equals(sources.get(letter))) {
                describe(runs.get(i), text.append(' '));
            }
        }
    }

    private void describe(BitRun run, StringBuilder text) {
        if (!(run.first() instanceof BitValue.Copy copy)) {
            text.append(run.first() instanceof BitValue.Constant ? symbol(run) : '?');
            text.append('*').append(run.length());
            return;
        }
        VirtualRegister source = sourceOf(copy);
        text.append(source.name());
        if (run.repeated()) {
            text.append('[').append(copy.bit()).append("]*").append(run.length());
        } else if (run.length() == 1) {
            text.append('[').append(copy.bit()).append(']');
        } else if (run.length() < source.width()) {
            text.append('[')
                    .append(copy.bit() + run.length() - 1)
                    .append(':')
                    .append(copy.bit())
                    .append(']');
        }
    }

    private VirtualRegister sourceOf(BitValue.Copy copy) {
        return registers.get(copy.register());
    }
}
