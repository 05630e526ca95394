package dev.abikit.plugin.x86.cc;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.Site;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** x86-64: which rules a convention follows, what holds for its calls, and what it preserves. */
final class Amd64Abi extends X86Abi {
    private static final List<CallingConv> CONVENTIONS = List.of(
            CallingConv.C,
            CallingConv.FAST,
            CallingConv.X86_64_SYSV,
            CallingConv.WIN64,
            CallingConv.COLD,
            CallingConv.PRESERVE_MOST,
            CallingConv.PRESERVE_ALL,
            CallingConv.PRESERVE_NONE);

    /** Darwin's C++ reaches a thread-local variable through a function of this convention. */
    private static final CallingConv FAST_TLS = new CallingConv(17);

    private static final String SYSTEM_V_SAVED = "RBX R12 R13 R14 R15 RBP";
    private static final String MOST_SAVED = SYSTEM_V_SAVED + " RAX RCX RDX RSI RDI R8 R9 R10";
    private static final int SHADOW_SPACE = 32;

    private final boolean windows;
    private final Amd64Rules rules;

    Amd64Abi(Subtarget subtarget) {
        super(subtarget, SIZED_POINTERS + "-i64:64-i128:128-f80:128-n8:16:32:64-S128");
        this.windows = subtarget.platform().isWindows();
        this.rules = new Amd64Rules(subtarget, registers);
    }

    @Override
    public String name() {
        return windows ? "win64" : "sysv";
    }

    @Override
    public String name(CallingConv convention) {
        return convention.equals(CallingConv.WIN64)
                ? "win64"
                : convention.equals(CallingConv.X86_64_SYSV) ? "sysv" : name();
    }

    @Override
    public boolean supports(CallingConv convention) {
        return convention.equals(CallingConv.C)
                || CONVENTIONS.contains(convention)
                || isVectorcall(convention)
                || (convention.equals(FAST_TLS) && !windows);
    }

    private boolean followsWin64(CallingConv convention) {
        return convention.equals(CallingConv.WIN64)
                || (windows
                        && !convention.equals(CallingConv.X86_64_SYSV)
                        && !convention.equals(CallingConv.PRESERVE_NONE));
    }

    /** On Windows, LLVM's own conventions take Win64's registers but have no shadow space. */
    private boolean isWin64(CallingConv convention) {
        return convention.equals(CallingConv.WIN64)
                || isVectorcall(convention)
                || (windows && (convention.equals(CallingConv.C) || convention.equals(CallingConv.FAST)));
    }

    @Override
    Convention arguments(CallingConv convention, boolean hasEllipsis) {
        if (followsWin64(convention)) {
            return isWin64(convention) ? rules.win64(hasEllipsis).reserving(SHADOW_SPACE) : rules.win64(false);
        }
        return convention.equals(CallingConv.PRESERVE_NONE)
                ? rules.preserveNone(hasEllipsis)
                : rules.systemV(hasEllipsis);
    }

    @Override
    Convention ownResults(CallingConv convention) {
        return rules.results(
                convention.equals(CallingConv.WIN64) || (windows && !convention.equals(CallingConv.X86_64_SYSV)));
    }

    @Override
    public int byValueAlignment(Type type) {
        return Math.max(8, dataLayout().alignment(type));
    }

    @Override
    public boolean decode(ByteBuffer code, boolean isCompact, Moves moves) {
        return new Amd64Decoder(code, moves).decode();
    }

    @Override
    public List<Map<String, String>> otherConventions() {
        return List.of(Map.of("ms_abi", ""));
    }

    @Override
    public void describe(Frame.Builder frame) {
        super.describe(frame);
        Site site = frame.site();
        if (isWin64(site.convention())) {
            frame.unnamedIn(8, List.of(rules.win64Integers));
            return;
        }
        if (!windows && !site.callee().has(AttrKind.NO_RED_ZONE)) {
            frame.redZone(128);
        }
        if (site.variadic() || site.callee().has(Mark.NO_PROTOTYPE)) {
            frame.vectorCountIn(registers.get("AL"), frame.arguments().firstUnallocated(rules.systemVFloats))
                    .unnamedIn(8, List.of(rules.systemVIntegers, rules.systemVFloats));
        }
    }

    @Override
    List<Register> savedBy(CallingConv convention) {
        boolean sse = subtarget.cpu().level().reaches(Level.SSE);
        if (convention.equals(CallingConv.PRESERVE_NONE)) {
            return registers.list("RBP");
        }
        if (convention.equals(CallingConv.PRESERVE_MOST)) {
            return windows ? with(MOST_SAVED, "XMM#", 6) : registers.list(MOST_SAVED);
        }
        if (convention.equals(CallingConv.PRESERVE_ALL)) {
            return with(MOST_SAVED, subtarget.cpu().has(Level.AVX) ? "YMM#" : "XMM#", 0);
        }
        if (convention.equals(CallingConv.COLD)) {
            return with("RBX RCX RDX RSI RDI R8 R9 R10 R11 R12 R13 R14 R15 RBP", "XMM#", 0);
        }
        if (convention.equals(FAST_TLS)) {
            return registers.list(SYSTEM_V_SAVED + " RCX RDX RSI R8 R9 R10 R11");
        }
        if (followsWin64(convention)) {
            String general = "RBX RBP RDI RSI R12 R13 R14 R15";
            return sse ? with(general, "XMM#", 6) : registers.list(general);
        }
        return registers.list(SYSTEM_V_SAVED);
    }

    private List<Register> with(String general, String vectors, int firstVector) {
        List<Register> all = new ArrayList<>(registers.list(general));
        all.addAll(registers.sequence(vectors, firstVector, 15));
        return List.copyOf(all);
    }
}
