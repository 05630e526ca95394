package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DiffCommandTest {
    private static final List<String> TARGETS =
            List.of("x86_64-linux-gnu", "i686-linux-gnu", "aarch64-linux-gnu", "x86_64-w64-mingw32");
    private static final Pattern PAIR = Pattern.compile("(?m)^== (\\S+): (.*)\\n- (.*)\\n\\+ (.*)$");
    private static final String USERS = "void run(const struct opts *); void set(int id, struct opts);\n";

    @TempDir
    Path folder;

    private String write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private Cli diff(String before, String after, String... options) throws IOException {
        return diffPaths(write("v1/a.h", before), write("v2/a.h", after), options);
    }

    private Cli diffPaths(String before, String after, String... options) {
        List<String> arguments = new ArrayList<>(List.of("diff", before, after));
        arguments.addAll(List.of(options));
        if (!arguments.contains("-t")) {
            arguments.addAll(List.of("-t", "x86_64-w64-mingw32"));
        }
        Cli run = Cli.run(arguments.toArray(String[]::new));
        return new Cli(
                run.status(), run.out().replace(folder + "/", ""), run.err().replace(folder + "/", ""));
    }

    static List<Arguments> pairs() throws IOException {
        List<Arguments> pairs = new ArrayList<>();
        for (String file : List.of("pairs.txt", "corners.txt")) {
            String text = Files.readString(Cli.RESOURCES.resolve("cases/diff").resolve(file));
            int before = pairs.size();
            PAIR.matcher(text)
                    .results()
                    .forEach(pair ->
                            pairs.add(Arguments.of(pair.group(1), pair.group(2), pair.group(3), pair.group(4))));
            assertEquals(StringUtils.countMatches(text, "\n== "), pairs.size() - before);
        }
        return pairs;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void pairs(String name, String verdict, String before, String after) throws IOException {
        for (String target : TARGETS) {
            boolean breaks =
                    verdict.equals("breaks") || List.of(verdict.split(" ", -1)).contains(target);
            Cli run = diff(before, after, "-t", target);
            assertEquals(breaks ? 3 : 0, run.status(), () -> name + " on " + target + "\n" + run.out() + run.err());
        }
    }

    @Test
    void theGoldenFormListsWhatChangedAndThenWhatWasAdded() throws IOException {
        Cli run = diff("""
                int img_open(int); void img_flush(void); void img_legacy(void); void img_same(void);
                struct v; void img_vec(struct v); extern int img_debug;
                #define IMG_FLAG_ALPHA 1
                """, """
                void img_new(void); int img_open(float); int img_flush(void); void img_same(void);
                struct v; void img_vec(struct v); extern short img_debug;
                #define IMG_FLAG_ALPHA 2
                """, "--format", "golden");

        assertEquals(new Cli(3, """
                function img_open breaks
                function img_flush compatible
                function img_legacy removed
                function img_vec unsupported 'struct v' is incomplete; define it, or include its header
                variable img_debug breaks
                constant IMG_FLAG_ALPHA breaks
                function img_new added
                """, ""), run);
    }

    @Test
    void aChangedStructIsOneFindingWithTheTargetsOnWhichItHolds() throws IOException {
        Cli run = diff(
                "struct opts { long size; };\n" + USERS,
                "\nstruct opts { long long size; };\n" + USERS,
                "--compiler=gcc-14",
                "-t",
                "x86_64-linux-gnu",
                "-t",
                "x86_64-w64-mingw32");

        assertEquals(new Cli(3, """
                struct opts breaks on x86_64-w64-mingw32
                  old: v1/a.h:1, new: v2/a.h:2
                  affects 2 symbols, as in run: argument 0 -> struct opts
                  struct opts: the size differs (was struct opts of 4 bytes, now struct opts of 8 bytes)
                  struct opts.size: the size differs (was long of 4 bytes, now long long of 8 bytes)

                x86_64-linux-gnu: of 2 symbols: 0 broken, 0 removed, 2 changed compatibly; 0 added (GCC 14)
                x86_64-w64-mingw32: of 2 symbols: 2 broken, 0 removed, 0 changed compatibly; 0 added (GCC 14)
                """, ""), run);
    }

    @Test
    void aChangedTypedefAndARenumberedEnumAreOneFindingEach() throws IOException {
        String users = "id make(void); void drop(id); void use(id *, enum fmt);";
        String out = diff(
                        "typedef int id; enum fmt { A, B, C };" + users,
                        "typedef short id; enum fmt { C, A, B };" + users)
                .out();

        assertEquals(
                List.of("enum fmt breaks", "id breaks"),
                out.lines().filter(line -> line.endsWith(" breaks")).sorted().toList());
    }

    @Test
    void aKnownChangeIsAcceptedAndAGlobThatMatchesNothingIsNamed() throws IOException {
        String list = write("accepted", "\uFEFF# Known\r\nold_*  # gone in 2.0\r\nstale\r\n");
        Cli run = diff(
                "struct opts { int a; }; void old_api(void);" + USERS,
                "struct opts { int a, b, c; };" + USERS,
                "--ignore",
                "opts",
                "--ignore-file",
                list);

        assertEquals(0, run.status(), run.out());
        assertEquals(1, StringUtils.countMatches(run.err(), "matches nothing"), run.err());
        assertTrue(run.err().contains("'stale'"), run.err());
    }

    @Test
    void eachFolderFindsItsOwnIncludesAndOnlyRootsAreIncludedDirectly() throws IOException {
        for (String version : List.of("v 1", "v 2")) {
            write(
                    version + "/lib/a_part.h",
                    "#ifndef LIB_H\n#error include lib.h\n#endif\nstruct s { %s n; };"
                            .formatted(version.equals("v 1") ? "int" : "float"));
            write(version + "/lib/lib.h", """
                    #ifndef LIB_H
                    #define LIB_H 1
                    #include <lib/a_part.h>
                    void f(struct s *);
                    #ifdef EXTRA
                    #include "extra.h"
                    #endif
                    #endif
                    """);
            write(version + "/lib/obsolete.h", "#error use lib.h");
            write(version + "/lib/extra.h", version.equals("v 1") ? "void g(void);" : "");
        }

        for (String part : List.of("", "/lib")) {
            assertEquals(
                    new Cli(3, "function f breaks\nfunction g removed\n", ""),
                    diffPaths(folder + "/v 1" + part, folder + "/v 2" + part, "--format", "golden"));
        }
    }

    @Test
    void aMacroThatEndsAListMayGrowWithItButALimitMayNot() throws IOException {
        String list = "#define OP_READ 1\n#define OP_WRITE 2\n";

        assertEquals(
                0,
                diff(list + "#define OP_MAX 2", list + "#define OP_SEEK 3\n#define OP_MAX 3")
                        .status());
        assertEquals(
                3,
                diff(list + "#define OP_MAX 16", list + "#define OP_SEEK 3\n#define OP_MAX 32")
                        .status());
    }

    @Test
    void eachSideHasFlagsOfItsOwn() throws IOException {
        Cli run = diff(
                "void f(T);", "void f(T);", "--old-flags", "-DT=int", "--new-flags", "-DT=float", "--format", "golden");

        assertEquals(new Cli(3, "function f breaks\n", ""), run);
    }

    @Test
    void whatCannotBeJudgedIsNoSuccess() throws IOException {
        String doubtful = "#include <gone.h>\nstruct s { gone_t a; }; void f(struct s *);";

        assertEquals(1, diff(doubtful, doubtful).status());
        assertEquals(1, diff("struct s;", "struct s;").status());
        assertEquals(1, diff("int f();", "int f(int);", "-std=c17").status());
    }

    @Test
    void sarifPointsAtTheNewVersion() throws IOException {
        String out = StringUtils.normalizeSpace(
                diff("void f(int);", "\nvoid f(float);", "--format", "sarif").out());

        assertTrue(out.contains("\"level\": \"error\""), out);
        assertTrue(
                StringUtils.substringBetween(out, "\"locations\"", "\"relatedLocations\"")
                        .contains("v2/a.h\" }, \"region\": { \"startLine\": 2"),
                out);
    }

    @Test
    void sarifDoublesBracesAndTellsOfAnInputThatWasNotRead() throws IOException {
        String changed =
                diff("enum { A = 1 };", "enum { A = 2 };", "--format", "sarif").out();
        String faulty = diff("void f(int);", "void f(int); int int +;", "--format", "sarif")
                .out();

        assertTrue(changed.contains("enum {{A, ...}}") && changed.contains("\"executionSuccessful\": true"), changed);
        assertTrue(faulty.contains("\"executionSuccessful\": false"), faulty);
    }

    @Test
    void aLongCycleOfTypesIsFollowedToItsEnd() throws IOException {
        int length = 20_000;
        String ring = IntStream.range(0, length)
                        .mapToObj(index -> "struct s%d { struct s%d *next; };\n".formatted(index, index + 1))
                        .collect(Collectors.joining())
                + "struct s" + length + " { struct s0 *first; %s n; }; void f(struct s0 *);";
        Cli run = diff(ring.formatted("int"), ring.formatted("float"));

        assertEquals(3, run.status());
        assertTrue(run.out().startsWith("struct s20000 breaks\n"), run.out());
    }

    @Test
    void eachTargetHasItsOwnCLibrary() throws IOException {
        for (String width : List.of("int", "long")) {
            Files.writeString(
                    Files.createDirectories(folder.resolve(width + "/usr/include"))
                            .resolve("stamp.h"),
                    "typedef " + width + " stamp;");
        }
        Cli run = diff(
                "#include <stamp.h>\nvoid f(stamp);",
                "void f(long);",
                "-t",
                "aarch64-linux-gnu",
                "-t",
                "riscv64-linux-gnu",
                "--sysroot",
                "aarch64-linux-gnu=" + folder.resolve("int"),
                "--sysroot=riscv64-linux-gnu=" + folder.resolve("long"));

        assertTrue(run.out().startsWith("f breaks on aarch64-linux-gnu\n"), run.out() + run.err());
        assertTrue(run.out().contains("riscv64-linux-gnu: of 1 symbol: 0 broken"), run.out());
        assertEquals("", run.err());
    }

    @Test
    void followsThePointersOfEachFunctionThoughManyTravelAlike() throws IOException {
        String same = "struct a { int x; }; int f(struct a *p, int n); int g(struct a *p, int n);\n";
        Cli run = diff(
                same + "struct b { int x; }; int h(struct b *p, int n); int i(struct a *p, int n);",
                same + "struct b { short x; }; int h(struct b *p, int n); int i(struct a *p, long long n);",
                "--format",
                "golden");
        assertEquals("function h breaks\nfunction i breaks\n", run.out());
    }

    @Test
    void aScalarThatOnlyTheOptionsChangeIsStillCompared() throws IOException {
        String header = "void f(long double); void g(long double);";
        Cli run = diff(
                header,
                header,
                "-t",
                "powerpc64le-linux-gnu",
                "--old-flags=-mabi=ibmlongdouble",
                "--new-flags=-mabi=ieeelongdouble",
                "--format",
                "golden");
        assertEquals("function f breaks\nfunction g breaks\n", run.out(), run.err());
    }
}
