package dev.abikit.core.clower;

import dev.abikit.core.attr.Attributes;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.type.PointerType;
import java.util.ArrayList;
import java.util.List;

/** How one C argument or result crosses a call, and why. Reasons are clauses in the ABI's terms. Immutable. */
public final class Passing {
    private final List<Carrier> carriers;
    private final boolean indirect;
    private final List<String> reasons;
    private final int extensionLimit;

    private Passing(List<Carrier> carriers, boolean indirect, List<String> reasons, int extensionLimit) {
        this.carriers = List.copyOf(carriers);
        this.indirect = indirect;
        this.reasons = List.copyOf(reasons);
        this.extensionLimit = extensionLimit;
    }

    /**
     * The value's own bytes travel. With no carriers, it takes no place at all.
     *
     * @param carriers in the order of the signature. Those of a result share the attributes of the first.
     */
    public static Passing direct(String reason, List<Carrier> carriers) {
        return new Passing(carriers, false, List.of(reason), Integer.MAX_VALUE);
    }

    /** The same, with the carriers written out. */
    public static Passing direct(String reason, Carrier... carriers) {
        return direct(reason, List.of(carriers));
    }

    /** The value stays in memory and its address travels. For a result, that is a hidden first argument. */
    public static Passing byAddress(String reason, DataModel model) {
        Carrier pointer = new Carrier(PointerType.PTR, Attributes.EMPTY, 0, model.pointerSize());
        return new Passing(List.of(pointer), true, List.of(reason), Integer.MAX_VALUE);
    }

    /** This way of passing, behind a {@linkplain Carrier#filler filler} of this size. */
    public Passing afterFiller(String reason, int size) {
        List<Carrier> all = new ArrayList<>(carriers);
        all.add(0, Carrier.filler(size));
        return new Passing(all, indirect, reasons, extensionLimit).because(reason);
    }

    /** This way of passing, for a compiler whose {@code signext} or {@code zeroext} fills fewer bytes than a word. */
    public Passing extendedOnlyTo(String reason, int size) {
        return new Passing(carriers, indirect, reasons, size).because(reason);
    }

    /** This way of passing, with one more reason. */
    public Passing because(String reason) {
        List<String> all = new ArrayList<>(reasons);
        all.add(reason);
        return new Passing(carriers, indirect, all, extensionLimit);
    }

    /** What takes a place in the signature, fillers included. */
    public List<Carrier> carriers() {
        return carriers;
    }

    boolean indirect() {
        return indirect;
    }

    List<String> reasons() {
        return reasons;
    }

    int extensionLimit() {
        return extensionLimit;
    }

    Passing onlyBecause(String reason) {
        return new Passing(carriers, indirect, List.of(reason), extensionLimit);
    }
}
