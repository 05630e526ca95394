package dev.abikit.dwarf.call;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.Call;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.machine.Register;
import dev.abikit.dwarf.entry.Entry;
import dev.abikit.dwarf.entry.FrameTable;
import dev.abikit.dwarf.type.FunctionTypes.Signature;
import dev.abikit.dwarf.type.Language;
import dev.abikit.dwarf.type.Types;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Settles the type and the platform of one function. It places the likeliest reading of the function's entry and each rival
 * reading, and holds them all to the locations that the file gives. It answers only if those that remain agree.
 */
public final class Settlement {
    /** What is settled. */
    public record Outcome(CPlacer platform, FunctionType type) {}

    /**
     * A function's entry, and what is known of how it was compiled.
     *
     * @param address where it is entered, or -1 if the entry only declares it
     * @param code its machine code, as far as the file has it
     * @param isCompact whether the lowest bit of its symbol is set
     * @param platforms those for which it may have been built, the likeliest first
     * @param mayBeRewritten whether the compiler was free to give it another convention, as it is for a static function
     */
    public record Subject(
            Entry entry,
            long address,
            ByteBuffer code,
            boolean isCompact,
            FrameTable frames,
            List<CPlacer> platforms,
            boolean mayBeRewritten) {}

    private static final Quirk RECORDS_NO_CONVENTION = Quirk.of(CCompiler.GCC);
    private static final List<Map<String, String>> CONVENTIONS =
            List.of(Map.of("stdcall", ""), Map.of("fastcall", ""), Map.of("thiscall", ""));

    private static final int MOST_REGISTER_PARAMETERS = 3;
    private static final String OTHER_CONVENTION = "it has another calling convention";
    private static final String OTHER_PLATFORM =
            "the function was compiled for other vector or floating-point registers";

    private final Subject subject;
    private final Function<CPlacer, Types> converters;
    private final Types types;
    private final Signature signature;
    private final EntryLocations locations;
    private final Search search;
    private final Candidate likeliest;

    private Settlement(Subject subject, List<CPlacer> platforms, Function<CPlacer, Types> converters) {
        this.subject = subject;
        this.converters = converters;
        CPlacer platform = platforms.get(0);
        types = converters.apply(platform);
        signature = types.functions().of(subject.entry());
        FunctionType type = asPassed(signature.type(), types);
        Call call = Search.place(subject, platform, type);
        locations = new EntryLocations(subject, signature.parameters(), platform, call);
        search = new Search(subject, locations, on -> new Readings(on.equals(platform) ? types : converters.apply(on)));
        likeliest = search.weigh(platform, type, "", call);
    }

    /**
     * Settles a function, given the converter of types for each platform.
     *
     * @param ofUnit the platforms that the other functions of its unit leave possible. It is asked only if they are needed.
     * @throws UnsupportedException with the reason, if the file contradicts the placement or leaves it open
     */
    public static Outcome of(Subject subject, Function<CPlacer, Types> converters, Supplier<List<CPlacer>> ofUnit) {
        Settlement settlement = new Settlement(subject, subject.platforms(), converters);
        List<Candidate> left = settlement.remaining(subject.platforms());
        if (left.stream().anyMatch(rival -> !rival.platform().equals(left.get(0).platform()))) {
            List<CPlacer> possible = ofUnit.get();
            settlement = new Settlement(subject, possible, converters);
            return settlement.outcome(settlement.remaining(possible));
        }
        return settlement.outcome(left);
    }

    /** The platforms on which a function would not get a floating-point scalar where it does. That is a choice for a whole unit. */
    public static List<CPlacer> ruledOutBy(Subject subject, Function<CPlacer, Types> converters) {
        Settlement settlement = new Settlement(subject, subject.platforms(), converters);
        Candidate best = bestOf(settlement.search.from(settlement.onPlatforms(subject.platforms())));
        List<CPlacer> ruledOut = new ArrayList<>();
        for (CPlacer platform : best.isContradicted() ? List.<CPlacer>of() : subject.platforms()) {
            FunctionType type = settlement.typeOn(platform, best);
            int index = settlement
                    .search
                    .weigh(platform, type, "", Search.place(subject, platform, type))
                    .uncontradicted();
            if (index < type.parameters().size()
                    && best.evidence().get(index) == Evidence.CONFIRMS
                    && !settlement.holds(type, VectorType.class::isInstance)
                    && settlement.holds(type.parameters().get(index).type(), Settlement::isFloating)) {
                ruledOut.add(platform);
            }
        }
        return ruledOut;
    }

