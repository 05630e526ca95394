package dev.abikit.core.mismatch;

import dev.abikit.core.cc.Part;
import dev.abikit.core.clower.CAnswer;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.CValues;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.machine.Register;
import dev.abikit.core.mismatch.Value.Kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the placement of a C prototype as a {@link Transfer}. */
final class CTransfers {
    private final CPlacer placer;
    private final Words words;

    CTransfers(CPlacer placer) {
        this.placer = placer;
        this.words = new Words(placer.abi());
    }

    /** Throws {@link UnsupportedException} if the prototype cannot be placed. */
    Transfer of(Prototype prototype) {
        CAnswer answer = placer.answer(prototype);
        if (answer instanceof CAnswer.Unsupported refusal) {
            throw new UnsupportedException(refusal.reason());
        }
        CPlacement function = (CPlacement) answer;
        List<Parameter> declared = prototype.arguments();
        List<Value> arguments = new ArrayList<>();
        for (int index = 0; index < declared.size(); index++) {
            // IR shows what the compiler's calls do, in a definition's signature too.
            ValuePlacement passed = function.misplacedByCalls()
                    .getOrDefault(index, function.arguments().get(index));
            arguments.add(value(passed, index, declared.get(index).name()));
            arguments.get(index).unnamed = index >= prototype.parameters().size();
        }
        Optional<Value> result = function.result().map(returned -> value(returned, Part.Origin.RESULT, ""));
        Optional<Value> address = result.filter(returned -> returned.kind == Kind.ADDRESS);
        return new Transfer(
                new Occupancy(arguments),
                new Occupancy(address.isPresent() ? List.of() : result.stream().toList()),
                address,
                function.frame(),
                prototype.variadic(),
                prototype.type().hasPrototype(),
                Transfer.FrontEnd.C_SOURCE,
                words.exact,
                named -> withEllipsisAt(prototype, named));
    }

    private Transfer withEllipsisAt(Prototype prototype, int named) {
        List<Parameter> all = prototype.arguments();
        FunctionType type = new FunctionType(prototype.result(), all.subList(0, named), true)
                .withConventions(prototype.conventions());
        return of(new Prototype(prototype.name(), type, all.subList(named, all.size())));
    }

    private Value value(ValuePlacement placement, int parameter, String name) {
        Value value = new Value(parameter, name, placement.type().toString());
        value.kind = placement.isIndirect() ? Kind.ADDRESS : kindOf(placement.type());
        value.memorySize = placement.isIndirect() ? placement.type().size() : 0;
        value.certain = value.isScalar();
        value.extension = placement.extension();
        Set<String> places = new LinkedHashSet<>();
        for (Piece run : placement.runs()) {
            value.data.addAll(spans(run.place(), run.bytes().size()));
            value.size += run.bytes().size();
        }
        for (Piece piece : placement.pieces()) {
            places.add(
                    piece.place() instanceof Place.InRegister in
                            ? in.register().abiName()
                            : piece.place().toString());
            value.alsoFilled.addAll(spans(piece.place(), piece.bytes().size()));
            if (piece.place() instanceof Place.OnStack on && !placement.isIndirect()) {
                value.alsoFilled.add(Span.onStack(
                        on.offset(), placement.type().size() - piece.bytes().first()));
            }
            value.room.addAll(room(piece, placement));
            value.onFloatStack = piece.place() instanceof Place.InRegister in
                    && in.register().kind() == Register.Kind.FLOAT_STACK;
        }
        placement
                .secondCopies()
                .forEach(copy ->
                        value.alsoFilled.addAll(spans(copy.place(), copy.bytes().size())));
        // What the convention skips by itself needs no parameter in IR.
        List<Register> unused = placement.parts().stream()
                .flatMap(part -> part.skipped().stream())
                .toList();
        for (Place skipped : placement.skipped()) {
            if (!(skipped instanceof Place.InRegister in && unused.contains(in.register()))) {
                value.fillers.addAll(spans(skipped, words.size));
            }
        }
        value.places = places.isEmpty() ? "no place" : String.join(" ", places);
        return value;
    }

    private static Kind kindOf(CType type) {
        if (!CValues.isScalar(type)) {
            return Kind.BYTES;
        }
        return CValues.isInteger(type) ? Kind.INTEGER : CValues.isFloat(type) ? Kind.FLOAT : Kind.POINTER;
    }

    private List<Span> room(Piece piece, ValuePlacement placement) {
        long rest = (placement.isIndirect()
                        ? piece.bytes().size()
                        : placement.type().size())
                - piece.bytes().first();
        if (piece.place() instanceof Place.InRegister in) {
            boolean exact = words.exact && words.size == Long.BYTES && rest < words.size;
            return exact ? spans(in, rest) : words.allOf(in.register());
        }
        return List.of(words.slotsOf(((Place.OnStack) piece.place()).offset(), rest));
    }

    private static List<Span> spans(Place place, long size) {
        return place instanceof Place.InRegister in
                ? Span.in(in.register(), in.bit() / Byte.SIZE, size)
                : List.of(Span.onStack(((Place.OnStack) place).offset(), size));
    }
}
