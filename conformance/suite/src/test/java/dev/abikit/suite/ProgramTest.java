package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.api.Api;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.mismatch.Mismatches;
import dev.abikit.core.mismatch.Report;
import dev.abikit.core.mismatch.Use;
import dev.abikit.core.mismatch.Verdict;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.Inputs;
import dev.abikit.formats.c.CReader;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Program;
import dev.abikit.spi.Targets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramTest {
    private static final Targets TARGETS = Targets.load();
    private static final CPlacer LINUX = TARGETS.placer("x86_64-linux-gnu");
    private static final Api LIBRARY = read("library.c", "struct state { int a; }; int f(int);");
    private static final Api USER = read("user.c", "struct state { double x, y; }; int f(int);");

    private static Api read(String name, String text) {
        return CReader.read(Source.of(name, text), LINUX).declarations();
    }

    private static Program library() {
        return new Program(TARGETS).addBinary("library.so", LIBRARY, Use.Kind.DEFINITION);
    }

    /** In C, two files may each have a struct of their own under one tag. */
    @Test
    void aBinarysTypesDoNotMeetByName() {
        Report report = library()
                .addBinary("user.o", USER, Use.Kind.DECLARATION)
                .on(LINUX.spec())
                .report();
        assertTrue(report.passes(), report.toString());
    }

    /** The module is what Clang 22 makes of the header. Its floats take a register each, and carry nothing. */
    @Test
    void aFloatThatClangOnlyPadsWithIsNoDifference() {
        Source header =
                Source.of("a.h", "struct s { long long a : 6; float b; }; float f(struct s, float); struct s g(void);");
        IrModule module = Inputs.readModule(Source.of("a.ll", """
                target triple = "riscv64-unknown-linux-gnu"
                define float @f(i64 %0, float %1, float noundef %2) { unreachable }
                define { i64, float } @g() { unreachable }
                """), Detail.CALLS);
        Report report = new Program(TARGETS)
                .withCompiler(spec -> TARGETS.placer(spec, CCompiler.CLANG))
                .addHeader(platform -> CReader.read(header, platform).declarations())
                .addModule("a.ll", module, symbol -> 0)
                .on(TargetSpec.of("riscv64-unknown-linux-gnu").withAbi("lp64d").withFeatures("+f,+d"))
                .report();
        assertEquals(2, report.count(Verdict.Outcome.AGREES), report.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            long n;  | long n;          | DIFFERS
            long n;  | long other;      | DIFFERS
            void *p; | void *p;         | DIFFERS
            long n;  | struct s *inner; | AGREES
            """)
    void aStructOfOneWordStandsForAPointerOnlyIfItWrapsOne(String members, String bound, Verdict.Outcome outcome) {
        Api header = read("a.h", "struct s {" + members + "}; void f(struct s *);");
        Api binding = read("b.h", "struct s; struct word {" + bound + "}; void f(struct word);");
        Mismatches both = new Mismatches().add(header).add(binding, Use.Kind.DECLARATION);
        assertEquals(outcome, both.verdicts().get(0).outcome());
    }

    @Test
    void aBindingsTypesDo() {
        Report report = library()
                .addBinding(Use.Kind.DECLARATION, provider -> USER)
                .on(LINUX.spec())
                .report();
        assertEquals(
                List.of("struct state"),
                report.findings().stream().map(Report.Finding::cause).toList());
    }
}