    /** The best candidate, and then those that differ from it and that it does not beat. */
    private List<Candidate> remaining(List<CPlacer> platforms) {
        List<Candidate> seeds = onPlatforms(platforms);
        addConventions(seeds, subtleConventions());
        List<Candidate> found = new ArrayList<>(search.from(seeds));
        Candidate usual = bestOf(found);
        // The function may return an argument as it came, or else set a result in another convention's register.
        boolean setsNoResult = !locations.untouchedResults(usual.call()).isEmpty();
        if (recordsNoConvention()
                && (usual.isContradicted() || !usual.oddities().isEmpty() || setsNoResult)) {
            seeds = onPlatforms(platforms);
            int known = seeds.size();
            addConventions(seeds, likeliest.platform().abi().otherConventions());
            for (Candidate other :
                    known == seeds.size() ? List.<Candidate>of() : search.from(seeds.subList(known, seeds.size()))) {
                if (other.beats(usual)
                        ? isShown(other) || !usual.isContradicted()
                        : setsNoResult
                                && locations.untouchedResults(other.call()).isEmpty()) {
                    found.add(other);
                }
            }
        }
        Candidate best = bestOf(found);
        found.removeIf(rival -> best.beats(rival) || best.agreesWith(rival));
        found.add(0, best);
        return found;
    }

    private static Candidate bestOf(List<Candidate> candidates) {
        Candidate best = candidates.get(0);
        for (Candidate other : candidates) {
            best = other.beats(best) ? other : best;
        }
        return best;
    }

    private Outcome outcome(List<Candidate> remaining) {
        Candidate best = remaining.get(0);
        requireSupport(best);
        if (remaining.size() > 1) {
            throw (remaining.get(1).doubt().isEmpty() ? best : remaining.get(1)).leftOpen();
        }
        return new Outcome(best.platform(), best.type());
    }

    private void requireSupport(Candidate best) {
        if (best.isContradicted()) {
            int index = best.uncontradicted();
            ValuePlacement value = best.call().arguments().get(index);
            throw new UnsupportedException("the debug information has parameter "
                    + (value.name().isEmpty() ? Integer.toString(index + 1) : "'" + value.name() + "'") + " "
                    + locations.describe(index) + " at entry, and its type puts it at "
                    + value.pieces().get(0).place()
                    + "; an attribute that DWARF omits, or the optimiser, has changed the convention");
        }
        if (best.platform().abi().otherConventions().contains(best.type().conventions())
                && signature.type().conventions().isEmpty()
                && !isShown(best)) {
            throw new UnsupportedException(
                    "its code does not fit its type under the default convention, and the file confirms no other");
        }
        if (types.language() == Language.RUST) {
            RustConvention.requireForeign(best, locations);
        }
        requireResultSet(best);
        requireSlotsFilled(best);
        if (subject.mayBeRewritten() && best.evidence().contains(Evidence.SILENT)) {
            throw new UnsupportedException("the optimiser may have changed the convention of this local function,"
                    + " and the debug information does not place every parameter at entry");
        }
    }

    /** Whether the file confirms half of a candidate's arguments, and among them one that the default convention puts elsewhere. */
    private boolean isShown(Candidate other) {
        List<Evidence> evidence = other.evidence();
        return 2 * Collections.frequency(evidence, Evidence.CONFIRMS) >= evidence.size()
                && IntStream.range(0, evidence.size())
                        .anyMatch(index -> evidence.get(index) == Evidence.CONFIRMS
                                && likeliest.evidence().get(index) != Evidence.CONFIRMS);
    }

    /** No location describes a result. An unnamed bit-field or an atomic member may move it, and only the code shows that. */
    private void requireResultSet(Candidate best) {
        if (best.hasResultInMemory() || !(best.type().result().canonical() instanceof RecordType)) {
            return;
        }
        List<Place> unset = locations.unsetResults(best.call());
        boolean mayTakeAddress = locations.strays(best.call()).stream()
                .anyMatch(place ->
                        place instanceof Place.InRegister in && in.register().kind() == Register.Kind.GENERAL);
        if (!unset.isEmpty() || mayTakeAddress) {
            throw new UnsupportedException(
                    "its code does not return '" + best.type().result() + "' as the debug information"
                            + " describes that type, which may have unnamed bit-fields or atomic members; the header settles it");
        }
    }

