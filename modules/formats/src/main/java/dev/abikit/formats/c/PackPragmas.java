package dev.abikit.formats.c;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Follows {@code #pragma pack}, and notices the other pragmas that change the layout of records. */
final class PackPragmas {
    /** The condition of a {@code push} that no {@code pop} is sure to undo. */
    private static final String UNMATCHABLE = "?";

    /** What a {@code push} saved, and under which conditions. */
    private record Saved(String label, Packing packing, String condition) {}

    private final Deque<Saved> stack = new ArrayDeque<>();
    private final Set<String> packingMacros = new HashSet<>(Set.of("__pragma"));
    private Packing current = Packing.DEFAULT;
    private @Nullable Packing unmodelled;
    /** What a {@code pop} restores once the stack is no longer known. */
    private @Nullable Packing lostTrack;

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

    /** Notes whether a macro could expand to {@code #pragma pack}. */
    void noteDefinition(String macro, List<Token> body) {
        for (int i = 0; i < body.size(); i++) {
            Token operand = body.get(Math.min(i + 2, body.size() - 1));
            boolean mayPack =
                    operand.kind() != Token.Kind.STRING || operand.text().contains("pack");
            if ((body.get(i).is("_Pragma") && mayPack)
                    || packingMacros.contains(body.get(i).text())) {
                packingMacros.add(macro);
            }
        }
    }

    /** After a use of such a macro, the packing is unknown. */
    void noteUse(String word) {
        if (packingMacros.contains(word)) {
            loseTrack(Reasons.macro(word));
        }
    }

    /** The same after a macro from another file whose name, as {@code PACK_PUSH}, says that it begins packing. */
    void noteWordAtFileScope(Token word) {
        if (word.text().contains("PACK") && word.looksLikeMacro()) {
            List<String> parts = List.of(StringUtils.split(word.text(), '_'));
            if (!Collections.disjoint(parts, List.of("PACK", "PACKED", "PACKING"))
                    && !Collections.disjoint(parts, List.of("PUSH", "BEGIN", "START"))) {
                loseTrack(Reasons.unknownName(word));
            }
        }
    }

    /** The same after a header that exists only to begin packing. */
    void noteInclude(List<Token> operands) {
        for (Token operand : operands) {
            for (String header : List.of("pshpack", "pushpack", "packon")) {
                if (operand.text().toLowerCase(Locale.ROOT).contains(header)) {
                    loseTrack(Reasons.packingHeader());
                }
            }
        }
    }

    private void loseTrack(String doubt) {
        lostTrack = new Packing(0, doubt);
        current = lostTrack;
        stack.clear();
    }

    private void pack(List<Token> words, @Nullable String doubt, String condition, Set<String> macros) {
        Request request = Request.of(words, macros);
        if (request.action.equals("pop")) {
            pop(request.label, doubt, condition);
        }
        if (request.action.equals("push")) {
            stack.push(new Saved(request.label, current, condition));
        }
        if (request.doubt != null) {
            set(new Packing(0, request.doubt), condition);
        } else if (request.alignment >= 0 || request.action.isEmpty()) {
            set(new Packing(Math.max(request.alignment, 0), doubt), condition);
        }
    }

    private void set(Packing packing, String condition) {
        current = packing;
        Saved latest = stack.peek();
        if (latest != null && !latest.condition.isEmpty() && !latest.condition.equals(condition)) {
            // This change could outlast a pop that is not there, so no pop will match the push any more.
            stack.push(new Saved(latest.label, stack.pop().packing, UNMATCHABLE));
        }
    }

    /** The effect of a {@code pop} is certain if it is there exactly when its {@code push} is. */
    private void pop(String label, @Nullable String doubt, String condition) {
        if (stack.isEmpty()) {
            current = lostTrack == null ? current : lostTrack;
            return;
        }
        Saved saved = stack.pop();
        while (!label.isEmpty() && !saved.label.equals(label) && !stack.isEmpty()) {
            saved = stack.pop();
        }
        if (saved.condition.equals(condition) && (label.isEmpty() || saved.label.equals(label))) {
            current = saved.packing;
        } else {
            loseTrack(doubt != null ? doubt : Reasons.unmodelled("a #pragma pack(pop) whose push may be missing"));
        }
    }

    /**
     * The operands of one {@code #pragma pack}.
     *
     * @param action {@code push}, {@code pop}, {@code show} or empty
     * @param alignment -1 if none is given
     */
    private record Request(
            String action,
            String label,
            int alignment,
            @Nullable String doubt) {
        static Request of(List<Token> words, Set<String> macros) {
            String unmodelled = Reasons.unmodelled("this form of #pragma pack");
            if (words.size() < 2
                    || !words.get(0).is("(")
                    || !words.get(words.size() - 1).is(")")) {
                return new Request("", "", -1, unmodelled);
            }
            String action = "";
            String label = "";
            int alignment = -1;
            for (int i = 1; i < words.size() - 1; i++) {
                Token word = words.get(i);
                boolean couldBeAlignment = i == words.size() - 2 && !action.equals("pop");
                if (word.is("push") || word.is("pop") || word.is("show")) {
                    action = word.text();
                } else if (macros.contains(word.text())
                        || (word.isName() && couldBeAlignment && (action.isEmpty() || word.looksLikeMacro()))) {
                    return new Request(action, label, -1, Reasons.macro(word.text()));
                } else if (word.isName()) {
                    label = word.text();
                } else if (couldBeAlignment
                        && List.of("0", "1", "2", "4", "8", "16").contains(word.text())) {
                    alignment = Integer.parseInt(word.text());
                } else if (!word.is(",")) {
                    return new Request(action, label, -1, unmodelled);
                }
            }
            return new Request(action, label, alignment, null);
        }
    }
}
