package dev.abikit.plugin.powerpc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.cc.Frame;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.c.CReader;
import dev.abikit.spi.Targets;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Triples, options and frames. Places are those of GCC's code, and frames those of the ELFv2 ABI. */
@NullMarked
class ConfigurationTest {
    private static final Targets TARGETS = Targets.of(new PowerPcProvider());
    private static final TargetSpec LINUX = TargetSpec.of("powerpc64le-linux-gnu");

    private static CPlacement place(String options, String text) {
        TargetSpec spec = TARGETS.withOptions(LINUX, options.isEmpty() ? List.of() : List.of(options.split(" ", -1)));
        return CReader.place(text, TARGETS.placer(spec));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                       | void f(long double) | [0..7 f1:0, 8..15 f2:0]
            -mabi=ieeelongdouble                     | void f(long double) | [0..15 v2:0]
            -mabi=ieeelongdouble -mabi=ibmlongdouble | void f(long double) | [0..7 f1:0, 8..15 f2:0]
            -mcpu=power10                            | void f(__float128)  | [0..15 v2:0]
            """)
    void anOptionMovesAnArgument(String options, String prototype, String places) {
        assertEquals(places, place(options, prototype).arguments().get(0).toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            powerpc64-unknown-linux-gnu | ELFv1
            powerpc64-ibm-aix           | AIX
            powerpc-unknown-linux-gnu   | 32-bit
            powerpc64le-unknown-freebsd | freebsd
            """)
    void whatIsNotModelledIsRefusedByName(String triple, String name) {
        String reason = assertThrows(UnsupportedException.class, () -> TARGETS.target(TargetSpec.of(triple)))
                .getMessage();

        assertTrue(reason.contains(name), reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            void f(long, long, long, long, long, long, long, long, double) |  32 | 32
            void f(long, long, long, long, long, long, long, double, long) | 104 | 96
            void f(int, ...)                                               |  96 | 96
            """)
    void theSaveAreaIsThereOnlyIfAnArgumentMayNeedIt(String prototype, long size, int reserved) {
        Frame frame = place("", prototype).frame();

        assertEquals(size, frame.stackSize());
        assertEquals(reserved, frame.reservedStack());
    }

    @ParameterizedTest
    @CsvSource({"GCC, 16", "CLANG, 32"})
    void gccAlignsTheCopyOfALongVectorAsTheStack(CCompiler compiler, int alignment) {
        CPlacement call =
                CReader.place("void f(int __attribute__((vector_size(32))))", TARGETS.placer(LINUX, compiler));

        assertEquals(alignment, call.arguments().get(0).memoryAlignment());
    }

    @Test
    void aNamedFloatUsesUpAGeneralRegister() {
        Frame frame = place("", "void f(double, ...)").frame();

        assertEquals("[X4]", frame.unnamedRegisters().toString());
        assertEquals(OptionalLong.of(96), frame.unnamedStackOffset());
    }

    @Test
    void aFunctionFindsItsTableOfContentsFromR12() {
        Frame frame = place("", "void f(void)").frame();

        assertEquals("r12", frame.calleeAddress().orElseThrow().abiName());
        assertTrue(frame.calleeSaved().contains(PowerPcRegisters.FILE.get("X2")));
    }
}
