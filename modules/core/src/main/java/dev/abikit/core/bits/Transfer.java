package dev.abikit.core.bits;

/** Computes what is known about one result of an instruction. It must depend on nothing but its inputs. */
@FunctionalInterface
public interface Transfer {
    /** Returns a cell of the result's width that describes every value the instruction can make of these inputs. */
    RegisterCell apply(Operands in);
}
