package dev.abikit.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.spi.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BitTableTest {
    private static final Toy SOUND = Toy.evaluating(in -> in.cell(0).and(in.cell(1)));
    private static final String INPUT = """
            name: f
            body: |
              bb.0:
                %0:word = COPY $r0
                %1:word = AND %0, 255
            """;
    private static final String TABLE = """
            function f
            %0 32 ?*32
            %1 32 %0[0..7] 0*24
            """;

    @TempDir
    Path folder;

    private Result check(Toy toy, String tableName) throws IOException {
        Files.writeString(folder.resolve("mask.mir"), INPUT);
        Files.writeString(folder.resolve(tableName), TABLE);
        return new Conformance(Targets.of(toy), Conformance.DEFAULT_SEED)
                .check(folder, toy)
                .get(0);
    }

    @Test
    void aRightListingPasses() throws IOException {
        assertEquals(new Result("mask.golden", 1, 0, List.of()), check(SOUND, "mask.golden"));
    }

    @Test
    void aMismatchShowsBothListingsAndTheInstruction() throws IOException {
        assertEquals(
                """
                function f
                  expected
                    %0 32 ?*32
                  ! %1 32 %0[0..7] 0*24
                  actual
                    %0 32 ?*32    <- %0:word = COPY $r0
                  ! %1 32 1*8 %0[8..31]    <- %1:word = AND %0, 255""",
                check(Toy.evaluating(in -> in.cell(0).or(in.cell(1))), "mask.golden")
                        .report());
    }

    @Test
    void anEvaluatorThatFailsIsShownWithItsLine() throws IOException {
        String report = check(Toy.evaluating(in -> in.cell(2)), "mask.golden").report();
        assertTrue(report.contains("mask.mir:5:5: the evaluator failed on '%1:word = AND %0, 255'"), report);
    }

    @Test
    void theTablesNameMayGiveTheTriple() throws IOException {
        assertEquals(
                "the target toy has no bit evaluator",
                check(new Toy(), "mask.toy.golden").report());
    }
}
