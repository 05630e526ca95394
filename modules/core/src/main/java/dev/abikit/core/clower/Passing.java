package dev.abikit.core.clower;

import dev.abikit.core.attr.Attributes;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.type.PointerType;
import java.util.ArrayList;
import java.util.List;

/**
 * How one C argument or result crosses a call.
 *
 * @param carriers in the order of the signature. Those of a result share the attributes of the first.
 * @param indirect whether the carriers hold the address of the value in place of its bytes
 * @param reasons why, as clauses in the ABI's terms
 */
public record Passing(List<Carrier> carriers, boolean indirect, List<String> reasons) {
    /** Copies the lists. */
    public Passing {
        carriers = List.copyOf(carriers);
        reasons = List.copyOf(reasons);
    }

    /** The value's own bytes travel. With no carriers, it takes no place at all. */
    public static Passing direct(String reason, List<Carrier> carriers) {
        return new Passing(carriers, false, List.of(reason));
    }

    /** The value's own bytes travel. With no carriers, it takes no place at all. */
    public static Passing direct(String reason, Carrier... carriers) {
        return direct(reason, List.of(carriers));
    }

    /** The value stays in memory and its address travels. For a result, that is a hidden first argument. */
    public static Passing byAddress(String reason, DataModel model) {
        Carrier pointer = new Carrier(PointerType.PTR, Attributes.EMPTY, 0, model.pointerSize());
        return new Passing(List.of(pointer), true, List.of(reason));
    }

    /** This way of passing, behind a {@linkplain Carrier#filler filler} of this size. */
    public Passing afterFiller(String reason, int size) {
        List<Carrier> all = new ArrayList<>(carriers);
        all.add(0, Carrier.filler(size));
        return new Passing(all, indirect, reasons).because(reason);
    }

    /** This way of passing, with one more reason. */
    public Passing because(String reason) {
        List<String> all = new ArrayList<>(reasons);
        all.add(reason);
        return new Passing(carriers, indirect, all);
    }
}
