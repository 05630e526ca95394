package dev.abikit.target.x86.c;

import dev.abikit.core.clower.CValues;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.target.x86.cc.Level;
import dev.abikit.target.x86.cc.Processor;
import dev.abikit.target.x86.cc.Subtarget;
import java.util.function.Predicate;

/** Refuses the values of a prototype that no ABI places, and on which the compilers have not been checked. */
final class Limits implements Predicate<CType> {
    private final Subtarget subtarget;
    private final Processor cpu;
    private final boolean gcc;
    /** The argument of a {@code target} attribute, which changes the CPU for one function. */
    private final String target;

    private Limits(Subtarget subtarget, CCompiler compiler, String target) {
        this.subtarget = subtarget;
        this.cpu = subtarget.cpu();
        this.gcc = compiler == CCompiler.GCC;
        this.target = target;
    }

    static void check(Prototype prototype, Subtarget subtarget, CCompiler compiler) {
        Limits limits = new Limits(subtarget, compiler, prototype.conventions().getOrDefault("target", ""));
        if (prototype.conventions().containsKey("sseregparm")
                && !subtarget.cpu().has(Level.SSE2)) {
            throw new UnsupportedException("sseregparm needs a CPU with SSE2");
        }
        limits.check(prototype.result());
        for (Parameter argument : prototype.arguments()) {
            limits.check(argument.type());
        }
    }

    private void check(CType value) {
        if (!gcc && AliasType.isAtomic(value)) {
            throw new UnsupportedException("Clang's placement of '" + value + "' itself is not modelled");
        }
        if (gcc && subtarget.is64Bit() && value.size() > 0 && CValues.isEmpty(value)) {
            throw new UnsupportedException("GCC's placement of '" + value + "', which is all padding, is not modelled");
        }
        Shapes.holds(value, this);
    }

    /** Throws for a member that is refused, and is false for any other. */
    @Override
    public boolean test(CType member) {
        boolean vector = Shapes.isVector(member);
        if (!vector && !CValues.isFloat(member)) {
            return false;
        }
        if (member.canonical() instanceof VectorType lanes && lanes.element().size() > 8) {
            throw new UnsupportedException("a vector of '" + lanes.element() + "' is not supported");
        }
        if (cpu.isSoftFloat() || !cpu.hasX87() || (subtarget.is64Bit() && !cpu.has(Level.SSE2))) {
            throw new UnsupportedException(
                    "'" + member + "' is not supported with floating-point registers switched off");
        }
        boolean removes = target.contains("no-") || target.contains("general-regs-only");
        boolean adds = vector && !target.isEmpty() && (target.contains("arch=") || !isNative(member));
        if (removes || adds) {
            throw new UnsupportedException("the attribute target(\"" + target + "\") may move '" + member
                    + "': leave it out, and name the features for the whole file");
        }
        return false;
    }

    private boolean isNative(CType vector) {
        return cpu.has(Level.SSE2) && cpu.hasVectorsOf(vector.size());
    }
}
