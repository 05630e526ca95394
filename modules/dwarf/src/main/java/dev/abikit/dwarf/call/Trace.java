package dev.abikit.dwarf.call;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.clower.Place;
import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Follows values through a function's first instructions, up to a branch or to one that the target does not decode. Addresses on
 * the stack are offsets into the argument area, so those of the function's own frame are negative.
 */
final class Trace implements Moves {
    private static final int MOST_MOVES = 512;

    /** What a register or a slot holds. Null stands for anything else. */
    sealed interface Value {}

    record Address(long offset) implements Value {}

    record Constant(long value) implements Value {}

    /**
     * What the caller put in a place.
     *
     * @param isBehind whether it is rather something that was loaded through that
     */
    record Received(Place place, boolean isBehind) implements Value {}

    /** @param start the offset of the instruction */
    private record Write(
            int start, Register register, @Nullable Value value) {}

    private record Slot(int size, @Nullable Value value) {}

    private final Frame frame;
    private final List<Register> reserved;
    private final List<Write> writes = new ArrayList<>();
    private final TreeMap<Long, Slot> slots = new TreeMap<>();
    private final TreeMap<Long, Received> firstStores = new TreeMap<>();
    private final Set<Place> used = new LinkedHashSet<>();
    private final List<Integer> starts = new ArrayList<>();
    private int start;
    private int moves;
    private int bodyStart = -1;
    private boolean hasLeft;

    /** @param isCompact whether the symbol's lowest bit is set */
    Trace(Abi abi, Frame frame, ByteBuffer code, boolean isCompact) {
        this.frame = frame;
        this.reserved = abi.reserved();
        frame.stackPointer()
                .ifPresent(pointer -> writes.add(new Write(-1, pointer, new Address(-frame.entryOffset()))));
        ByteBuffer rest = code.duplicate().order(code.order());
        try {
            do {
                start = rest.position();
                starts.add(start);
            } while (++moves < MOST_MOVES && rest.hasRemaining() && abi.decode(rest, isCompact, this));
        } catch (BufferUnderflowException | IndexOutOfBoundsException cut) {
            // The symbol ends within an instruction, which is left out like any that is not decoded.
        }
    }

    /** The work that it took, in the steps of the file's budget. */
    long cost() {
        return 2L * moves;
    }

    /** The offset of the last instruction that was reached. */
    int end() {
        return start;
    }

    /** The offset of the last instruction that was reached before an offset. */
    int lastBefore(long offset) {
        int index = starts.size() - 1;
        while (index > 0 && starts.get(index) >= offset) {
            index--;
        }
        return starts.get(index);
    }

    /** What a register holds before the instruction at an offset. */
    @Nullable
    Value valueOf(Register register, int at) {
        Write write = lastWrite(register, at);
        if (write == null) {
            return new Received(new Place.InRegister(register, 0), false);
        }
        boolean isSame = write.register().equals(register)
                || (register.dwarfNumber().isPresent()
                        && register.dwarfNumber().equals(write.register().dwarfNumber()));
        return isSame ? write.value() : null;
    }

    /** Whether an instruction before an offset has changed a register. */
    boolean hasChanged(Register register, int at) {
        return lastWrite(register, at) != null;
    }

    /** What a register holds once the prologue has run, which it has when an argument is first stored in the frame. */
    @Nullable
    Value valueInBody(Register register) {
        return bodyStart < 0 ? null : valueOf(register, bodyStart);
    }

    /** The arguments that were the first things to be stored in a range of the stack, by address. */
    SortedMap<Long, Received> firstStores(long from, long to) {
        return firstStores.subMap(from, Math.max(from, to));
    }

    /** The places whose contents at entry the code stores, loads or takes for an address, besides the registers that it saves. */
    Set<Place> used() {
        return used;
    }

    /** Whether the function returns and has not touched a register. */
    boolean returnsWithout(Register register) {
        return hasLeft && lastWrite(register, Integer.MAX_VALUE) == null;
    }

    @Override
    public void add(Register to, Register from, long constant) {
        Value value = current(from);
        write(
                to,
                value instanceof Address address
                        ? new Address(address.offset() + constant)
                        : constant == 0 ? value : null);
    }

    @Override
    public void set(Register to, long constant) {
        write(to, new Constant(constant));
    }

    @Override
    public OptionalLong constantIn(Register register) {
        return current(register) instanceof Constant constant
                ? OptionalLong.of(constant.value())
                : OptionalLong.empty();
    }

    @Override
    public void load(Register to, Register base, long offset, int size) {
        Value pointer = use(current(base));
        Value value = null;
        if (pointer instanceof Address address) {
            value = contentOf(address.offset() + offset, size);
        } else if (pointer instanceof Received received && !received.isBehind()) {
            value = new Received(received.place(), true);
        }
        write(to, value instanceof Received received && received.place() instanceof Place.OnStack ? use(value) : value);
    }

    @Override
    public void store(Register from, Register base, long offset, int size) {
        fill(base, offset, size, use(current(from)));
    }

    @Override
    public void clobber(Register register) {
        write(register, null);
    }

    @Override
    public void clobber(Register base, long offset, int size) {
        fill(base, offset, size, null);
    }

    @Override
    public void leave() {
        hasLeft = true;
    }

    private @Nullable Value contentOf(long address, int size) {
        Slot slot = slots.get(address);
        if (slot != null) {
            return size <= slot.size() ? slot.value() : null;
        }
        return address < 0 || isWritten(address, size) ? null : new Received(new Place.OnStack(address), false);
    }

    private void fill(Register base, long offset, int size, @Nullable Value value) {
        moves++;
        if (!(use(current(base)) instanceof Address pointer)) {
            return;
        }
        long address = pointer.offset() + offset;
        if (value instanceof Received received && !isWritten(address, size)) {
            firstStores.put(address, received);
            if (bodyStart < 0 && address < frame.reservedStack() && !isSaved(received.place())) {
                bodyStart = start;
            }
        }
        // What remains of a slot that is partly overwritten stays on record, with no value.
        long from = address;
        long to = address + size;
        for (Map.Entry<Long, Slot> old = slots.lowerEntry(to);
                old != null && old.getKey() + old.getValue().size() > from;
                old = slots.lowerEntry(to)) {
            slots.remove(old.getKey());
            from = Math.min(from, old.getKey());
            to = Math.max(to, old.getKey() + old.getValue().size());
        }
        slots.put(from, new Slot((int) (to - from), to - from == size ? value : null));
    }

    private boolean isWritten(long address, int size) {
        Map.Entry<Long, Slot> last = slots.lowerEntry(address + size);
        return last != null && last.getKey() + last.getValue().size() > address;
    }

    private @Nullable Value use(@Nullable Value value) {
        if (value instanceof Received received && !isSaved(received.place())) {
            used.add(received.place());
        }
        return value;
    }

    private boolean isSaved(Place place) {
        return place instanceof Place.InRegister in
                && (in.register().bitsWithin(frame.calleeSaved()) > 0
                        || in.register().bitsWithin(reserved) > 0);
    }

    private @Nullable Value current(Register register) {
        return valueOf(register, Integer.MAX_VALUE);
    }

    private void write(Register register, @Nullable Value value) {
        moves++;
        writes.add(new Write(start, register, value));
    }

    private @Nullable Write lastWrite(Register register, int before) {
        for (int index = writes.size() - 1; index >= 0; index--) {
            Write write = writes.get(index);
            if (write.start() < before && write.register().overlaps(register)) {
                return write;
            }
        }
        return null;
    }
}
