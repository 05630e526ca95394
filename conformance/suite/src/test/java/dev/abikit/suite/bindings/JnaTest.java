package dev.abikit.suite.bindings;

import static dev.abikit.suite.bindings.Project.LINUX;
import static dev.abikit.suite.bindings.Project.MAC;
import static dev.abikit.suite.bindings.Project.WINDOWS;
import static dev.abikit.suite.bindings.Project.WINDOWS_32;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.bindings.BindingCheck;
import dev.abikit.suite.Cli;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JnaTest {
    @TempDir
    Path folder;

    private Project project(String header, String java) {
        return new Project(folder).header(header).jna(java);
    }

    @Test
    void aFindingHasBothLinesItsTargetsAndTheRemedy() {
        Project project = project("\nint seek(long position);", """
                interface Lib extends Library {
                    /** Not this: seek(long position) */
                    int seek(NativeLong position);
                    int seek(long position);
                }""");
        Cli run = project.mismatch("-t", LINUX, "-t", WINDOWS, "-t", MAC);
        assertEquals(3, run.status());
        List<String> lines = run.out().lines().toList();
        assertTrue(lines.get(0).startsWith("seek differs in argument 0 (position) on " + WINDOWS + ":"), run.out());
        assertTrue(lines.get(0).endsWith("; use NativeLong"), run.out());
        assertTrue(lines.get(1).startsWith("  api.h:2:"), run.out());
        assertTrue(lines.get(2).startsWith("  src/main/java/app/Lib.java:4:"), run.out());

        BindingCheck check = BindingCheck.of(folder.resolve("api.h")).classes(project.classes());
        check.assertAgreesOn(LINUX, MAC);
        AssertionError failure = assertThrows(AssertionError.class, () -> check.assertAgreesOn(LINUX, WINDOWS, MAC));
        assertTrue(failure.getMessage().replace(folder + "/", "").endsWith(run.out()), failure.getMessage());
    }

    @Test
    void methodsWithNoLinesOfTheirOwnEachGetTheirRemedy() {
        Project project = project(
                "double level(void); long count(void);", "interface Lib extends Library { int level(); int count(); }");
        List<String> remedies = project.mismatch("-t", LINUX)
                .out()
                .lines()
                .filter(line -> line.contains(" differs in "))
                .map(line -> line.replaceFirst(" .*; use", ""))
                .toList();
        assertEquals(List.of("level double", "count NativeLong"), remedies);
    }

    @Test
    void aClassThatAnotherLibraryRegistersIsChecked() {
        Project project = project(
                "void fill(void *, long); int version(void);",
                "class Lib { native void fill(Pointer to, int count); native int version(); }");
        assertEquals(List.of("fill differs", "version agrees"), project.verdicts(LINUX));
    }

    @Test
    void scalarsHaveJnasSizesOnEachTarget() {
        Project project = project("""
                #include <stddef.h>
                void flag(_Bool); void wide(wchar_t, const wchar_t *); void narrow(const char *); void size(size_t *);
                void small(unsigned char, unsigned short); void hidden(unsigned char, double); void sized(size_t);
                """, """
                interface Lib extends Library {
                    class Size extends IntegerType { public Size() { super(Native.SIZE_T_SIZE); } }
                    void flag(boolean b); void wide(char c, WString s); void narrow(WString s); void size(IntByReference n);
                    void small(byte b, short s); void hidden(byte b); void sized(Size n);
                }""");
        for (String target : List.of(LINUX, WINDOWS_32)) {
            String size = target.equals(LINUX) ? "size differs" : "size agrees";
            assertEquals(
                    List.of(
                            "flag differs",
                            "hidden differs",
                            "narrow differs",
                            size,
                            "sized agrees",
                            "small agrees",
                            "wide agrees"),
                    project.verdicts(target));
        }
    }

    @Test
    void structuresFollowTheirOrderAlignmentAndPlatformTests() {
        Project project = project("""
                struct node { struct node *next; char name[sizeof(void *)]; int id; };
                struct __attribute__((packed)) tight { char a; int b; };
                void list(struct node *); void swapped(struct node *); void packed(struct tight *); void loose(struct tight *);
                """, """
                interface Lib extends Library {
                    class Node extends Structure {
                        public static class Ref extends Node implements Structure.ByReference {}
                        public int id; public Ref next; public byte[] name = new byte[Platform.is64Bit() ? 8 : 4];
                        protected List<String> getFieldOrder() { return Arrays.asList("next", "name", "id"); }
                    }
                    class Swapped extends Node {
                        protected List<String> getFieldOrder() {
                            List<String> order = new ArrayList<>(super.getFieldOrder());
                            order.add(0, order.remove(2));
                            return order;
                        }
                    }
                    @Structure.FieldOrder({"a", "b"}) class Loose extends Structure { public byte a; public int b; }
                    class Tight extends Loose { public Tight() { setAlignType(ALIGN_NONE); } }
                    void list(Node n); void swapped(Swapped n); void packed(Tight t); void loose(Loose t);
                }""");
        for (String target : List.of(LINUX, WINDOWS_32)) {
            assertEquals(
                    List.of("list agrees", "loose differs", "packed agrees", "swapped differs"),
                    project.verdicts(target));
        }
    }

    /** In real calls through JNA 5.19.1, only the first two of these functions receive a wrong value. */
    @Test
    void aRightBindingThatLibffiGarblesDoesNotAgree() {
        Project project = project("""
                struct pair { int count; double mean; };
                void garbled(float, int, int, int, int, int, struct pair);
                struct large { long long words[3]; } afterResult(float, int, int, int, int, struct pair);
                void noFloatBefore(int, int, int, int, int, struct pair, float);
                void notInTheLast(float, int, int, int, int, struct pair);
                """, """
                interface Lib extends Library {
                    @Structure.FieldOrder({"count", "mean"})
                    class Pair extends Structure implements Structure.ByValue { public int count; public double mean; }
                    void garbled(float x, int a, int b, int c, int d, int e, Pair p);
                    @Structure.FieldOrder({"words"})
                    class Large extends Structure implements Structure.ByValue { public long[] words = new long[3]; }
                    Large afterResult(float x, int a, int b, int c, int d, Pair p);
                    void noFloatBefore(int a, int b, int c, int d, int e, Pair p, float x);
                    void notInTheLast(float x, int a, int b, int c, int d, Pair p);
                }""");
        assertEquals(
                List.of(
                        "afterResult unsupported",
                        "garbled unsupported",
                        "noFloatBefore agrees",
                        "notInTheLast agrees"),
                project.outcomes(LINUX));
        assertEquals(
                List.of("afterResult agrees", "garbled agrees", "noFloatBefore agrees", "notInTheLast agrees"),
                project.outcomes(WINDOWS));
    }

    @Test
    void aStructureThatStatesItsSizeMayBeALaterVersion() {
        Project project = project("""
                struct info { unsigned cbSize; int flags; }; struct plain { unsigned size; int flags; };
                void longer(struct info *); void moved(struct info *); void copied(struct info); void unsized(struct plain *);
                """, """
                interface Lib extends Library {
                    @Structure.FieldOrder({"cbSize", "flags", "more"})
                    class Longer extends Structure { public int cbSize, flags; public int[] more = new int[4]; }
                    class Copy extends Longer implements Structure.ByValue {}
                    @Structure.FieldOrder({"cbSize", "more", "flags"})
                    class Moved extends Structure { public int cbSize, more, flags; }
                    void longer(Longer l); void moved(Moved m); void copied(Copy c); void unsized(Longer l);
                }""");
        assertEquals(
                List.of("copied differs", "longer unsupported", "moved differs", "unsized differs"),
                project.outcomes(LINUX));
    }

    @Test
    void anOverloadMayViewABufferOfBytesAsAnotherType() {
        Project project = project("void viewed(unsigned char *); void lone(unsigned char *); void text(char *);", """
                interface Lib extends Library {
                    void viewed(byte[] data); void viewed(char[] data); void viewed(IntByReference data);
                    void lone(char[] data); void text(byte[] data); void text(char[] data);
                }""");
        assertEquals(List.of("lone differs", "text differs", "viewed unsupported"), project.outcomes(LINUX));
    }

    @Test
    void aUnionMayHaveANameThatCLacks() {
        Project project = project("""
                struct halves { int low, high; };
                struct event { int type; union { struct { int x, y; } mouse; struct { short key; } board; }; };
                void post(struct event *); void split(struct halves *);
                """, """
                interface Lib extends Library {
                    @Structure.FieldOrder({"x", "y"}) class Mouse extends Structure { public int x, y; }
                    @Structure.FieldOrder("key") class Board extends Structure { public short key; }
                    class Data extends Union { public Mouse mouse; public Board board; }
                    class Whole extends Union { public Mouse both; public long value; }
                    @Structure.FieldOrder({"type", "data"}) class Event extends Structure { public int type; public Data data; }
                    void post(Event e); void split(Whole w);
                }""");
        assertEquals(List.of("post agrees", "split agrees"), project.verdicts(LINUX));
    }

    @Test
    void windowsHasWideNamesAndStdcall() {
        Project project = project("""
                int __stdcall OpenA(const char *); int __stdcall OpenW(const unsigned short *); int plain(int);
                void __stdcall Each(void (__stdcall *)(int)); void __stdcall Every(void (__stdcall *)(int));
                """, """
                interface Lib extends StdCallLibrary {
                    Lib INSTANCE = Native.load("lib", Lib.class, W32APIOptions.DEFAULT_OPTIONS);
                    interface Right extends StdCallCallback { void on(int i); }
                    interface Wrong extends Callback { void on(int i); }
                    int Open(String name); int plain(int i); void Each(Right r); void Every(Wrong w);
                }""");
        assertEquals(List.of("Each agrees", "Every agrees", "OpenW agrees", "plain agrees"), project.verdicts(WINDOWS));
        assertEquals(
                List.of("Each agrees", "Every differs", "OpenW agrees", "plain differs"), project.verdicts(WINDOWS_32));
    }

    @Test
    void fixedParametersStandForVariableOnesOnlyWhereTheyTravelAlike() {
        Project project = project("int control(int, ...); int print(const char *, ...);", """
                interface Lib extends Library { int control(int fd, Pointer p); int print(String s, Object... rest); }""");
        assertEquals(List.of("control agrees", "print agrees"), project.verdicts(LINUX));
        assertEquals(List.of("control differs", "print agrees"), project.verdicts(MAC));
    }

    @Test
    void onlyTheBindingThatATargetLoadsIsChecked() {
        Project project = project("long now(void); void direct(float);", """
                class Lib {
                    interface OnWindows extends Library { int now(); }
                    interface Elsewhere extends Library { long now(); }
                    static Object load() {
                        try {
                            return Platform.isWindows() ? Native.load("a", OnWindows.class) : Native.load("a", Elsewhere.class);
                        } catch (UnsatisfiedLinkError absent) {
                            return Platform.isWindows() ? null : Native.load("b", Elsewhere.class);
                        }
                    }
                    static { Native.register("a"); }
                    static native void direct(double d);
                }""");
        assertEquals(List.of("direct differs", "now agrees"), project.verdicts(LINUX));
        assertEquals(List.of("direct differs", "now agrees"), project.verdicts(WINDOWS));
    }

    @Test
    void whatCannotBeEvaluatedIsUnsupportedWithItsLine() {
        Project project =
                project("struct s { char a[4]; }; void mapped(int); void sized(struct s *); void named_v2(int);", """
                class Lib {
                    static class Mine extends DefaultTypeMapper {}
                    static Mapped a = Native.load("a", Mapped.class, Map.of(Library.OPTION_TYPE_MAPPER, new Mine()));
                    static Plain b = Native.load("b", Plain.class);
                    static Named c = Native.load("c", Named.class, Map.of(Library.OPTION_FUNCTION_MAPPER,
                            (FunctionMapper) (library, method) -> method.getName() + "_v2"));
                    @Structure.FieldOrder("a") static class S extends Structure {
                        public byte[] a = new byte[Runtime.getRuntime().availableProcessors()];
                    }
                    interface Mapped extends Library { void mapped(int i); }
                    interface Plain extends Library { void sized(S s); }
                    interface Named extends Library { void named(int i); }
                }""");
        assertEquals(
                List.of(
                        "mapped unsupported the custom TypeMapper Lib.Mine is not evaluated (app/Lib.java:3)",
                        "named_v2 agrees",
                        "sized unsupported it depends on the result of Runtime.getRuntime (app/Lib.java:8)"),
                project.verdicts(LINUX));
        assertEquals(0, project.mismatch("-t", LINUX, "--class", "Lib.Named").status());
        assertEquals(
                1,
                project.mismatch("-t", LINUX, "--class", "Named", "--class", "Absent")
                        .status());
    }

    @Test
    void aNativeMethodThatTheLibraryMayRegisterIsNotCalledMissing() {
        String named = "#include \"jni.h\"\nvoid Java_app_Lib_named(void *env, void *self) {}\n";
        Project project = project(named, "class Lib { native void named(); native void other(); }");
        project.write("jni.h", "int JNI_OnLoad(void *vm, void *reserved);");
        assertEquals(List.of("Java_app_Lib_named agrees", "Java_app_Lib_other differs"), project.outcomes(LINUX));

        String loader = project.write(
                        "load.c", "#include \"jni.h\"\nint JNI_OnLoad(void *vm, void *reserved) { return 0; }")
                .toString();
        assertTrue(project.mismatch(loader, "-t", LINUX, "--format", "golden")
                .out()
                .contains("Java_app_Lib_other unsupported"));

        for (String registrar : List.of(
                "int JNI_OnLoad(void *vm, void *reserved) { return bind_all(vm); }",
                "void bind(struct env **env) { (*env)->RegisterNatives(env, 0, 0, 1); }",
                "void Java_app_Lib_registerNatives(void *env, void *type);")) {
            project.header(named + "struct env;" + registrar);
            assertEquals(
                    List.of("Java_app_Lib_named agrees", "Java_app_Lib_other unsupported"), project.outcomes(LINUX));
        }
    }

    @Test
    void nativeMethodsMeetTheirJniFunctions() {
        Project project = project("""
                typedef struct env JNIEnv; typedef struct object *jobject;
                int Java_app_Lib_add_1one(JNIEnv *env, jobject self, int n) { return n + 1; }
                void Java_app_Lib_put__J(JNIEnv *, jobject, long); void Java_app_Lib_put___3B(JNIEnv *, jobject, jobject);
                """, """
                class Lib {
                    native int add_one(int n); static native void put(long n); static native void put(byte[] b);
                    native void absent();
                }""");
        assertEquals(
                List.of(
                        "Java_app_Lib_absent differs",
                        "Java_app_Lib_add_1one agrees",
                        "Java_app_Lib_put__J differs",
                        "Java_app_Lib_put___3B agrees"),
                project.verdicts(WINDOWS));
        assertTrue(project.verdicts(LINUX).contains("Java_app_Lib_put__J agrees"));
    }
}
