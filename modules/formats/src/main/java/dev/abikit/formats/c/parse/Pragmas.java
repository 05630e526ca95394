package dev.abikit.formats.c.parse;

import dev.abikit.core.ctype.DataModel;
import dev.abikit.formats.cpp.PpToken.Kind;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Follows every pragma with which the compiler changes a layout or a call. Each is modelled, or leaves a doubt. */
final class Pragmas {
    /** What GCC's {@code push_options} saves, or Clang's {@code attribute push} adds. */
    private record Options(String target, @Nullable String doubt) {
        static final Options NONE = new Options("", null);
    }

    private final DataModel model;
    private final PackStack pack;
    private final Renames renames;
    private final Deque<Options> savedOptions = new ArrayDeque<>();
    private Options options = Options.NONE;
    private boolean msStruct;
    private @Nullable String storageOrder;
    /** A doubt that no later pragma lifts. */
    private @Nullable String lasting;

    private Packing current = Packing.DEFAULT;

    Pragmas(DataModel model, Renames renames) {
        this.model = model;
        this.renames = renames;
        this.pack = new PackStack(model);
    }

    Packing packing() {
        return current;
    }

    /**
     * Carries out one pragma.
     *
     * @param doubt why the pragma may not be there
     */
    void apply(List<Token> words, @Nullable String doubt) {
        if (words.size() < 2) {
            return;
        }
        if (words.get(0).is("pack") && doubt != null) {
            pack.loseTrack(doubt);
        } else if (words.get(0).is("pack")) {
            pack.apply(words.subList(1, words.size()));
        } else if (words.get(0).is("redefine_extname")) {
            renames.apply(words.subList(1, words.size()), doubt);
        } else if (Quirks.CLANG_PRAGMAS.holds(model)) {
            ofClang(words, doubt);
        } else if (Quirks.GCC_PRAGMAS.holds(model)) {
            ofGcc(words, doubt);
        }
        publish();
    }

    /** Makes the packing unknown, since text that cannot be seen may have changed it. */
    void loseTrack(String reason) {
        pack.loseTrack(reason);
        publish();
    }

    /** Puts the packing in doubt after a macro from a missing header whose name, as {@code PACK_PUSH}, says that it changes packing. */
    void noteWordAtFileScope(Token word) {
        if (word.text().contains("PACK") && word.looksLikeMacro()) {
            List<String> parts = List.of(StringUtils.split(word.text(), '_'));
            boolean begins = !Collections.disjoint(parts, List.of("PUSH", "BEGIN", "START"));
            if (parts.contains("PACK") || parts.contains("PACKING") || (parts.contains("PACKED") && begins)) {
                loseTrack(Reasons.unknownName(word));
            }
        }
    }

    private void publish() {
        String onAll = firstOf(lasting, options.doubt);
        String onRecords = firstOf(onAll, firstOf(storageOrder, pack.doubt()));
        current = new Packing(pack.alignment(), msStruct, onRecords, onAll, options.target);
    }

    private void ofClang(List<Token> words, @Nullable String doubt) {
        String setting = words.get(words.size() - 1).text();
        switch (words.get(0).text()) {
            case "ms_struct" -> {
                msStruct = setting.equals("on") || (msStruct && !setting.equals("off") && !setting.equals("reset"));
                lasting = firstOf(lasting, doubt);
            }
            case "options", "align" -> alignmentMode(doubt == null ? setting : "", doubt);
            case "clang" -> {
                if (words.get(1).is("attribute")) {
                    attributeRegion(words.subList(2, words.size()));
                }
            }
            default -> {}
        }
    }

    /** Clang keeps the modes of {@code options align} on the stack of {@code pack}. */
    private void alignmentMode(String mode, @Nullable String doubt) {
        switch (mode) {
            case "packed", "natural", "native", "power" -> {
                pack.push("");
                pack.set(mode.equals("packed") ? 1 : 0);
            }
            case "mac68k" -> {
                pack.push("");
                pack.doubt(Reasons.unmodelled("#pragma options align=mac68k"));
            }
            case "reset" -> pack.reset();
            default -> pack.loseTrack(doubt != null ? doubt : Reasons.unmodelled("this form of #pragma options align"));
        }
    }

    /** {@code #pragma clang attribute} gives one attribute to the declarations of a region. */
    private void attributeRegion(List<Token> words) {
        int depth = 0;
        for (int i = 0; i < words.size(); i++) {
            Token word = words.get(i);
            depth += word.is('(') ? 1 : 0;
            if (depth == 0 && word.is("push")) {
                savedOptions.push(options);
            } else if (depth == 0 && word.is("pop")) {
                // Regions with a name need not nest, so it is not known which of several this one ends.
                lasting = i > 0 && savedOptions.size() > 1 ? firstOf(lasting, options.doubt) : lasting;
                popOptions();
            } else if (depth > 0
                    && word.isName()
                    && !words.get(Math.min(i + 1, words.size() - 1)).is("::")) {
                String name = Keyword.unwrapped(word.text());
                boolean harmless = HarmlessAttributes.contains(name) || model.isNeutralAttribute(name);
                String reason = Reasons.unmodelled("the attribute '" + name + "' from #pragma clang attribute");
                options = harmless ? options : new Options(options.target, reason);
                return;
            }
        }
    }

    private void ofGcc(List<Token> words, @Nullable String doubt) {
        if (words.get(0).is("scalar_storage_order")) {
            String own = model.byteOrder() == ByteOrder.BIG_ENDIAN ? "big" : "little";
            boolean usual =
                    doubt == null && (words.get(1).is("default") || words.get(1).is(own));
            storageOrder = usual ? null : Reasons.unmodelled("#pragma scalar_storage_order");
        } else if (words.get(0).is("GCC")) {
            Options before = options;
            gccOptions(words.get(1).text(), strings(words));
            if (doubt != null && (!before.target.equals(options.target) || before.doubt != null)) {
                lasting = doubt;
            }
        }
    }

    private void gccOptions(String action, String argument) {
        switch (action) {
            case "push_options" -> savedOptions.push(options);
            case "pop_options" -> popOptions();
            case "reset_options" -> options = Options.NONE;
            case "target" -> {
                String all = options.target.isEmpty() ? argument : options.target + "," + argument;
                options = new Options(model.isConvention("target") ? all : "", options.doubt);
            }
            case "optimize" -> {
                // Not all of these options are restored by a pop.
                lasting = HarmlessAttributes.isOptimisation(argument) ? lasting : Reasons.optimisation(argument);
            }
            default -> {}
        }
    }

    private void popOptions() {
        options = savedOptions.isEmpty() ? options : savedOptions.pop();
    }

    /** What stands between the quotes of a pragma's strings, with its commas. */
    private static String strings(List<Token> words) {
        StringBuilder text = new StringBuilder();
        for (Token word : words) {
            if (word.kind() == Kind.STRING || word.is(',')) {
                text.append(StringUtils.strip(word.text(), "\""));
            }
        }
        return text.toString();
    }

    private static @Nullable String firstOf(@Nullable String doubt, @Nullable String otherwise) {
        return doubt != null ? doubt : otherwise;
    }
}
