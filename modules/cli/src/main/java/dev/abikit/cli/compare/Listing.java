package dev.abikit.cli.compare;

import dev.abikit.cli.assign.CWording;
import dev.abikit.cli.assign.CWording.Line;
import dev.abikit.cli.assign.Wording;
import dev.abikit.core.cc.Answer;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.FunctionAnswer;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.clower.CAnswer;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.type.Name;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One function under one configuration, in the words that are compared.
 *
 * @param places for each argument, field and result, by its label
 * @param refusal why there are no places
 */
record Listing(String name, String title, Map<String, String> places, Optional<String> refusal) {
    /** A value that two configurations place differently. */
    record Difference(String value, String first, String second) {}

    static Listing refused(String name, String title, String reason) {
        return new Listing(name, title, Map.of(), Optional.of(reason));
    }

    static Listing of(CAnswer answer) {
        if (answer instanceof CAnswer.Unsupported refusal) {
            return refused(answer.name(), answer.name(), refusal.reason());
        }
        CPlacement function = (CPlacement) answer;
        CWording wording = new CWording(function);
        Map<String, String> places = new LinkedHashMap<>();
        for (int index = 0; index < function.arguments().size(); index++) {
            String label = wording.label(index);
            describe(label, function.arguments().get(index), wording, places);
            wording.misplaced(index).ifPresent(other -> places.merge(label, "but calls " + other, Listing::join));
        }
        function.result().ifPresent(result -> describe("result", result, wording, places));
        return new Listing(function.name(), function.prototype().toString(), places, Optional.empty());
    }

    private static void describe(String label, ValuePlacement value, CWording wording, Map<String, String> places) {
        Line whole = wording.line(label, value);
        places.put(label, join(whole.places(), whole.manner()));
        for (Line field : wording.fieldLines(value)) {
            places.put(
                    label + (Character.isDigit(label.charAt(label.length() - 1)) ? " " : "") + field.label(),
                    join(field.places(), field.manner()));
        }
    }

    static Listing of(FunctionAnswer answer) {
        IrFunction function = answer.function();
        String title = "@" + function.name();
        if (answer.answer() instanceof Answer.Unsupported refusal) {
            return refused(function.name().text(), title, refusal.reason());
        }
        Assignment assignment = (Assignment) answer.answer();
        boolean bigEndian = answer.abi().orElseThrow().dataLayout().isBigEndian();
        Map<Integer, List<Placement>> parts =
                assignment.arguments().stream().collect(Collectors.groupingBy(Placement::parameter));
        Map<String, String> places = new LinkedHashMap<>();
        for (int index = 0; index < function.signature().type().parameters().size(); index++) {
            Name name = function.parameterNames().get(index);
            places.put(
                    "arg " + index + (name == null ? "" : " %" + name),
                    describe(parts.getOrDefault(index, List.of()), bigEndian));
        }
        List<Placement> hidden = parts.get(Part.Origin.HIDDEN_POINTER);
        places.put(
                "result",
                hidden == null
                        ? describe(assignment.results(), bigEndian)
                        : join("memory", "its address is in " + Wording.places(hidden)));
        return new Listing(function.name().text(), title, places, Optional.empty());
    }

    private static String describe(List<Placement> parts, boolean bigEndian) {
        boolean isSplit = parts.stream()
                .anyMatch(part -> part.assign().custom() || part.part().origin().pieces() > 1);
        String order = !isSplit ? "" : bigEndian ? "high part first" : "low part first";
        return join(join(Wording.places(parts), Wording.manner(parts)), order);
    }

    private static String join(String places, String manner) {
        return manner.isEmpty() ? places : places + ", " + manner;
    }

    /** The values whose places differ. One that only one side has, as a field of a result in memory, adds nothing. */
    List<Difference> differences(Listing second) {
        List<Difference> differences = new ArrayList<>();
        places.forEach((value, place) -> {
            String other = second.places.getOrDefault(value, place);
            if (!other.equals(place)) {
                differences.add(new Difference(value, place, other));
            }
        });
        return differences;
    }
}
