package dev.abikit.cli.verdict;

import dev.abikit.cli.shell.BinaryOptions;
import dev.abikit.cli.shell.CSourceOptions;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.InputOptions;
import dev.abikit.cli.shell.Options;
import dev.abikit.core.api.Api;
import dev.abikit.core.bitcode.Bitcode;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.diag.Refusal;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.mismatch.Report;
import dev.abikit.core.mismatch.Use;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.dwarf.Binary;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Program;
import dev.abikit.spi.Targets;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.ParseResult;

/** Reads each kind of file that can be a side. Faults are reported as they are met. */
final class Sides {
    private final ParseResult options;
    private final Console console;
    private final Headers headers;
    private final BinaryOptions binaries;
    private final Map<String, Optional<Binary>> opened = new HashMap<>();
    private final Map<String, Source> streams = new HashMap<>();
    private final JavaSide java;
    private final List<Source> sources = new ArrayList<>();
    private boolean hasBinary;
    private boolean complete = true;

    Sides(ParseResult options, Console console, Targets targets) {
        this.options = options;
        this.console = console;
        this.binaries = new BinaryOptions(options, targets);
        this.java = new JavaSide(options);
        this.headers = new Headers(new CSourceOptions(options, console, targets));
    }

    /** Whether every input was read to its end. */
    boolean isComplete() {
        return complete && !headers.hasErrors();
    }

    /** Adds the inputs of the command line to a program, but for Java's. One that cannot be read is left out. */
    void addAll(Program program) {
        if (options.hasMatchedOption("-e")) {
            attempt(() -> addTo(program, Source.of("<text>", Options.get(options, "-e"))));
        }
        List<String> files = InputOptions.files(options);
        for (int index = 0; index < files.size(); index++) {
            String file = files.get(index);
            console.progress("files", index, files.size());
            if (!java.take(file)) {
                attempt(() -> addTo(program, file));
            }
        }
    }

    /** Starts to read the headers for some targets, and meanwhile adds the Java classes. */
    void prepare(Program program, List<TargetSpec> specs) {
        if (sources.size() == 1 && !hasBinary) {
            headers.leaveOutMacros();
        }
        for (TargetSpec spec : sources.isEmpty() ? List.<TargetSpec>of() : specs) {
            Set<CPlacer> platforms = program.platforms(spec);
            sources.forEach(source -> platforms.forEach(platform -> headers.expect(source, platform)));
        }
        java.addTo(program, error -> report(new InputException(error)));
    }

    /** Completes the reports of all the targets with what only a side's own rules can say. */
    List<Report> finish(List<Report> reports) {
        return java.finish(reports);
    }

    private void addTo(Program program, String file) {
        Optional<Binary> binary = binary(file);
        if (binary.isPresent()) {
            hasBinary = true;
            program.addBinary(file, binary.get().exports(), Use.Kind.DEFINITION);
            program.addBinary(file, binary.get().imports(), Use.Kind.DECLARATION);
        } else {
            addTo(program, isStream(file) ? stream(file) : InputOptions.read(file, console));
        }
    }

    /** The binary that a file holds, if it holds one. */
    Optional<Binary> binary(String file) {
        return opened.computeIfAbsent(file, unseen -> {
            try {
                Optional<Binary> binary = isStream(file) ? binaries.open(stream(file)) : binaries.open(file);
                binary.ifPresent(Binary::platform);
                return binary;
            } catch (Refusal refusal) {
                throw InputException.inFile(file, refusal.reason());
            }
        });
    }

    private static boolean isStream(String file) {
        File path = new File(file);
        return file.equals("-") || (path.exists() && !path.isFile() && !path.isDirectory());
    }

    private void addTo(Program program, Source source) {
        if (Inputs.isC(source)) {
            sources.add(source);
            program.addHeader(platform -> header(source, platform));
            return;
        }
        if (Bitcode.isBitcode(source.bytes())) {
            List<IrModule> modules = Bitcode.readEach(
                    source.name(), source.bytes(), Detail.CALLS, Options.getDialect(options, "--dialect"));
            modules.forEach(this::reportWarnings);
            program.addBitcode(source.name(), modules);
        } else {
            IrModule module = Inputs.readModule(source, Detail.CALLS);
            reportWarnings(module);
            program.addModule(source.name(), module, symbol -> source.lineAt((int) symbol.offset()));
        }
    }

    /** A header that cannot be read for a platform declares nothing there. */
    private Api header(Source source, CPlacer platform) {
        try {
            return headers.read(source, List.of(), platform);
        } catch (InputException bad) {
            report(bad);
            return Api.empty(platform);
        }
    }

    /** Says that {@link #library} will be called with these. */
    void expectLibrary(String file, List<String> flags, CPlacer platform) {
        if (!isStream(file)) {
            headers.expectLibrary(file, flags, platform);
        }
    }

    /** One version of a library, for {@code diff}. It throws {@link InputException} if there is nothing to read. */
    Api library(String file, List<String> flags, CPlacer platform) {
        if (isStream(file)) {
            return headers.read(requireC(stream(file)), flags, platform);
        }
        if (!new File(file).isDirectory()) {
            requireC(InputOptions.read(file, console));
        }
        return headers.readLibrary(file, flags, platform);
    }

    /** A pipe can be read only once, and each target needs its text. */
    private Source stream(String file) {
        return streams.computeIfAbsent(file, unread -> InputOptions.read(file, console));
    }

    private static Source requireC(Source source) {
        if (source.bytes().length > 0 && !Inputs.isC(source)) {
            throw InputException.inFile(source.name(), "this is no C header; `abikit mismatch` reads LLVM IR");
        }
        return source;
    }

    private void reportWarnings(IrModule module) {
        module.warnings().forEach(console::report);
        complete &= module.warnings().isEmpty();
    }

    private void attempt(Runnable reading) {
        try {
            reading.run();
        } catch (InputException bad) {
            report(bad);
        }
    }

    private void report(InputException bad) {
        console.report(bad.diagnostic());
        complete = false;
    }
}
