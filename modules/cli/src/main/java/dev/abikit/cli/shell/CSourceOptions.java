package dev.abikit.cli.shell;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.diag.Refusal;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.RefusedOptions;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.Triple;
import dev.abikit.formats.c.COptions;
import dev.abikit.formats.c.CReader;
import dev.abikit.formats.c.CUnit;
import dev.abikit.formats.c.options.CompileCommands;
import dev.abikit.formats.c.options.Option;
import dev.abikit.formats.c.options.OptionKind;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.Strings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** The options of every command that reads C: a compiler's, spelled as GCC and Clang spell them, {@code -p} and {@code --all}. */
public final class CSourceOptions {
    private static final String ALL = "--all";
    private static final String BUILD = "-p";
    private static final String SYSROOT = "--sysroot";

    private final ParseResult command;
    private final List<String> flags;
    private final Optional<CompileCommands> build;
    private final Console console;
    private final Targets targets;
    private final Set<String> reported;
    private final boolean isSecond;
    /** Keeps the headers for all the inputs and targets of the command. */
    private final COptions common;

    /** Throws {@link UsageException} for options that are not understood. */
    public CSourceOptions(ParseResult command, Console console, Targets targets) {
        this.command = command;
        this.flags = FlagCollector.flags(command);
        this.console = console;
        this.targets = targets;
        this.reported = new HashSet<>();
        this.isSecond = false;
        this.common = COptions.of().rememberingFiles();
        this.build = command.hasMatchedOption(BUILD)
                ? Optional.of(readBuild(Options.get(command, BUILD)))
                : Optional.empty();
        check(!flags.isEmpty() && knowsTarget());
    }

    private CSourceOptions(CSourceOptions first, List<String> flags) {
        this.command = first.command;
        this.flags = flags;
        this.console = first.console;
        this.targets = first.targets;
        this.reported = first.reported;
        this.isSecond = true;
        this.common = first.common;
        this.build = first.build;
        check(false);
    }

    /** Adds the options. Those that are not listed here, such as {@code -iquote} and {@code -pthread}, work too. */
    public static void declare(CommandSpec spec) {
        spec.addOption(Options.flag(ALL, "For C, list what the C library's headers declare too."));
        spec.addOption(Options.value(
                BUILD,
                "DIR",
                "Take the compiler, the target and the options from this build's compile_commands.json."));
        spec.addOption(
                Options.values("-I", "DIR", "Search this folder for headers. Also -isystem, -idirafter, -nostdinc."));
        spec.addOption(Options.values(
                "-D",
                "NAME[=TEXT]",
                "Define a macro. Also -include, -std=, -m32, -mcpu=, @FILE and the other options of GCC and Clang."));
        spec.addOption(
                Options.value(
                        SYSROOT,
                        "DIR",
                        "The root of the target's C library (default: / for this machine, or none). TRIPLE=DIR is for one target of several."));
        FlagCollector.declare(spec);
    }

    /** Whether the command line has {@code -target}, which only Clang takes. */
    public static boolean isForClang(ParseResult command) {
        return FlagCollector.flags(command).contains(Option.OF_CLANG);
    }

    /**
     * These options with more of a compiler's, which take precedence: their folders are searched first, and the rest come
     * last. A message is still reported once between the two.
     */
    public CSourceOptions with(List<String> more) {
        List<String> both = new ArrayList<>();
        List<String> last = new ArrayList<>();
        for (Option option : parse(more)) {
            (option.namesFolder() ? both : last).addAll(option.words());
        }
        both.addAll(flags);
        both.addAll(last);
        return new CSourceOptions(this, both);
    }

    /**
     * Reads a source, and reports those of its errors and missing headers that have not been reported yet.
     *
     * @param placer the platform before these options, which {@code -m32} or a build's compiler may change
     */
    public CUnit read(Source source, CPlacer placer) {
        return reported(readQuietly(source, placer));
    }

    /** Reads a source and reports nothing, so that any thread may do it. */
    public CUnit readQuietly(Source source, CPlacer placer) {
        return read(source.name(), placer, options -> CReader.read(source, placer, options));
    }

    /** Reads a header or a folder of them as {@link CReader#readLibrary} does, and reports nothing. */
    public CUnit readLibraryQuietly(Path library, CPlacer placer) {
        return read(library.toString(), placer, options -> CReader.readLibrary(library, placer, options));
    }

    private CUnit read(String file, CPlacer placer, Function<COptions, CUnit> reader) {
        CUnit unit;
        try {
            List<String> words = wordsFor(file, placer);
            COptions options = common.with(words);
            CPlacer followed = placer.withOptions(options.platformOptions());
            if (!followed.spec().options().isEmpty()) {
                requireKept("abi", followed.spec().abi());
                requireKept("cpu", followed.spec().cpu());
            }
            unit = reader.apply(targets.isHost(followed) ? options.onThisMachine() : options);
        } catch (RefusedOptions refused) {
            throw InputException.inFile(file, withMachineOptions(refused, wordsFor(file, placer), placer.spec()));
        }
        return command.hasMatchedOption(ALL) ? unit.withEverything() : unit;
    }

    /** Reports those of a unit's errors and missing headers that have not been reported yet. */
    public CUnit reported(CUnit unit) {
        report(unit.missingHeaders());
        report(unit.errors());
        return unit;
    }

    /** What was asked for by name must not give way in silence. Only a second side's options are there to change the first's. */
    private void requireKept(String setting, String followed) {
        String option = (isSecond ? "--vs-" : "--") + setting;
        String typed = command.matchedOptionValue(option, followed);
        if (!typed.equals(followed)) {
            throw new UnsupportedException(
                    option + " " + typed + " contradicts the compiler's options; say it with those alone");
        }
    }

