package dev.abikit.cli.compare;

import dev.abikit.core.machine.Register;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One function or type under one configuration, as facts with labels. */
final class Listing {
    /** The route of a value, which is compared, and its words, which are shown. */
    record Where(Route route, String words) {
        /** The size, or else the exact bits, are given only where the words do not tell the two apart. */
        String beside(Where other) {
            if (!words.equals(other.words)) {
                return words;
            }
            return words + ", " + (route.size() != other.route.size() ? route.size() + " bytes" : route.detail());
        }
    }

    /** A fact on which two configurations disagree. */
    record Difference(String value, String first, String second) {}

    final String name;
    final String title;
    /** Where values and their fields travel. One that only one side has, as a field of a result in memory, adds nothing. */
    final Map<String, Where> places = new LinkedHashMap<>();
    /** The facts about this call as a whole. One that only one side has adds nothing. */
    final Map<String, String> frame = new LinkedHashMap<>();
    /** The members of each value that stays in memory. Many functions may share one listing of a type. */
    final Map<String, Listing> inMemory = new LinkedHashMap<>();
    /** The facts whose absence is a difference too. */
    final Map<String, String> facts = new LinkedHashMap<>();
    /** The facts that hold for every call of the same convention. */
    final Map<String, String> general = new LinkedHashMap<>();

    List<Register> preserved = List.of();

    private @Nullable String refusal;
    private boolean absent;

    Listing(String name, String title) {
        this.name = name;
        this.title = title;
    }

    static Listing refused(String name, String title, String reason) {
        Listing listing = new Listing(name, title);
        listing.refusal = reason;
        return listing;
    }

    /** What the source does not declare under this configuration. */
    static Listing absent(String name) {
        Listing listing = refused(name, name, "it is not declared");
        listing.absent = true;
        return listing;
    }

    /** Why there is nothing to compare. */
    Optional<String> refusal() {
        return Optional.ofNullable(refusal);
    }

    boolean isAbsent() {
        return absent;
    }

    List<Difference> placeDifferences(Listing second) {
        List<Difference> differences = new ArrayList<>();
        places.forEach((value, own) -> {
            Where other = second.places.getOrDefault(value, own);
            if (!other.route.equals(own.route)) {
                differences.add(new Difference(value, own.beside(other), other.beside(own)));
            }
        });
        frame.forEach((label, own) -> {
            String other = second.frame.getOrDefault(label, own);
            if (!other.equals(own)) {
                differences.add(new Difference(label, own, other));
            }
        });
        return differences;
    }

    /** Of the registers that a callee preserves, only those that the other side's does not are named. */
    List<Difference> generalDifferences(Listing second) {
        if (general.isEmpty() || second.general.isEmpty()) {
            return List.of();
        }
        List<Difference> differences = differences(general, second.general);
        String own = preservedBeyond(second);
        String other = second.preservedBeyond(this);
        if (!own.equals(other)) {
            differences.add(new Difference("also preserved", own, other));
        }
        return differences;
    }

    private String preservedBeyond(Listing other) {
        Set<String> shared = new HashSet<>();
        other.preserved.forEach(register -> shared.add(register.abiName()));
        StringJoiner names = new StringJoiner(" ").setEmptyValue("none");
        preserved.stream().map(Register::abiName).filter(shared::add).forEach(names::add);
        return names.toString();
    }

    static List<Difference> differences(Map<String, String> first, Map<String, String> second) {
        Set<String> labels = new LinkedHashSet<>(first.keySet());
        labels.addAll(second.keySet());
        List<Difference> differences = new ArrayList<>();
        for (String label : labels) {
            String own = first.getOrDefault(label, "none");
            String other = second.getOrDefault(label, "none");
            if (!own.equals(other)) {
                differences.add(new Difference(label, own, other));
            }
        }
        return differences;
    }
}
