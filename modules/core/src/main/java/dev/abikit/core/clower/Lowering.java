package dev.abikit.core.clower;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attribute;
import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.VoidType;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.FunctionType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.Validate;

/**
 * A prototype, cut into carriers.
 *
 * @param result absent for {@code void}
 * @param arguments one for each of {@link Prototype#arguments()}
 */
public record Lowering(Prototype prototype, Optional<Passing> result, List<Passing> arguments) {
    private static final Carrier[] NO_CARRIERS = {};

    /** Refuses a lowering that leaves out an argument or the result. */
    public Lowering {
        arguments = List.copyOf(arguments);
        Validate.isTrue(arguments.size() == prototype.arguments().size(), "each argument needs one Passing");
        Validate.isTrue(
                result.isEmpty() == (prototype.result().canonical() == VoidType.VOID),
                "a result needs a Passing unless it is void");
    }

    /** Asks a classifier about the result, and then about each argument. */
    public static Lowering of(Prototype prototype, Classifier classifier) {
        Optional<Passing> result = prototype.result().canonical() == VoidType.VOID
                ? Optional.empty()
                : Optional.of(classifier.result(prototype.result()));
        List<Parameter> declared = prototype.arguments();
        int named = prototype.parameters().size();
        Passing[] arguments = new Passing[declared.size()];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] = classifier.argument(declared.get(index).type(), index < named);
        }
        return new Lowering(prototype, result, List.of(arguments));
    }

    /** The signature that the engine places, with the carriers of variable arguments as unnamed operands. */
    public CallSite call() {
        return call(CallingConv.C, Attributes.EMPTY);
    }

    /** The same with the {@link CLowering#convention} and the {@link CLowering#functionAttributes}. */
    public CallSite call(CallingConv convention, Attributes function) {
        boolean indirect = result.isPresent() && result.get().indirect();
        int parameters = prototype.parameters().size();
        int named = indirect ? 1 : 0;
        int count = named;
        for (int index = 0; index < arguments.size(); index++) {
            count += arguments.get(index).carriers.length;
            named = index < parameters ? count : named;
        }
        Type[] types = new Type[count];
        Attributes[] attributes = new Attributes[count];
        boolean plain = function.isEmpty() && !indirect;
        Carrier[] returned = result.isPresent() ? result.get().carriers : NO_CARRIERS;
        int next = 0;
        if (indirect) {
            Type memory = new ArrayType(IntegerType.I8, prototype.result().size());
            types[next] = returned[0].type();
            attributes[next++] = returned[0].attributes().with(Attribute.of(AttrKind.STRUCT_RET, memory));
            returned = NO_CARRIERS;
        }
        for (int index = 0; index < arguments.size(); index++) {
            for (Carrier carrier : arguments.get(index).carriers) {
                plain &= carrier.attributes().isEmpty();
                types[next] = carrier.type();
                attributes[next++] = carrier.attributes();
            }
        }
        List<Type> all = List.of(types);
        Attributes ofResult = returned.length == 0 ? Attributes.EMPTY : returned[0].attributes();
        Signature signature = new Signature(
                convention,
                new FunctionType(
                        resultType(returned), named == count ? all : all.subList(0, named), prototype.variadic()),
                plain && ofResult.isEmpty()
                        ? AttributeSet.EMPTY
                        : AttributeSet.of(function, ofResult, Arrays.asList(attributes)));
        return new CallSite(Optional.empty(), signature, named == count ? List.of() : all.subList(named, count));
    }

    private static Type resultType(Carrier[] carriers) {
        if (carriers.length < 2) {
            return carriers.length == 0 ? SpecialType.VOID : carriers[0].type();
        }
        List<Type> members = new ArrayList<>();
        for (Carrier carrier : carriers) {
            members.add(carrier.type());
        }
        return StructType.of(members);
    }
}
