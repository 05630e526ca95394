package dev.abikit.formats.cpp;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Defines and undefines macros. Where the directive is doubtful, so is the macro from then on. */
final class Definitions {
    /** More than this many possible definitions of one name are not looked through. */
    private static final int MOST_ALTERNATIVES = 256;

    /** What {@code #pragma push_macro} saved. */
    private record Saved(@Nullable Macro macro, @Nullable String doubt, int undefinedAt) {}

    private final Run run;
    private final Map<Name, Deque<Saved>> stacks = new HashMap<>();
    /** The macros whose stack a doubtful pragma has touched. */
    private final Map<Name, String> lostStacks = new HashMap<>();

    Definitions(Run run) {
        this.run = run;
    }

    void define(Name name, Macro macro, @Nullable String doubt) {
        Macro earlier = name.macro;
        if (doubt != null && earlier != null) {
            if (earlier.sameAs(macro, run.names)) {
                return;
            }
            macro.alternative = earlier;
        }
        name.macro = macro;
        name.doubt = doubt;
    }

    void undefine(Name name, @Nullable String doubt) {
        if (doubt == null) {
            name.macro = null;
            name.doubt = null;
            name.undefinedAt = run.missing.count();
        } else if (name.macro != null) {
            name.doubt = doubt;
        }
    }

    /** Why it is not known whether a name is a macro. */
    @Nullable
    String doubtAbout(Name name, Inclusion testedIn) {
        if (name.doubt != null || name.macro != null) {
            return name.doubt;
        }
        // A C library defines this only in answer to _GNU_SOURCE.
        if (name.text().equals("_LARGEFILE64_SOURCE") && run.names.of("_GNU_SOURCE").macro == null) {
            return doubtAbout(run.names.of("_GNU_SOURCE"), testedIn);
        }
        boolean headerSince = run.missing.count() > Math.max(name.undefinedAt, 0);
        String doubt = headerSince ? run.missing.names().doubtAbout(name.text(), testedIn) : null;
        return doubt != null || name.undefinedAt >= 0 ? doubt : run.predefined.doubtAbout(name.text(), testedIn);
    }

    void push(Name name, @Nullable String doubt) {
        if (doubt != null) {
            lostStacks.put(name, doubt);
        }
        Deque<Saved> stack = stacks.get(name);
        if (stack == null) {
            stack = new ArrayDeque<>();
            stacks.put(name, stack);
        }
        stack.push(new Saved(name.macro, name.doubt, name.undefinedAt));
    }

    void pop(Name name, @Nullable String doubt) {
        Deque<Saved> stack = stacks.get(name);
        if (stack == null || stack.isEmpty()) {
            return;
        }
        if (doubt != null) {
            lostStacks.put(name, doubt);
        }
        Saved saved = stack.pop();
        String lost = lostStacks.get(name);
        name.macro = saved.macro != null || lost == null ? saved.macro : name.macro;
        name.doubt = lost != null ? lost : saved.doubt;
        name.undefinedAt = saved.undefinedAt;
    }

    /** Whether a function-like macro may be an object-like one instead. */
    boolean mayTakeNoArguments(Macro macro) {
        int seen = 0;
        for (Macro other = macro.alternative; other != null; other = other.alternative) {
            if (!other.takesArguments() || ++seen > MOST_ALTERNATIVES) {
                return true;
            }
        }
        return false;
    }

    /** Whether any definition that a doubtful macro may have could give a pragma that changes layouts. */
    boolean mayPack(Name name) {
        Set<Name> seen = new HashSet<>(Set.of(name));
        Deque<Name> unread = new ArrayDeque<>(seen);
        boolean pragma = false;
        boolean packs = false;
        int read = 0;
        while (!unread.isEmpty()) {
            for (Macro macro = unread.pop().macro; macro != null; macro = macro.alternative) {
                if (++read > MOST_ALTERNATIVES) {
                    return true;
                }
                for (PpToken token : bodyOf(macro)) {
                    pragma |= token.is("_Pragma") || token.is("__pragma");
                    packs |= token.text().contains("pack")
                            || token.text().contains("ms_struct")
                            || token.text().contains("align");
                    if (token.name != null && seen.add(token.name)) {
                        unread.push(token.name);
                    }
                }
            }
        }
        return pragma && packs;
    }

    private PpToken[] bodyOf(Macro macro) {
        try {
            macro.parse(run.names);
            return macro.body;
        } catch (Malformed malformed) {
            return new PpToken[0];
        }
    }
}
