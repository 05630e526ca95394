package dev.abikit.core.ir;

import dev.abikit.core.diag.Diagnostic;
import java.util.List;
import java.util.Optional;

/**
 * The functions of a module, in its order, intrinsics included.
 *
 * @param triple the target triple, if the module states one
 * @param dataLayout the layout string, if the module states one; placement uses the target's instead
 * @param warnings what the reader had to leave out, such as the calls of a body that it could not follow
 */
public record IrModule(
        Optional<String> triple, Optional<String> dataLayout, List<IrFunction> functions, List<Diagnostic> warnings) {
    /** Copies the lists. */
    public IrModule {
        functions = List.copyOf(functions);
        warnings = List.copyOf(warnings);
    }
}
