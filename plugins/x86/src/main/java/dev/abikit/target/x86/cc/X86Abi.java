package dev.abikit.target.x86.cc;

import static dev.abikit.core.legal.ValueType.I1;
import static dev.abikit.core.legal.ValueType.I16;
import static dev.abikit.core.legal.ValueType.I32;
import static dev.abikit.core.legal.ValueType.I64;
import static dev.abikit.core.legal.ValueType.I8;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Rule;
import dev.abikit.core.cc.Site;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.legal.Breakdown;
import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.type.DataLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What i386 and x86-64 have in common. The rules of a convention are built when it is first asked about. */
public abstract sealed class X86Abi implements Abi permits Amd64Abi, I386Abi {
    /** The attribute, in C and in IR, of a function that preserves every register. */
    public static final String SAVES_ALL = "no_caller_saved_registers";

    /** Microsoft's {@code __ptr32}, signed and unsigned, and {@code __ptr64}. */
    static final String SIZED_POINTERS = "-p270:32:32-p271:32:32-p272:64:64";

    final Subtarget subtarget;
    final RegisterFile registers;
    private final X86Types types;
    private final DataLayout layout;
    private final Map<CallingConv, Convention> fixed = new ConcurrentHashMap<>();
    private final Map<CallingConv, Convention> variadic = new ConcurrentHashMap<>();
    private final Map<CallingConv, Convention> results = new ConcurrentHashMap<>();

    X86Abi(Subtarget subtarget, String layout) {
        this.subtarget = subtarget;
        this.registers = X86Registers.of(subtarget.is64Bit());
        this.types = new X86Types(subtarget, registers);
        Platform platform = subtarget.platform();
        String mangling =
                platform == Platform.DARWIN ? "o" : !platform.isWindows() ? "e" : subtarget.is64Bit() ? "w" : "x";
        this.layout = DataLayout.parse("e-m:" + mangling + layout);
    }

    /** The ABI of a configuration. */
    public static X86Abi of(Subtarget subtarget) {
        return subtarget.is64Bit() ? new Amd64Abi(subtarget) : new I386Abi(subtarget);
    }

    /** The symbol that 32-bit Windows gives a C function whose parameters have so many bytes. */
    public static String decorate(String name, CallingConv convention, long bytes) {
        if (convention.equals(CallingConv.X86_FASTCALL)) {
            return "@" + name + "@" + bytes;
        }
        return convention.equals(CallingConv.X86_STDCALL) ? "_" + name + "@" + bytes : "_" + name;
    }

    abstract Convention arguments(CallingConv convention, boolean hasEllipsis);

    /** The rules for results that come before those that all conventions share. */
    Convention ownResults(CallingConv convention) {
        return Convention.of();
    }

    @Override
    public Convention argumentRules(Site site) {
        Map<CallingConv, Convention> built = site.variadic() ? variadic : fixed;
        boolean likeFastcall = site.convention().equals(CallingConv.X86_THISCALL)
                && site.callee().has(Mark.LIKE_FASTCALL);
        CallingConv convention = likeFastcall ? CallingConv.X86_FASTCALL : site.convention();
        Convention rules = built.get(convention);
        if (rules == null) {
            rules = arguments(convention, site.variadic());
            built.put(convention, rules);
        }
        return rules;
    }

    @Override
    public Convention resultRules(Site site) {
        Convention rules = results.get(site.convention());
        if (rules == null) {
            rules = ownResults(site.convention())
                    .followedBy(new I386Rules(subtarget, registers, false).results(site.isFast()))
                    .followedBy(commonResults());
            results.put(site.convention(), rules);
        }
        return rules;
    }

