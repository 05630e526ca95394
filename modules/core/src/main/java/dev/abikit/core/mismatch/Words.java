package dev.abikit.core.mismatch;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.DataLayout;
import java.util.List;

/** How far a front end may round a piece of an aggregate up, on one target. */
final class Words {
    final long size;
    /** Where registers have byte-wide views, front ends give a small struct an integer of just its size. */
    final boolean exact;

    Words(Abi abi) {
        // An integer that takes a pair of registers is two words.
        this.size = abi.legalTypes().integers().stream()
                .filter(integer -> abi.legalTypes().registersFor(integer).stream()
                        .noneMatch(register -> register.parts().size() > 1))
                .mapToLong(ValueType::bytes)
                .max()
                .orElse(abi.dataLayout().pointerBits() / Byte.SIZE);
        this.exact = abi.legalTypes().isLegal(ValueType.I8);
    }

    List<Span> allOf(Register register) {
        return Span.in(register, 0, Math.max(size, register.bits() / Byte.SIZE));
    }

    Span slotsOf(long offset, long bytes) {
        long start = offset - offset % size;
        return Span.onStack(start, DataLayout.alignUp(offset + bytes, size) - start);
    }
}