    /** The request that a heading names for a unit: the one that was typed, as a compiler's options have changed it. */
    public static TargetSpec specOf(CUnit unit, TargetSpec typed) {
        TargetSpec followed = unit.placer().spec();
        if (!followed.options().isEmpty()) {
            return followed;
        }
        return followed.triple().text().equals(typed.triple().text()) ? typed : typed.withTriple(followed.triple());
    }

    /** Refuses LLVM IR where the options choose a machine, which would be passed over. */
    public void requireNoMachine(Source module) {
        List<String> ofMachine = ofMachine(parse(flags));
        if (!ofMachine.isEmpty()) {
            throw InputException.inFile(
                    module.name(),
                    String.join(" ", ofMachine)
                            + " can only be followed for C; for LLVM IR, choose with --target, --abi, --cpu and --features");
        }
    }

    /** A target that is named on the command line takes the place of the build's. */
    private List<String> wordsFor(String file, CPlacer placer) {
        List<String> own = flags.isEmpty() ? flags : roots().wordsFor(parse(flags), placer);
        if (build.isEmpty()) {
            return own;
        }
        List<String> words = new ArrayList<>(build.get().optionsFor(new File(file).toPath()));
        String triple = placer.spec().triple().text();
        if (command.hasMatchedOption("--target") || !targets.hostTriple().equals(Optional.of(triple))) {
            words.add("--target=" + triple);
        }
        words.addAll(own);
        return words;
    }

    private TargetRoots roots() {
        return new TargetRoots(
                command.hasMatchedOption("--target")
                        ? command.matchedOption("--target").stringValues()
                        : List.of(),
                targets);
    }

    private static CompileCommands readBuild(String folder) {
        try {
            return CompileCommands.read(Path.of(folder));
        } catch (InvalidPathException invalid) {
            throw new UsageException(BUILD + " has an invalid file name: " + invalid.getMessage());
        }
    }

    /** Whether the target is known before any input is read. LLVM IR, a binary and a build each bring their own. */
    private boolean knowsTarget() {
        return command.hasMatchedOption("--target")
                || (build.isEmpty()
                        && InputOptions.files(command).stream()
                                .allMatch(file -> Strings.CS.endsWithAny(file, ".h", ".c")));
    }

    /** Refuses a bad command line before there is any output. */
    private void check(boolean withMachine) {
        if (flags.isEmpty()) {
            return;
        }
        List<Option> options = parse(flags);
        String triple = command.hasMatchedOption("--target")
                ? command.matchedOption("--target").stringValues().get(0)
                : targets.hostTriple().orElse("");
        RefusedOptions.Collector refused = new RefusedOptions.Collector();
        try {
            COptions.of().with(flags);
        } catch (RefusedOptions unknown) {
            refused.addAll(unknown);
        }
        if (withMachine) {
            addRefusalsOfMachine(options, TargetSpec.of(triple), refused);
        }
        if (!refused.isEmpty()) {
            throw new UsageException(refused.message());
        }
        for (Option option : options) {
            if (option.name().equals(SYSROOT) && !new File(roots().folderOf(option)).isDirectory()) {
                throw new UsageException(SYSROOT + "=" + option.value() + " names no folder");
            }
        }
    }

    /** The message for options that are not known, with those for the machine that would be refused next. */
    private String withMachineOptions(RefusedOptions first, List<String> words, TargetSpec spec) {
        RefusedOptions.Collector refused = new RefusedOptions.Collector();
        refused.addAll(first);
        addRefusalsOfMachine(parse(words), spec, refused);
        return refused.message();
    }

    private void addRefusalsOfMachine(List<Option> options, TargetSpec spec, RefusedOptions.Collector refused) {
        try {
            withMachine(spec, options);
        } catch (RefusedOptions ofMachine) {
            refused.addAll(ofMachine);
        } catch (Refusal unknownTarget) {
            // Each input that needs the target reports it.
        }
    }

    /** A request with the options for the machine applied if the target was named, since it may be incomplete without them. */
    public TargetSpec complete(TargetSpec spec) {
        return command.hasMatchedOption("--target") && build.isEmpty() && !flags.isEmpty()
                ? withMachine(spec, parse(flags))
                : spec;
    }

    private TargetSpec withMachine(TargetSpec spec, List<Option> options) {
        Triple triple = spec.triple();
        String architecture = "";
        for (Option option : options) {
            triple = option.namesTarget() ? new Triple(option.value()) : triple;
            architecture = option.name().equals("-arch") ? option.value() : architecture;
        }
        return targets.withOptions(
                spec.withTriple(architecture.isEmpty() ? triple : triple.withArchitecture(architecture)),
                ofMachine(options));
    }

    private static List<String> ofMachine(List<Option> options) {
        List<String> words = new ArrayList<>();
        for (Option option : options) {
            if (OptionKind.of(option) == OptionKind.MACHINE) {
                words.add(option.name() + option.value());
            }
        }
        return words;
    }

    private static List<Option> parse(List<String> words) {
        try {
            return Option.parse(words, Path.of(""));
        } catch (IllegalArgumentException bad) {
            throw new UsageException(String.valueOf(bad.getMessage()));
        }
    }

    private void report(List<Diagnostic> messages) {
        for (Diagnostic message : messages) {
            if (reported.add(message.summary())) {
                console.report(message);
            }
        }
    }
}
