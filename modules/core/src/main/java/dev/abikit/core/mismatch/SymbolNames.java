package dev.abikit.core.mismatch;

import dev.abikit.core.type.DataLayout;
import org.apache.commons.lang3.StringUtils;

/** Takes the names that a linker sees back to those of the source. */
final class SymbolNames {
    /** Marks a name in LLVM IR that goes into the object file as it is. */
    static final String LITERAL = "\1";

    private SymbolNames() {}

    /**
     * The name under which a symbol is joined. A literal one loses its platform's prefix and decoration, so that a
     * function whose arguments changed, and with them its decoration, still meets its old declarations. One that lacks
     * the prefix keeps the mark, since no plain name stands for it.
     */
    static String key(String name, DataLayout layout) {
        if (!name.startsWith(LITERAL)) {
            return name;
        }
        String symbol = name.substring(1);
        boolean decorates = layout.toString().contains("m:x");
        if (!decorates && !layout.toString().contains("m:o")) {
            return symbol;
        }
        int at = symbol.lastIndexOf('@');
        boolean decorated = decorates && at > 1 && StringUtils.isNumeric(symbol.substring(at + 1));
        if (symbol.startsWith("_") || (decorated && symbol.startsWith("@"))) {
            return symbol.substring(1, decorated ? at : symbol.length());
        }
        return decorates && symbol.startsWith("?") ? symbol : name;
    }
}
