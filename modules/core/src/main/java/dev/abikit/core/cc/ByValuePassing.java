package dev.abikit.core.cc;

import dev.abikit.core.machine.Register;
import dev.abikit.core.type.DataLayout;
import java.util.List;
import java.util.OptionalLong;
import org.apache.commons.lang3.Validate;

/** How a convention copies a {@code byval} argument: onto the stack, perhaps with its leading words in registers. */
public final class ByValuePassing {
    private final int minimumSize;
    private final int slotAlignment;
    private final List<Register> registers;
    private final List<Register> shadows;

    private ByValuePassing(int minimumSize, int slotAlignment, List<Register> registers, List<Register> shadows) {
        Validate.isTrue(Integer.bitCount(slotAlignment) == 1, "an alignment is a power of two");
        Validate.isTrue(shadows.isEmpty() || shadows.size() == registers.size(), "each register needs one shadow");
        this.minimumSize = minimumSize;
        this.slotAlignment = slotAlignment;
        this.registers = List.copyOf(registers);
        this.shadows = List.copyOf(shadows);
    }

    /** The copy takes at least {@code minimumSize} bytes, and its start and size are multiples of {@code slotAlignment}. */
    public static ByValuePassing onStack(int minimumSize, int slotAlignment) {
        return new ByValuePassing(minimumSize, slotAlignment, List.of(), List.of());
    }

    /**
     * The same, with the leading words in the registers of this list that follow the last one in use. A copy that is
     * aligned more strictly than a register starts at an even position.
     *
     * @param shadowed the register that each one uses up, or an empty list
     */
    public ByValuePassing leadingWordsIn(List<Register> words, List<Register> shadowed) {
        return new ByValuePassing(minimumSize, slotAlignment, words, shadowed);
    }

    /** Takes the registers and the stack for one copy. */
    public Location.ByValue allocate(ArgFlags flags, CCState state) {
        long alignment = Math.max(flags.alignment(), slotAlignment);
        int first = state.firstUnallocated(registers);
        if (first % 2 == 1
                && first < registers.size()
                && alignment > registers.get(first).bits() / 8) {
            state.skip(registers.get(first));
            takeShadow(first++, state);
        }
        long size = Math.max(flags.byValueSize(), minimumSize);
        long inRegisters = 0;
        int end = first;
        for (; end < registers.size() && inRegisters < size; end++) {
            state.allocate(registers.get(end));
            takeShadow(end, state);
            inRegisters += registers.get(end).bits() / 8;
        }
        long offset =
                state.allocateStack(DataLayout.alignUp(Math.max(0, size - inRegisters), slotAlignment), alignment);
        OptionalLong rest = flags.byValueSize() > inRegisters ? OptionalLong.of(offset) : OptionalLong.empty();
        return new Location.ByValue(flags.byValueSize(), registers.subList(first, end), rest);
    }

    private void takeShadow(int position, CCState state) {
        if (!shadows.isEmpty()) {
            state.shadow(shadows.get(position));
        }
    }
}
