package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.attr.Dialect;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Hwregs;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclsCommandTest {
    private static final String PINNED = """
            target triple = "mips-unknown-linux-gnu"

            declare cc 1000 void @f(i32 "hwreg"="s3", i32 "hwreg"="t0")
            """;
    private static final String PINNED_TABLE = """
            function @f
              arg 0 i32 i32 full S3
              arg 1 i32 i32 full T0
              stack 0
            """;

    @TempDir
    Path folder;

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    private static int numberOf(String triple, String register) {
        return Targets.load()
                .target(TargetSpec.of(triple))
                .abi()
                .registers()
                .get(register)
                .number();
    }

    @Test
    void turnsDefinitionsIntoDeclarationsWithNoTarget() {
        assertEquals(
                """
                %T = type { i8 }

                declare fastcc zeroext i8 @f(ptr byval(%T) captures(none) %p, ...) #0

                attributes #0 = { memory(read) }
                """,
                Cli.run(
                                "decls",
                                "-e",
                                "%T = type {i8} define internal fastcc zeroext i8 @f(%T* nocapture byval %p, ...) readonly { ret i8 0 }")
                        .success());
    }

    @ParameterizedTest
    @CsvSource({"stock, out.ll", "stock, out.bc", "hwreg, out.ll", "hwreg, OUT.BC"})
    void eachFormOfAPinnedFunctionGivesTheSameTableAndTranslatesBack(String dialect, String name) {
        Cli.run("decls", "-e", PINNED, "--dialect", dialect, "-o", file(name)).success();
        assertEquals(
                PINNED_TABLE,
                Cli.run("assign", "--format", "golden", file(name)).success());
        assertEquals(PINNED, Cli.run("decls", file(name)).success());
    }

    @Test
    void numbersTheViewOfARegisterThatSuitsTheType() {
        String text = "declare cc 1000 void @f(i64 \"hwreg\"=\"s3\", i32 \"hwreg\"=\"s4\")";
        assertEquals(
                "declare explicitcc void @f(i64 hwreg(" + numberOf("mips64", "S3_64") + "), i32 hwreg("
                        + numberOf("mips64", "S4") + "))\n",
                Cli.run("decls", "--target", "mips64", "--dialect", "hwreg", "-e", text)
                        .success());
    }

    @Test
    void translatesCallsToo() {
        IrModule module = Inputs.readModule(
                Source.of("t.ll", "define void @f(ptr %p) { call explicitcc void %p(i64 \"hwreg\"=\"r3:2\" 0) }"),
                Detail.CALLS);
        Abi abi = Targets.load().target(TargetSpec.of("hexagon")).abi();
        Signature call = Hwregs.translate(module, Dialect.HWREG, function -> abi)
                .functions()
                .get(0)
                .calls()
                .get(0)
                .signature();
        assertEquals(
                "hwreg(" + numberOf("hexagon", "D1") + ")",
                call.attributes().parameter(0).toString());
        assertEquals(Optional.of(abi.registers().get("D1")), Hwregs.registerOf(call, 0, abi));
    }

    @Test
    void needsATargetOnlyToTranslate() {
        String numbered = "declare explicitcc void @f(i32 hwreg(65535))\n";
        assertEquals(
                numbered, Cli.run("decls", "--dialect", "hwreg", "-e", numbered).success());
        assertEquals(
                new Cli(
                        1,
                        "",
                        "<text>: translating hwreg needs a target, and the input names none; choose one with --target\n"),
                Cli.run("decls", "-e", numbered));
        assertEquals(
                new Cli(
                        1,
                        "",
                        "<text>: in @f, parameter 0 asks for register number 65535, which the target does not have\n"),
                Cli.run("decls", "--target", "mips", "-e", numbered));
    }

    @Test
    void aFailureLeavesTheOutputAsItWas() throws IOException {
        Path output = Files.writeString(folder.resolve("out.bc"), "precious");
        Cli refused = Cli.run(
                "decls",
                "--dialect",
                "hwreg",
                "-o",
                output.toString(),
                "-e",
                "declare void @f(ptr dereferenceable_or_null(8))");
        assertEquals(1, refused.status());
        assertTrue(
                refused.err().contains("dereferenceable_or_null")
                        && refused.err().contains("42"),
                refused.err());
        assertEquals(
                1,
                Cli.run("decls", "-o", output.toString(), "-e", "declare void @f(")
                        .status());
        assertEquals("precious", Files.readString(output));
    }

    @Test
    void replacesTheFileThatALinkLeadsToAndLeavesNoOther() throws IOException {
        Path real = Files.writeString(folder.resolve("real.ll"), "a much longer text than the new one");
        Path link = Files.createSymbolicLink(folder.resolve("link.ll"), real);
        Cli.run("decls", "-o", link.toString(), "-e", "declare void @f()").success();
        assertEquals("declare void @f()\n", Files.readString(real));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(Set.of(real, link), files.collect(Collectors.toSet()));
        }
    }

    @Test
    void keepsALinkToAFileThatDoesNotExistYet() throws IOException {
        Path real = folder.resolve("later.ll");
        Path link = Files.createSymbolicLink(folder.resolve("link.ll"), real);
        Cli.run("decls", "-o", link.toString(), "-e", "declare void @f()").success();
        assertEquals("declare void @f()\n", Files.readString(real));
    }

    @Test
    void takesTheDeviceOfStandardOutputForTheStream() {
        assertEquals(
                "declare void @f()\n",
                Cli.run("decls", "-o", "/dev/stdout", "-e", "declare void @f()").success());
    }

    @Test
    void saysWhyTheOutputCannotBeWritten() {
        String output = file("missing/out.ll");
        assertEquals(
                new Cli(1, "", output + ": cannot be written: its folder does not exist\n"),
                Cli.run("decls", "-o", output, "-e", "declare void @f()"));
    }

    @Test
    void readsCode42OfOtherBitcodeInTheDialectThatIsAskedFor() {
        String bitcode = Cli.RESOURCES.resolve("cases/decls/code-42.llvm22.bc").toString();
        String stock = "declare void @f(ptr dereferenceable_or_null(8))\n";
        assertEquals(stock, Cli.run("decls", bitcode).success());
        assertEquals(
                stock,
                Cli.run("decls", "--dialect", "hwreg", "--input-dialect", "stock", bitcode)
                        .success());

        Cli doubtful = Cli.run("decls", "--dialect", "hwreg", bitcode);
        assertEquals("declare void @f(ptr hwreg(8))\n", doubtful.out());
        assertTrue(doubtful.err().contains("--input-dialect stock"), doubtful.err());
    }

    @Test
    void takesOneInput() {
        assertEquals(2, Cli.run("decls", "a.ll", "b.ll").status());
    }
}
