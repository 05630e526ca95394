package dev.abikit.core.clower;

import dev.abikit.core.cc.CCValAssign;
import dev.abikit.core.cc.LocInfo;
import dev.abikit.core.cc.Location;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.ctype.ByteRange;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import java.util.List;

/** Says where in its location each byte of a placement lies. */
record PieceCutter(CLowering lowering, boolean bigEndian) {
    /** Adds the pieces for {@code size} bytes of a value, from {@code first}, that a placement has at a location. */
    void cut(Placement part, Location location, long first, long size, ShortList<Piece> pieces) {
        if (location instanceof Location.ByValue copy) {
            cutCopy(copy, first, size, pieces);
            return;
        }
        CCValAssign assign = part.assign();
        Type original = part.part().origin().type();
        if (isReencoded(original, assign)) {
            throw new UnsupportedException("a value of type " + original + " is converted on its way");
        }
        int lanes = 1;
        if (original instanceof VectorType vector
                && vector.element() instanceof IntegerType element
                && assign.valueType().isVector()
                && !part.isAddress()) {
            // Where a vector's elements were widened, each has a lane to itself.
            long elementBytes = Math.max(1, element.bits() / Byte.SIZE);
            lanes = assign.valueType().element().bytes() > elementBytes ? (int) (size / elementBytes) : 1;
        }
        long width = lanes == 1
                ? assign.locationType().bytes()
                : assign.valueType().element().bytes();
        long share = size / lanes;
        long below = assign.info().isUpper() ? width - share : 0;
        for (int lane = 0; lane < lanes; lane++) {
            ByteRange bytes = new ByteRange(first + lane * share, first + (lane + 1) * share - 1);
            if (location instanceof Location.InRegister in) {
                cutRegister(bytes, in.register(), lane * width + below, pieces);
            } else if (location instanceof Location.OnStack slot) {
                long before = bigEndian ? width - share - below : below;
                pieces.append(new Piece(bytes, new Place.OnStack(slot.offset() + lane * width + before)));
            }
        }
    }

    private static void cutCopy(Location.ByValue copy, long first, long size, ShortList<Piece> pieces) {
        long next = first;
        for (Register register : copy.registers()) {
            int width = register.bits() / Byte.SIZE;
            pieces.append(new Piece(new ByteRange(next, next + width - 1), new Place.InRegister(register, 0)));
            next += width;
        }
        if (copy.stackOffset().isPresent()) {
            ByteRange rest = new ByteRange(next, first + size - 1);
            pieces.append(new Piece(rest, new Place.OnStack(copy.stackOffset().getAsLong())));
        }
    }

    /** Whether the location holds something other than the value's own bits, such as a wider float. */
    private static boolean isReencoded(Type original, CCValAssign assign) {
        Type element = original instanceof VectorType vector ? vector.element() : original;
        ValueType held = assign.valueType();
        return assign.info() == LocInfo.FPEXT
                || (element instanceof FloatType format && !held.isInteger() && held.elementBits() > format.bits());
    }

    /** Adds bytes that have {@code below} bytes of the register beneath them, cut where its halves meet. */
    private void cutRegister(ByteRange bytes, Register register, long below, ShortList<Piece> pieces) {
        List<Register> halves = lowering.describedAs(register);
        long base = 0;
        for (int index = 0; index < halves.size(); index++) {
            Register half = halves.get(index);
            long width = half.bits() / Byte.SIZE;
            long low = Math.max(below, base) - below;
            long high = Math.min(below + bytes.size(), base + width) - below - 1;
            if (low <= high) {
                ByteRange own = bigEndian
                        ? new ByteRange(bytes.last() - high, bytes.last() - low)
                        : new ByteRange(bytes.first() + low, bytes.first() + high);
                pieces.append(new Piece(own, new Place.InRegister(half, (int) (below + low - base) * Byte.SIZE)));
            }
            base += width;
        }
    }
}
