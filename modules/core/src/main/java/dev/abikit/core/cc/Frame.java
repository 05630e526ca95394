package dev.abikit.core.cc;

import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterSet;
import dev.abikit.core.type.DataLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/**
 * What holds for a call as a whole. With the placements, it is all that is needed to make the call or to receive it.
 * Offsets count from the stack pointer just before the call instruction. Immutable.
 */
public final class Frame {
    private final Builder facts;

    private Frame(Builder facts) {
        this.facts = facts;
    }

    /** The convention of the call. */
    public CallingConv convention() {
        return facts.state.site().convention();
    }

    /** The alignment that the stack pointer must have just before the call. */
    public int stackAlignment() {
        return (int) Math.max(facts.stackAlignment, facts.slotAlignment);
    }

    /** The bytes at the start of the argument area that the caller sets aside for the function's own use. */
    public int reservedStack() {
        return facts.reservedStack;
    }

    /** The bytes below the stack pointer that a function may use without moving it. */
    public int redZone() {
        return facts.redZone;
    }

    /** The bytes that the function removes from the stack as it returns, besides a return address. */
    public long poppedBytes() {
        return facts.poppedBytes;
    }

    /** The register in which the function hands the result's address back, if the result is in memory and it does. */
    public Optional<Register> returnedResultAddress() {
        return Optional.ofNullable(facts.returnedResultAddress);
    }

    /** A register that must hold the function's own address on entry. */
    public Optional<Register> calleeAddress() {
        return Optional.ofNullable(facts.calleeAddress);
    }

    /** A register in which the caller of a variadic function puts {@link #vectorCount}. */
    public Optional<Register> vectorCountRegister() {
        return Optional.ofNullable(facts.vectorCountRegister);
    }

    /** How many vector registers carry arguments, if there is a {@link #vectorCountRegister}. */
    public int vectorCount() {
        return facts.vectorCount;
    }

    /** For a variadic function, the first register of each kind that is left for unnamed arguments. */
    public List<Register> unnamedRegisters() {
        return facts.unnamedRegisters;
    }

    /** For a variadic function, where the unnamed arguments that take no register begin. */
    public OptionalLong unnamedStackOffset() {
        return facts.unnamedStackOffset;
    }

    /** The registers that the function preserves. {@link Register#bitsWithin} tells how much of any other it keeps. */
    public List<Register> calleeSaved() {
        RegisterSet written = new RegisterSet();
        for (Placement result : facts.results) {
            result.location().registers().forEach(written::add);
        }
        returnedResultAddress().ifPresent(written::add);
        List<Register> saved =
                new ArrayList<>(facts.preserved == null ? facts.abi.calleeSaved(convention()) : facts.preserved);
        saved.removeIf(written::overlaps);
        return List.copyOf(saved);
    }

    /** Shows {@link Abi#describe} a call whose arguments are placed, and collects what it states. Valid only there. */
    public static final class Builder {
        private final Abi abi;
        private final CCState state;
        private final List<Placement> results;
        private final int reservedStack;
        private final long slotAlignment;
        private int stackAlignment;
        private @Nullable List<Register> preserved;
        private int redZone;
        private long poppedBytes;
        private @Nullable Register returnedResultAddress;
        private @Nullable Register calleeAddress;
        private @Nullable Register vectorCountRegister;
        private int vectorCount;
        private List<Register> unnamedRegisters = List.of();
        private OptionalLong unnamedStackOffset = OptionalLong.empty();

        Builder(Abi abi, CCState state, List<Placement> results, int reservedStack) {
            this.results = results;
            this.abi = abi;
            this.state = state;
            this.reservedStack = reservedStack;
            this.slotAlignment = state.stackAlignment();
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
            Part[] parts = state.partArray();
            for (int index = 0; index < parts.length && parts[index].origin().parameter() < 2; index++) {
                if (parts[index].flags().has(ArgFlag.STRUCT_RETURN)) {
                    return Optional.of(parts[index]);
                }
            }
            return Optional.empty();
        }

        /** What every call needs. A slot that is aligned more strictly raises it. Without this, there is no frame. */
        public Builder stackAlignment(int bytes) {
            Validate.isTrue(Integer.bitCount(bytes) == 1, "an alignment is a power of two");
            stackAlignment = bytes;
            return this;
        }

        /** What this function preserves, if that is not {@linkplain Abi#calleeSaved(CallingConv) its convention's}. */
        public Builder preserving(List<Register> registers) {
            preserved = List.copyOf(registers);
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

        @Nullable
        Frame build() {
            return stackAlignment == 0 ? null : new Frame(this);
        }
    }
}
