import org.jspecify.annotations.NullMarked;

/**
 * Types, attributes, bitcode, calling conventions and bit tracking, with no knowledge of any target.
 *
 * <p>Nothing is null unless it is marked {@code @Nullable}. Values are immutable and may be shared between threads;
 * builders and {@code CCState} belong to one thread.
 */
@NullMarked
@SuppressWarnings("module") // The modules that the qualified exports name are built after this one.
module dev.abikit.core {
    requires static transitive org.jspecify;
    requires org.apache.commons.lang3;

    exports dev.abikit.core.api;
    exports dev.abikit.core.attr;
    exports dev.abikit.core.bitcode;
    exports dev.abikit.core.bits;
    exports dev.abikit.core.bitstream;
    exports dev.abikit.core.clower;
    exports dev.abikit.core.ctype;
    exports dev.abikit.core.cc;
    exports dev.abikit.core.diag;
    exports dev.abikit.core.ir;
    exports dev.abikit.core.legal;
    exports dev.abikit.core.machine;
    exports dev.abikit.core.mismatch;
    exports dev.abikit.core.target;
    exports dev.abikit.core.type;
    exports dev.abikit.core.bits.lattice to
            dev.abikit.cli,
            dev.abikit.formats;
    exports dev.abikit.core.ctype.layout to
            dev.abikit.cli;
    exports dev.abikit.core.bits.rules to
            dev.abikit.conformance;
    exports dev.abikit.core.ir.flags to
            dev.abikit.formats;
    exports dev.abikit.core.machine.operand to
            dev.abikit.cli,
            dev.abikit.formats;
    exports dev.abikit.core.clower.system to
            dev.abikit.formats,
            dev.abikit.spi;
    exports dev.abikit.core.guard to
            dev.abikit.cli,
            dev.abikit.conformance,
            dev.abikit.dwarf,
            dev.abikit.formats,
            dev.abikit.java,
            dev.abikit.spi;
    exports dev.abikit.core.symbol to
            dev.abikit.formats;
}
