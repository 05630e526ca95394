package dev.abikit.core.cc;

import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.engine.ExplicitConvention;
import dev.abikit.core.cc.engine.InheritedAttributes;
import dev.abikit.core.cc.engine.Splitter;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.Type;
import dev.abikit.core.util.Lists;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Places whole signatures for one target. It may be shared between threads. Where the target cannot place a signature,
 * it throws {@link UnsupportedException} with the reason.
 */
public final class Assigner {
    /** So many parts of a result are tried first, which spares splitting all of a large one that cannot fit. */
    private static final int MORE_THAN_REGISTERS_HOLD = 128;

    private final Abi abi;
    private final Preserved calleeSaved;

    /** An assigner for one configuration of a target. */
    public Assigner(Abi abi) {
        this.abi = abi;
        this.calleeSaved = new Preserved(abi.calleeSaved());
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

    /** Where a call of a known function puts its arguments. The function's attributes hold for the call if the types agree. */
    public Assignment assign(CallSite call, Signature callee) {
        return assignCall(
                call,
                InheritedAttributes.of(call.signature(), callee),
                callee.attributes().function());
    }

    /** The registers that a function preserves, whatever its arguments and result. */
    public List<Register> calleeSaved(Site site) {
        return describe(new CCState(site)).preserved();
    }

    private Assignment assignCall(CallSite call, Signature signature, Attributes callee) {
        return assign(
                new Site(
                        /* isCall= */ true,
                        signature.convention(),
                        signature.type().variadic(),
                        callee),
                signature,
                call.unnamed());
    }

    private Assignment assign(Site site, Signature signature, List<Type> unnamed) {
        Optional<String> unreadable = signature.whyUnreadable();
        if (unreadable.isPresent()) {
            throw new UnsupportedException(unreadable.get());
        }
        if (site.convention().equals(CallingConv.EXPLICIT)) {
            return assignExplicit(site, signature, unnamed);
        }
        if (!abi.supports(site.convention())) {
            throw new UnsupportedException(abi.name() + " has no calling convention " + site.convention());
        }
        List<Part> arguments = Splitter.arguments(signature, unnamed, abi);
        ExplicitConvention.refuseHwreg(signature, abi);
        List<Placement> results = placeResult(site, signature);
        if (results == null) {
            requireAddressable(
                    "the result takes", abi.dataLayout().size(signature.type().result()));
            arguments = Lists.concat(Splitter.hiddenPointer(abi), arguments);
        }
        return placeArguments(site, arguments, abi.argumentRules(site), results == null ? List.of() : results);
    }

    private Assignment assignExplicit(Site site, Signature signature, List<Type> unnamed) {
        ExplicitConvention explicit = new ExplicitConvention(abi);
        List<Part> arguments = explicit.parts(signature, unnamed);
        Site plain = new Site(site.isCall(), CallingConv.C, site.variadic(), site.callee());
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
        List<Part> returned = Splitter.result(signature, /* isCall= */ false, MORE_THAN_REGISTERS_HOLD, abi);
        if (returned.isEmpty()) {
            return List.of();
        }
        Convention rules = abi.resultRules(site);
        CCState state = new CCState(site);
        if (!state.placeAll(returned, rules)) {
            return null;
        }
        if (returned.size() >= MORE_THAN_REGISTERS_HOLD) {
            state = new CCState(site);
            if (!state.placeAll(Splitter.result(signature, /* isCall= */ false, Integer.MAX_VALUE, abi), rules)) {
                return null;
            }
        }
        if (site.isCall() && LocInfo.extension(returned.get(0).flags()) != LocInfo.AEXT) {
            state = new CCState(site);
            state.analyze(Splitter.result(signature, /* isCall= */ true, Integer.MAX_VALUE, abi), rules, "call result");
        }
        return state.placements(abi);
    }

    private Assignment placeArguments(Site site, List<Part> parts, Convention rules, List<Placement> results) {
        CCState state = new CCState(site);
        state.analyze(parts, rules, !site.isCall() ? "parameter" : "argument");
        requireAddressable("the arguments take", state.stackSize());
        return new Assignment(state.placements(abi), results, describe(state).build(rules.reservedStack(), results));
    }

    private Frame.Builder describe(CCState arguments) {
        Frame.Builder frame = new Frame.Builder(arguments, calleeSaved);
        abi.describe(frame);
        return frame;
    }

    private void requireAddressable(String subject, long bytes) {
        int addressBits = abi.dataLayout().pointerBits();
        if (addressBits < Long.SIZE && bytes >> addressBits != 0) {
            throw new UnsupportedException(subject + " " + bytes + " bytes, which exceeds the limit of a " + addressBits
                    + "-bit address space");
        }
    }
}
