package dev.abikit.formats.cpp;

import dev.abikit.core.clower.CLowering;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.target.Triple;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The compiler and the target that a source is read for.
 *
 * @param lowering absent, and the triple empty, if nothing is known of the target but its data model
 */
public record Machine(
        DataModel model, Triple triple, @Nullable CLowering lowering) {
    /** A target of which only the data model is known. */
    public static Machine of(DataModel model) {
        return new Machine(model, new Triple(""), null);
    }

    /** As {@link Triple#system()}, but a bare architecture that the target takes for Linux is that. */
    public String system() {
        String system = triple.system();
        return system.isEmpty() && !multiarch().isEmpty() ? "linux" : system;
    }

    /** See {@link CLowering#multiarch()}. */
    public String multiarch() {
        return lowering == null ? "" : lowering.multiarch();
    }

    /** The macros that the compiler predefines, each with what follows its name in a {@code #define}. */
    public Map<String, String> predefined() {
        return MacroTable.of(this, Standard.DEFAULT).definitions;
    }

    CCompiler compiler() {
        return model.compiler();
    }

    boolean isMicrosoft() {
        return triple.mentions("win") && triple.environment().equals("msvc");
    }

    /** The text of a header that comes with the compiler. */
    Optional<String> header(String name) {
        Optional<String> own = lowering == null ? Optional.empty() : lowering.header(name, compiler());
        return own.isPresent() ? own : Resources.header(name);
    }

    /** The integer type of a standard typedef that every model has. */
    static ScalarType typedef(DataModel model, String name) {
        return (ScalarType) model.standardTypedef(name).orElseThrow().canonical();
    }
}
