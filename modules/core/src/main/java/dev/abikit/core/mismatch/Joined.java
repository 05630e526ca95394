package dev.abikit.core.mismatch;

import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.mismatch.Comparison.Strictness;
import dev.abikit.core.mismatch.Use.Kind;
import dev.abikit.core.symbol.SymbolStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The uses of one function. Each is held against a few of them, so the work is linear. */
final class Joined {
    /**
     * A use, which is placed only if another meets it.
     *
     * @param input the number of the input that has it
     * @param party null for LLVM IR, which has no types to follow
     * @param isOneCall whether it has the variable arguments of one call
     * @param transfer throws {@link UnsupportedException} if the use cannot be placed
     */
    record Sighting(Use use, int input, @Nullable Party party, boolean isOneCall, Supplier<Transfer> transfer) {
        /** Two inputs may include one header, and it may be read for several configurations. */
        boolean isSameDeclaration(Sighting other) {
            return use.kind() == Kind.PROTOTYPE && use.equals(other.use);
        }

        boolean isOwn() {
            return party == null || party.api.isOwn(use.at());
        }
    }

    private record Placed(Sighting sighting, Transfer transfer) {
        Kind kind() {
            return sighting.use.kind();
        }
    }

    private static final Comparator<Placed> BY_AUTHORITY = Comparator.<Placed, Boolean>comparing(
                    placed -> !placed.transfer.statesArguments())
            .thenComparing(Placed::kind);

    final String name;
    private final List<Sighting> sightings = new ArrayList<>(2);
    /** The calls that a header describes after an ellipsis. */
    private final List<Sighting> described = new ArrayList<>(0);

    private boolean hasUnfollowedPointers;

    Joined(String key) {
        this.name = nameOf(key);
    }

    static String nameOf(String key) {
        return key.startsWith(SymbolStyle.LITERAL) ? key.substring(SymbolStyle.LITERAL.length()) : key;
    }

    void add(Sighting sighting) {
        Sighting last = sightings.isEmpty() ? null : sightings.get(sightings.size() - 1);
        if (sighting.use.kind() == Kind.PROTOTYPE && sighting.isOneCall) {
            described.add(sighting);
        } else if (last == null || !repeats(last, sighting)) {
            sightings.add(sighting);
        }
    }

    private static boolean repeats(Sighting one, Sighting other) {
        return one.isSameDeclaration(other)
                && one.party != null
                && other.party != null
                && one.party.api.platform().equals(other.party.api.platform());
    }

    boolean isOwn() {
        for (Sighting sighting : sightings) {
            if (sighting.isOwn()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a header, a definition or a second input says what the function is. */
    boolean hasCounterpart() {
        if (sightings.size() == 1) {
            return false;
        }
        Sighting first = sightings.get(0);
        return sightings.stream().anyMatch(other -> other.input != first.input && !other.isSameDeclaration(first))
                || (isCalledInItsModule() && sightings.stream().anyMatch(each -> each.use.kind() == Kind.DEFINITION));
    }

    boolean isCalledInItsModule() {
        return sightings.size() > 1 && sightings.get(0).party == null;
    }

    /** Whether, in {@link #compare}, pointers met whose targets a side does not describe. */
    boolean hasUnfollowedPointers() {
        return hasUnfollowedPointers;
    }

    /** Returns a pair that leads to all that was found. */
    Node compare(Judge judge) {
        Node root = judge.node(name, sightings.get(0).use, sightings.get(0).use);
        List<Placed> uses = place(sightings, root);
        try {
            uses.stream().min(BY_AUTHORITY).ifPresent(function -> compare(function, uses, judge, root));
        } catch (UnsupportedException refusal) {
            root.note(Difference.Kind.UNKNOWN, "", refusal.reason());
        }
        return root;
    }

    private static List<Placed> place(List<Sighting> sightings, Node root) {
        List<Placed> uses = new ArrayList<>();
        for (Sighting sighting : sightings) {
            try {
                uses.add(new Placed(sighting, sighting.transfer.get()));
            } catch (UnsupportedException refusal) {
                root.note(Difference.Kind.UNKNOWN, "", refusal.reason());
            }
        }
        return uses;
    }

    @SuppressWarnings("ReferenceEquality") // Overloads and repeated calls may be equal.
    private void compare(Placed function, List<Placed> uses, Judge judge, Node root) {
        List<Placed> readings = uses.stream()
                .filter(use -> use == function || use.sighting.isSameDeclaration(function.sighting))
                .toList();
        // C tells a scalar from a struct, so a prototype can show what two front ends' IR leaves open.
        Optional<Placed> prototype =
                uses.stream().filter(use -> use.kind() == Kind.PROTOTYPE).min(BY_AUTHORITY);
        List<Placed> calls = place(described, root);
        for (Placed other : uses) {
            if (other == function || other.sighting.isSameDeclaration(function.sighting)) {
                continue;
            }
            List<Placed> against = new ArrayList<>(readings);
            if (function.kind() == Kind.DEFINITION && other.kind().compareTo(Kind.PROTOTYPE) > 0) {
                prototype.ifPresent(against::add);
            }
            if (other.sighting.isOneCall && !calls.isEmpty()) {
                against.add(calls.stream()
                        .filter(call -> fits(call, other))
                        .findFirst()
                        .orElse(calls.get(0)));
            }
            for (Placed provider : against) {
                // Of two declarations with the same standing, either may be the true one.
                boolean isReversed = provider.kind() == other.kind() && fits(provider, other) && !fits(other, provider);
                Placed caller = isReversed ? provider : other;
                if (!compare(isReversed ? other : provider, caller, prototype.isPresent(), judge, root)) {
                    break;
                }
            }
        }
    }

    /** Tells whether the values travel alike. */
    private boolean compare(Placed function, Placed other, boolean hasPrototype, Judge judge, Node root) {
        Party provider = function.sighting.party;
        Party user = other.sighting.party;
        if (provider != null && user != null) {
            Node pair = pair(function, other, judge, root);
            judge.between(provider, user)
                    .calls
                    .compareFunctions(pair, function.transfer, other.transfer, strictness(function, other));
            return !pair.breaks();
        }
        hasUnfollowedPointers |= function.transfer.hasPointers() && other.transfer.hasPointers();
        Comparison comparison = new Comparison(function.transfer, other.transfer, strictness(function, other));
        List<Conflict> conflicts = comparison.conflicts();
        if (conflicts.isEmpty() && !hasPrototype) {
            conflicts = comparison.doubt().stream().toList();
        }
        if (!conflicts.isEmpty()) {
            conflicts.forEach(pair(function, other, judge, root)::add);
        }
        return conflicts.isEmpty();
    }

    private Node pair(Placed function, Placed other, Judge judge, Node root) {
        Node pair = judge.node(name, function.sighting.use, other.sighting.use);
        root.leadsTo("", pair);
        return pair;
    }

    private static boolean fits(Placed function, Placed other) {
        return new Comparison(function.transfer, other.transfer, strictness(function, other))
                .conflicts()
                .isEmpty();
    }

    private static Strictness strictness(Placed function, Placed other) {
        if (other.sighting.isOneCall) {
            return Strictness.CALL;
        }
        // A declaration in IR is just how its module calls, and a definition ignores what it does not read.
        boolean onlyCalls =
                other.sighting.party == null && other.kind() == Kind.DECLARATION && function.kind() == Kind.DEFINITION;
        return onlyCalls ? Strictness.CALLS : Strictness.DECLARATION;
    }
}
