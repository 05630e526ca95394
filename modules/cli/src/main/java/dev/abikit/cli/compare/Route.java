package dev.abikit.cli.compare;

import dev.abikit.core.clower.Extension;
import dev.abikit.core.clower.FieldPlacement;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.clower.ValuePlacement.Copier;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * How a value or one of its fields travels, free of names and types. Two configurations agree on it if their routes are equal.
 *
 * @param spans where its bits lie. For a value that stays in memory, where its address does.
 * @param order the byte order, if that decides which bits lie in which span
 * @param duty what the sender must do besides filling the spans
 * @param byCalls where the compiler's calls put it, if that is not where its functions read it
 */
record Route(long size, List<Span> spans, Optional<ByteOrder> order, Duty duty, Optional<List<Span>> byCalls) {
    /**
     * Some bits of a register or of the stack.
     *
     * @param register the ABI's name, which is the same in all of a target's configurations, or empty for the stack
     * @param bits how many there are, or 0 where that does not matter
     */
    record Span(String register, long firstBit, long bits, int nanBoxedSize) {
        static Span of(Place place, long bits, int nanBoxedSize) {
            return place instanceof Place.InRegister in
                    ? new Span(in.register().abiName(), in.bit(), bits, nanBoxedSize)
                    : new Span("", ((Place.OnStack) place).offset() * Byte.SIZE, bits, nanBoxedSize);
        }

        static Span of(Piece piece) {
            return of(piece.place(), piece.bytes().size() * Byte.SIZE, piece.nanBoxedSize());
        }

        static Span of(FieldPlacement field) {
            Span span = of(field.place(), field.bitWidth(), field.piece().nanBoxedSize());
            return field.place() instanceof Place.OnStack
                    ? new Span("", span.firstBit + field.bitOffset() % Byte.SIZE, span.bits, span.nanBoxedSize)
                    : span;
        }

        @Override
        public String toString() {
            return (bits == 0 ? "from " : bits + " bits at ")
                    + (register.isEmpty() ? "stack+" + firstBit / Byte.SIZE : register + ":" + firstBit);
        }
    }

    /** The extension of an integer, the copy of a value that stays in memory, and further places that get the same bytes. */
    record Duty(
            Extension extension,
            long extendedSize,
            boolean isIndirect,
            Optional<Copier> copier,
            int copyAlignment,
            List<Span> secondCopies) {
        static final Duty NONE = new Duty(Extension.NONE, 0, false, Optional.empty(), 0, List.of());

        static Duty of(ValuePlacement value) {
            boolean isExtended = value.extension() != Extension.NONE && !value.isIndirect();
            return new Duty(
                    isExtended ? value.extension() : Extension.NONE,
                    isExtended ? value.extendedSize() : 0,
                    value.isIndirect(),
                    value.copier(),
                    value.copier().equals(Optional.of(Copier.CALLER)) ? value.memoryAlignment() : 0,
                    spansOf(value.secondCopies()));
        }
    }

    /** The route of a whole value. That of a C aggregate only says which places it uses, since each field has its own. */
    static Route of(ValuePlacement value, Optional<ValuePlacement> byCalls) {
        List<FieldPlacement> fields = value.isIndirect() ? List.of() : value.fields();
        boolean hasOwnFields = !value.type().isFromIr()
                && !fields.isEmpty()
                && !fields.get(0).leaf().path().isEmpty();
        return new Route(
                value.type().size(),
                value.isIndirect() || hasOwnFields
                        ? placesUsed(value)
                        : fields.stream().map(Span::of).toList(),
                hasOwnFields ? Optional.empty() : orderOf(fields, value.byteOrder()),
                Duty.of(value),
                byCalls.map(misplaced -> spansOf(misplaced.runs())));
    }

    /** The route of one field, given its pieces. */
    static Route ofField(List<FieldPlacement> pieces, ByteOrder order) {
        return new Route(
                pieces.get(0).leaf().bytes().size(),
                pieces.stream().map(Span::of).toList(),
                orderOf(pieces, order),
                Duty.NONE,
                Optional.empty());
    }

    /** The spans and whatever else a table may leave unsaid. */
    String detail() {
        StringJoiner detail = new StringJoiner(", ");
        spans.forEach(span -> detail.add(span.toString()));
        order.ifPresent(known -> detail.add(known == ByteOrder.BIG_ENDIAN ? "big-endian" : "little-endian"));
        if (duty.copyAlignment > 0) {
            detail.add("aligned to " + duty.copyAlignment);
        }
        return detail.toString();
    }

    private static List<Span> spansOf(List<Piece> pieces) {
        return pieces.stream().map(Span::of).toList();
    }

    /** Each register as a whole, and the stack from the first byte to the last. The width of an address does not matter. */
    private static List<Span> placesUsed(ValuePlacement value) {
        Map<String, Span> places = new LinkedHashMap<>();
        for (Span span : spansOf(value.runs())) {
            if (span.register.isEmpty()) {
                long first = places.getOrDefault("", span).firstBit;
                places.put("", new Span("", first, value.isIndirect() ? 0 : span.firstBit + span.bits - first, 0));
            } else {
                places.put(span.register, new Span(span.register, 0, 0, 0));
            }
        }
        return List.copyOf(places.values());
    }

    /** The order matters to a scalar that takes several places, and to a bit-field on the stack. */
    private static Optional<ByteOrder> orderOf(List<FieldPlacement> fields, ByteOrder order) {
        for (FieldPlacement field : fields) {
            boolean isSplit = field.bitWidth() < field.leaf().bitWidth()
                    && field.path().equals(field.leaf().path());
            boolean sharesByte = field.bitOffset() % Byte.SIZE != 0 || field.bitWidth() % Byte.SIZE != 0;
            if (isSplit || (sharesByte && field.place() instanceof Place.OnStack)) {
                return Optional.of(order);
            }
        }
        return Optional.empty();
    }
}
