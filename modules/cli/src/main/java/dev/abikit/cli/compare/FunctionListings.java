package dev.abikit.cli.compare;

import dev.abikit.cli.assign.CWording;
import dev.abikit.cli.assign.CWording.Line;
import dev.abikit.cli.assign.Wording;
import dev.abikit.cli.compare.Listing.Where;
import dev.abikit.core.cc.Answer;
import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.FunctionAnswer;
import dev.abikit.core.cc.Location;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.clower.CAnswer;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.Name;
import dev.abikit.core.type.VectorType;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Puts the answer for a function into words. */
final class FunctionListings {
    private FunctionListings() {}

    static Listing of(CAnswer answer, TypeListings types) {
        if (answer instanceof CAnswer.Unsupported refusal) {
            return Listing.refused(answer.name(), answer.name(), refusal.reason());
        }
        CPlacement function = (CPlacement) answer;
        CWording wording = new CWording(function);
        List<Parameter> declared = function.prototype().arguments();
        Listing listing = new Listing(function.name(), function.prototype().toString());
        for (int index = 0; index < function.arguments().size(); index++) {
            String label = wording.label(index);
            ValuePlacement value = function.arguments().get(index);
            String fault =
                    wording.misplaced(index).map(what -> "but calls " + what).orElse("");
            listing.places.put(label, where(wording.line(label, value)).and(fault));
            addFields(declared.get(index).name().isEmpty() ? label + " " : label, value, wording, types, listing);
        }
        function.result().ifPresent(result -> {
            listing.places.put("result", where(wording.line("result", result)));
            addFields("result", result, wording, types, listing);
        });
        listing.facts.put("arguments", Integer.toString(declared.size()));
        listing.facts.put("symbol", function.symbol());
        function.frame().ifPresent(frame -> addFrame(frame, listing));
        return listing;
    }

    private static void addFields(
            String owner, ValuePlacement value, CWording wording, TypeListings types, Listing listing) {
        if (value.isIndirect()) {
            listing.inMemory.put(owner, types.ofValue(value.type()));
        } else {
            wording.fieldLines(value).forEach(field -> listing.places.put(owner + field.label(), where(field)));
        }
    }

    private static Where where(Line line) {
        return new Where(line.places(), line.size()).and(line.manner());
    }

    private static void addFrame(Frame frame, Listing listing) {
        // These are places and not facts, so that a target which describes no frame differs in none of them.
        listing.places.put("bytes popped", new Where(Long.toString(frame.poppedBytes()), 0));
        String count = frame.vectorCountRegister()
                .map(register -> frame.vectorCount() + " in " + register.abiName())
                .orElse("none");
        listing.places.put("vector count", new Where(count, 0));
        if (frame.unnamedStackOffset().isPresent()) {
            String start = (names(frame.unnamedRegisters()) + " stack+"
                            + frame.unnamedStackOffset().getAsLong())
                    .strip();
            listing.places.put("unnamed from", new Where(start, 0));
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

    static Listing of(FunctionAnswer answer) {
        IrFunction function = answer.function();
        String title = "@" + function.name();
        if (answer.answer() instanceof Answer.Unsupported refusal) {
            return Listing.refused(function.name().text(), title, refusal.reason());
        }
        Assignment assignment = (Assignment) answer.answer();
        boolean bigEndian = answer.abi().orElseThrow().dataLayout().isBigEndian();
        Map<Integer, List<Placement>> parts =
                assignment.arguments().stream().collect(Collectors.groupingBy(Placement::parameter));
        Listing listing = new Listing(function.name().text(), title);
        for (int index = 0; index < function.signature().type().parameters().size(); index++) {
            Name name = function.parameterNames().get(index);
            listing.places.put(
                    "arg " + index + (name == null ? "" : " %" + name),
                    where(parts.getOrDefault(index, List.of()), bigEndian));
        }
        List<Placement> hidden = parts.get(Part.Origin.HIDDEN_POINTER);
        listing.places.put(
                "result",
                hidden == null
                        ? where(assignment.results(), bigEndian)
                        : new Where("memory", 0).and("its address is in " + Wording.places(hidden)));
        assignment.frame().ifPresent(frame -> {
            addFrame(frame, listing);
            String back = frame.returnedResultAddress()
                    .map(register -> "comes back in " + register.abiName())
                    .orElse("does not come back");
            if (hidden != null
                    || assignment.arguments().stream()
                            .anyMatch(part -> part.part().flags().has(ArgFlag.STRUCT_RETURN))) {
                listing.places.put("result's address", new Where(back, 0));
            }
        });
        return listing;
    }

    private static Where where(List<Placement> parts, boolean bigEndian) {
        // The type of a copy's part is that of a pointer, which does not travel.
        long size = parts.stream()
                .filter(part -> !(part.assign().location() instanceof Location.ByValue))
                .mapToLong(part -> part.assign().locationType().bytes())
                .sum();
        boolean isSplitScalar = parts.stream()
                .anyMatch(
                        part -> (part.assign().custom() || part.part().origin().pieces() > 1)
                                && !(part.part().origin().type() instanceof VectorType));
        return new Where(Wording.places(parts), size)
                .and(Wording.manner(parts))
                .and(isSplitScalar ? Wording.order(bigEndian) : "");
    }
}
