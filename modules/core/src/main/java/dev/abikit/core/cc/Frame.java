package dev.abikit.core.cc;

import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.DataLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/**
 * What holds for a call as a whole. With the placements, it is all that is needed to make the call or to receive it. Offsets
 * count from the stack pointer just before the call instruction.
 *
 * @param stackSize the size of the argument area, with any reserved bytes and without rounding
 * @param stackAlignment the alignment that the stack pointer must have just before the call, or 0 if the target does
 *     not {@linkplain Abi#describe say}
 * @param stackPointer the register from which offsets count, if the target says
 * @param entryOffset how far the call instruction lowers the stack pointer. At the function's first instruction, {@code stack+0}
 *     lies this many bytes above it.
 * @param frameAddressOffset where in the argument area DWARF's canonical frame address lies
 * @param reservedStack the bytes at the start of the argument area that the caller sets aside for the function's own use
 * @param redZone the bytes below the stack pointer that a function may use without moving it
 * @param poppedBytes the bytes that the function removes from the stack as it returns, besides a return address
 * @param returnedResultAddress the register in which the function hands back the address of a result in memory
 * @param calleeAddress a register that must hold the function's own address on entry
 * @param vectorCountRegister a register in which the caller of a variadic function puts {@code vectorCount}
 * @param vectorCount how many vector registers carry arguments, if there is a {@code vectorCountRegister}
 * @param unnamedRegisters for a variadic function, the first register of each kind that is left for unnamed arguments
 * @param unnamedStackOffset for a variadic function, where the unnamed arguments that take no register begin
 * @param calleeSaved the registers that the function preserves. {@link Register#bitsWithin} tells how much it keeps of any other.
 */
