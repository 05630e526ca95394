package dev.abikit.formats.cpp;

import dev.abikit.core.clower.Macros;
import dev.abikit.core.clower.system.Interactions;
import dev.abikit.core.clower.system.SystemMacros;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Quirk;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.Strings;

/** The macros that a compiler predefines: the recorded ones, and what the data model, the system and the target add. */
final class MacroTable implements Macros {
    /** Microsoft's compiler is read from Clang's recording, and does not call itself Clang. */
    private static final Quirk IS_NOT_CLANG = Quirk.of(CCompiler.MSVC);

    final Facts facts;

    private final Machine machine;
    private final Standard standard;

    /** @param pragmaOptions those that {@code #pragma GCC target} has added to the command line's */
    MacroTable(Setup setup, RecordedCompiler compiler, List<String> pragmaOptions) {
        this.machine = setup.machine();
        this.standard = setup.standard();
        this.facts = compiler.facts("macro", pragmaOptions);
        // The recording of a system for which GCC could not be run leaves the types to the data model.
        if (!compiler.hasSystem() || facts.get("__SIZE_TYPE__").equals(Facts.DOUBTFUL)) {
            new ModelMacros(facts, machine.model()).defineAll();
            SystemMacros.define(this, machine.platform());
        }
        if (!compiler.hasSystem()) {
            doubtNamesOf(machine.triple().system());
        }
        if (!compiler.hasTarget()) {
            String architecture = machine.triple().architecture();
            doubtNamesOf(architecture.substring(0, Math.min(architecture.length(), 4)));
        }
        if (machine.model().release().basis().family() == CCompiler.CLANG) {
            facts.put(ComputedMacros.CLANG_VERSION, Facts.COMPUTED);
        }
        if (IS_NOT_CLANG.holds(machine.model())) {
            for (String name : List.copyOf(facts.values.keySet())) {
                if (name.startsWith("__clang") || name.equals("__llvm__")) {
                    undefine(name);
                }
            }
        }
        if (machine.triple().isMsvc()) {
            correctForMsvc(setup.options());
        }
        ModelMacros.correct(facts, machine.model());
        SystemMacros.defineVersion(this, machine.triple());
        machine.platform().lowering().predefine(this, machine.compiler());
        List<String> options = new ArrayList<>(setup.options());
        options.addAll(MacroOptions.effective(setup.options()));
        options.addAll(MacroOptions.ofLanguage(standard));
        options.addAll(pragmaOptions);
        Interactions.doubt(this, machine.platform(), options);
    }

    /** The dialects and the options for floating point are recorded on Linux, where Clang has GCC's macros for them. */
    private void correctForMsvc(List<String> options) {
        undefine("__GNUC_GNU_INLINE__").undefine("__GNUC_STDC_INLINE__");
        if (standard.isC23(machine.model())) {
            flags("__BOOL_DEFINED");
        }
        for (String option : options) {
            if (Strings.CS.containsAny(option, "math", "-Ofast", "-ffp-", "signed-zeros")) {
                doubt("_M_FP_*");
            }
        }
    }

    private void doubtNamesOf(String word) {
        if (!word.isEmpty() && !word.equals("none") && !word.equals("linux")) {
            facts.doubtOthers("__" + word + "*");
            facts.doubtOthers("__" + word.toUpperCase(Locale.ROOT) + "*");
        }
    }

    @Override
    public Macros define(String name, String replacement) {
        int open = name.indexOf('(');
        facts.put(
                open < 0 ? name : name.substring(0, open), (open < 0 ? "" : name.substring(open)) + " " + replacement);
        return this;
    }

    @Override
    public Macros undefine(String name) {
        facts.put(name, Facts.UNDEFINED);
        return this;
    }

    @Override
    public Macros doubt(String... names) {
        for (String name : names) {
            facts.put(name, Facts.DOUBTFUL);
        }
        return this;
    }

    @Override
    public Macros flagsIf(boolean condition, String... names) {
        for (String name : names) {
            if (condition || facts.get(name).equals(Facts.DOUBTFUL)) {
                facts.put(name, condition ? Facts.ONE : Facts.UNDEFINED);
            }
        }
        return this;
    }

    @Override
    public Optional<String> replacement(String name) {
        String value = facts.get(name);
        return value.startsWith(" ") ? Optional.of(value.strip()) : Optional.empty();
    }

    @Override
    public DataModel dataModel() {
        return machine.model();
    }

    @Override
    public boolean gnu() {
        return standard.gnu();
    }
}