    /** C uses at most two registers of each list. The others serve code that only LLVM calls. */
    private Convention commonResults() {
        boolean win64 = subtarget.is64Bit() && subtarget.platform().isWindows();
        Rule.Builder extended =
                Rule.named("extended floats return on the x87 stack").ifType(X86Types.F80);
        Rule.Builder quadwords =
                Rule.named("quadwords return in rax, rdx and rcx").ifType(I64);
        return Convention.of(
                Rule.named("a mask of one bit is a byte").ifType(X86Types.V1I1).promoteTo(I8),
                Rule.named("bytes return in al, dl and cl").ifType(I8).assignTo(registers.list("AL DL CL")),
                Rule.named("words return in ax, dx and cx").ifType(I16).assignTo(registers.list("AX DX CX")),
                Rule.named("doublewords return in eax, edx and ecx")
                        .ifType(I32)
                        .assignTo(registers.list("EAX EDX ECX")),
                quadwords.assignTo(registers.list(subtarget.is64Bit() ? "RAX RDX RCX" : "")),
                Rule.named("16-byte vectors return in xmm0 to xmm3")
                        .ifType(X86Types.XMM)
                        .assignTo(registers.sequence("XMM#", 0, 3)),
                Rule.named("32-byte vectors return in ymm0 to ymm3")
                        .ifType(X86Types.YMM)
                        .assignTo(registers.sequence("YMM#", 0, 3)),
                Rule.named("64-byte vectors return in zmm0 to zmm3")
                        .ifType(X86Types.ZMM)
                        .assignTo(registers.sequence("ZMM#", 0, 3)),
                (win64 ? extended.ifAttribute(Mark.X87) : extended).assignTo(registers.list("FP0 FP1")));
    }

    @Override
    public List<String> traits() {
        Processor cpu = subtarget.cpu();
        Level level = cpu.level();
        if (cpu.isSoftFloat()) {
            return List.of("soft float");
        }
        String floats = cpu.hasX87() ? "hard float" : "no x87";
        if (level.reaches(Level.AVX)) {
            return List.of(floats, cpu.passesZmm() ? "AVX-512" : "AVX");
        }
        return List.of(
                floats, level.reaches(Level.SSE) ? level.atMost(Level.SSE2).name() : "no SSE");
    }

    @Override
    public DataLayout dataLayout() {
        return layout;
    }

    @Override
    public RegisterFile registers() {
        return registers;
    }

    @Override
    public LegalTypes legalTypes() {
        return types.legal();
    }

    @Override
    public Breakdown passAs(ValueType type) {
        return types.passAs(type);
    }

    @Override
    public List<Register> calleeSaved() {
        return calleeSaved(CallingConv.C);
    }

    @Override
    public abstract List<Register> calleeSaved(CallingConv convention);

    @Override
    public List<Register> reserved() {
        return registers.list(subtarget.is64Bit() ? "RSP" : "ESP");
    }

    /** A Boolean result fills a byte. Only Darwin extends other small results. */
    @Override
    public ValueType extendedResult(ValueType type) {
        boolean small = type.equals(I8) || type.equals(I16);
        ValueType least = type.equals(I1) || (small && subtarget.platform() != Platform.DARWIN) ? I8 : I32;
        return type.bits() < least.bits() ? least : type;
    }

    /** The widest general register of which this one is a part, by which C's tables name it. Any other is its own. */
    public Register whole(Register register) {
        Register widest = register;
        for (Register other : register.kind() == Register.Kind.GENERAL ? registers.all() : List.<Register>of()) {
            if (other.bits() > widest.bits() && other.overlaps(register)) {
                widest = other;
            }
        }
        return widest;
    }

    /** These general registers, and then the vector registers at their full width. */
    final List<Register> withAllVectors(String general) {
        Processor cpu = subtarget.cpu();
        List<Register> all = new ArrayList<>(registers.list(general));
        int last = subtarget.is64Bit() ? 15 : 7;
        if (cpu.has(Level.AVX512F)) {
            all.addAll(registers.sequence("ZMM#", 0, subtarget.is64Bit() ? 31 : 7));
            all.addAll(registers.sequence("K#", 0, 7));
        } else if (cpu.has(Level.SSE)) {
            all.addAll(registers.sequence(cpu.has(Level.AVX) ? "YMM#" : "XMM#", 0, last));
        }
        return List.copyOf(all);
    }
}
