package dev.abikit.java;

import dev.abikit.core.api.Api;
import dev.abikit.core.api.SourceLine;
import dev.abikit.core.mismatch.Report;
import dev.abikit.java.binding.Bindings;
import dev.abikit.java.classes.ClassFilter;
import dev.abikit.java.classes.Classes;
import dev.abikit.java.ffm.FfmReader;
import dev.abikit.java.jna.Jna;
import dev.abikit.java.jna.JnaReader;
import dev.abikit.java.jni.JniReader;
import dev.abikit.java.review.Advice;
import dev.abikit.java.review.MissingNatives;
import dev.abikit.java.review.Reading;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Validate;

/**
 * Class files, folders of them and jars, whose native bindings can be read for any platform. No class is loaded or run.
 * An object keeps its jars open until it is closed, and belongs to one thread.
 */
public final class JavaClasses implements AutoCloseable {
    private final Classes classes;
    private final Map<List<String>, ClassFilter> filters = new HashMap<>();
    private final List<Reading> readings = new ArrayList<>();

    private JavaClasses(Classes classes) {
        this.classes = classes;
    }

    /**
     * Lists the classes of some inputs. A file that cannot be read becomes one of the {@link Api#errors()}.
     *
     * @param classPath the jars and folders with other classes that the bindings refer to. JNA's own are not needed.
     */
    public static JavaClasses open(List<Path> inputs, List<Path> classPath) {
        return new JavaClasses(new Classes(inputs, classPath, Jna.hierarchy()));
    }

    /**
     * The functions that the classes call or expect, each under its C symbol, and the layouts that have a C type's name.
     *
     * @param provider the C side, which gives the platform. As at run time, what it has decides between symbols such as
     *     {@code CreateFile} and {@code CreateFileW}.
     * @param globs the classes to read with their nested classes, such as {@code Kernel32} or {@code org.example.*}, or
     *     none for all
     */
    public Api bindingsTo(Api provider, String... globs) {
        ClassFilter filter = filters.computeIfAbsent(List.of(globs), ClassFilter::new);
        Bindings bindings = new Bindings(classes, provider, filter);
        filter.unmatchedIn(classes).forEach(glob -> bindings.refuse(new SourceLine(glob, 0), "no class has this name"));
        JniReader jni = new JniReader(bindings);
        new JnaReader(bindings).read().forEach(name -> classes.find(name).ifPresent(jni::read));
        new FfmReader(bindings).read();
        Api api = bindings.toApi();
        readings.add(new Reading(provider, api));
        return api;
    }

    /**
     * Adds what only Java's rules can say: the declaration that would be right on all the platforms, and the
     * {@code native} methods that have no function.
     *
     * @param reports one for each call of {@link #bindingsTo} so far, in order
     */
    public List<Report> review(List<Report> reports) {
        Validate.isTrue(reports.size() == readings.size(), "there must be one report for each reading");
        return Advice.addTo(
                IntStream.range(0, reports.size())
                        .mapToObj(i -> MissingNatives.addTo(reports.get(i), readings.get(i)))
                        .toList(),
                readings);
    }

    /** The entries of a class path as {@code java} reads it, in which {@code lib/*} stands for the jars in a folder. */
    public static List<Path> classPath(String text) {
        List<Path> entries = new ArrayList<>();
        for (String entry : StringUtils.split(text, File.pathSeparatorChar)) {
            File[] jars = entry.endsWith("*")
                    ? new File(StringUtils.chop(entry) + ".").listFiles((folder, name) -> name.endsWith(".jar"))
                    : null;
            Arrays.stream(jars == null ? new File[] {new File(entry)} : jars)
                    .sorted()
                    .forEach(file -> entries.add(file.toPath()));
        }
        return entries;
    }

    @Override
    public void close() {
        classes.close();
    }
}
