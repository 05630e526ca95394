package dev.abikit.core.mismatch;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.Assigner;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.LocInfo;
import dev.abikit.core.cc.Location;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.clower.Extension;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.machine.Register;
import dev.abikit.core.mismatch.Transfer.FrontEnd;
import dev.abikit.core.mismatch.Value.Kind;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.FunctionType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.Name;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the assignment of an IR function or call as a {@link Transfer}. */
final class IrTransfers {
    private final Abi abi;
    private final Words words;
    private final FrontEnd frontEnd;
    private final Map<Integer, Name> names;

    IrTransfers(Abi abi, FrontEnd frontEnd, Map<Integer, Name> names) {
        this.abi = abi;
        this.words = new Words(abi);
        this.frontEnd = frontEnd;
        this.names = names;
    }

    Transfer of(CallSite site, Assignment assignment, boolean statesArguments) {
        List<Type> types = site.arguments();
        Type resultType = site.signature().type().result();
        List<Value> arguments = new ArrayList<>();
        Optional<Value> resultAddress = Optional.empty();
        for (List<Placement> leaf : leaves(assignment.arguments())) {
            Placement first = leaf.get(0);
            if (first.part().flags().has(ArgFlag.STRUCT_RETURN)) {
                Type memory = first.part()
                        .flags()
                        .attributes()
                        .type(AttrKind.STRUCT_RET)
                        .orElse(resultType);
                Value address = value(leaf, Part.Origin.RESULT, PointerType.PTR, memory);
                address.kind = Kind.ADDRESS;
                address.memorySize = abi.dataLayout().size(memory);
                resultAddress = Optional.of(address);
            } else {
                Type type = types.get(first.parameter());
                Type shown =
                        first.part().flags().attributes().type(AttrKind.BY_VAL).orElse(type);
                arguments.add(value(leaf, first.parameter(), type, shown));
            }
        }
        List<Value> results = new ArrayList<>();
        for (List<Placement> leaf : leaves(assignment.results())) {
            results.add(value(leaf, Part.Origin.RESULT, resultType, resultType));
        }
        return new Transfer(
                new Occupancy(arguments),
                new Occupancy(results),
                resultAddress,
                assignment.frame(),
                site.signature().type().variadic(),
                statesArguments,
                frontEnd,
                words.exact,
                named -> withEllipsisAt(site, named));
    }

    private Transfer withEllipsisAt(CallSite site, int named) {
        List<Type> types = site.arguments();
        Signature own = site.signature();
        FunctionType type = new FunctionType(own.type().result(), types.subList(0, named), true);
        CallSite variadic = new CallSite(
                site.callee(),
                new Signature(own.convention(), type, own.attributes()),
                types.subList(named, types.size()));
        return of(variadic, new Assigner(abi).assign(variadic), true);
    }

    /** The placements of each scalar or vector. */
    private static List<List<Placement>> leaves(List<Placement> placements) {
        List<List<Placement>> leaves = new ArrayList<>();
        int end = 0;
        while (end < placements.size()) {
            int start = end;
            Part.Origin origin = placements.get(start).part().origin();
            while (end < placements.size()
                    && placements.get(end).parameter() == origin.parameter()
                    && placements.get(end).part().origin().offset() == origin.offset()) {
                end++;
            }
            leaves.add(placements.subList(start, end));
        }
        return leaves;
    }

    private Value value(List<Placement> leaf, int parameter, Type whole, Type shown) {
        Placement first = leaf.get(0);
        Attributes attributes = first.part().flags().attributes();
        Name name = names.get(parameter);
        Value value = new Value(parameter, name == null ? "" : "%" + name, shown.toString());
        value.kind = kindOf(first, whole);
        value.member = !whole.equals(first.part().origin().type());
        value.unnamed = first.part().flags().has(ArgFlag.UNNAMED);
        // Front ends promise a defined value for a scalar, but not for a piece of a struct, which may be padding.
        value.certain = value.isScalar()
                && (attributes.has(AttrKind.NO_UNDEF)
                        || LocInfo.extension(first.part().flags()) != LocInfo.AEXT);
        value.rounded = !value.certain;
        value.mayBeFiller = value.kind == Kind.INTEGER && attributes.isEmpty();
        Set<String> places = new LinkedHashSet<>();
        for (Placement placement : leaf) {
            places.add(placement.location().toString());
            addBytes(placement, value);
            value.size += placement.size();
        }
        value.places = String.join(" ", places);
        if (value.kind == Kind.ADDRESS) {
            // A copy in memory has its type's padding too, as an x87 long double does.
            long copied = first.part().flags().has(ArgFlag.BY_VALUE)
                    ? value.size
                    : abi.dataLayout().size(first.part().origin().type());
            value.memorySize = first.isAddress() ? copied : 0;
            value.size = abi.dataLayout().pointerBits() / Byte.SIZE;
        }
        if (first.extendedBits() > value.size * Byte.SIZE && value.isScalar()) {
            value.extension = first.extension() == LocInfo.SEXT
                    ? Extension.SIGN
                    : first.extension() == LocInfo.ZEXT ? Extension.ZERO : Extension.NONE;
        }
        return value;
    }

    private static Kind kindOf(Placement first, Type whole) {
        if (first.isAddress() || first.part().flags().attributes().has(AttrKind.DEAD_ON_RETURN)) {
            return Kind.ADDRESS;
        }
        if (whole instanceof PointerType) {
            return first.location() instanceof Location.ByValue ? Kind.BYTES : Kind.POINTER;
        }
        return whole instanceof IntegerType ? Kind.INTEGER : whole instanceof FloatType ? Kind.FLOAT : Kind.BYTES;
    }

    private void addBytes(Placement placement, Value value) {
        if (placement.location() instanceof Location.ByValue copy) {
            addCopy(copy, value);
            return;
        }
        long width = placement.assign().locationType().bytes();
        // The elements of a vector may be spread over all of its location.
        boolean whole = placement.isAddress() || placement.assign().valueType().isVector();
        long size = whole ? width : Math.min(width, placement.size());
        long below = placement.assign().info().isUpper() ? width - size : 0;
        if (placement.location() instanceof Location.InRegister in) {
            // A vector that is cut across registers has its whole type in each.
            value.data.addAll(
                    Span.in(in.register(), below, Math.min(size, in.register().bits() / Byte.SIZE)));
            value.room.addAll(words.allOf(in.register()));
            value.onFloatStack = in.register().kind() == Register.Kind.FLOAT_STACK;
            placement.secondCopy().ifPresent(copy -> value.alsoFilled.addAll(Span.in(copy, 0, size)));
        } else if (placement.location() instanceof Location.OnStack slot) {
            long before = abi.dataLayout().isBigEndian() ? width - size - below : below;
            value.data.add(Span.onStack(slot.offset() + before, size));
            value.room.add(words.slotsOf(slot.offset() + before, size));
        }
    }

    private void addCopy(Location.ByValue copy, Value value) {
        long rest = copy.size();
        for (Register register : copy.registers()) {
            value.data.addAll(words.allOf(register));
            rest -= register.bits() / Byte.SIZE;
        }
        if (copy.stackOffset().isPresent()) {
            value.data.add(Span.onStack(copy.stackOffset().getAsLong(), rest));
            value.room.add(words.slotsOf(copy.stackOffset().getAsLong(), rest));
        }
    }
}
