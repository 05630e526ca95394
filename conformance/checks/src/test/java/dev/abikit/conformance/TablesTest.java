package dev.abikit.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.cc.Rule;
import dev.abikit.spi.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablesTest {
    private static final String INPUT = """
            target triple = "toy"
            define i32 @f(i64 %wide) {
              call void @g()
              ret i32 0
            }
            declare void @g()
            """;
    private static final String TABLE = """
            function @f
              arg 0 i32 i32 full R0
              arg 0 i32 i32 full R1
              ret i32 i32 full R0
              stack 0
            call @g
              stack 0
            function @g
              stack 0
            """;

    @TempDir
    Path folder;

    private Result check(Toy toy, String input, String table) throws IOException {
        Files.writeString(folder.resolve("MY TABLE.LL"), input);
        Files.writeString(folder.resolve("MY TABLE.golden"), table);
        return check(toy).get(0);
    }

    private List<Result> check(Toy toy) {
        return new Conformance(Targets.of(toy), Conformance.DEFAULT_SEED).check(folder, toy);
    }

    @Test
    void aRightTablePasses() throws IOException {
        assertEquals(new Result("MY TABLE.golden", 3, 0, List.of()), check(new Toy(), INPUT, TABLE));
    }

    @Test
    void aMismatchShowsTheSignatureBothTablesAndTheRule() throws IOException {
        Toy faulty = Toy.preferring(Rule.named("r2 comes first").assignTo(Toy.REGISTERS.list("R2")));
        assertEquals("""
                function @f
                  declare i32 @f(i64 %wide)
                  expected
                    arg 0 i32 i32 full R0
                  ! arg 0 i32 i32 full R1
                    ret i32 i32 full R0
                    stack 0
                  actual
                  ! arg 0 i32 i32 full R2    <- r2 comes first
                    arg 0 i32 i32 full R0    <- words take r0 and r1
                    ret i32 i32 full R0    <- a word returns in r0
                    stack 0""", check(faulty, INPUT, TABLE).report());
    }

    @Test
    void blocksThatOnlyOneSideHasFail() throws IOException {
        assertEquals(
                List.of(
                        "call @g (call 1 of function @f) is in the input, but not in the table",
                        "function @h is in the table, but not in the input"),
                check(new Toy(), INPUT, TABLE.replace("call @g", "function @h")).failures());
    }

    @Test
    void aRefusalMatchesWhateverItsReason() throws IOException {
        Result result = check(
                new Toy(), "target triple = \"toy\"\ndeclare x86_stdcallcc void @f()", "function @f\n unsupported");
        assertTrue(result.passed(), result.report());
    }

    @Test
    void anEmptyTableFails() throws IOException {
        assertEquals(
                "the table is empty",
                check(new Toy(), "target triple = \"toy\"", "# nothing").report());
    }

    @Test
    void aTableOfAnotherTargetFails() throws IOException {
        assertEquals(
                "unknown target 'other'; known: toy",
                check(new Toy(), INPUT.replace("toy", "other"), TABLE).report());
    }

    @Test
    void aTableWithNoInputFails() throws IOException {
        Files.writeString(folder.resolve("alone.golden"), TABLE);
        String report = check(new Toy()).get(0).report();
        assertTrue(report.contains("no input of that name lies beside it"), report);
    }

    @Test
    void anInputWithNoTableFails() throws IOException {
        for (String name : List.of("forgotten.ll", "MY TABLE.llvm22.bc", "included.h", "notes.txt")) {
            Files.writeString(folder.resolve(name), "");
        }
        check(new Toy(), INPUT, TABLE);
        assertEquals(
                List.of(Result.failed("forgotten.ll", "no table of that name lies beside it: .golden")),
                check(new Toy()).stream().filter(result -> !result.passed()).toList());
    }

    @Test
    void aTargetWithNoTableFails() {
        assertEquals(folder + " has no table for toy", check(new Toy()).get(0).report());
    }
}
