package dev.abikit.core.clower;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.type.PointerType;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/** How one C argument or result crosses a call, and why. Reasons are clauses in the ABI's terms. Immutable. */
public final class Passing {
    /** Never changed. */
    final Carrier[] carriers;

    private final List<String> reasons;
    private final Manner manner;

    /** What few values need. */
    private record Manner(
            boolean indirect, int extensionLimit, int copyAlignment, boolean calleeCopies, boolean miscompiled) {
        static final Manner DIRECT = new Manner(false, Integer.MAX_VALUE, 0, false, false);
        static final Manner INDIRECT = new Manner(true, Integer.MAX_VALUE, 0, false, false);

        Manner extendedTo(int size) {
            return new Manner(indirect, size, copyAlignment, calleeCopies, miscompiled);
        }

        Manner copied(int alignment, boolean byCallee) {
            return new Manner(indirect, extensionLimit, alignment, byCallee, miscompiled);
        }

        Manner lossy() {
            return new Manner(indirect, extensionLimit, copyAlignment, calleeCopies, true);
        }
    }

    private Passing(Carrier[] carriers, List<String> reasons, Manner manner) {
        this.carriers = carriers;
        this.reasons = reasons;
        this.manner = manner;
    }

    /**
     * The value's own bytes travel. With no carriers, it takes no place at all.
     *
     * @param carriers in the order of the signature. Those of a result share the attributes of the first.
     */
    public static Passing direct(String reason, List<Carrier> carriers) {
        return new Passing(carriers.toArray(new Carrier[carriers.size()]), List.of(reason), Manner.DIRECT);
    }

    /** The same, with the carriers written out. */
    public static Passing direct(String reason, Carrier... carriers) {
        return new Passing(carriers.clone(), List.of(reason), Manner.DIRECT);
    }

    /** A scalar as its own type. An integer of fewer than {@code size} bytes is extended to them, as its type asks. */
    public static Passing extended(String reason, CType type, int size) {
        if (!CValues.isInteger(type) || type.size() >= size) {
            return direct(reason, Carrier.of(type));
        }
        return extended(reason, type, CValues.isSigned(type) ? Extension.SIGN : Extension.ZERO, size)
                .because("a small integer is extended according to its type");
    }

    /** An integer or pointer that is extended to {@code size} bytes in this way, whatever its type. */
    public static Passing extended(String reason, CType type, Extension how, int size) {
        Carrier plain = CValues.isInteger(type) ? Carrier.of(type) : Carrier.integer(0, (int) type.size());
        Carrier carrier =
                how == Extension.NONE ? plain : plain.with(how == Extension.SIGN ? AttrKind.SEXT : AttrKind.ZEXT);
        return new Passing(new Carrier[] {carrier}, List.of(reason), Manner.DIRECT.extendedTo(size));
    }

    /**
     * The value stays in memory and its address travels. For a result, that is a hidden first argument. For an argument,
     * the caller makes a copy that has the type's alignment.
     */
    public static Passing byAddress(String reason, DataModel model) {
        Carrier pointer = new Carrier(PointerType.PTR, Attributes.EMPTY, 0, model.pointerSize());
        return new Passing(new Carrier[] {pointer}, List.of(reason), Manner.INDIRECT);
    }

    /** This way of passing by address, where the memory has this alignment whatever the type's. */
    public Passing copyAlignedTo(int alignment) {
        return new Passing(carriers, reasons, manner.copied(alignment, manner.calleeCopies()));
    }

    /** This way of passing by address, where the caller may pass its own object, which the function must not change. */
    public Passing copiedByCallee() {
        return new Passing(carriers, reasons, manner.copied(manner.copyAlignment(), true));
    }

    /** This way of passing, with a flag such as {@code inreg} on each carrier. */
    public Passing with(AttrKind flag) {
        Carrier[] marked = new Carrier[carriers.length];
        for (int index = 0; index < marked.length; index++) {
            marked[index] = carriers[index].with(flag);
        }
        return new Passing(marked, reasons, manner);
    }

    /** The same with a string attribute, which a rule of the target's convention looks for. */
    public Passing with(String key) {
        Carrier[] marked = new Carrier[carriers.length];
        for (int index = 0; index < marked.length; index++) {
            marked[index] = carriers[index].with(key);
        }
        return new Passing(marked, reasons, manner);
    }

    /** This way of passing, behind a {@linkplain Carrier#filler filler} of this size. */
    public Passing afterFiller(String reason, int size) {
        return new Passing(ArrayUtils.insert(0, carriers, Carrier.filler(size)), reasons, manner).because(reason);
    }

    /** This way of passing, for a compiler whose {@code signext} or {@code zeroext} fills fewer bytes than a word. */
    public Passing extendedOnlyTo(String reason, int size) {
        return new Passing(carriers, reasons, manner.extendedTo(size)).because(reason);
    }

    /** This way of passing, where a byte that no carrier has is lost by the compiler, and is no fault of the lowering. */
    public Passing mayLoseBytes() {
        return new Passing(carriers, reasons, manner.lossy());
    }

    /** This way of passing, with one more reason. */
    public Passing because(String reason) {
        String[] all = reasons.toArray(new String[reasons.size() + 1]);
        all[reasons.size()] = reason;
        return new Passing(carriers, List.of(all), manner);
    }

    /** What takes a place in the signature, fillers included. */
    public List<Carrier> carriers() {
        return List.of(carriers);
    }

    boolean indirect() {
        return manner.indirect();
    }

    List<String> reasons() {
        return reasons;
    }

    int extensionLimit() {
        return manner.extensionLimit();
    }

    int copyAlignment() {
        return manner.copyAlignment();
    }

    boolean calleeCopies() {
        return manner.calleeCopies();
    }

    boolean miscompiled() {
        return manner.miscompiled();
    }

    /** The way in which a compiler that disagrees with itself reads the value. */
    Passing asMisread(String reason) {
        return new Passing(carriers, List.of(reason), manner.lossy());
    }
}
