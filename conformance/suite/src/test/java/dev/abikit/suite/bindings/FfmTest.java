package dev.abikit.suite.bindings;

import static dev.abikit.suite.bindings.Project.LINUX;
import static dev.abikit.suite.bindings.Project.MAC;
import static dev.abikit.suite.bindings.Project.WINDOWS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.suite.Cli;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FfmTest {
    private static final String HELPER = """
            static MethodHandle link(String name, FunctionDescriptor type, Linker.Option... options) {
                return SymbolLookup.loaderLookup().find(name)
                        .map(address -> Linker.nativeLinker().downcallHandle(address, type, options)).orElse(null);
            }""";

    @TempDir
    Path folder;

    private Project project(String header, String members) {
        return new Project(folder).header(header).ffm("class Lib { " + members + HELPER + "}");
    }

    @Test
    void descriptorsAreEvaluatedForEachTarget() {
        Project project = project(
                "long a(void); long b(void); long c(void); long d0(void); long d1(void); long lazy(void);", """
                static final MemoryLayout BY_NAME =
                        System.getProperty("os.name").toLowerCase().startsWith("win") ? JAVA_INT : JAVA_LONG;
                static final MethodHandle A = link("a", FunctionDescriptor.of(JAVA_LONG));
                static final MethodHandle B = link("b", FunctionDescriptor.of(BY_NAME));
                static final MethodHandle C = link("c", FunctionDescriptor.of(Linker.nativeLinker().canonicalLayouts().get("long")));
                static { for (int i = 0; i < 2; i++) { link("d" + i, FunctionDescriptor.of(i == 0 ? BY_NAME : JAVA_FLOAT)); } }
                static final java.util.function.Supplier<Object> LAZY = () -> link("lazy", FunctionDescriptor.of(BY_NAME));
                """);
        List<String> rest = List.of("b agrees", "c agrees", "d0 agrees", "d1 differs", "lazy agrees");
        assertEquals("a agrees", project.verdicts(MAC).get(0));
        assertEquals(rest, project.verdicts(MAC).subList(1, 6));
        assertEquals(rest, project.verdicts(WINDOWS).subList(1, 6));
        String table =
                project.mismatch("-t", LINUX, "-t", WINDOWS, "--function", "a").out();
        assertTrue(table.contains("use canonicalLayouts().get(\"long\")") && table.contains("Lib.java:3:"), table);
    }

    @Test
    void layoutsAreComparedByValueBehindPointersAndByName() {
        Project project = project("""
                struct point { int x; double y; }; typedef struct { int w, h; } Size;
                void value(struct point); void target(struct point *); void passed(Size *); void each(void (*)(double));
                """, """
                static final MemoryLayout POINT =
                        structLayout(JAVA_INT.withName("x"), paddingLayout(4), JAVA_DOUBLE.withName("y")).withName("point");
                static final MemoryLayout SIZE = structLayout(JAVA_INT.withName("h"), JAVA_INT.withName("w")).withName("Size");
                static final MethodHandle VALUE = link("value", FunctionDescriptor.ofVoid(POINT));
                static final MethodHandle TARGET = link("target", FunctionDescriptor.ofVoid(ADDRESS.withTargetLayout(SIZE)));
                static final MethodHandle PASSED = link("passed", FunctionDescriptor.ofVoid(ADDRESS));
                static final MethodHandle EACH = link("each", FunctionDescriptor.ofVoid(ADDRESS));
                static void use(Arena arena, MethodHandle method) throws Throwable {
                    PASSED.invokeExact(arena.allocate(POINT));
                    EACH.invokeExact(Linker.nativeLinker().upcallStub(method, FunctionDescriptor.ofVoid(JAVA_FLOAT), arena));
                }
                """);
        assertEquals(
                List.of(
                        "\"struct point\" agrees",
                        "Size differs",
                        "each differs",
                        "passed differs",
                        "target differs",
                        "value agrees"),
                project.verdicts(LINUX));
    }

    @Test
    void variableArgumentsNeedTheirOption() {
        Project project = project("int right(int, ...); int wrong(int, ...); int open(int, ...);", """
                static final FunctionDescriptor TYPE = FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_DOUBLE);
                static final MethodHandle RIGHT = link("right", TYPE, Linker.Option.firstVariadicArg(1));
                static final MethodHandle WRONG = link("wrong", TYPE);
                static MethodHandle open(MemoryLayout... rest) {
                    FunctionDescriptor type = FunctionDescriptor.of(JAVA_INT, JAVA_INT).appendArgumentLayouts(rest);
                    return link("open", type, Linker.Option.firstVariadicArg(1));
                }
                """);
        assertEquals(List.of("open agrees", "right agrees", "wrong differs"), project.verdicts(MAC));
    }

    @Test
    void aVariableArgumentDoesNotStandInForAFixedOne() {
        Project project = project("void f(double, int, ...);", """
                static final MethodHandle F = link(
                        "f", FunctionDescriptor.ofVoid(JAVA_INT, JAVA_INT, JAVA_DOUBLE), Linker.Option.firstVariadicArg(2));
                """);
        assertEquals(List.of("f differs"), project.verdicts(LINUX));
    }

    @Test
    void whatDependsOnAnUnknownNeverAgrees() {
        Project project = project(
                "void joined(int); void either(int); void listed(int); void changed(int); void after(int);", """
                static final boolean SET = System.getenv("WIDE") != null;
                static MemoryLayout changing = JAVA_INT;
                static void change() { changing = JAVA_LONG; }
                static MethodHandle later() { return link("changed", FunctionDescriptor.ofVoid(changing)); }
                static {
                    link("joined", FunctionDescriptor.ofVoid(SET ? JAVA_LONG : JAVA_INT));
                    if (SET) { link("either", FunctionDescriptor.ofVoid(JAVA_LONG)); }
                    else { link("either", FunctionDescriptor.ofVoid(JAVA_INT)); }
                    List<MemoryLayout> list = new ArrayList<>(List.of(JAVA_INT));
                    for (int i = 0; i < System.nanoTime(); i++) { list.add(JAVA_INT); }
                    link("listed", FunctionDescriptor.ofVoid(list.toArray(new MemoryLayout[0])));
                    link("after", FunctionDescriptor.ofVoid(JAVA_INT));
                }
                """);
        assertEquals(
                List.of(
                        "after agrees",
                        "changed unsupported it depends on the variable Lib.changing (app/Lib.java:4)",
                        "either unsupported it depends on the result of System.getenv (app/Lib.java:1)",
                        "joined unsupported it depends on the result of System.getenv (app/Lib.java:1)",
                        "listed unsupported it depends on the result of System.nanoTime (app/Lib.java:10)"),
                project.verdicts(LINUX));
    }

    @Test
    void aDowncallWithNoKnownSymbolIsAnError() {
        Cli run = project("void known(void);", """
                static final MethodHandle KNOWN = link("known", FunctionDescriptor.ofVoid());
                static final MethodHandle OTHER = link(System.getenv("NAME"), FunctionDescriptor.ofVoid());
                """).mismatch("-t", LINUX, "--format", "golden");
        assertEquals("known agrees\n", run.out());
        assertTrue(run.err().contains("Lib.java:5") && run.err().contains("no symbol"), run.err());
        assertEquals(1, run.status());
    }

    /** JDK 25's arranger for RISC-V puts this struct in a float register, and C in an integer one. */
    @Test
    void aUnionWithinAStructIsUnsupportedWhereTheLinkerLooksIntoIt() {
        Project project = project("struct s { union { float a; } u; }; void s(struct s);", """
                static final MethodHandle S = link("s", FunctionDescriptor.ofVoid(structLayout(unionLayout(JAVA_FLOAT))));
                """);
        String verdict = project.verdicts("riscv64-linux-gnu").get(0);
        assertTrue(verdict.matches("s unsupported .*a union and a float.*"), verdict);
    }

    @Test
    void whatTheLinkerRejectsOrMisplacesIsUnsupported() {
        Project project = project(
                "struct s { char a; int b; }; union u { float a, b; }; void s(struct s); void u(union u);", """
                static final MethodHandle S = link("s", FunctionDescriptor.ofVoid(structLayout(JAVA_BYTE, JAVA_INT)));
                static final MethodHandle U = link("u", FunctionDescriptor.ofVoid(unionLayout(JAVA_FLOAT, JAVA_FLOAT)));
                """);
        List<String> verdicts = project.verdicts(MAC);
        assertTrue(verdicts.get(0).matches("s unsupported .*padding is missing.*"), verdicts.get(0));
        assertTrue(verdicts.get(1).matches("u unsupported .*union of floats.*"), verdicts.get(1));
        assertEquals("u agrees", project.verdicts(LINUX).get(1));
    }
}
