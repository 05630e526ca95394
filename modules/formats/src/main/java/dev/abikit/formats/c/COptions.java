package dev.abikit.formats.c;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.diag.InputException;
import dev.abikit.formats.c.options.CompileCommands;
import dev.abikit.formats.c.options.Option;
import dev.abikit.formats.c.parse.CompilerFlags;
import dev.abikit.formats.cpp.Folders;
import dev.abikit.formats.cpp.TextCache;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * How a C source is read: a compiler's options, spelled as GCC and Clang spell them, and headers that are held in memory.
 *
 * <p>The options that find headers, define macros, choose the language or change C's types are understood, and so are
 * {@code -target}, each target's {@code -m} options and {@code @FILE}. Those that cannot change an answer, such as {@code -Wall}
 * and {@code -MF x}, are passed over. No system's folder is searched unless it is named: {@code --sysroot=/} names this machine's.
 */
public final class COptions {
    private final List<Option> arguments;
    private final Map<String, String> memory;
    private final boolean disk;
    private final @Nullable TextCache texts;

    private COptions(List<Option> arguments, Map<String, String> memory, boolean disk, @Nullable TextCache texts) {
        this.arguments = List.copyOf(arguments);
        this.memory = memory;
        this.disk = disk;
        this.texts = texts;
    }

    /**
     * The options of a command line, one word to an argument.
     *
     * @throws IllegalArgumentException naming all that are malformed, or unknown and so able to change an answer
     */
    public static COptions of(String... arguments) {
        return new COptions(List.of(), Map.of(), true, null).with(List.of(arguments));
    }

    /**
     * These options, followed by more.
     *
     * @throws IllegalArgumentException as {@link #of} does
     */
    public COptions with(List<String> more) {
        List<Option> all = new ArrayList<>(arguments);
        all.addAll(Option.parse(more, Path.of("")));
        COptions options = new COptions(all, memory, disk, texts);
        options.flags();
        return options;
    }

    /**
     * These options, followed by those with which a build compiles a file. They name its compiler, its target and, for a
     * cross compiler, its C library. A header takes the options of the nearest source file. No compiler is run.
     *
     * @param build a {@code compile_commands.json}, or the folder that holds it
     * @throws InputException if that cannot be read, or has no command of GCC or Clang to go by
     * @throws IllegalArgumentException as {@link #of} does
     */
    public COptions withBuild(Path build, Path file) {
        return with(CompileCommands.read(build).optionsFor(file));
    }

    /**
     * These options, with the headers that this machine's compiler finds: those under {@code /}, unless the options name another
     * root, and those of {@linkplain #withEnvironment this process's environment}.
     */
    public COptions onThisMachine() {
        return after(List.of("--sysroot", File.separator)).withEnvironment(System.getenv());
    }

    /** These options, followed by the folders of {@code CPATH} and {@code C_INCLUDE_PATH} in an environment. */
    public COptions withEnvironment(Map<String, String> variables) {
        List<Option> all = new ArrayList<>(arguments);
        addFolders("-I", variables.getOrDefault("CPATH", ""), all);
        addFolders("-isystem", variables.getOrDefault("C_INCLUDE_PATH", ""), all);
        return new COptions(all, memory, disk, texts);
    }

    /** An empty element stands for the working directory. */
    private static void addFolders(String option, String path, List<Option> options) {
        for (String folder : StringUtils.splitPreserveAllTokens(path, File.pathSeparatorChar)) {
            options.add(new Option(option, folder.isEmpty() ? "." : folder));
        }
    }

    /** The options that choose the target, the machine and the compiler, as {@link CPlacer#withOptions} takes them. */
    public List<String> platformOptions() {
        return flags().platformOptions();
    }

    /**
     * These options with a file in memory, which hides any on disk. It is found as a file with that path would be, and
     * failing that by an include that spells just that path.
     */
    public COptions withHeader(String path, String text) {
        Map<String, String> all = new HashMap<>(memory);
        all.put(Folders.normalized(path), text);
        return new COptions(arguments, all, disk, texts);
    }

    /** These options, under which no include opens a file on disk. Use it for text that is not trusted. */
    public COptions withoutDisk() {
        return new COptions(arguments, memory, false, texts);
    }

    /** These options, under which each header is read from disk once, however many sources and platforms include it. */
    public COptions rememberingFiles() {
        return new COptions(arguments, memory, disk, texts == null ? new TextCache() : texts);
    }

    /** These options, after others. */
    COptions after(List<String> first) {
        List<Option> all = new ArrayList<>(Option.parse(first, Path.of("")));
        all.addAll(arguments);
        return new COptions(all, memory, disk, texts);
    }

    CompilerFlags flags() {
        return new CompilerFlags(arguments, memory, disk, texts == null ? new TextCache() : texts);
    }
}
