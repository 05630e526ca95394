package dev.abikit.core.clower.engine;

import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.LocInfo;
import dev.abikit.core.cc.PartLocation;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.clower.Extension;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.ByteRange;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.util.ListBuilder;
import dev.abikit.core.util.Lists;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers the parts of one value after another, and makes a {@link ValuePlacement} of each. */
final class ValueCollector {
    private final PieceCutter cutter;
    private final ListBuilder<Piece> pieces = new ListBuilder<>();
    private final ListBuilder<Placement> parts = new ListBuilder<>();
    private final ListBuilder<Piece> secondCopies = new ListBuilder<>();
    private @Nullable Placement firstPart;
    private boolean behindOneAddress;
    private List<Place> skipped = List.of();
    private Extension extension = Extension.NONE;
    private long extendedSize;

    ValueCollector(PieceCutter cutter) {
        this.cutter = cutter;
    }

    /** Takes a part that holds {@code size} bytes of the value from {@code first}, or the address of a copy of them. */
    void add(Placement part, long first, long size) {
        noteSkipped(part);
        parts.add(part);
        behindOneAddress = part.isAddress()
                && (firstPart == null || (behindOneAddress && part.location().equals(firstPart.location())));
        firstPart = firstPart == null ? part : firstPart;
        if (size > 0 && part.isAddress()) {
            pieces.add(new Piece(
                    new ByteRange(first, first + size - 1),
                    addressPieces(part).get(0).place(),
                    Piece.Form.ADDRESS,
                    0));
        } else if (size > 0) {
            addBytes(part, first, size);
        }
    }

    /** Takes a part that carries nothing, and is there only to use up its location. */
    void addFiller(Placement part) {
        noteSkipped(part);
        PartLocation location = part.location();
        if (!location.registers().isEmpty()) {
            skipped = Lists.append(
                    skipped, new Place.InRegister(location.registers().get(0), 0));
        } else if (location.stackOffset().isPresent()) {
            skipped = Lists.append(
                    skipped, new Place.OnStack(location.stackOffset().getAsLong()));
        }
    }

    /** States that a scalar of {@code size} bytes is extended to {@code toSize}, if its part is extended at all. */
    void extend(Placement part, long size, long toSize) {
        if ((part.extension() == LocInfo.SEXT || part.extension() == LocInfo.ZEXT) && size < toSize) {
            extension = part.extension() == LocInfo.SEXT ? Extension.SIGN : Extension.ZERO;
            extendedSize = toSize;
        }
    }

    /** Whether the rules put all of the value behind one address. */
    boolean isBehindOneAddress() {
        return behindOneAddress;
    }

    /** The value whose parts have been added. The collector is then ready for the next value. */
    ValuePlacement finish(String name, CType type, Optional<Indirection> indirection, List<String> reasons) {
        long size = type.size();
        long transferred = indirection.isPresent() ? cutter.addressSize() : size;
        List<Placement> own = parts.take();
        List<Piece> cut = pieces.take();
        List<Piece> tidied =
                Pieces.tidy(behindOneAddress ? addressPieces(own.get(0)) : cut, transferred, cutter.order());
        ValuePlacement value = new ValuePlacement(
                name,
                type,
                cutter.order(),
                tidied,
                indirection.isPresent() ? cutter.addressSize() : 0,
                indirection.isPresent() ? indirection.get().alignment() : type.alignment(),
                indirection.isPresent() ? indirection.get().copier() : Optional.empty(),
                extension,
                extension == Extension.NONE ? size : extendedSize,
                Pieces.tidy(secondCopies.take(), transferred, cutter.order()),
                skipped,
                reasons,
                own);
        firstPart = null;
        behindOneAddress = false;
        skipped = List.of();
        extension = Extension.NONE;
        return value;
    }

    private List<Piece> addressPieces(Placement part) {
        ListBuilder<Piece> address = new ListBuilder<>();
        cutter.cut(part, part.location(), 0, cutter.addressSize(), address);
        return address.take();
    }

    private void addBytes(Placement part, long first, long size) {
        PartLocation read = part.location();
        if (part.secondCopy().isPresent()) {
            // The second copy is the one that va_arg finds.
            PartLocation other = new PartLocation.InRegister(part.secondCopy().get());
            boolean unnamed = part.part().flags().has(ArgFlag.UNNAMED);
            cutter.cut(part, unnamed ? read : other, first, size, secondCopies);
            read = unnamed ? other : read;
        }
        cutter.cut(part, read, first, size, pieces);
    }

    private void noteSkipped(Placement part) {
        List<Register> empty = part.skipped();
        for (int index = 0; index < empty.size(); index++) {
            skipped = Lists.append(skipped, new Place.InRegister(empty.get(index), 0));
        }
    }
}
