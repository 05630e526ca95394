package dev.abikit.core.clower;

import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.VoidType;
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

    /** Refuses a lowering that leaves out an argument or the result. */
    public Lowering {
        arguments = List.copyOf(arguments);
        Validate.isTrue(arguments.size() == prototype.arguments().size(), "each argument needs one Passing");
        Validate.isTrue(
                result.isEmpty() == (CValues.plain(prototype.result()) == VoidType.VOID),
                "a result needs a Passing unless it is void");
    }

    /** Asks a classifier about the result, and then about each argument. */
    public static Lowering of(Prototype prototype, Classifier classifier) {
        Optional<Passing> result = CValues.plain(prototype.result()) == VoidType.VOID
                ? Optional.empty()
                : Optional.of(classifier.result(classified(prototype.result(), prototype.model())));
        List<Parameter> declared = prototype.arguments();
        int named = prototype.parameters().size();
        Passing[] arguments = new Passing[declared.size()];
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] =
                    classifier.argument(classified(declared.get(index).type(), prototype.model()), index < named);
        }
        return new Lowering(prototype, result, List.of(arguments));
    }

    /** A pointer that {@code __ptr32} or {@code __ptr64} has resized travels as an integer of its size. */
    private static CType classified(CType type, DataModel model) {
        return CValues.plain(type) instanceof PointerType pointer && pointer.size() != model.pointerSize()
                ? model.integer(type.size(), false).orElseThrow()
                : type;
    }
}
