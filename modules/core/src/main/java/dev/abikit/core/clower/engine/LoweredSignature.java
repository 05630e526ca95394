package dev.abikit.core.clower.engine;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attribute;
import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Lowering;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.FunctionType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.Type;
import dev.abikit.core.util.ListBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes the signature whose parameters are the carriers of a prototype. */
public final class LoweredSignature {
    private final Type[] types;
    private int count;

    /** Ends with the last operand that has any, and most have none. */
    private final List<Attributes> attributes = new ArrayList<>();

    private LoweredSignature(int operands) {
        this.types = new Type[operands];
    }

    /** The call that the engine places, with the carriers of variable arguments as its unnamed operands. */
    public static CallSite of(Lowering lowering, CallingConv convention, Attributes ofFunction) {
        Prototype prototype = lowering.prototype();
        List<Passing> arguments = lowering.arguments();
        boolean inMemory =
                lowering.result().isPresent() && lowering.result().get().isIndirect();
        int total = inMemory ? 1 : 0;
        int named = total;
        for (int index = 0; index < arguments.size(); index++) {
            total += arguments.get(index).carriers().size();
            named = index < prototype.parameters().size() ? total : named;
        }
        LoweredSignature operands = new LoweredSignature(total);
        List<Carrier> returned =
                lowering.result().isPresent() ? lowering.result().get().carriers() : List.of();
        if (inMemory) {
            operands.add(returned.get(0)
                    .with(Attribute.of(
                            AttrKind.STRUCT_RET,
                            new ArrayType(IntegerType.I8, prototype.result().size()))));
            returned = List.of();
        }
        for (int index = 0; index < arguments.size(); index++) {
            List<Carrier> carriers = arguments.get(index).carriers();
            for (int position = 0; position < carriers.size(); position++) {
                operands.add(carriers.get(position));
            }
        }
        List<Type> all = List.of(operands.types);
        FunctionType type = new FunctionType(
                resultType(returned), named == total ? all : all.subList(0, named), prototype.variadic());
        Signature signature = new Signature(
                convention,
                type,
                operands.attributes(
                        ofFunction,
                        returned.isEmpty() ? Attributes.EMPTY : returned.get(0).attributes()));
        return new CallSite(Optional.empty(), signature, named == total ? List.of() : all.subList(named, total));
    }

    private void add(Carrier carrier) {
        while (!carrier.attributes().isEmpty() && attributes.size() <= count) {
            attributes.add(attributes.size() == count ? carrier.attributes() : Attributes.EMPTY);
        }
        types[count++] = carrier.type();
    }

    private AttributeSet attributes(Attributes ofFunction, Attributes ofResult) {
        return attributes.isEmpty() && ofFunction.isEmpty() && ofResult.isEmpty()
                ? AttributeSet.EMPTY
                : AttributeSet.of(ofFunction, ofResult, attributes);
    }

    /** Several carriers of a result are the members of one struct. */
    private static Type resultType(List<Carrier> carriers) {
        if (carriers.size() < 2) {
            return carriers.isEmpty() ? SpecialType.VOID : carriers.get(0).type();
        }
        ListBuilder<Type> members = new ListBuilder<>();
        for (Carrier carrier : carriers) {
            members.add(carrier.type());
        }
        return StructType.of(members.take());
    }
}
