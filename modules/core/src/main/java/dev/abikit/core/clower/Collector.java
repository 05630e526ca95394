package dev.abikit.core.clower;

import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.LocInfo;
import dev.abikit.core.cc.Location;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.machine.Register;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers what the placements of one C value's carriers state. */
final class Collector {
    final ShortList<Piece> pieces = new ShortList<>();
    final ShortList<Placement> parts = new ShortList<>();

    @Nullable
    ShortList<Piece> secondCopies;

    List<Place> skipped = List.of();
    Extension extension = Extension.NONE;
    long extendedSize;
    /** Whether the convention, and not the lowering, chose to pass the value by address. */
    boolean addressed;

    private final PieceCutter cutter;
    private final DataModel model;
    private final Passing passing;

    Collector(PieceCutter cutter, DataModel model, Passing passing) {
        this.cutter = cutter;
        this.model = model;
        this.passing = passing;
    }

    /**
     * Takes the placements from {@code start} to {@code end}, which are those of one carrier.
     *
     * @param base where the carrier lies in its IR value, which is not at 0 only for a member of a result
     */
    void add(Carrier carrier, long base, List<Placement> placements, int start, int end) {
        for (int index = start; index < end; index++) {
            Placement part = placements.get(index);
            List<Register> empty = part.skipped();
            for (int position = 0; position < empty.size(); position++) {
                skip(new Place.InRegister(empty.get(position), 0));
            }
            if (carrier.size() == 0) {
                // A copy of no bytes may have no place at all.
                if (!part.location().registers().isEmpty()
                        || part.location().stackOffset().isPresent()) {
                    skip(start(part.location()));
                }
                continue;
            }
            if (part.isAddress()) {
                addAddress(part);
            } else if (end - start == 1) {
                addBytes(part, carrier.offset(), carrier.size());
                noteExtension(part, carrier);
            } else if (part.size() > 0) {
                addBytes(part, carrier.offset() + part.offset() - base, part.size());
            }
            parts.append(part);
        }
    }

    private void addAddress(Placement part) {
        if (parts.isEmpty()) {
            addressed = true;
            cutter.cut(part, part.location(), 0, model.pointerSize(), pieces);
        } else if (!addressed || !parts.get(0).location().equals(part.location())) {
            throw new UnsupportedException("parts of one value travel behind separate addresses");
        }
    }

    private void addBytes(Placement part, long first, long size) {
        if (addressed) {
            throw new UnsupportedException("only a part of one value travels by address");
        }
        Location read = part.location();
        Optional<Register> copy = part.secondCopy();
        if (copy.isPresent()) {
            // The second copy is the one that va_arg finds.
            Location other = new Location.InRegister(copy.get());
            boolean unnamed = part.part().flags().has(ArgFlag.UNNAMED);
            secondCopies = secondCopies == null ? new ShortList<>() : secondCopies;
            cutter.cut(part, unnamed ? read : other, first, size, secondCopies);
            read = unnamed ? other : read;
        }
        cutter.cut(part, read, first, size, pieces);
    }

    /** The lowering says how far the compiler goes, and a narrower location ends it sooner. */
    private void noteExtension(Placement part, Carrier carrier) {
        if (LocInfo.extension(part.part().flags()) == LocInfo.AEXT) {
            return;
        }
        LocInfo how = part.extension();
        long size = Math.min(model.wordSize(), passing.extensionLimit());
        // A result's word is filled even where the convention names a narrower view of its register.
        if (part.parameter() != Part.Origin.RESULT) {
            size = Math.min(size, part.extendedBits() / Byte.SIZE);
        }
        if ((how == LocInfo.SEXT || how == LocInfo.ZEXT) && carrier.size() < size) {
            extension = how == LocInfo.SEXT ? Extension.SIGN : Extension.ZERO;
            extendedSize = size;
        }
    }

    /** The same value in other places, of which the engine knows nothing. */
    Collector movedTo(List<Piece> places) {
        Collector moved = new Collector(cutter, model, passing);
        places.forEach(moved.pieces::append);
        moved.extension = extension;
        moved.extendedSize = extendedSize;
        return moved;
    }

    private void skip(Place place) {
        skipped = skipped.isEmpty() ? new ArrayList<>() : skipped;
        skipped.add(place);
    }

    private static Place start(Location location) {
        return location.registers().isEmpty()
                ? new Place.OnStack(location.stackOffset().orElseThrow())
                : new Place.InRegister(location.registers().get(0), 0);
    }
}
