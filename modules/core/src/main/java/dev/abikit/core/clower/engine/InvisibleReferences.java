package dev.abikit.core.clower.engine;

import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.Lowering;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The Itanium C++ ABI's rule for a class that is not trivial for the purposes of calls: an argument travels as a pointer to the
 * caller's temporary, and a result as a struct that is too large for registers does. So no target needs a rule of its own.
 */
public final class InvisibleReferences {
    /** The name of the pointer type that a target is shown in place of such a class. */
    public static final String STAND_IN = "invisible reference";

    private static final List<String> REASON =
            List.of("a class that is not trivial for the purposes of calls travels by address");

    /** No convention returns this many bytes in registers. */
    private static final int TOO_LARGE = 1024;

    private InvisibleReferences() {}

    /** Has the target lower a prototype, with stand-ins for any such classes. */
    static Lowering lower(Prototype prototype, CLowering target) {
        DataModel model = prototype.model();
        boolean any = appliesTo(prototype.result());
        for (int index = 0; index < prototype.parameters().size(); index++) {
            any |= appliesTo(prototype.parameters().get(index).type());
        }
        if (!any) {
            return target.lower(prototype, model.compiler());
        }
        Lowering lowered = target.lower(withStandIns(prototype), model.compiler());
        List<Passing> arguments = new ArrayList<>(lowered.arguments());
        for (int index = 0; index < prototype.parameters().size(); index++) {
            if (appliesTo(prototype.parameters().get(index).type())) {
                target.checkInvisibleReference(prototype.parameters().get(index).type(), model);
                arguments.set(index, byAddress(arguments.get(index)));
            }
        }
        Optional<Passing> result =
                appliesTo(prototype.result()) ? lowered.result().map(InvisibleReferences::byAddress) : lowered.result();
        return new Lowering(prototype, result, arguments);
    }

    private static boolean appliesTo(CType type) {
        return type.canonical() instanceof RecordType record && !record.isTrivialForCalls();
    }

    private static Prototype withStandIns(Prototype prototype) {
        DataModel model = prototype.model();
        List<Parameter> parameters = new ArrayList<>();
        for (Parameter own : prototype.parameters()) {
            parameters.add(
                    appliesTo(own.type())
                            ? new Parameter(own.name(), new AliasType(STAND_IN, model.pointerTo(own.type())))
                            : own);
        }
        CType result = appliesTo(prototype.result())
                ? RecordType.struct(model, "")
                        .add("bytes", new ArrayType(model.scalar(ScalarKind.CHAR), TOO_LARGE))
                        .build()
                : prototype.result();
        FunctionType type = new FunctionType(result, parameters, prototype.variadic(), true, prototype.conventions());
        return new Prototype(model, prototype.name(), type, prototype.variableArguments(), prototype.label());
    }

    private static Passing byAddress(Passing pointer) {
        return new Passing(pointer.carriers(), REASON, true, pointer.extensionLimit(), 0, false, false);
    }
}
