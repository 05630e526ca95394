package dev.abikit.core.mismatch;

import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Assigner;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.CValues;
import dev.abikit.core.clower.Call;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.machine.Register;
import dev.abikit.core.mismatch.Transfer.FrontEnd;
import dev.abikit.core.mismatch.Value.Kind;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Reads a {@link Call} as the bytes that one side fills and reads. */
final class Transfers {
    private final Call call;
    private final Abi abi;
    private final boolean isDefinition;

    private Transfers(Call call, Abi abi, boolean isDefinition) {
        this.isDefinition = isDefinition;
        this.call = call;
        this.abi = abi;
    }

    /** The side that a declaration stands for, whatever variable arguments it describes. */
    static Transfer ofDeclaration(ApiFunction function) {
        Prototype declared = function.prototype();
        return of(new Prototype(declared.model(), declared.name(), declared.type()), function.platform());
    }

    /** The side that a C prototype stands for. It throws {@link UnsupportedException} if the prototype cannot be placed. */
    static Transfer of(Prototype prototype, CPlacer placer) {
        return new Transfers(placer.place(prototype).call(), placer.abi(), false)
                .transfer(
                        prototype.variadic(),
                        prototype.type().hasPrototype(),
                        FrontEnd.C_SOURCE,
                        named -> of(withEllipsisAt(prototype, named), placer));
    }

    /** The side that a function or call of LLVM IR stands for. */
    static Transfer of(Call call, CallSite site, Abi abi, FrontEnd frontEnd, Use.Kind kind) {
        boolean statesArguments = kind != Use.Kind.DECLARATION || !lacksPrototype(site.signature());
        return new Transfers(call, abi, kind == Use.Kind.DEFINITION)
                .transfer(site.signature().type().variadic(), statesArguments, frontEnd, named -> {
                    CallSite variadic = withEllipsisAt(site, named);
                    return of(
                            Call.of(variadic, new Assigner(abi).assign(variadic), abi),
                            variadic,
                            abi,
                            frontEnd,
                            Use.Kind.CALL);
                });
    }

    /** Clang declares a C function that has no prototype as variadic, with no parameter of its own. */
    private static boolean lacksPrototype(Signature signature) {
        int hidden = signature.attributes().parameter(0).has(AttrKind.STRUCT_RET) ? 1 : 0;
        return signature.type().variadic() && signature.type().parameters().size() == hidden;
    }

    private static Prototype withEllipsisAt(Prototype prototype, int named) {
        List<Parameter> all = prototype.arguments();
        var type = new dev.abikit.core.ctype.FunctionType(
                prototype.result(), all.subList(0, named), true, true, prototype.conventions());
        return new Prototype(
                prototype.model(), prototype.name(), type, all.subList(named, all.size()), prototype.label());
    }

    private static CallSite withEllipsisAt(CallSite site, int named) {
        List<Type> types = site.arguments();
        Signature own = site.signature();
        var type = new dev.abikit.core.type.FunctionType(own.type().result(), types.subList(0, named), true);
        return new CallSite(
                site.callee(),
                new Signature(own.convention(), type, own.attributes()),
                types.subList(named, types.size()));
    }

    private Transfer transfer(
            boolean variadic, boolean statesArguments, FrontEnd frontEnd, IntFunction<Transfer> withEllipsisAt) {
        Optional<Value> result = call.result().map(returned -> value(returned, Part.Origin.RESULT));
        Optional<Value> address = result.filter(returned -> returned.kind == Kind.ADDRESS);
        List<Value> arguments = new ArrayList<>();
        for (int index = 0; index < call.arguments().size(); index++) {
            // IR shows what the compiler's calls do, in a definition's signature too.
            ValuePlacement passed =
                    call.misplacedByCalls().getOrDefault(index, call.arguments().get(index));
            Optional<Type> memory = attributesOf(passed).type(AttrKind.STRUCT_RET);
            if (memory.isPresent()) {
                address = Optional.of(resultAddress(passed, memory.get()));
            } else if (!(passed.type().isFromIr() && passed.parts().isEmpty())) {
                arguments.add(value(passed, index));
            }
        }
        return new Transfer(
                new Occupancy(arguments),
                new Occupancy(result.filter(returned -> returned.kind != Kind.ADDRESS).stream()
                        .toList()),
                address,
                call,
                variadic,
                statesArguments,
                frontEnd,
                abi.passesExactWidths(),
                withEllipsisAt);
    }

    private static Attributes attributesOf(ValuePlacement value) {
        return value.parts().isEmpty()
                ? Attributes.EMPTY
                : value.parts().get(0).part().flags().attributes();
    }

    /** An {@code sret} parameter of LLVM IR. */
    private Value resultAddress(ValuePlacement pointer, Type memory) {
        Value address = new Value(Part.Origin.RESULT, "", CType.ofIr(memory, abi.dataLayout()), pointer);
        address.kind = Kind.ADDRESS;
        address.memorySize = abi.dataLayout().size(memory);
        addBytes(pointer, address);
        return address;
    }

