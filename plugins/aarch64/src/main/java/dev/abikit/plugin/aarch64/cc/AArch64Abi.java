package dev.abikit.plugin.aarch64.cc;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.Site;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.type.DataLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** AArch64 as the engine sees it: its types, which rules apply where, and what a function preserves. */
public final class AArch64Abi implements Abi {
    private static final RegisterFile REGISTERS = AArch64Registers.FILE;

    /** The conventions that place arguments as C does, but preserve other registers. */
    private static final List<CallingConv> SPECIAL = List.of(
            CallingConv.AARCH64_VECTOR,
            CallingConv.PRESERVE_MOST,
            CallingConv.PRESERVE_ALL,
            CallingConv.CXX_FAST_TLS,
            CallingConv.WIN64);

    private final Subtarget subtarget;
    private final DataLayout layout;
    private final LegalTypes legalTypes;
    private final Convention standard;
    private final Convention own;
    private final Convention windowsVariadicPrologue;
    private final Convention windowsVariadicCall;

    public AArch64Abi(Subtarget subtarget) {
        this.subtarget = subtarget;
        this.layout = AArch64Types.layout(subtarget.platform());
        this.legalTypes = AArch64Types.of(subtarget);
        AArch64Rules rules = new AArch64Rules(subtarget.isApple());
        this.standard = rules.standard(true);
        this.own = subtarget.isApple() ? rules.apple() : standard;
        this.windowsVariadicPrologue = AArch64Rules.windowsVariadic().followedBy(standard);
        this.windowsVariadicCall = AArch64Rules.windowsVariadic().followedBy(rules.standard(false));
    }

    @Override
    public String name() {
        return switch (subtarget.platform()) {
            case STANDARD -> subtarget.softAbi() ? "aapcs-soft" : "aapcs64";
            case APPLE -> "darwinpcs";
            case WINDOWS -> "win-arm64";
        };
    }

    @Override
    public List<String> traits() {
        if (!subtarget.hasFloatRegisters()) {
            return List.of("soft float");
        }
        return subtarget.hasNeon() ? List.of("hard float") : List.of("hard float", "no NEON");
    }

    @Override
    public DataLayout dataLayout() {
        return layout;
    }

    @Override
    public RegisterFile registers() {
        return REGISTERS;
    }

    @Override
    public LegalTypes legalTypes() {
        return legalTypes;
    }

    /** LLVM has no {@code coldcc} here. */
    @Override
    public boolean supports(CallingConv convention) {
        return convention.equals(CallingConv.C) || convention.equals(CallingConv.FAST) || SPECIAL.contains(convention);
    }

    @Override
    public Convention argumentRules(Site site) {
        if (isWindowsVariadic(site)) {
            return site.isCall() ? windowsVariadicCall : windowsVariadicPrologue;
        }
        return followsApple(site) ? own : standard;
    }

    private boolean isWindowsVariadic(Site site) {
        return site.variadic()
                && (site.convention().equals(CallingConv.WIN64)
                        || (subtarget.isWindows() && !site.convention().equals(CallingConv.AARCH64_VECTOR)));
    }

    private boolean followsApple(Site site) {
        return subtarget.isApple()
                && !site.convention().equals(CallingConv.WIN64)
                && !site.convention().equals(CallingConv.AARCH64_VECTOR);
    }

    @Override
    public Convention resultRules(Site site) {
        return AArch64Rules.RESULTS;
    }

    @Override
    public boolean decode(ByteBuffer code, boolean isCompact, Moves moves) {
        return AArch64Decoder.decode(code.order(ByteOrder.LITTLE_ENDIAN).getInt(), moves);
    }

    @Override
    public void describe(Frame.Builder frame) {
        frame.stackPointer(REGISTERS.get("SP"), 0);
        boolean integersOnly = isWindowsVariadic(frame.site()) || !subtarget.hasFloatRegisters();
        List<List<Register>> unnamed = followsApple(frame.site())
                ? List.of()
                : integersOnly ? List.of(AArch64Rules.X) : List.of(AArch64Rules.X, AArch64Rules.Q);
        frame.stackAlignment(16).redZone(subtarget.isApple() ? 128 : 0).unnamedIn(8, unnamed);
        if (SPECIAL.contains(frame.site().convention())) {
            frame.preserving(savedBy(frame.site().convention()));
        }
        // Windows returns a C++ class through an inreg address, and only that one comes back.
        boolean isWindows = subtarget.isWindows() || frame.site().convention().equals(CallingConv.WIN64);
        if (isWindows
                && frame.resultAddress()
                        .filter(address -> address.flags().has(ArgFlag.IN_REG))
                        .isPresent()) {
            frame.returningResultAddressIn(AArch64Rules.X.get(0));
        }
    }

    @Override
    public List<Register> calleeSaved() {
        return savedBy(CallingConv.C);
    }

    /** Of v8 to v15, an ordinary function preserves only the low 64 bits. */
    private List<Register> savedBy(CallingConv convention) {
        List<Register> saved = new ArrayList<>(REGISTERS.sequence("X#", 19, 28));
        saved.addAll(REGISTERS.list("FP LR"));
        if (convention.equals(CallingConv.AARCH64_VECTOR)) {
            saved.addAll(REGISTERS.sequence("Q#", 8, 23));
        } else if (convention.equals(CallingConv.CXX_FAST_TLS) && subtarget.isApple()) {
            saved.addAll(REGISTERS.list("X1 X2 X3 X4 X5 X6 X7 X8 X10 X11 X12 X13 X14"));
            saved.addAll(REGISTERS.sequence("D#", 0, 31));
        } else {
            saved.addAll(REGISTERS.sequence("D#", 8, 15));
        }
        if (convention.equals(CallingConv.PRESERVE_MOST) || convention.equals(CallingConv.PRESERVE_ALL)) {
            saved.addAll(REGISTERS.sequence("X#", 9, 15));
        }
        if (convention.equals(CallingConv.PRESERVE_ALL)) {
            saved.addAll(REGISTERS.sequence("Q#", 8, 31));
        }
        if (convention.equals(CallingConv.WIN64) && !subtarget.isWindows()) {
            saved.add(REGISTERS.get("X18"));
        }
        return List.copyOf(saved);
    }

    /** A linker's veneers may change x16 and x17, and many systems keep x18 for themselves. */
    @Override
    public List<Register> reserved() {
        return REGISTERS.list(subtarget.reservesX18() ? "X16 X17 X18 LR SP" : "X16 X17 LR SP");
    }
}