public record Frame(
        CallingConv convention,
        long stackSize,
        int stackAlignment,
        Optional<Register> stackPointer,
        int entryOffset,
        int frameAddressOffset,
        int reservedStack,
        int redZone,
        long poppedBytes,
        Optional<Register> returnedResultAddress,
        Optional<Register> calleeAddress,
        Optional<Register> vectorCountRegister,
        int vectorCount,
        List<Register> unnamedRegisters,
        OptionalLong unnamedStackOffset,
        List<Register> calleeSaved) {
    /** Copies the lists. */
    public Frame {
        unnamedRegisters = List.copyOf(unnamedRegisters);
        calleeSaved = List.copyOf(calleeSaved);
    }

    /** Shows {@link Abi#describe} a call whose arguments are placed, and collects what it states. Valid only there. */
    public static final class Builder {

        private final CCState state;

        private int stackAlignment;
        private Preserved preserved;
        private long stackSize;
        private int reservedStack;
        private @Nullable Register stackPointer;
        private int entryOffset;
        private int frameAddressOffset;
        private int redZone;
        private long poppedBytes;
        private @Nullable Register returnedResultAddress;
        private @Nullable Register calleeAddress;
        private @Nullable Register vectorCountRegister;
        private int vectorCount;
        private List<Register> unnamedRegisters = List.of();
        private OptionalLong unnamedStackOffset = OptionalLong.empty();

        Builder(CCState state, Preserved preserved) {
            this.state = state;
            this.preserved = preserved;
            this.stackSize = state.stackSize();
        }

        /** The circumstances of the call. */
        public Site site() {
            return state.site();
        }

        /** What the arguments have taken. */
        public CCState arguments() {
            return state;
        }

        /** The argument that points to the result, if the result is in memory. */
        public Optional<Part> resultAddress() {
            // LLVM allows it only as the first or second argument.
            List<Part> parts = state.parts();
            for (int index = 0;
                    index < parts.size() && parts.get(index).origin().parameter() < 2;
                    index++) {
                if (parts.get(index).flags().has(ArgFlag.STRUCT_RETURN)) {
                    return Optional.of(parts.get(index));
                }
            }
            return Optional.empty();
        }

        /** The stack's alignment at every call. A slot that is aligned more strictly raises it. */
        public Builder stackAlignment(int bytes) {
            Validate.isTrue(Integer.bitCount(bytes) == 1, "an alignment is a power of two");
            stackAlignment = bytes;
            return this;
        }

        /** The stack pointer, and how many bytes the call instruction pushes. */
        public Builder stackPointer(Register register, int pushedByCall) {
            stackPointer = register;
            entryOffset = pushedByCall;
            return this;
        }

        /** See {@link Frame#frameAddressOffset()}. It is 0 unless it is given. */
        public Builder frameAddressOffset(int bytes) {
            frameAddressOffset = bytes;
            return this;
        }

        /** What this function preserves, if that is not {@linkplain Abi#calleeSaved what others do}. */
        public Builder preserving(List<Register> registers) {
            preserved = new Preserved(registers);
            return this;
        }

        /**
         * The argument area, where that is not just what the rules have handed out, as when the caller may leave out the slots of
         * arguments that are in registers.
         *
         * @param reserved the bytes at its start that are the function's to use, if they are more than the rules reserve
         */
        public Builder argumentArea(long size, int reserved) {
            stackSize = size;
            reservedStack = reserved;
            return this;
        }

        /** See {@link Frame#redZone()}. */
        public Builder redZone(int bytes) {
            redZone = bytes;
            return this;
        }

        /** See {@link Frame#poppedBytes()}. */
        public Builder popping(long bytes) {
            poppedBytes = bytes;
            return this;
        }

        /** Where the result's address comes back. It has no effect unless there is such an address. */
        public Builder returningResultAddressIn(Register register) {
            returnedResultAddress = resultAddress().isPresent() ? register : null;
            return this;
        }

        /** See {@link Frame#calleeAddress()}. */
        public Builder calleeAddressIn(Register register) {
            calleeAddress = register;
            return this;
        }

        /** See {@link Frame#vectorCount()}. */
        public Builder vectorCountIn(Register register, int count) {
            vectorCountRegister = register;
            vectorCount = count;
            return this;
        }

        /**
         * Where unnamed arguments go on from the named ones. It has no effect unless the function is variadic.
         *
         * @param slotSize the alignment of the first unnamed argument on the stack
         * @param sequences each list of registers that unnamed arguments take in order
         */
        public Builder unnamedIn(int slotSize, List<List<Register>> sequences) {
            if (site().variadic()) {
                CCState named = state.afterNamed();
                List<Register> starts = new ArrayList<>();
                for (List<Register> sequence : sequences) {
                    int start = sequence.size();
                    while (start > 0 && !named.isAllocated(sequence.get(start - 1))) {
                        start--;
                    }
                    starts.addAll(sequence.subList(start, Math.min(start + 1, sequence.size())));
                }
                unnamedRegisters = List.copyOf(starts);
                unnamedStackOffset = OptionalLong.of(DataLayout.alignUp(named.stackSize(), slotSize));
            }
            return this;
        }

        List<Register> preserved() {
            return preserved.registers();
        }

        Frame build(int reservedByRules, List<Placement> results) {
            int alignment = stackAlignment == 0 ? 0 : (int) Math.max(stackAlignment, state.stackAlignment());
            return new Frame(
                    site().convention(),
                    stackSize,
                    alignment,
                    Optional.ofNullable(stackPointer),
                    entryOffset,
                    frameAddressOffset,
                    Math.max(reservedStack, reservedByRules),
                    redZone,
                    poppedBytes,
                    Optional.ofNullable(returnedResultAddress),
                    Optional.ofNullable(calleeAddress),
                    Optional.ofNullable(vectorCountRegister),
                    vectorCount,
                    unnamedRegisters,
                    unnamedStackOffset.isPresent() && unnamedStackOffset.getAsLong() < reservedStack
                            ? OptionalLong.of(reservedStack)
                            : unnamedStackOffset,
                    preservedBeside(results));
        }

        /** A register that carries the result is not preserved, whatever the convention says. */
        private List<Register> preservedBeside(List<Placement> results) {
            Preserved kept = returnedResultAddress == null ? preserved : preserved.without(returnedResultAddress);
            for (int index = 0; index < results.size(); index++) {
                if (results.get(index).location() instanceof PartLocation.InRegister in) {
                    kept = kept.without(in.register());
                }
            }
            return kept.registers();
        }
    }
}
