package dev.abikit.formats.cpp;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Follows GCC's pragmas {@code target} and {@code optimize}, which change the predefined macros as options do. */
final class OptionPragmas {
    private final Run run;
    private final Deque<List<String>> saved = new ArrayDeque<>();
    private List<String> options = List.of();
    /** Once one of these pragmas may not be there, what the later ones change is in doubt too. */
    private @Nullable String lastingDoubt;

    OptionPragmas(Run run) {
        this.run = run;
    }

    /** Carries out a pragma whose first word is {@code GCC}. */
    void carryOut(List<PpToken> words, @Nullable String doubt) {
        String action = words.size() < 2 ? "" : words.get(1).text();
        List<String> after = new ArrayList<>(options);
        switch (action) {
            case "push_options" -> saved.push(options);
            case "pop_options" -> after = saved.isEmpty() ? options : saved.pop();
            case "reset_options" -> after.clear();
            case "target" -> after.addAll(targets(words));
            case "optimize" -> after.add("optimize");
            default -> {
                return;
            }
        }
        lastingDoubt = lastingDoubt != null ? lastingDoubt : doubt;
        if (!after.equals(options)) {
            options = withoutRepeats(after);
            run.predefined.retarget(options, lastingDoubt);
        }
    }

    /** Only the last of an option's repeats counts, so the list stays short however many pragmas there are. */
    private static List<String> withoutRepeats(List<String> all) {
        List<String> last = new ArrayList<>();
        for (String option : all) {
            last.remove(option);
            last.add(option);
        }
        return last;
    }

    private List<String> targets(List<PpToken> words) {
        List<String> all = new ArrayList<>();
        for (PpToken word : words) {
            if (word.kind == PpToken.Kind.STRING) {
                for (String target : StringUtils.split(word.unquoted(), ", ")) {
                    String option = optionFor(target);
                    all.add(run.predefined.compiler().knows(option) ? option : RecordedCompiler.UNKNOWN_OPTION);
                }
            }
        }
        return all;
    }

    private static String optionFor(String target) {
        if (target.startsWith("arch=")) {
            return "cpu=" + target.substring("arch=".length());
        }
        return target.startsWith("no-")
                ? "feature=-" + target.substring("no-".length())
                : "feature=+" + StringUtils.stripStart(target, "+");
    }
}
