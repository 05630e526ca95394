package dev.abikit.dwarf.call;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.Call;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.dwarf.call.Readings.Reading;
import dev.abikit.dwarf.call.Settlement.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Finds the combinations of readings that a file does not contradict. A value moves only those after it, so it takes them in order. */
final class Search {
    private static final int RESULT = -1;
    private static final int MOST_CANDIDATES = 128;
    private static final int STEPS_PER_VALUE = 64;

    private final Subject subject;
    private final EntryLocations locations;
    private final Function<CPlacer, Readings> readings;

    Search(Subject subject, EntryLocations locations, Function<CPlacer, Readings> readings) {
        this.subject = subject;
        this.locations = locations;
        this.readings = readings;
    }

    /** The candidates that get furthest, of some and of all that differ from those in the readings of their values. */
    List<Candidate> from(List<Candidate> seeds) {
        List<Candidate> live = seeds;
        for (int index = RESULT; index < seeds.get(0).type().parameters().size(); index++) {
            List<Candidate> next = new ArrayList<>();
            for (Candidate candidate : live) {
                next.addAll(variants(candidate, index));
            }
            int reached = 0;
            for (Candidate candidate : next) {
                reached = Math.max(reached, Math.min(candidate.uncontradicted(), index + 1));
            }
            int wanted = reached;
            next.removeIf(candidate -> candidate.uncontradicted() < wanted);
            if (reached <= index) {
                return next;
            } else if (next.size() > MOST_CANDIDATES) {
                throw next.get(next.size() - 1).leftOpen();
            }
            live = next;
        }
        return live;
    }

    private List<Candidate> variants(Candidate candidate, int index) {
        FunctionType type = candidate.type();
        List<Candidate> variants = new ArrayList<>(List.of(candidate));
        CType value =
                index == RESULT ? type.result() : type.parameters().get(index).type();
        for (Reading reading : readings.apply(candidate.platform())
                .of(value, candidate.platform().abi())) {
            add(variants, candidate.platform(), with(type, index, reading.type()), reading.doubt());
        }
        return variants;
    }

    /** Adds a candidate to a list, if it can exist and differs from all there. */
    void add(List<Candidate> candidates, CPlacer platform, FunctionType type, String doubt) {
        try {
            Candidate added = weigh(platform, type, doubt, place(subject, platform, type));
            for (Candidate known : candidates) {
                if (known.agreesWith(added) && known.evidence().equals(added.evidence())) {
                    return;
                }
            }
            candidates.add(added);
        } catch (UnsupportedException impossible) {
            // The compiler refuses or miscompiles such a function, so a working binary does not hold one.
        }
    }

    Candidate weigh(CPlacer platform, FunctionType type, String doubt, Call call) {
        long popped = call.frame().poppedBytes();
        subject.entry().spend(popped == 0 ? 0 : subject.code().limit() / STEPS_PER_VALUE);
        boolean pops = popped > 0 && platform.abi().mayPop(subject.code(), popped);
        return new Candidate(platform, type, doubt, call, locations.weigh(call), locations.oddities(call), pops);
    }

    static Call place(Subject subject, CPlacer platform, FunctionType type) {
        Call call =
                platform.place(new Prototype(platform.dataModel(), "", type)).call();
        for (ValuePlacement value : call.arguments()) {
            subject.entry()
                    .spend(STEPS_PER_VALUE
                            + (long) value.parts().size()
                            + call.arguments().size());
        }
        return call;
    }

    private static FunctionType with(FunctionType type, int index, CType value) {
        List<Parameter> parameters = new ArrayList<>(type.parameters());
        if (index != RESULT) {
            parameters.set(index, new Parameter(parameters.get(index).name(), value));
        }
        return new FunctionType(
                index == RESULT ? value : type.result(),
                parameters,
                type.variadic(),
                type.hasPrototype(),
                type.conventions());
    }
}
