package dev.abikit.formats.cpp;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.target.Triple;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The platform that a source is read for, as the preprocessor sees it. */
public record Machine(CPlacer platform) {
    /** Each target sees the headers of all the others. MinGW's {@code malloc.h} relies on one. */
    private static final Quirk SHIPS_ALL_HEADERS = Quirk.of(CCompiler.CLANG);

    /** Whether the compiler is sure to predefine a macro when it is given no option. */
    public boolean predefines(String name) {
        Folders none = new Folders(List.of(), List.of(), List.of(), Optional.empty(), List.of(), Map.of(), false);
        Setup setup = new Setup(this, Standard.usual(model()), none, new Setup.Prelude("", ""));
        return new MacroTable(setup, new RecordedCompiler(setup), List.of())
                .replacement(name)
                .isPresent();
    }

    public DataModel model() {
        return platform.dataModel();
    }

    public Triple triple() {
        return platform.spec().triple();
    }

    CCompiler compiler() {
        return model().compiler();
    }

    /** The text of a header that comes with the compiler. */
    Optional<String> header(String name) {
        Optional<String> own = platform.lowering().header(name, compiler());
        if (own.isEmpty() && name.equals("mm_malloc.h") && SHIPS_ALL_HEADERS.holds(model())) {
            return Optional.of("#define __MM_MALLOC_H\n#include <stdlib.h>\n");
        }
        return own.isPresent() ? own : Resources.header(name);
    }

    /** The integer type of a standard typedef that every model has. */
    static ScalarType typedef(DataModel model, String name) {
        return (ScalarType) model.standardTypedef(name).orElseThrow().canonical();
    }
}
