package dev.abikit.target.x86.c;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.target.x86.cc.Platform;
import dev.abikit.target.x86.cc.Subtarget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;

/** The convention that a function's attributes ask for, as a compiler reads them. */
final class Declared {
    /** Each of these excludes the others. */
    private static final Map<String, CallingConv> CONVENTIONS = Map.of(
            "stdcall", CallingConv.X86_STDCALL,
            "fastcall", CallingConv.X86_FASTCALL,
            "thiscall", CallingConv.X86_THISCALL,
            "preserve_most", CallingConv.PRESERVE_MOST,
            "preserve_all", CallingConv.PRESERVE_ALL,
            "preserve_none", CallingConv.PRESERVE_NONE,
            "ms_abi", CallingConv.WIN64,
            "sysv_abi", CallingConv.X86_64_SYSV);

    private static final List<String> NOT_MODELLED = List.of("vectorcall", "regcall", "interrupt");
    private static final List<String> STDCALL_ENTRY_POINTS = List.of("WinMain", "wWinMain", "DllMain");

    private final Map<String, String> attributes;
    private final boolean variadic;
    private CallingConv convention = CallingConv.C;

    /** @throws UnsupportedException if they clash, or one is not modelled */
    Declared(Prototype prototype, Subtarget subtarget, CCompiler compiler) {
        this.attributes = new HashMap<>(prototype.conventions());
        this.variadic = prototype.variadic();
        String chosen = "";
        for (String name : prototype.conventions().keySet()) {
            if (NOT_MODELLED.contains(name)) {
                throw new UnsupportedException("the " + name + " convention is not supported");
            }
            // On i386, ms_abi and sysv_abi only say who pops the result's address.
            CallingConv named = subtarget.is64Bit() || !name.endsWith("_abi") ? CONVENTIONS.get(name) : null;
            if (named != null) {
                requireApart(!chosen.isEmpty(), chosen, name);
                chosen = name;
                convention = named;
            }
        }
        requireApart(has("regparm") && onlyScalarsInRegisters(), chosen, "regparm");
        if (variadic && !subtarget.is64Bit()) {
            convention = CallingConv.C;
            if (compiler == CCompiler.CLANG) {
                requireApart(has("thiscall"), "thiscall", "an ellipsis");
                attributes.remove("fastcall");
            }
        } else if (chosen.isEmpty()
                && subtarget.platform() == Platform.MSVC
                && !subtarget.is64Bit()
                && STDCALL_ENTRY_POINTS.contains(prototype.name())) {
            convention = CallingConv.X86_STDCALL;
        }
    }

    private static void requireApart(boolean together, String one, String other) {
        if (together) {
            throw new UnsupportedException(one + " and " + other + " cannot be combined");
        }
    }

    /** The convention under which the engine places the function. A variadic function never pops its arguments. */
    CallingConv convention() {
        return convention;
    }

    boolean variadic() {
        return variadic;
    }

    boolean has(String attribute) {
        return attributes.containsKey(attribute);
    }

    /** The argument of an attribute, which must be a number from 0 to {@code most}. */
    int number(String attribute, int most) {
        int number = NumberUtils.toInt(attributes.get(attribute), -1);
        if (number < 0 || number > most) {
            throw new UnsupportedException(attribute + " takes a number from 0 to " + most);
        }
        return number;
    }

    /** How many general registers it asks for on i386. */
    int registers() {
        return has("fastcall") ? 2 : has("thiscall") ? 1 : has("regparm") ? number("regparm", 3) : 0;
    }

    boolean onlyScalarsInRegisters() {
        return has("fastcall") || has("thiscall");
    }

    /** A way of passing on the stack, for a value that still uses up the next register. */
    Passing afterUnusedRegister(Passing onStack) {
        return Passing.direct(
                "it goes on the stack, and yet uses up a register",
                Carrier.filler(4).with(AttrKind.IN_REG),
                onStack.carriers().get(0));
    }
}
