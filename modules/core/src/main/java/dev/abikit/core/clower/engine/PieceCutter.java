package dev.abikit.core.clower.engine;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.CCValAssign;
import dev.abikit.core.cc.LocInfo;
import dev.abikit.core.cc.PartLocation;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.ctype.ByteRange;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import dev.abikit.core.util.ListBuilder;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Function;

/**
 * Says where in its location each byte of a part lies. Nothing else works that out.
 *
 * @param describedAs gives the registers by which an answer describes a register, from bit 0 upwards
 */
record PieceCutter(Abi abi, ByteOrder order, int addressSize, Function<Register, List<Register>> describedAs) {
    /** Adds the pieces for {@code size} bytes of a value, from {@code first}, that a part has at a location. */
    void cut(Placement part, PartLocation location, long first, long size, ListBuilder<Piece> pieces) {
        if (location instanceof PartLocation.ByValue copy) {
            cutCopy(copy, first, size, pieces);
            return;
        }
        CCValAssign assign = part.assign();
        boolean converted = !part.isAddress() && isReencoded(part);
        int lanes = converted || part.isAddress() ? 1 : widenedLanes(part, size);
        long width = lanes == 1
                ? assign.locationType().bytes()
                : assign.valueType().element().bytes();
        long share = size / lanes;
        // A vector that was given more elements keeps the first ones, which a big-endian machine holds at the top.
        boolean leads = order == ByteOrder.BIG_ENDIAN
                && lanes == 1
                && assign.valueType().isVector()
                && !part.isAddress();
        long below = assign.info().isUpper() || (leads && share < width) ? width - share : 0;
        Piece.Form form = converted ? Piece.Form.CONVERTED : Piece.Form.BYTES;
        int boxed = part.nanBoxedBits() / Byte.SIZE;
        for (int lane = 0; lane < lanes; lane++) {
            ByteRange bytes = new ByteRange(first + lane * share, first + (lane + 1) * share - 1);
            if (location instanceof PartLocation.InRegister in) {
                cutRegister(bytes, in.register(), lane * width + below, form, boxed, pieces);
            } else if (location instanceof PartLocation.OnStack slot) {
                long before = order == ByteOrder.BIG_ENDIAN ? width - share - below : below;
                pieces.add(new Piece(bytes, new Place.OnStack(slot.offset() + lane * width + before), form, boxed));
            }
        }
    }

    /** Where a vector's elements were widened, each has a lane to itself. Any other part has one lane. */
    private static int widenedLanes(Placement part, long size) {
        ValueType held = part.assign().valueType();
        if (part.part().origin().type() instanceof VectorType vector
                && vector.element() instanceof IntegerType element
                && held.isVector()) {
            long elementBytes = element.bits() / Byte.SIZE;
            return held.element().bytes() > elementBytes ? (int) Math.max(1, size / elementBytes) : 1;
        }
        return 1;
    }

    /** Whether the location holds something other than the value's own bytes: a wider float, or lanes that share a byte in memory. */
    boolean isReencoded(Placement part) {
        Type original = part.part().origin().type();
        Type element = original instanceof VectorType vector ? vector.element() : original;
        ValueType held = part.assign().valueType();
        if (element instanceof IntegerType integer) {
            return original instanceof VectorType && integer.bits() % Byte.SIZE != 0;
        }
        // A float that is NaN-boxed keeps its own bits.
        return part.assign().info() == LocInfo.FPEXT
                || (element instanceof FloatType format
                        && part.nanBoxedBits() == 0
                        && held.elementBits() > format.bits()
                        && abi.convertsWhenWidened(format, held));
    }

    private static void cutCopy(PartLocation.ByValue copy, long first, long size, ListBuilder<Piece> pieces) {
        long next = first;
        for (Register register : copy.registers()) {
            int width = register.bits() / Byte.SIZE;
            pieces.add(new Piece(new ByteRange(next, next + width - 1), new Place.InRegister(register, 0)));
            next += width;
        }
        if (copy.stackOffset().isPresent()) {
            ByteRange rest = new ByteRange(next, first + size - 1);
            pieces.add(new Piece(rest, new Place.OnStack(copy.stackOffset().getAsLong())));
        }
    }

    /** Adds bytes that have {@code below} bytes of the register beneath them, cut where its halves meet. */
    private void cutRegister(
            ByteRange bytes, Register register, long below, Piece.Form form, int boxed, ListBuilder<Piece> pieces) {
        boolean widened = register.widensFloats() && bytes.size() * Byte.SIZE < register.bits();
        List<Register> halves = describedAs.apply(register);
        long base = 0;
        for (int index = 0; index < halves.size(); index++) {
            Register half = halves.get(index);
            long width = ((long) half.bits() + Byte.SIZE - 1) / Byte.SIZE;
            long low = Math.max(below, base) - below;
            long high = Math.min(below + bytes.size(), base + width) - below - 1;
            if (low <= high) {
                ByteRange own = high - low + 1 == bytes.size()
                        ? bytes
                        : order == ByteOrder.BIG_ENDIAN
                                ? new ByteRange(bytes.last() - high, bytes.last() - low)
                                : new ByteRange(bytes.first() + low, bytes.first() + high);
                Place place = new Place.InRegister(half, half.firstBit() + (int) (below + low - base) * Byte.SIZE);
                pieces.add(new Piece(own, place, widened ? Piece.Form.CONVERTED : form, boxed));
            }
            base += width;
        }
    }
}
