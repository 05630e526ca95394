package dev.abikit.core.clower;

import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.CCValAssign;
import dev.abikit.core.cc.LocInfo;
import dev.abikit.core.cc.Location;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.cc.Step;
import dev.abikit.core.ctype.ByteRange;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Walks an assignment beside the carriers that it was made for, and finds the bytes in each location. */
final class ByteMapper {
    private final Deque<Placement> arguments;
    private final Deque<Placement> results;
    private final boolean resultDemoted;
    private final CLowering lowering;
    private final DataModel model;

    ByteMapper(Assignment assignment, CLowering lowering, DataModel model) {
        this.arguments = new ArrayDeque<>(assignment.arguments());
        this.results = new ArrayDeque<>(assignment.results());
        this.resultDemoted = assignment.hasHiddenPointer();
        this.lowering = lowering;
        this.model = model;
    }

    /** Comes before the arguments, as a hidden pointer does. */
    ValuePlacement result(CType type, Passing passing) {
        if (resultDemoted) {
            return nextArgument(type, Passing.byAddress("the result does not fit the result registers", model));
        }
        return map(type, passing, passing.indirect() ? arguments : results);
    }

    ValuePlacement nextArgument(CType type, Passing passing) {
        return map(type, passing, arguments);
    }

    private ValuePlacement map(CType type, Passing passing, Deque<Placement> remaining) {
        List<Piece> pieces = new ArrayList<>();
        List<Place> skipped = new ArrayList<>();
        List<Placement> parts = new ArrayList<>();
        for (Carrier carrier : passing.carriers()) {
            List<Placement> own = takeOneCarrier(remaining);
            for (int index = 0; index < own.size(); index++) {
                Placement part = own.get(index);
                for (Step step : part.steps()) {
                    for (Register register : step.skipped()) {
                        skipped.add(new Place.InRegister(register, 0));
                    }
                }
                if (carrier.size() == 0) {
                    skipped.add(start(part.location()));
                } else if (part.location() instanceof Location.ByValue copy) {
                    addCopy(carrier, copy, pieces);
                } else {
                    long share = carrier.size() / own.size();
                    addPart(part, carrier, carrier.offset() + index * share, share, pieces);
                }
            }
            if (carrier.size() > 0) {
                parts.addAll(own);
            }
        }
        return new ValuePlacement(type, passing, model, pieces, skipped, parts);
    }

    private static List<Placement> takeOneCarrier(Deque<Placement> remaining) {
        Part.Origin origin = remaining.element().part().origin();
        List<Placement> own = new ArrayList<>();
        while (!remaining.isEmpty()
                && remaining.element().parameter() == origin.parameter()
                && remaining.element().part().origin().offset() == origin.offset()) {
            own.add(remaining.remove());
        }
        return own;
    }

    private static Place start(Location location) {
        return location.registers().isEmpty()
                ? new Place.OnStack(location.stackOffset().orElseThrow())
                : new Place.InRegister(location.registers().get(0), 0);
    }

    private static void addCopy(Carrier carrier, Location.ByValue copy, List<Piece> pieces) {
        long next = carrier.offset();
        for (Register register : copy.registers()) {
            int width = register.bits() / Byte.SIZE;
            pieces.add(new Piece(new ByteRange(next, next + width - 1), new Place.InRegister(register, 0)));
            next += width;
        }
        if (copy.stackOffset().isPresent()) {
            ByteRange rest = new ByteRange(next, carrier.offset() + carrier.size() - 1);
            pieces.add(new Piece(rest, new Place.OnStack(copy.stackOffset().getAsLong())));
        }
    }

    private void addPart(Placement part, Carrier carrier, long first, long size, List<Piece> pieces) {
        CCValAssign assign = part.assign();
        Type original = carrier.type();
        if (isReencoded(original, assign)) {
            throw new UnsupportedException("a value of type " + original + " is converted on its way");
        }
        int lanes = 1;
        if (original instanceof VectorType vector && assign.valueType().isVector()) {
            // Where a vector's elements were widened, each has a lane to itself.
            long elementBytes = carrier.size() / vector.count();
            lanes = assign.valueType().element().bytes() > elementBytes ? (int) (size / elementBytes) : 1;
        }
        long width = lanes == 1
                ? assign.locationType().bytes()
                : assign.valueType().element().bytes();
        long share = size / lanes;
        long below = assign.info().isUpper() ? width - share : 0;
        for (int lane = 0; lane < lanes; lane++) {
            ByteRange bytes = new ByteRange(first + lane * share, first + (lane + 1) * share - 1);
            if (assign.location() instanceof Location.InRegister in) {
                addInRegister(bytes, in.register(), lane * width + below, pieces);
            } else {
                long before = isBigEndian() ? width - share - below : below;
                long slot = assign.location().stackOffset().orElseThrow();
                pieces.add(new Piece(bytes, new Place.OnStack(slot + lane * width + before)));
            }
        }
    }

    /** Whether the location holds something other than the value's own bits, such as a wider float. */
    private static boolean isReencoded(Type original, CCValAssign assign) {
        Type element = original instanceof VectorType vector ? vector.element() : original;
        ValueType held = assign.valueType().element();
        return assign.info() == LocInfo.FPEXT
                || assign.info() == LocInfo.INDIRECT
                || (element instanceof FloatType format && !held.isInteger() && held.bits() > format.bits());
    }

    /** Adds bytes that have {@code below} bytes of the register beneath them, cut where its halves meet. */
    private void addInRegister(ByteRange bytes, Register register, long below, List<Piece> pieces) {
        long base = 0;
        for (Register half : lowering.describedAs(register)) {
            long width = half.bits() / Byte.SIZE;
            long low = Math.max(below, base) - below;
            long high = Math.min(below + bytes.size(), base + width) - below - 1;
            if (low <= high) {
                ByteRange own = isBigEndian()
                        ? new ByteRange(bytes.last() - high, bytes.last() - low)
                        : new ByteRange(bytes.first() + low, bytes.first() + high);
                pieces.add(new Piece(own, new Place.InRegister(half, (int) (below + low - base) * Byte.SIZE)));
            }
            base += width;
        }
    }

    private boolean isBigEndian() {
        return model.byteOrder() == ByteOrder.BIG_ENDIAN;
    }
}
