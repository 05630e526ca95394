package dev.abikit.core.cc;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The placements of one finished argument list or result. {@link Assignment} and {@link Placement} are released records,
 * which can gain no component, so they reach what else is known through the lists that they hold: this one, and {@link
 * Steps}.
 */
final class Analysis extends AbstractList<Placement> implements RandomAccess {
    final Abi abi;
    final Site site;
    final LocationList locations;
    final @Nullable Frame frame;

    private final Part[] parts;
    private final Convention rules;
    private volatile @Nullable List<List<Step>> explanation;

    Analysis(Abi abi, Convention rules, CCState state, @Nullable Frame frame) {
        this.abi = abi;
        this.site = state.site();
        this.locations = state.locationList();
        this.frame = frame;
        this.parts = state.partArray();
        this.rules = rules;
    }

    @Override
    public Placement get(int index) {
        CCValAssign assign = locations.get(index);
        return new Placement(parts[assign.valueNumber()], assign, new Steps(this, index));
    }

    @Override
    public int size() {
        return locations.size();
    }

    /** Few callers ask why, so the rules run once more, with a trace, for those who do. */
    private List<List<Step>> explanation() {
        List<List<Step>> known = explanation;
        if (known == null) {
            CCState state = CCState.explaining(site);
            state.placeAll(parts, rules);
            List<Step> steps = state.steps();
            known = new ArrayList<>();
            int end = 0;
            for (CCValAssign assign : locations) {
                int start = end;
                while (end < steps.size() && steps.get(end).valueNumber() <= assign.valueNumber()) {
                    end++;
                }
                known.add(steps.subList(start, end));
            }
            explanation = known;
        }
        return known;
    }

    /** The steps that led to one location. */
    static final class Steps extends AbstractList<Step> implements RandomAccess {
        final Analysis analysis;
        final int location;

        Steps(Analysis analysis, int location) {
            this.analysis = analysis;
            this.location = location;
        }

        @Override
        public Step get(int index) {
            return analysis.explanation().get(location).get(index);
        }

        @Override
        public int size() {
            return analysis.explanation().get(location).size();
        }
    }
}
