package dev.abikit.core.bitcode;

import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.Signature;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the call sites of a module whose globals have their names. Most repeat, and those get one object. */
final class CallSites {
    private final IdentityHashMap<Signature, Map<@Nullable Global, CallSite>> made = new IdentityHashMap<>();

    CallSite of(Body.Call call) {
        if (!call.unnamed().isEmpty()) {
            return make(call);
        }
        Map<@Nullable Global, CallSite> byCallee = made.get(call.signature());
        if (byCallee == null) {
            byCallee = new HashMap<>(2);
            made.put(call.signature(), byCallee);
        }
        CallSite site = byCallee.get(call.callee());
        if (site == null) {
            site = make(call);
            byCallee.put(call.callee(), site);
        }
        return site;
    }

    private static CallSite make(Body.Call call) {
        Global callee = call.callee();
        return new CallSite(
                callee == null ? Optional.empty() : Optional.of(callee.name()), call.signature(), call.unnamed());
    }
}
