package dev.abikit.core.ir;

import dev.abikit.core.diag.Diagnostic;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The functions of a module, in its order, intrinsics included.
 *
 * @param triple the target triple, if the module states one
 * @param dataLayout the layout string, if the module states one; it helps to choose the ABI, whose layout placement uses
 * @param flags the module flags whose value is a string or a decimal integer, such as {@code target-abi}
 * @param warnings what the reader had to leave out, such as the calls of a body that it could not follow
 * @param llvmVersion the major version of LLVM that made the module, if it names its producer or has {@link #VERSION_FLAG}
 */
public record IrModule(
        Optional<String> triple,
        Optional<String> dataLayout,
        Map<String, String> flags,
        List<IrFunction> functions,
        List<Diagnostic> warnings,
        OptionalInt llvmVersion) {
    /** The module flag in which declarations that abikit wrote keep the version of LLVM that made the original module. */
    public static final String VERSION_FLAG = "abikit.llvm-version";

    /** Copies the collections. */
    public IrModule {
        flags = Map.copyOf(flags);
        functions = List.copyOf(functions);
        warnings = List.copyOf(warnings);
        if (llvmVersion.isEmpty() && flags.containsKey(VERSION_FLAG)) {
            int noted = NumberUtils.toInt(flags.get(VERSION_FLAG));
            llvmVersion = noted > 0 ? OptionalInt.of(noted) : llvmVersion;
        }
    }

    /** A module that holds just these functions, and names no target. */
    public static IrModule of(IrFunction... functions) {
        return new IrModule(
                Optional.empty(), Optional.empty(), Map.of(), List.of(functions), List.of(), OptionalInt.empty());
    }

    /** This module with other functions. */
    public IrModule withFunctions(List<IrFunction> others) {
        return new IrModule(triple, dataLayout, flags, others, warnings, llvmVersion);
    }
}
