package org.example.app;

import dev.abikit.core.cc.Frame;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.Extension;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.machine.Register;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.c.CReader;
import dev.abikit.spi.Targets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Prints x86-64 assembly for {@code void call_NAME(void **arguments, void *result)}, which calls the last function that
 * each argument of the program declares. It knows instructions, and has all of the ABI from abikit. It saves the few
 * registers that it works with, builds every argument register in memory, and loads them just before the call.
 */
public final class CallStub {
    private static final int SLOT = 64;

    private final StringBuilder code = new StringBuilder();
    private final Map<Register, Long> staged = new LinkedHashMap<>();
    private long frameSize;

    public static void main(String[] prototypes) {
        CPlacer placer = Targets.load().placer(TargetSpec.of("x86_64-linux-gnu"));
        CPlacement stub = CReader.place("void stub(void **arguments, void *result);", placer);
        for (String prototype : prototypes) {
            System.out.print(new CallStub().write(stub, CReader.place(prototype, placer)));
        }
    }

    private String write(CPlacement stub, CPlacement call) {
        Frame frame = call.frame().orElseThrow();
        // Registers that the function preserves carry none of its values, and survive the call.
        List<String> kept = frame.calleeSaved().stream()
                .filter(register -> register.kind() == Register.Kind.GENERAL)
                .map(register -> "%" + register.abiName())
                .toList();
        String base = kept.get(0),
                arguments = kept.get(1),
                result = kept.get(2),
                from = kept.get(3),
                temporary = kept.get(4);
        frameSize = call.stackSize();

        for (int index = 0; index < call.arguments().size(); index++) {
            ValuePlacement value = call.arguments().get(index);
            emit("mov %d(%s), %s", 8 * index, arguments, from);
            if (value.isIndirect()) {
                long copy = allocate(value.type().size(), value.memoryAlignment());
                copy(0, from, copy, "%rsp", value.type().size(), temporary);
                emit(
                        "lea %1$d(%%rsp), %2$s; mov %2$s, %3$d(%%rsp)",
                        copy, temporary, home(value.pieces().get(0)));
                continue;
            }
            for (List<Piece> pieces : List.of(value.pieces(), value.secondCopies())) {
                pieces.forEach(piece -> copy(
                        piece.bytes().first(),
                        from,
                        home(piece),
                        "%rsp",
                        piece.bytes().size(),
                        temporary));
            }
            for (long at = value.type().size(); at < value.extendedSize(); at++) {
                emit(
                        value.extension() == Extension.SIGN
                                ? "movsbq %1$d(%2$s), %3$s; sar $8, %3$s"
                                : "xor %3$s, %3$s",
                        value.type().size() - 1,
                        from,
                        temporary);
                storeByte(temporary, home(value.pieces().get(0)) + at, "%rsp");
            }
        }
        List<Piece> returned = call.result().map(ValuePlacement::pieces).orElse(List.of());
        if (call.result().filter(ValuePlacement::isIndirect).isPresent()) {
            emit("mov %s, %d(%%rsp)", result, home(returned.get(0)));
            returned = List.of();
        }
        staged.forEach((register, slot) -> emit("%s %d(%%rsp), %%%s", move(register), slot, register.abiName()));
        frame.vectorCountRegister().ifPresent(count -> emit("mov $%d, %%%s", frame.vectorCount(), count.abiName()));
        emit("call %s; sub $%d, %%rsp", call.symbol(), frame.poppedBytes());
        for (Piece piece : returned) {
            Register register = ((Place.InRegister) piece.place()).register();
            long home = home(piece);
            if (register.kind() == Register.Kind.FLOAT_STACK) {
                emit(
                        "fstp%s %d(%%rsp)",
                        piece.bytes().size() == 4 ? "s" : piece.bytes().size() == 8 ? "l" : "t", home);
            } else {
                emit("%s %%%s, %d(%%rsp)", move(register), register.abiName(), staged.get(register));
            }
            copy(home, "%rsp", piece.bytes().first(), result, piece.bytes().size(), temporary);
        }

        String body = code.toString();
        code.setLength(0);
        emit(".globl call_%1$s; call_%1$s:", call.name());
        kept.forEach(register -> emit("push %s", register));
        emit("mov %%%s, %s; mov %%%s, %s", registerOf(stub, 0), arguments, registerOf(stub, 1), result);
        emit("mov %%rsp, %s; sub $%d, %%rsp; and $-%d, %%rsp", base, frameSize, Math.max(SLOT, frame.stackAlignment()));
        code.append(body);
        emit("mov %s, %%rsp", base);
        for (int index = kept.size() - 1; index >= 0; index--) {
            emit("pop %s", kept.get(index));
        }
        return code + "ret\n";
    }

    /** Where a piece's bytes are, above the stack pointer: in the argument area, or in the image of a register. */
    private long home(Piece piece) {
        if (piece.place() instanceof Place.InRegister in) {
            return staged.computeIfAbsent(in.register(), register -> allocate(SLOT, SLOT)) + in.bit() / 8;
        }
        return ((Place.OnStack) piece.place()).offset();
    }

    private long allocate(long size, long alignment) {
        long offset = (frameSize + alignment - 1) / alignment * alignment;
        frameSize = offset + size;
        return offset;
    }

    private void copy(long fromOffset, String from, long toOffset, String to, long size, String temporary) {
        for (long at = 0; at < size; at++) {
            emit("movzbq %d(%s), %s", fromOffset + at, from, temporary);
            storeByte(temporary, toOffset + at, to);
        }
    }

    private void storeByte(String register, long offset, String base) {
        String low = register.matches("%r\\d+")
                ? register + "b"
                : "%" + register.substring(2).replace("x", "") + "l";
        emit("mov %s, %d(%s)", low, offset, base);
    }

    private static String move(Register register) {
        return register.kind() == Register.Kind.GENERAL ? "mov" : register.bits() > 128 ? "vmovups" : "movups";
    }

    private static String registerOf(CPlacement stub, int argument) {
        return ((Place.InRegister)
                        stub.arguments().get(argument).pieces().get(0).place())
                .register()
                .abiName();
    }

    private void emit(String format, Object... operands) {
        code.append(format.formatted(operands)).append('\n');
    }
}
