package dev.abikit.suite.bindings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.abikit.suite.Cli;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A Maven project in a temporary folder, with a header and the class {@code app.Lib}. */
record Project(Path folder) {
    static final String LINUX = "x86_64-linux-gnu";
    static final String WINDOWS = "x86_64-w64-mingw32";
    static final String WINDOWS_32 = "i686-w64-mingw32";
    static final String MAC = "arm64-apple-macosx";

    private static final String JNA = "com.sun.jna.*; com.sun.jna.ptr.*; com.sun.jna.win32.*";
    private static final String FFM = "java.lang.foreign.*; java.lang.invoke.*; static java.lang.foreign.ValueLayout.*;"
            + " static java.lang.foreign.MemoryLayout.*";

    Path classes() {
        return folder.resolve("target/classes");
    }

    Path write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Project header(String text) {
        write("api.h", text);
        return this;
    }

    /** Compiles the text of {@code Lib.java}, whose lines keep their numbers. */
    Project jna(String text) {
        return compile(JNA, text, List.of());
    }

    Project ffm(String text) {
        return compile(FFM, text, Runtime.version().feature() >= 22 ? List.of() : ForeignStubs.options(this));
    }

    private Project compile(String imports, String text, List<String> options) {
        String opening = Stream.of((imports + "; java.util.*").split(";", -1))
                .map(name -> "import " + name + ";")
                .collect(Collectors.joining(" ", "package app; ", " "));
        List<String> arguments = new ArrayList<>(options);
        arguments.add(write("src/main/java/app/Lib.java", opening + text).toString());
        javac(classes(), arguments);
        return this;
    }

    static void javac(Path output, List<String> arguments) {
        List<String> all = new ArrayList<>(List.of("-proc:none", "-d", output.toString()));
        all.addAll(List.of("-cp", System.getProperty("java.class.path")));
        all.addAll(arguments);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, errors, all.toArray(String[]::new));
        assertEquals(0, status, errors.toString(UTF_8));
    }

    Cli mismatch(Path java, String... options) {
        Cli run = Cli.run(Stream.concat(
                        Stream.of("mismatch", folder.resolve("api.h").toString(), java.toString()), Stream.of(options))
                .toArray(String[]::new));
        return new Cli(
                run.status(), run.out().replace(folder + "/", ""), run.err().replace(folder + "/", ""));
    }

    Cli mismatch(String... options) {
        return mismatch(classes(), options);
    }

    /** The {@link #verdicts} without the reasons for those that are unsupported. */
    List<String> outcomes(String target) {
        return verdicts(target).stream()
                .map(line -> line.replaceFirst("(?<= unsupported) .*", ""))
                .toList();
    }

    /** The golden lines for a target, in order of name, of a run that reports no error. */
    List<String> verdicts(String target) {
        Cli run = mismatch("-t", target, "--format", "golden");
        assertEquals("", run.err());
        return run.out().lines().sorted().toList();
    }
}