    /** An unnamed bit-field, even one of no width, may send a record to the stack, and optimised code may give it no location. */
    private void requireSlotsFilled(Candidate best) {
        if (locations.readsEmptySlot(best.call())
                && best.type().parameters().stream()
                        .anyMatch(parameter -> parameter.type().canonical() instanceof RecordType)) {
            throw new UnsupportedException("its code reads the stack where the debug information puts no argument, so"
                    + " a record may have unnamed bit-fields or atomic members; the header settles it");
        }
    }

    /** The likeliest candidate, and those that differ from it in the platform. */
    private List<Candidate> onPlatforms(List<CPlacer> platforms) {
        List<Candidate> seeds = new ArrayList<>(List.of(likeliest));
        boolean hasVectors = platforms.size() > 1 && holds(likeliest.type(), VectorType.class::isInstance);
        boolean hasFloats = platforms.size() > 1 && holds(likeliest.type(), Settlement::isFloating);
        for (CPlacer other : platforms.subList(1, platforms.size())) {
            if (hasVectors || (hasFloats && other.dataModel().equals(types.model()))) {
                search.add(seeds, other, typeOn(other, likeliest), OTHER_PLATFORM);
            }
        }
        return seeds;
    }

    private FunctionType typeOn(CPlacer platform, Candidate like) {
        if (platform.dataModel().equals(like.platform().dataModel())) {
            return like.type();
        }
        Types own = converters.apply(platform);
        return asPassed(own.functions().of(subject.entry()).type(), own);
    }

    private boolean recordsNoConvention() {
        return RECORDS_NO_CONVENTION.holds(types.model()) || types.language() == Language.RUST;
    }

    /** No compiler records {@code regparm}, and GCC and rustc record no convention at all. */
    private List<Map<String, String>> subtleConventions() {
        List<Map<String, String>> conventions = new ArrayList<>(recordsNoConvention() ? CONVENTIONS : List.of());
        for (int count = 1; count <= MOST_REGISTER_PARAMETERS && types.language() != Language.RUST; count++) {
            conventions.add(Map.of("regparm", Integer.toString(count)));
        }
        return conventions;
    }

    /** Adds each candidate anew with each convention, unless that pops arguments and the code does not. */
    private void addConventions(List<Candidate> seeds, List<Map<String, String>> conventions) {
        DataModel model = types.model();
        boolean isOpen =
                subject.address() >= 0 && likeliest.type().conventions().isEmpty();
        for (Candidate seed : isOpen ? List.copyOf(seeds) : List.<Candidate>of()) {
            for (Map<String, String> convention : conventions) {
                if (model.isConvention(convention.keySet().iterator().next())) {
                    search.add(seeds, seed.platform(), seed.type().withConventions(convention), OTHER_CONVENTION);
                }
            }
        }
        seeds.removeIf(seed -> seed.doubt().equals(OTHER_CONVENTION)
                && !seed.popsInCode()
                && seed.call().frame().poppedBytes() > (seed.hasResultInMemory() ? model.pointerSize() : 0));
    }

    private boolean holds(CType type, Predicate<CType> wanted) {
        if (type instanceof FunctionType function) {
            return holds(function.result(), wanted)
                    || function.parameters().stream().anyMatch(parameter -> holds(parameter.type(), wanted));
        } else if (!type.isComplete()) {
            return false;
        }
        subject.entry().spend(16L * type.leaves().size());
        return type.leaves().stream().anyMatch(leaf -> wanted.test(leaf.type().canonical()));
    }

    private static boolean isFloating(CType type) {
        return type instanceof ScalarType scalar && scalar.isFloating();
    }

    private static FunctionType asPassed(FunctionType type, Types types) {
        Readings readings = new Readings(types);
        List<Parameter> parameters = new ArrayList<>();
        for (Parameter parameter : type.parameters()) {
            parameters.add(new Parameter(parameter.name(), readings.asPassed(parameter.type())));
        }
        return new FunctionType(
                readings.asPassed(type.result()), parameters, type.variadic(), type.hasPrototype(), type.conventions());
    }
}
