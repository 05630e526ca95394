package dev.abikit.suite.c;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.diag.InputException;
import dev.abikit.formats.c.COptions;
import dev.abikit.formats.c.CReader;
import dev.abikit.formats.c.CUnit;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A large source is preprocessed on another thread, which must change nothing. A tilde is a line break. */
class LargeSourcesTest {
    private static final Targets TARGETS = Targets.load();
    private static final CPlacer LINUX = TARGETS.placer("x86_64-linux-gnu");
    /** One line, with enough tokens for several batches. */
    private static final String FILLER = "typedef int filler; ".repeat(4000);

    private static CUnit read(String firstLine, String text) {
        return CReader.read(
                Source.of("a.h", firstLine + "\n" + text.replace("~", "\n")),
                LINUX,
                COptions.of().withoutDisk());
    }

    private static List<String> allThatIsSaid(CUnit unit) {
        List<String> lines = new ArrayList<>();
        unit.errors().forEach(error -> lines.add(error.toString()));
        unit.missingHeaders().forEach(warning -> lines.add(warning.toString()));
        unit.functions().forEach(function -> lines.add(function.declaredAt() + " " + function.answer()));
        unit.declarations().types().forEach((name, type) -> lines.add(name + " " + type.size()));
        unit.declarations().constants().forEach(constant -> lines.add(constant.toString()));
        return lines;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "struct a { char c; int i; }; ~#pragma pack(1) ~struct b { char c; int i; }; ~#pragma pack() ~struct c { char c; int i; };",
                "void f(bool); ~#include <config.h> ~void g(bool); ~#ifdef W ~int h(void); ~#endif ~int i(void);",
                "#include <config.h> ~#ifdef W ~void f(int a) { ~#else ~void f(long a) { ~#endif ~} ~int g(void);",
                "int f(; ~#error stop ~int g(void); ~#bogus ~int h(void) ~#endif",
                "int f(void); ~#line 70 \"other.h\" ~int g(void); ~# 5 \"last.h\" ~int h(;",
                "enum { A = 1, B = 1L << 40 }; ~#define C (A + sizeof(long)) ~#define M(x) int x(void); ~M(f) M(g)"
            })
    void givesWhatASmallOneGives(String text) {
        assertEquals(allThatIsSaid(read("typedef int filler;", text)), allThatIsSaid(read(FILLER, text)));
    }

    @Test
    void throwsTheFirstFailureInTheText() {
        InputException ofParser =
                assertThrows(InputException.class, () -> read(FILLER, "namespace n {} ~int a; \0 int b;"));
        assertTrue(ofParser.getMessage().contains("C++"), ofParser.getMessage());
        InputException ofLexer = assertThrows(InputException.class, () -> read(FILLER, "int a; \0 ~namespace n {}"));
        assertTrue(ofLexer.getMessage().contains("NUL"), ofLexer.getMessage());
    }

    @Test
    void leavesNoThreadBehindAfterAFailure() throws InterruptedException {
        assertThrows(InputException.class, () -> read(FILLER, "namespace n {} ~" + FILLER.repeat(20)));
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("abikit preprocessor")) {
                thread.join(60_000);
                assertEquals(Thread.State.TERMINATED, thread.getState());
            }
        }
    }

    @Test
    void readsARememberedHeaderAnewForEachPlatform(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("once.h"), "#pragma once\nstruct s { long a; };\n");
        COptions options = COptions.of("-I" + folder).rememberingFiles();
        Source source = Source.of("a.h", "#include <once.h>\n#include <once.h>\n");
        CUnit wide = CReader.read(source, LINUX, options);
        Files.delete(folder.resolve("once.h"));
        CUnit narrow = CReader.read(source, TARGETS.placer("i686-linux-gnu"), options);

        assertEquals(8, wide.declarations().types().get("struct s").size());
        assertEquals(4, narrow.declarations().types().get("struct s").size());
        assertEquals(List.of(), narrow.errors());
    }

    @Test
    void findsMmMallocForClangOnEveryTarget() {
        CUnit unit = CReader.read(
                Source.of("a.h", "#include <mm_malloc.h>\n#ifndef OTHER_H\nint f(void);\n#endif"),
                TARGETS.placer("aarch64-w64-mingw32"),
                COptions.of().withoutDisk());
        assertEquals(List.of(), unit.missingHeaders());
        assertInstanceOf(CPlacement.class, unit.functions("f").get(0).answer());
    }
}
