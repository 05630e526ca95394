package dev.abikit.cli.decls;

import dev.abikit.cli.shell.Command;
import dev.abikit.cli.shell.Console;
import dev.abikit.cli.shell.InputOptions;
import dev.abikit.cli.shell.Options;
import dev.abikit.cli.shell.OutputFile;
import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.cli.shell.UsageException;
import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Dialect;
import dev.abikit.core.bitcode.Bitcode;
import dev.abikit.core.cc.Hwregs;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.llvm.LlvmText;
import dev.abikit.formats.source.Source;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code abikit decls}: a module's functions as declarations, in text or bitcode. */
public final class DeclsCommand implements Command {
    private static final String OUTPUT = "-o";
    private static final String STANDARD_OUTPUT = "-";
    private static final String DIALECT = "--dialect";
    private static final String INPUT_DIALECT = "--input-dialect";

    @Override
    public String name() {
        return "decls";
    }

    @Override
    public String summary() {
        return "Write a module's functions as declarations, with their attributes.";
    }

    @Override
    public List<String> examples() {
        return List.of("decls program.bc", "decls program.ll -o declarations.bc");
    }

    @Override
    public void declare(CommandSpec spec) {
        InputOptions.declareFiles(spec, "One file of LLVM text or bitcode.");
        InputOptions.declareText(spec);
        spec.addOption(
                Options.value(OUTPUT, "FILE", "Write to this file: bitcode if its name ends in .bc, else text."));
        spec.addOption(Options.dialect(DIALECT, "How to spell hwreg and explicitcc (default: stock)."));
        spec.addOption(Options.dialect(
                INPUT_DIALECT, "The dialect of bitcode that abikit did not write (default: that of --dialect)."));
        TargetOptions.declare(spec);
    }

    @Override
    public int run(ParseResult options, Console console) {
        InputOptions.require(options);
        if (InputOptions.count(options) > 1) {
            throw new UsageException("decls takes one input");
        }
        String output = Options.get(options, OUTPUT);
        for (String input : InputOptions.files(options)) {
            if (OutputFile.isInput(output, input)) {
                throw new UsageException(OUTPUT + " " + output + " would replace the input, and lose every body in it");
            }
        }
        Dialect dialect = Options.getDialect(options, DIALECT);
        boolean statesInputDialect = options.hasMatchedOption(INPUT_DIALECT);
        Dialect assumed = statesInputDialect ? Options.getDialect(options, INPUT_DIALECT) : dialect;
        return InputOptions.forEach(options, console, source -> {
            InputOptions.refuseC(source);
            IrModule module = readable(source, Inputs.readModule(source, Detail.DECLARATIONS, assumed));
            module.warnings().forEach(console::report);
            if (!statesInputDialect && Bitcode.isBitcode(source.bytes())) {
                warnOfStockBitcode(source, module, console);
            }
            TargetOptions choice = new TargetOptions(options, console);
            write(translate(source, VersionNote.addTo(module, choice), dialect, choice), dialect, options, console);
            return module.warnings().isEmpty();
        });
    }

    /** Leaves out, with a warning, each function whose signature is of a newer LLVM. */
    private static IrModule readable(Source source, IrModule module) {
        List<IrFunction> functions = new ArrayList<>();
        List<Diagnostic> warnings = new ArrayList<>(module.warnings());
        for (IrFunction function : module.functions()) {
            Optional<String> reason = function.signature().whyUnreadable();
            if (reason.isPresent()) {
                String message = "@" + function.name() + " is left out: " + reason.get();
                warnings.add(Diagnostic.inFile(source.name(), message));
            } else {
                functions.add(function);
            }
        }
        return new IrModule(
                module.triple(), module.dataLayout(), module.flags(), functions, warnings, module.llvmVersion());
    }

    /** Code 42 outside {@code explicitcc} is far more likely to have meant {@code dereferenceable_or_null}. */
    private static void warnOfStockBitcode(Source source, IrModule module, Console console) {
        for (IrFunction function : module.functions()) {
            Signature signature = function.signature();
            if (signature.attributes().find(AttrKind.HWREG).isPresent()
                    && !signature.convention().equals(CallingConv.EXPLICIT)) {
                console.report(Diagnostic.inFile(
                        source.name(),
                        "@" + function.name() + " has hwreg but not explicitcc; if this is stock bitcode, that was"
                                + " dereferenceable_or_null, and " + INPUT_DIALECT + " stock reads it so"));
                return;
            }
        }
    }

    private static IrModule translate(Source source, IrModule module, Dialect dialect, TargetOptions choice) {
        return Hwregs.translate(module, dialect, function -> {
            TargetSpec spec = choice.spec(module.triple())
                    .orElseThrow(() -> InputException.inFile(
                            source.name(),
                            "translating hwreg needs a target, and the input names none; choose one with --target"));
            return choice.targets().target(spec, function).abi();
        });
    }

    private static void write(IrModule module, Dialect dialect, ParseResult options, Console console) {
        String output = options.matchedOptionValue(OUTPUT, STANDARD_OUTPUT);
        byte[] content = output.toLowerCase(Locale.ROOT).endsWith(".bc")
                ? Bitcode.write(module, dialect)
                : LlvmText.printDeclarations(module, dialect).getBytes(StandardCharsets.UTF_8);
        OutputFile.write(output, content, console);
    }
}
