package dev.abikit.cli.compare;

import dev.abikit.cli.call.CallWording;
import dev.abikit.cli.call.CallWording.Line;
import dev.abikit.cli.call.PartWording;
import dev.abikit.cli.compare.Listing.Where;
import dev.abikit.cli.diagram.StackNames;
import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.cc.Answer;
import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.FunctionAnswer;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.Call;
import dev.abikit.core.clower.FieldPlacement;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.VectorType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Lists the answer for a function: the route of each value and field, with the words for it. */
final class FunctionListings {
    private FunctionListings() {}

    static Listing of(ApiFunction function, TypeListings types) {
        Answer answer = function.answer();
        if (!(answer instanceof CPlacement placed)) {
            return Listing.refused(function.name(), function.name(), ((Answer.Unsupported) answer).reason());
        }
        return of(
                new CallWording(placed),
                new Listing(function.name(), placed.prototype().toString()),
                types);
    }

    static Listing of(FunctionAnswer answer) {
        IrFunction function = answer.function();
        String title = "@" + function.name();
        if (!(answer.answer() instanceof Assignment assignment)) {
            return Listing.refused(function.name().text(), title, ((Answer.Unsupported) answer.answer()).reason());
        }
        Call call = Call.of(function, assignment, answer.abi().orElseThrow());
        Listing listing = of(
                new CallWording(call), new Listing(function.name().text(), title), new TypeListings(call.byteOrder()));
        if (assignment.arguments().stream().anyMatch(part -> part.part().flags().has(ArgFlag.STRUCT_RETURN))) {
            String back = call.frame()
                    .returnedResultAddress()
                    .map(register -> "comes back in " + register.abiName())
                    .orElse("does not come back");
            listing.frame.put("result's address", back);
        }
        return listing;
    }

    private static Listing of(CallWording wording, Listing listing, TypeListings types) {
        Call call = wording.call();
        for (int index = 0; index < call.arguments().size(); index++) {
            String label = wording.label(index);
            ValuePlacement value = call.arguments().get(index);
            Route route =
                    Route.of(value, Optional.ofNullable(call.misplacedByCalls().get(index)));
            String fault =
                    wording.misplaced(index).map(what -> ", but calls " + what).orElse("");
            listing.places.put(label, new Where(route, words(value, wording.line(label, value)) + fault));
            addFields(value.name().isEmpty() ? label + " " : label, value, wording, types, listing);
        }
        call.result().ifPresent(result -> {
            listing.places.put(
                    "result",
                    new Where(Route.of(result, Optional.empty()), words(result, wording.line("result", result))));
            addFields("result", result, wording, types, listing);
        });
        listing.facts.put("arguments", Integer.toString(call.arguments().size()));
        listing.facts.put("symbol", call.symbol());
        addFrame(call.frame(), listing);
        return listing;
    }

    private static void addFields(
            String owner, ValuePlacement value, CallWording wording, TypeListings types, Listing listing) {
        if (value.isIndirect()) {
            listing.inMemory.put(owner, types.ofValue(value.type()));
        } else {
            Map<String, List<FieldPlacement>> fields = value.fields().stream()
                    .collect(Collectors.groupingBy(field -> field.leaf().path()));
            for (Line line : wording.fieldLines(value)) {
                Route route = Route.ofField(Objects.requireNonNull(fields.get(line.label())), value.byteOrder());
                listing.places.put(owner + line.label(), new Where(route, words(line)));
            }
        }
    }

    /** The line of a value from LLVM IR says neither where a hidden pointer travels, nor the order of a scalar's parts. */
    private static String words(ValuePlacement value, Line line) {
        if (!value.type().isFromIr()) {
            return words(line);
        }
        if (value.isIndirect() && value.copier().isEmpty()) {
            return "memory, its address is in " + PartWording.places(value.parts(), StackNames.AT_CALL);
        }
        boolean split = value.parts().stream()
                .anyMatch(
                        part -> (part.assign().custom() || part.part().origin().pieces() > 1)
                                && !(part.part().origin().type() instanceof VectorType));
        return words(line) + (split ? ", " + PartWording.order(value.byteOrder(), value.type()) : "");
    }

    private static String words(Line line) {
        return line.manner().isEmpty() ? line.places() : line.places() + ", " + line.manner();
    }

    private static void addFrame(Frame frame, Listing listing) {
        listing.frame.put("bytes popped", Long.toString(frame.poppedBytes()));
        String count = frame.vectorCountRegister()
                .map(register -> frame.vectorCount() + " in " + register.abiName())
                .orElse("none");
        listing.frame.put("vector count", count);
        if (frame.unnamedStackOffset().isPresent()) {
            String start = (names(frame.unnamedRegisters()) + " stack+"
                            + frame.unnamedStackOffset().getAsLong())
                    .strip();
            listing.frame.put("unnamed from", start);
        }
        listing.general.put("stack alignment", Integer.toString(frame.stackAlignment()));
        listing.general.put("reserved bytes", Integer.toString(frame.reservedStack()));
        listing.general.put("red zone", Integer.toString(frame.redZone()));
        listing.general.put(
                "callee's address", frame.calleeAddress().map(Register::abiName).orElse("none"));
        listing.preserved = frame.calleeSaved();
    }

    private static String names(List<Register> registers) {
        return registers.stream().map(Register::abiName).collect(Collectors.joining(" "));
    }
}
