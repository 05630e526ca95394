package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.api.Api;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.mismatch.Report;
import dev.abikit.core.mismatch.Use;
import dev.abikit.formats.c.CReader;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Program;
import dev.abikit.spi.Targets;
import java.util.List;
import org.junit.jupiter.api.Test;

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
