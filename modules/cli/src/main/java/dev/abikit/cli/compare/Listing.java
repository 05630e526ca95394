package dev.abikit.cli.compare;

import dev.abikit.cli.assign.CWording;
import dev.abikit.cli.assign.CWording.Line;
import dev.abikit.cli.assign.Wording;
import dev.abikit.core.cc.Answer;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.FunctionAnswer;
import dev.abikit.core.cc.Location;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.clower.CAnswer;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.type.Name;
import dev.abikit.core.type.VectorType;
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
record Listing(String name, String title, Map<String, Where> places, Optional<String> refusal) {
    /** The places of a value, and how many bytes they hold. */
    record Where(String words, long size) {
        static Where of(Line line) {
            return new Where(line.places(), line.size()).and(line.manner());
        }

        Where and(String remark) {
            return remark.isEmpty() ? this : new Where(words + ", " + remark, size);
        }

        /** The size is mentioned only where nothing else tells the two apart. */
        String beside(Where other) {
            return words.equals(other.words) ? words + ", " + size + " bytes" : words;
        }
    }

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
        List<Parameter> declared = function.prototype().arguments();
        Map<String, Where> places = new LinkedHashMap<>();
        for (int index = 0; index < function.arguments().size(); index++) {
            String label = wording.label(index);
            ValuePlacement value = function.arguments().get(index);
            String fault =
                    wording.misplaced(index).map(what -> "but calls " + what).orElse("");
            places.put(label, Where.of(wording.line(label, value)).and(fault));
            String owner = declared.get(index).name().isEmpty() ? label + " " : label;
            wording.fieldLines(value).forEach(field -> places.put(owner + field.label(), Where.of(field)));
        }
        function.result().ifPresent(result -> {
            places.put("result", Where.of(wording.line("result", result)));
            wording.fieldLines(result).forEach(field -> places.put("result" + field.label(), Where.of(field)));
        });
        return new Listing(function.name(), function.prototype().toString(), places, Optional.empty());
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
        Map<String, Where> places = new LinkedHashMap<>();
        for (int index = 0; index < function.signature().type().parameters().size(); index++) {
            Name name = function.parameterNames().get(index);
            places.put(
                    "arg " + index + (name == null ? "" : " %" + name),
                    where(parts.getOrDefault(index, List.of()), bigEndian));
        }
        List<Placement> hidden = parts.get(Part.Origin.HIDDEN_POINTER);
        places.put(
                "result",
                hidden == null
                        ? where(assignment.results(), bigEndian)
                        : new Where("memory", 0).and("its address is in " + Wording.places(hidden)));
        return new Listing(function.name().text(), title, places, Optional.empty());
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

    /** The values whose places differ. One that only one side has, as a field of a result in memory, adds nothing. */
    List<Difference> differences(Listing second) {
        List<Difference> differences = new ArrayList<>();
        places.forEach((value, own) -> {
            Where other = second.places.getOrDefault(value, own);
            if (!other.equals(own)) {
                differences.add(new Difference(value, own.beside(other), other.beside(own)));
            }
        });
        return differences;
    }
}
