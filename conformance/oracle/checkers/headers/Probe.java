import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.system.Interactions;
import dev.abikit.core.ctype.CompilerRelease;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.c.COptions;
import dev.abikit.formats.c.CReader;
import dev.abikit.formats.c.CUnit;
import dev.abikit.formats.cpp.Folders;
import dev.abikit.formats.cpp.Machine;
import dev.abikit.formats.cpp.PpToken;
import dev.abikit.formats.cpp.Preprocessor;
import dev.abikit.formats.cpp.Setup;
import dev.abikit.formats.cpp.Standard;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.NullMarked;

/**
 * Shows what no command prints. Each line of the input is a request with tabs between its fields, TRIPLE COMPILER ABI CPU
 * FEATURES MODE FILE FLAG... The reply ends with an empty line. In the mode "tokens" it is the file's tokens. In the mode
 * "functions" it names each function, with a question mark if that may not be declared and otherwise a plus sign.
 * The mode "macros" lists what is predefined. "circumstances" lists what {@link Interactions} goes by, and has in place of a
 * file the options that are not the machine's.
 */
@NullMarked
final class Probe implements Preprocessor.Listener {
    public static void main(String[] arguments) {
        Targets targets = Targets.load();
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(line -> {
                    String[] fields = line.split("\t", -1);
                    TargetSpec spec = TargetSpec.of(fields[0])
                            .withAbi(fields[2])
                            .withCpu(fields[3])
                            .withFeatures(fields[4]);
                    try {
                        CPlacer placer = targets.placer(spec, CompilerRelease.withId(fields[1]).orElseThrow());
                        COptions options = COptions.of(Arrays.copyOfRange(fields, 7, fields.length));
                        String file = fields[6];
                        switch (fields[5]) {
                            case "tokens" -> printTokens(Source.read(Path.of(file)), new Machine(placer));
                            case "macros" -> printMacros(CReader.read(Source.of("<none>", ""), placer, options));
                            case "circumstances" -> System.out.println(String.join("\n", Interactions.circumstances(
                                    placer.withOptions(options.platformOptions()), List.of(StringUtils.split(file)))));
                            default -> printFunctions(CReader.read(Source.read(Path.of(file)), placer, options));
                        }
                    } catch (RuntimeException refusal) {
                        System.out.println((refusal instanceof InputException ? "#error " : "#refused ") + refusal);
                    }
                    System.out.println();
                });
    }

    private static void printMacros(CUnit unit) {
        StringBuilder lines = new StringBuilder();
        unit.predefinedMacros().forEach((name, text) -> lines.append(name + "\t" + text.orElse("?") + "\n"));
        System.out.print(lines);
    }

    private static void printFunctions(CUnit unit) {
        StringBuilder lines = new StringBuilder();
        unit.errors().forEach(error -> lines.append("#error " + error.message() + "\n"));
        for (ApiFunction function : unit.functions()) {
            lines.append(function.name()).append(function.type() instanceof OpaqueType ? " ?\n" : " +\n");
        }
        System.out.print(lines);
    }

    private static void printTokens(Source source, Machine machine) {
        Folders none = new Folders(List.of(), List.of(), List.of(), Optional.empty(), List.of(), Map.of(), false);
        Setup setup = new Setup(machine, Standard.DEFAULT, none, new Setup.Prelude("", ""));
        Preprocessor preprocessor = new Preprocessor(source, setup, new Probe());
        for (PpToken token = preprocessor.next(); token.kind() != PpToken.Kind.END; token = preprocessor.next()) {
            System.out.println(token.text());
        }
    }

    @Override
    public void error(PpToken token, PpToken site, String message) {
        System.out.println("#error " + message);
    }
}
