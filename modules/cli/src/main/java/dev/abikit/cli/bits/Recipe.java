package dev.abikit.cli.bits;

import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.core.bitcode.Bitcode;
import dev.abikit.core.bits.BitEvaluator;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.mir.MirFile;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.TargetProvider;
import dev.abikit.spi.Targets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** Tells someone who gave C or LLVM IR how to make MIR of it. */
final class Recipe {
    private static final String SAFE_IN_A_SHELL = "+,-./:=@_";

    private final Source source;
    private final String kind;
    /** How Clang is told the language, where the file's name may not say. */
    private final String language;

    private final Optional<String> triple;

    private Recipe(Source source, String kind, String language, Optional<String> triple) {
        this.source = source;
        this.kind = kind;
        this.language = language;
        this.triple = triple;
    }

    /** The recipe for an input that could not be read as MIR, if it is something that Clang compiles. */
    static Optional<Recipe> of(Source source) {
        boolean bitcode = Bitcode.isBitcode(source.bytes());
        try {
            if (!bitcode && MirFile.startsLikeMir(source)) {
                return Optional.empty();
            }
            // Any prose starts as C might, but C with a function in it has a parenthesis.
            boolean named = source.name().endsWith(".c");
            if (Inputs.isC(source) && (named || ArrayUtils.contains(source.bytes(), (byte) '('))) {
                return Optional.of(new Recipe(source, "C", named ? "" : "-x c ", Optional.empty()));
            }
            IrModule module = Inputs.readModule(source, Detail.DECLARATIONS);
            return module.functions().isEmpty() && module.triple().isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Recipe(source, bitcode ? "LLVM bitcode" : "LLVM IR", "-x ir ", module.triple()));
        } catch (InputException neither) {
            return Optional.empty();
        }
    }

    /** What is wrong, and the command for the target that was asked for, or else one for each that tracks bits. */
    List<String> lines(TargetOptions options) {
        Targets targets = options.targets();
        Optional<TargetSpec> asked = options.spec(triple);
        List<String> lines = new ArrayList<>();
        lines.add("this is " + kind + ", not MIR; compile it, and give `abikit bits` the result:");
        if (asked.flatMap(spec -> stopOption(spec, targets)).isPresent()) {
            addCommands(List.of(asked.get()), targets, lines);
            return lines;
        }
        asked.ifPresent(spec ->
                lines.add("there is no such command for " + spec.triple().text() + ", only for these:"));
        for (TargetProvider provider : targets.providers()) {
            addCommands(provider.configurations(), targets, lines);
        }
        return lines;
    }

    private void addCommands(List<TargetSpec> configurations, Targets targets, List<String> commands) {
        Set<String> stops = new HashSet<>();
        for (TargetSpec spec : configurations) {
            stopOption(spec, targets)
                    .filter(stops::add)
                    .ifPresent(stop -> commands.add(
                            "clang --target=" + quoted(spec.triple().text()) + " -O2 -g -S -mllvm " + stop + " "
                                    + language + input() + " -o " + output()));
        }
    }

    /** A target that is unknown or broken has no recipe, and must not hide those of the others. */
    private static Optional<String> stopOption(TargetSpec spec, Targets targets) {
        try {
            return targets.target(spec).bitEvaluator().flatMap(BitEvaluator::stopOption);
        } catch (RuntimeException | LinkageError unusable) {
            return Optional.empty();
        }
    }

    private boolean isStandardInput() {
        return source.name().equals("<stdin>");
    }

    private String input() {
        return isStandardInput() ? "-" : quoted(source.name());
    }

    private String output() {
        String name = source.name();
        int dot = name.lastIndexOf('.');
        String stem = dot > name.lastIndexOf('/') + 1 && !name.endsWith(".mir") ? name.substring(0, dot) : name;
        return quoted((isStandardInput() ? "out" : stem) + ".mir");
    }

    private static String quoted(String word) {
        boolean safe = word.chars().allMatch(c -> Character.isLetterOrDigit(c) || SAFE_IN_A_SHELL.indexOf(c) >= 0);
        return safe ? word : StringUtils.wrap(word.replace("'", "'\\''"), '\'');
    }
}
