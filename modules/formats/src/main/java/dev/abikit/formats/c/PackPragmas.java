package dev.abikit.formats.c;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows {@code #pragma pack}, and notices the other pragmas that change the layout of records. */
final class PackPragmas {
    /** What a {@code push} saved, and under which conditions. */
    private record Saved(String label, Packing packing, String condition) {}

    private final Deque<Saved> stack = new ArrayDeque<>();
    private Packing current = Packing.DEFAULT;
    private @Nullable Packing unmodelled;

    Packing packing() {
        return unmodelled == null ? current : unmodelled;
    }

    /**
     * Carries out one pragma.
     *
     * @param doubt why the pragma may not be there
     * @param condition tells whether two pragmas are under the same conditions
     */
    void apply(List<Token> words, @Nullable String doubt, String condition, Set<String> macros) {
        if (words.isEmpty()) {
            return;
        }
        String name = words.get(0).text();
        switch (name) {
            case "pack" -> pack(words.subList(1, words.size()), doubt, condition, macros);
            case "scalar_storage_order", "ms_struct", "options", "align" -> {
                Token setting = words.get(words.size() - 1);
                boolean reset = doubt == null && (setting.is("default") || setting.is("off"));
                unmodelled = reset ? null : new Packing(0, Reasons.unmodelled("#pragma " + name));
            }
            default -> {}
        }
    }

    private void pack(List<Token> words, @Nullable String doubt, String condition, Set<String> macros) {
        String action = "";
        String label = "";
        int alignment = -1;
        boolean enclosed = words.size() >= 2
                && words.get(0).is("(")
                && words.get(words.size() - 1).is(")");
        String unknown = enclosed ? null : Reasons.unmodelled("this form of #pragma pack");
        for (Token word : enclosed ? words.subList(1, words.size() - 1) : List.<Token>of()) {
            if (word.is("push") || word.is("pop") || word.is("show")) {
                action = word.text();
            } else if (macros.contains(word.text()) || (word.isName() && action.isEmpty())) {
                unknown = Reasons.macro(word.text());
            } else if (word.isName()) {
                label = word.text();
            } else if (List.of("0", "1", "2", "4", "8", "16").contains(word.text()) && !action.equals("pop")) {
                alignment = Integer.parseInt(word.text());
            } else if (!word.is(",")) {
                unknown = Reasons.unmodelled("this form of #pragma pack");
            }
        }
        if (action.equals("push")) {
            stack.push(new Saved(label, current, condition));
            if (alignment < 0 && !label.isEmpty() && words.get(words.size() - 2).looksLikeMacro()) {
                unknown = Reasons.macro(label);
            }
        }
        if (action.equals("pop")) {
            pop(label, doubt, condition);
        }
        if (unknown != null) {
            current = new Packing(0, unknown);
        } else if (alignment >= 0 || action.isEmpty()) {
            current = new Packing(Math.max(alignment, 0), doubt);
        }
    }

    /** A {@code pop} is certain when it is there exactly if its {@code push} is. */
    private void pop(String label, @Nullable String doubt, String condition) {
        if (stack.isEmpty()) {
            return;
        }
        Saved saved = stack.pop();
        while (!label.isEmpty() && !saved.label.equals(label) && !stack.isEmpty()) {
            saved = stack.pop();
        }
        if (saved.condition.equals(condition) && (label.isEmpty() || saved.label.equals(label))) {
            current = saved.packing.doubt() == null
                            && doubt != null
                            && current.doubt() == null
                            && current.alignment() != saved.packing.alignment()
                    ? new Packing(0, doubt)
                    : saved.packing;
        } else {
            current = new Packing(
                    0, doubt != null ? doubt : Reasons.unmodelled("a #pragma pack(pop) with no certain push"));
            stack.clear();
            unmodelled = current;
        }
    }
}
