package dev.abikit.formats;

import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrModule;
import dev.abikit.formats.c.CDeclarations;
import dev.abikit.formats.c.CReader;
import dev.abikit.formats.llvm.LlvmText;
import dev.abikit.formats.source.Source;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Reads an input in whichever format it has. */
public final class Inputs {
    private Inputs() {}

    /** Reads an LLVM module, or throws {@link InputException} with the place of the fault. */
    public static IrModule readModule(Source source, Detail detail) {
        return LlvmText.read(source, detail);
    }

    /** Whether a source holds C declarations: by its name's extension if that is a known one, or else by its start. */
    public static boolean isC(Source source) {
        return switch (StringUtils.substringAfterLast(source.name(), '.').toLowerCase(Locale.ROOT)) {
            case "c", "h", "i" -> true;
            case "ll", "bc", "mir" -> false;
            default -> CReader.startsLikeC(source);
        };
    }

    /** Reads C declarations for one target and compiler. Errors in single declarations are part of the result. */
    public static CDeclarations readDeclarations(Source source, DataModel model) {
        return CReader.read(source, model);
    }
}