    private Value value(ValuePlacement placement, int parameter) {
        Value value = new Value(parameter, placement.name(), placement.type(), placement);
        value.kind = kindOf(placement);
        value.memorySize = placement.isIndirect() ? placement.type().size() : 0;
        value.unnamed = parameter >= call.namedCount();
        value.extension = placement.extension();
        value.certain = value.isScalar();
        if (placement.type().isFromIr()) {
            Attributes attributes = attributesOf(placement);
            // Front ends promise a defined value for a scalar, but not for a piece of a struct, which may be padding.
            // The optimiser makes the promise for any result that it finds defined, as that of a function that never
            // returns.
            boolean promised = attributes.has(AttrKind.NO_UNDEF) && !(isDefinition && parameter == Part.Origin.RESULT);
            value.certain &= promised || attributes.has(AttrKind.SEXT) || attributes.has(AttrKind.ZEXT);
            value.rounded = !value.certain;
            value.mayBeFiller =
                    value.kind == Kind.INTEGER ? attributes.isEmpty() : !promised && hasFloatPart(placement);
        }
        addBytes(placement, value);
        addFillers(placement, value);
        return value;
    }

    /** Clang gives a float of a pair a register even where a bit-field's type has taken its bytes. */
    private static boolean hasFloatPart(ValuePlacement value) {
        return value.parts().stream().anyMatch(part -> part.part().origin().type() instanceof FloatType);
    }

    private static Kind kindOf(ValuePlacement value) {
        if (value.isIndirect()) {
            return Kind.ADDRESS;
        }
        if (!value.type().isFromIr()) {
            return !CValues.isScalar(value.type())
                    ? Kind.BYTES
                    : CValues.isInteger(value.type())
                            ? Kind.INTEGER
                            : CValues.isFloat(value.type()) ? Kind.FLOAT : Kind.POINTER;
        }
        if (attributesOf(value).has(AttrKind.DEAD_ON_RETURN)) {
            return Kind.ADDRESS;
        }
        if (!value.type().irType().orElseThrow().isScalar()
                || attributesOf(value).has(AttrKind.BY_VAL)) {
            return Kind.BYTES;
        }
        return value.type().irType().orElseThrow() instanceof PointerType
                ? Kind.POINTER
                : value.type().irType().orElseThrow() instanceof IntegerType ? Kind.INTEGER : Kind.FLOAT;
    }

    private void addBytes(ValuePlacement placement, Value value) {
        for (Piece run : placement.runs()) {
            value.data.addAll(occupied(run));
            value.size += run.bytes().size();
        }

        for (Piece piece : placement.pieces()) {

            value.alsoFilled.addAll(occupied(piece));
            addRoom(piece, placement, value);
            value.onFloatStack = piece.place() instanceof Place.InRegister in
                    && in.register().kind() == Register.Kind.FLOAT_STACK;
        }
        placement.secondCopies().forEach(copy -> value.alsoFilled.addAll(occupied(copy)));
    }

    /** Adds the rest of a piece's register or slots, into which another front end may round it up. */
    private void addRoom(Piece piece, ValuePlacement placement, Value value) {
        boolean fromC = !placement.type().isFromIr();
        int word = call.wordSize();
        long rest = fromC
                ? placement.transferred().size() - piece.bytes().first()
                : piece.bytes().size();
        if (piece.place() instanceof Place.InRegister in) {
            boolean exact = fromC && abi.passesExactWidths() && word == Long.BYTES && rest < word;
            value.room.addAll(
                    exact
                            ? at(in, rest)
                            : LaneBytes.in(
                                    in.register(),
                                    0,
                                    Math.max(word, in.register().bits() / Byte.SIZE)));
        } else if (piece.place() instanceof Place.OnStack on) {
            long start = on.offset() - on.offset() % word;
            value.alsoFilled.add(LaneBytes.onStack(on.offset(), rest));
            value.room.add(LaneBytes.onStack(start, DataLayout.alignUp(on.offset() + rest, word) - start));
        }
    }

    /** What the convention skips by itself needs no parameter in IR. Any other skipped place has one. */
    private void addFillers(ValuePlacement placement, Value value) {
        // A part of C that lies wholly past the end of its value has a place, and no piece.
        for (Placement part : placement.type().isFromIr() ? List.<Placement>of() : placement.parts()) {
            for (Register register : part.location().registers()) {
                if (!hasPieceIn(placement, register)) {
                    value.spareParts.addAll(LaneBytes.in(register, 0, call.wordSize()));
                }
            }
        }

        for (Place skipped : placement.skipped()) {
            if (!(skipped instanceof Place.InRegister in
                    && placement.parts().stream()
                            .anyMatch(part -> part.skipped().contains(in.register())))) {
                value.fillers.addAll(at(skipped, call.wordSize()));
            }
        }
    }

    private static boolean hasPieceIn(ValuePlacement placement, Register register) {
        for (Piece piece : placement.pieces()) {
            if (piece.place() instanceof Place.InRegister in && in.register().overlaps(register)) {
                return true;
            }
        }
        return false;
    }

    private List<LaneBytes> occupied(Piece piece) {
        return at(
                piece.place(),
                piece.form() == Piece.Form.ADDRESS
                        ? abi.dataLayout().pointerBits() / Byte.SIZE
                        : piece.bytes().size());
    }

    private static List<LaneBytes> at(Place place, long size) {
        return place instanceof Place.InRegister in
                ? LaneBytes.in(in.register(), in.bit() / Byte.SIZE, size)
                : List.of(LaneBytes.onStack(((Place.OnStack) place).offset(), size));
    }
}
