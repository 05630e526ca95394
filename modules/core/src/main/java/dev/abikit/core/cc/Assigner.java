package dev.abikit.core.cc;

import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.Site.Side;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.type.Type;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Places whole signatures for one target. It may be shared between threads. Where the target cannot place a signature,
 * it throws {@link UnsupportedException} with the reason.
 */
public final class Assigner {
    /** So many parts of a result are tried first, which spares splitting all of a large one that cannot fit. */
    private static final int MORE_THAN_REGISTERS_HOLD = 128;

    private final Abi abi;
    private final Splitter splitter;

    /** An assigner for one configuration of a target. */
    public Assigner(Abi abi) {
        this.abi = abi;
        this.splitter = new Splitter(abi);
    }

    /** The configuration that this assigner serves. */
    public Abi abi() {
        return abi;
    }

    /** Where a function finds its parameters and leaves its result. */
    public Assignment assign(Signature function) {
        return assign(Site.prologue(function), function, List.of());
    }

    /** Where a call, of a function about which nothing more is known, puts its arguments and finds its result. */
    public Assignment assign(CallSite call) {
        return assignCall(call, call.signature(), Attributes.EMPTY);
    }

    /** The same for a call of a known function, whose attributes hold for the call too if the types agree. */
    public Assignment assign(CallSite call, Signature callee) {
        return assignCall(
                call,
                InheritedAttributes.of(call.signature(), callee),
                callee.attributes().function());
    }

    private Assignment assignCall(CallSite call, Signature signature, Attributes callee) {
        return assign(
                new Site(Side.CALL, signature.convention(), signature.type().variadic(), callee),
                signature,
                call.unnamed());
    }

    private Assignment assign(Site site, Signature signature, List<Type> unnamed) {
        if (site.convention().equals(CallingConv.EXPLICIT)) {
            return assignExplicit(site, signature, unnamed);
        }
        if (!abi.supports(site.convention())) {
            throw new UnsupportedException(abi.name() + " has no calling convention " + site.convention());
        }
        Part[] arguments = splitter.unpinnedArguments(signature, unnamed);
        List<Placement> results = placeResult(site, signature);
        if (results == null) {
            requireAddressable(
                    "the result takes", abi.dataLayout().size(signature.type().result()));
            arguments = ArrayUtils.addAll(splitter.hiddenPointer().toArray(CCState.NO_PARTS), arguments);
        }
        return placeArguments(site, arguments, abi.argumentRules(site), results == null ? List.of() : results);
    }

    private Assignment assignExplicit(Site site, Signature signature, List<Type> unnamed) {
        ExplicitConvention explicit = new ExplicitConvention(abi);
        Part[] arguments = explicit.parts(signature, unnamed).toArray(CCState.NO_PARTS);
        Site plain = new Site(site.side(), CallingConv.C, site.variadic(), site.callee());
        List<Placement> results =
                placeResult(plain, new Signature(CallingConv.C, signature.type(), signature.attributes()));
        if (results == null) {
            throw new UnsupportedException(
                    "the result needs a hidden pointer, which has no hwreg; pass an sret parameter instead");
        }
        return placeArguments(plain, arguments, explicit.rules(), results);
    }

    /** Null if the result does not fit. The callee's view decides that, so that both sides agree. */
    private @Nullable List<Placement> placeResult(Site site, Signature signature) {
        Part[] returned = splitter.result(signature, Side.PROLOGUE, MORE_THAN_REGISTERS_HOLD);
        if (returned.length == 0) {
            return List.of();
        }
        Convention rules = abi.resultRules(site);
        CCState state = new CCState(site);
        if (!state.placeAll(returned, rules)) {
            return null;
        }
        if (returned.length >= MORE_THAN_REGISTERS_HOLD) {
            state = new CCState(site);
            if (!state.placeAll(splitter.result(signature, Side.PROLOGUE, Integer.MAX_VALUE), rules)) {
                return null;
            }
        }
        if (site.side() == Side.CALL && LocInfo.extension(returned[0].flags()) != LocInfo.AEXT) {
            state = new CCState(site);
            state.analyzeCallResult(splitter.result(signature, Side.CALL), rules);
        }
        return new Analysis(abi, rules, state, null);
    }

    private Assignment placeArguments(Site site, Part[] parts, Convention rules, List<Placement> results) {
        CCState state = new CCState(site);
        state.analyze(parts, rules, site.side() == Side.PROLOGUE ? "parameter" : "argument");
        requireAddressable("the arguments take", state.stackSize());
        Frame.Builder frame = new Frame.Builder(abi, state, results, rules.reservedStack());
        abi.describe(frame);
        return new Assignment(new Analysis(abi, rules, state, frame.build()), results, state.stackSize());
    }

    private void requireAddressable(String subject, long bytes) {
        int addressBits = abi.dataLayout().pointerBits();
        if (addressBits < Long.SIZE && bytes >> addressBits != 0) {
            throw new UnsupportedException(subject + " " + bytes + " bytes, which exceeds the limit of a " + addressBits
                    + "-bit address space");
        }
    }
}
