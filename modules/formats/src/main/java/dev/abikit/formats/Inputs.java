package dev.abikit.formats;

import dev.abikit.core.diag.InputException;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrModule;
import dev.abikit.formats.llvm.LlvmText;
import dev.abikit.formats.source.Source;

/** Reads an input in whichever format it has. */
public final class Inputs {
    private Inputs() {}

    /** Reads an LLVM module, or throws {@link InputException} with the place of the fault. */
    public static IrModule readModule(Source source, Detail detail) {
        return LlvmText.read(source, detail);
    }
}
