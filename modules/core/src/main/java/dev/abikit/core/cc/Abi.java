package dev.abikit.core.cc;

import dev.abikit.core.attr.Attribute;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.legal.Breakdown;
import dev.abikit.core.legal.LegalTypes;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Moves;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.Type;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;

/**
 * What the engine needs to know of one configuration of a target. An implementation is immutable, and overrides a
 * default only where the target is special.
 */
public interface Abi {
    /** A short name for people, such as {@code n64}. */
    String name();

    /** The name of the ABI that a function of a convention follows, such as {@code win64} for {@code ms_abi} on Linux. */
    default String name(CallingConv convention) {
        return name();
    }

    /** What else a reader must know to tell this configuration from others, such as {@code soft float}. */
    default List<String> traits() {
        return List.of();
    }

    /** The target's layout, which placement uses whatever a module states. */
    DataLayout dataLayout();

    /** The physical registers. */
    RegisterFile registers();

    /** The types that registers hold. */
    LegalTypes legalTypes();

    /**
     * The rules for arguments.
     *
     * @throws UnsupportedException if such a function or call cannot exist on this target
     */
    Convention argumentRules(Site site);

    /** The rules for results. A result that they cannot place goes through a hidden pointer. */
    Convention resultRules(Site site);

    /** States what holds for a call as a whole, once its arguments are placed. */
    default void describe(Frame.Builder frame) {}

    /**
     * Whether a function's machine code may hold a return that removes this many bytes from the stack. Debug information need
     * not record a convention in which the function pops its arguments.
     */
    default boolean mayPop(ByteBuffer code, long bytes) {
        return false;
    }

    /**
     * Reads the instruction at a buffer's position and reports its moves. Where debug information leaves a function's convention
     * open, what its first instructions do with the arguments may settle it.
     *
     * @param isCompact whether the lowest bit of the function's symbol is set, as it is for Thumb
     * @return whether the instruction is understood, and the next one runs after it
     */
    default boolean decode(ByteBuffer code, boolean isCompact, Moves moves) {
        return false;
    }

    /**
     * The attributes of C, each with its argument, that give a function a wholly different convention. GCC records none in debug
     * information, so they are tried if a function's code does not fit the default.
     */
    default List<Map<String, String>> otherConventions() {
        return List.of();
    }

    /** Whether GCC takes a load to need an aligned address. It then leaves the alignment of some records out of debug information. */
    default boolean alignsStrictly() {
        return false;
    }

    /** The registers that a function preserves, unless {@link #describe} says that it is {@linkplain Frame.Builder#preserving special}. */
    List<Register> calleeSaved();

    /** The kinds of function that a function attribute makes special, such as interrupt handlers, by a name for people. */
    default Map<String, Attribute> specialFunctions() {
        return Map.of();
    }

    /** The registers that can never carry an argument, such as the stack pointer. Their aliases cannot either. */
    default List<Register> reserved() {
        return List.of();
    }

    /** Whether the rules cover a convention. {@code explicitcc} works everywhere and is never asked about. */
    default boolean supports(CallingConv convention) {
        return convention.equals(CallingConv.C)
                || convention.equals(CallingConv.FAST)
                || convention.equals(CallingConv.COLD);
    }

    /** The parts in which a scalar or vector crosses a call. */
    default Breakdown passAs(ValueType type) {
        return legalTypes().breakDown(type);
    }

    /** The alignment of a {@code byval} copy that states none. */
    default int byValueAlignment(Type type) {
        return dataLayout().alignment(type);
    }

    /**
     * Whether every front end passes a small struct as an integer of exactly its size. Elsewhere one may round it up to a word,
     * so two integers of different widths in LLVM IR can stand for the same struct.
     */
    default boolean passesExactWidths() {
        return false;
    }

    /** Whether a float that travels in a wider type is converted to a wider float. Otherwise its own bits lie in the low ones. */
    default boolean convertsWhenWidened(FloatType format, ValueType held) {
        return !held.isInteger();
    }

    /** The alignment that the rules see for a scalar or vector. */
    default int passingAlignment(Type type) {
        return dataLayout().alignment(type);
    }

    /** The type to which a callee widens a {@code signext} or {@code zeroext} result. */
    default ValueType extendedResult(ValueType type) {
        ValueType least = legalTypes().breakDown(ValueType.I32).type();
        return type.bits() < least.bits() ? least : type;
    }
}
