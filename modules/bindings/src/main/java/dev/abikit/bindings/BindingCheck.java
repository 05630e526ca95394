package dev.abikit.bindings;

import dev.abikit.core.api.Api;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.mismatch.Report;
import dev.abikit.core.mismatch.Use;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.c.COptions;
import dev.abikit.formats.c.CReader;
import dev.abikit.formats.source.Source;
import dev.abikit.java.JavaClasses;
import dev.abikit.spi.Program;
import dev.abikit.spi.Targets;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Holds Java classes against a C header, as {@code abikit mismatch} does. The classes that they refer to are found on
 * the class path and module path of this JVM. Any test framework will do, since a failure is an {@link AssertionError}.
 */
public final class BindingCheck {
    private final Source header;
    private final List<Path> inputs = new ArrayList<>();
    private final List<String> globs = new ArrayList<>();
    private final List<String> options = new ArrayList<>();

    private BindingCheck(Source header) {
        this.header = header;
    }

    /** Starts with a header, or with a C file that defines JNI functions. */
    public static BindingCheck of(Path header) {
        return of(Source.read(header));
    }

    /** Starts with a header that is in memory, such as a few {@code #include} lines. */
    public static BindingCheck of(Source header) {
        return new BindingCheck(header);
    }

    /** Adds every class of the folder or jar from which a class came, wherever the build has put it. */
    public BindingCheck classesBeside(Class<?> type) {
        try {
            return classes(Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI()));
        } catch (URISyntaxException notAFile) {
            throw new IllegalArgumentException(type + " did not come from a folder or a jar", notAFile);
        }
    }

    /** Adds folders of classes, jars or class files. */
    public BindingCheck classes(Path... paths) {
        inputs.addAll(List.of(paths));
        return this;
    }

    /** Checks only the classes that match any of some globs, such as {@code Kernel32} or {@code org.example.posix.*}. */
    public BindingCheck only(String... classGlobs) {
        globs.addAll(List.of(classGlobs));
        return this;
    }

    /** Adds a C compiler's options, such as {@code -Iinclude} or {@code -DNDEBUG}. */
    public BindingCheck options(String... arguments) {
        options.addAll(List.of(arguments));
        return this;
    }

    /**
     * Passes if, on each target, something was compared and all of it agrees.
     *
     * @throws AssertionError with the report, if a binding differs, is unsupported or cannot be read
     */
    public void assertAgreesOn(String... triples) {
        Set<Diagnostic> errors = new LinkedHashSet<>();
        List<Report> reports = check(triples, errors::addAll);
        if (!errors.isEmpty() || !reports.stream().allMatch(Report::passes)) {
            StringBuilder message = new StringBuilder("the bindings were not shown to fit " + header.name() + "\n\n");
            errors.forEach(error -> message.append(error).append("\n\n"));
            throw new AssertionError(message + Report.describe(reports));
        }
    }

    /**
     * The report for each target, for a test that accepts some findings.
     *
     * @throws AssertionError if part of the header or the classes cannot be read, since the reports would not show that
     */
    public List<Report> reportsOn(String... triples) {
        return check(triples, errors -> {
            if (!errors.isEmpty()) {
                throw new AssertionError(errors.iterator().next().toString());
            }
        });
    }

    private List<Report> check(String[] triples, Consumer<Collection<Diagnostic>> errors) {
        if (triples.length == 0 || inputs.isEmpty()) {
            throw new IllegalArgumentException("a check needs classes and at least one target");
        }
        Targets targets = Targets.load();
        COptions own = COptions.of().with(options).rememberingFiles();
        try (JavaClasses classes = JavaClasses.open(inputs, pathOfThisJvm())) {
            Program program = new Program(targets)
                    .addHeader(platform -> told(readHeader(targets, own, platform), errors))
                    .addBinding(
                            Use.Kind.SIGNLESS_BINDING,
                            provider -> told(classes.bindingsTo(provider, globs.toArray(String[]::new)), errors));
            return classes.review(Arrays.stream(triples)
                    .map(triple -> program.on(TargetSpec.of(triple)).report())
                    .toList());
        }
    }

    private static Api told(Api api, Consumer<Collection<Diagnostic>> errors) {
        errors.accept(api.errors());
        return api;
    }

    /** This machine's own headers serve only this machine's target. */
    private Api readHeader(Targets targets, COptions own, CPlacer platform) {

        return CReader.read(header, platform, targets.isHost(platform) ? own.onThisMachine() : own)
                .declarationsWithoutMacros();
    }

    private static List<Path> pathOfThisJvm() {
        String both = System.getProperty("java.class.path", "")
                + File.pathSeparator
                + System.getProperty("jdk.module.path", "");
        return JavaClasses.classPath(both).stream()
                .filter(path -> Files.isDirectory(path)
                        || (Files.exists(path) && path.toString().endsWith(".jar")))
                .toList();
    }
}
