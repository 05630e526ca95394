package dev.abikit.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Lowering;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.spi.Target;
import dev.abikit.spi.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CPlacementTableTest {
    private static final String INPUT = """
            // target: toy
            struct pair { short a; int b; };
            struct big { int words[9]; };
            int f(struct pair p, char c);
            void g(struct big b);
            """;
    private static final String TABLE = """
            function f
              arg 0 0..1 r0:0
              arg 0 4..7 r1:0
              arg 1 0..0 stack+0
              ret 0..3 r0:0
            function g
              arg 0 memory
            """;

    @TempDir
    Path folder;

    /** Scalars travel as they are, small structs as words, and larger ones by address. */
    private static class ToyC implements CLowering {
        @Override
        public List<CCompiler> compilers() {
            return List.of(CCompiler.GCC);
        }

        @Override
        public DataModel dataModel(CCompiler compiler) {
            return DataModel.builder(compiler).build();
        }

        @Override
        public Lowering lower(Prototype prototype, CCompiler compiler) {
            return new Lowering(
                    prototype,
                    Optional.of(prototype.result()).filter(CType::isComplete).map(this::pass),
                    prototype.arguments().stream()
                            .map(Parameter::type)
                            .map(this::pass)
                            .toList());
        }

        private Passing pass(CType type) {
            if (type.size() > 8) {
                return Passing.byAddress("it is large", dataModel(CCompiler.GCC));
            }
            return type.size() > 4 ? twoWords() : Passing.direct("it is a scalar", Carrier.of(type));
        }

        Passing twoWords() {
            return Passing.direct("it is two words", Carrier.integer(0, 4), Carrier.integer(4, 4));
        }
    }

    private static Toy with(CLowering lowering) {
        return new Toy() {
            @Override
            public Target create(TargetSpec spec) {
                Abi abi = this;
                return new Target() {
                    @Override
                    public Abi abi() {
                        return abi;
                    }

                    @Override
                    public Optional<CLowering> cLowering() {
                        return Optional.of(lowering);
                    }
                };
            }
        };
    }

    private Result check(Toy toy, String input, String tableName) throws IOException {
        Files.writeString(folder.resolve("t.h"), input);
        Files.writeString(folder.resolve(tableName), TABLE);
        return new Conformance(Targets.of(toy), Conformance.DEFAULT_SEED)
                .check(folder)
                .get(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"t.golden", "t.gcc.golden"})
    void aRightTablePasses(String name) throws IOException {
        String asSavedOnWindows = "\uFEFF" + INPUT.replace("\n", " \r\n");
        assertEquals(new Result(name, 2, 0, List.of()), check(with(new ToyC()), asSavedOnWindows, name));
    }

    @Test
    void aLoweringThatSwapsWordsFailsWithItsReasons() throws IOException {
        CLowering faulty = new ToyC() {
            @Override
            Passing twoWords() {
                return Passing.direct("the last word goes first", Carrier.integer(4, 4), Carrier.integer(0, 4));
            }
        };
        assertEquals("""
                function f
                  int f(struct pair p, char c)
                  expected
                  ! arg 0 0..1 r0:0
                  ! arg 0 4..7 r1:0
                    arg 1 0..0 stack+0
                    ret 0..3 r0:0
                  actual
                  ! arg 0 0..1 r1:0    <- the last word goes first
                  ! arg 0 4..7 r0:0    <- the last word goes first
                    arg 1 0..0 stack+0    <- it is a scalar
                    ret 0..3 r0:0    <- it is a scalar""", check(with(faulty), INPUT, "t.golden").report());
    }

    @Test
    void aLoweringThatDropsBytesFails() throws IOException {
        CLowering faulty = new ToyC() {
            @Override
            Passing twoWords() {
                return Passing.direct("one word will do", Carrier.integer(0, 4));
            }
        };
        assertFails("loses 4 bytes of argument 0", check(with(faulty), INPUT, "t.golden"));
    }

    @Test
    void aTargetWithoutTheCapabilityFails() throws IOException {
        assertFails("toy answers for LLVM IR only", check(new Toy(), INPUT, "t.golden"));
    }

    @ParameterizedTest
    @CsvSource({"t.clang.golden, has no rules for Clang", "t.msvc.golden, not .msvc.golden"})
    void aTableOfAnotherCompilerFails(String name, String message) throws IOException {
        assertFails(message, check(with(new ToyC()), INPUT, name));
    }

    @Test
    void anInputMustNameItsTarget() throws IOException {
        assertFails("needs a line '// target: TRIPLE'", check(with(new ToyC()), "int f(void);", "t.golden"));
    }

    @Test
    void anErrorInTheInputFails() throws IOException {
        assertFails("t.h:6:", check(with(new ToyC()), INPUT + "int h(int));", "t.golden"));
    }

    private static void assertFails(String message, Result result) {
        assertFalse(result.passed());
        assertTrue(result.report().contains(message), result.report());
    }
}
