package dev.abikit.formats.cpp;

import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Defines the compiler's macros, as late as possible: a typed prototype needs none, and text that has been preprocessed
 * must not lose a name such as {@code unix}. The reserved ones come with the first word that could be one of them, and the
 * rest with the first directive.
 */
final class Predefined {
    private final Run run;
    private @Nullable RecordedCompiler compiler;
    private @Nullable Facts table;
    private boolean complete;
    /** The names that the compiler's headers define, and that the built-in ones leave out. */
    private @Nullable Facts leftOut;

    Predefined(Run run) {
        this.run = run;
    }

    RecordedCompiler compiler() {
        if (compiler == null) {
            compiler = new RecordedCompiler(run.setup);
        }
        return compiler;
    }

    boolean isComplete() {
        return complete;
    }

    void noteUse(PpToken token) {
        if (table == null && token.name != null && token.text().startsWith("_") && !isKeyword(token.text())) {
            table();
        }
    }

    void defineAll() {
        Facts all = table();
        define(all, all.values.keySet(), false);
        complete = true;
    }

    /** What follows each name in its definition, in order of name, or nothing if the macro is in doubt. */
    Map<String, Optional<String>> list() {
        Map<String, Optional<String>> macros = new TreeMap<>();
        for (Map.Entry<String, String> macro :
                new MacroTable(run.setup, compiler(), List.of()).facts.values.entrySet()) {
            if (Facts.isDefinition(macro.getValue())) {
                macros.put(macro.getKey(), Optional.of(macro.getValue()));
            } else if (macro.getValue().equals(Facts.DOUBTFUL)) {
                macros.put(macro.getKey(), Optional.empty());
            }
        }
        return macros;
    }

    /** Notes that a built-in header is included, which may have only the types of the compiler's. */
    void enter(String header) {
        leftOut().putAll(compiler().macrosOf(header));
    }

    /** Notes the names that a built-in header lists after {@code #pragma abikit doubt}. A star stands for any rest. */
    void leftOut(List<PpToken> names) {
        for (int i = 0; i < names.size(); i++) {
            boolean isPattern = i + 1 < names.size() && names.get(i + 1).symbol == '*';
            if (names.get(i).name != null) {
                leftOut().put(names.get(i).text() + (isPattern ? "*" : ""), Facts.DOUBTFUL);
            }
        }
    }

    private Facts leftOut() {
        if (leftOut == null) {
            leftOut = new Facts();
        }
        return leftOut;
    }

    /** Changes the macros as a pragma's options do. With a doubt, the pragma may not be there. */
    void retarget(List<String> options, @Nullable String doubt) {
        Facts before = table();
        Facts after = new MacroTable(run.setup, compiler(), options).facts;
        Set<String> changed = new HashSet<>(before.values.keySet());
        changed.addAll(after.values.keySet());
        changed.removeIf(name -> !name.startsWith("_") || before.get(name).equals(after.get(name)));
        for (String name : changed) {
            Name macro = run.names.of(name);
            macro.macro = null;
            macro.undefinedAt = -1;
            macro.doubt = doubt != null ? doubt : macro.doubt;
        }
        table = after;
        define(after, changed, true);
    }

    /** Why a name that is not defined may be a macro of the compiler's all the same. */
    @Nullable
    String doubtAbout(String name, Inclusion testedIn) {
        if (table != null && table.get(name).equals(Facts.DOUBTFUL)) {
            return dependsOn(name, "the compiler may predefine");
        }
        boolean ofHeader =
                leftOut != null && !testedIn.builtIn && leftOut.get(name).equals(Facts.DOUBTFUL);
        return ofHeader ? dependsOn(name, "a header of the compiler may define") : null;
    }

    private static String dependsOn(String name, String source) {
        return "the answer depends on the macro '" + Places.quote(name) + "', which " + source
                + "; settle it with -D or -U";
    }

    private static boolean isKeyword(String word) {
        return switch (word) {
            case "_Bool", "_Complex", "_Alignas", "_Atomic", "__attribute__", "__int128", "__restrict" -> true;
            default -> false;
        };
    }

    private Facts table() {
        if (table == null) {
            table = new MacroTable(run.setup, compiler(), List.of()).facts;
            define(table, table.values.keySet(), true);
        }
        return table;
    }

    /** The definitions are ASCII, so each starts in the text where it does in the string. */
    private void define(Facts all, Set<String> chosen, boolean reserved) {
        StringBuilder lines = new StringBuilder();
        int[] offsets = new int[chosen.size()];
        List<Name> names = new ArrayList<>();
        for (Map.Entry<String, String> macro : all.values.entrySet()) {
            String name = macro.getKey();
            String value = macro.getValue();
            if (name.startsWith("_") != reserved || !chosen.contains(name)) {
                continue;
            }
            if (value.equals(Facts.COMPUTED)) {
                run.names.of(name).macro = new Macro(null, 0);
            } else if (Facts.isDefinition(value)) {
                offsets[names.size()] = lines.length();
                names.add(run.names.of(name));
                lines.append(value).append('\n');
                if (value.length() > 1 && Character.isDigit(value.charAt(1))) {
                    run.missing.noteTargetMacro(name);
                }
            }
        }
        Inclusion file =
                new Inclusion(new Text(Source.of("<built-in>", lines.toString()), false), null, -1, false, true);
        for (int i = 0; i < names.size(); i++) {
            names.get(i).macro = new Macro(file, offsets[i]);
        }
    }
}
