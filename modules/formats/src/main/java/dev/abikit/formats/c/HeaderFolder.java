package dev.abikit.formats.c;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.diag.InputException;
import dev.abikit.formats.c.parse.TranslationUnit;
import dev.abikit.formats.cpp.CLibrary;
import dev.abikit.formats.source.Source;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a library's interface, from one header or from all those in a folder, as a program that includes them would see it. */
final class HeaderFolder {
    /** It begins with the word, which a matcher finds by leaps. */
    private static final Pattern INCLUDE =
            Pattern.compile("include(?<=(?m)^[ \\t]{0,80}#[ \\t]{0,80}include)[ \\t]*[<\"]([^>\"\\n]+)[>\"]");

    private static final Pattern DIRECTIVE = Pattern.compile("(?m)^[ \\t]*#[ \\t]*(\\w+)");
    /** Each header that is tried by itself costs a reading of the whole library. */
    private static final int MOST_TRIED_ALONE = 16;

    private final Path folder;
    private final CPlacer platform;
    private final List<Path> headers;
    /** Where the includes in the headers would lead, whether or not a condition keeps them out. */
    private final Set<Path> included = new HashSet<>();

    private final Set<Path> searched = new LinkedHashSet<>();
    private final COptions options;

    private HeaderFolder(Path folder, List<Path> headers, CPlacer platform, COptions given) {
        this.folder = folder;
        this.platform = platform;
        this.headers = headers;
        headers.forEach(this::scan);
        List<String> flags = new ArrayList<>();
        searched.forEach(each -> flags.add("-I" + (each.toString().isEmpty() ? "." : each)));
        // A header such as time.h must not hide the C library's from the other headers.
        String here = folder.toString().isEmpty() ? "." : folder.toString();
        boolean hidesLibrary = Optional.ofNullable(Path.of(here).toFile().list()).stream()
                .flatMap(Stream::of)
                .anyMatch(CLibrary::owns);
        flags.add((hidesLibrary ? "-iquote" : "-I") + here);
        this.options = given.after(flags).rememberingFiles();
    }

    static CUnit read(Path path, CPlacer platform, COptions options) {
        if (Files.isDirectory(path)) {
            return new HeaderFolder(path, headersIn(path), platform, options).readAll();
        }
        Source header = Source.read(path);
        Path parent = Optional.ofNullable(path.getParent()).orElse(Path.of(""));
        HeaderFolder library =
                new HeaderFolder(parent, Files.isRegularFile(path) ? List.of(path) : List.of(), platform, options);
        return library.unit(library.parse(header), List.of());
    }

    private static List<Path> headersIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> headers = files.filter(file -> file.toString().endsWith(".h") && Files.isRegularFile(file))
                    .filter(file -> !isTombstone(file))
                    .sorted()
                    .toList();
            if (headers.isEmpty()) {
                throw InputException.inFile(folder.toString(), "this folder has no header whose name ends in .h");
            }
            return headers;
        } catch (IOException | UncheckedIOException failure) {
            throw InputException.inFile(folder.toString(), "cannot be read: " + failure.getMessage());
        }
    }

    /** A header that begins with {@code #error} is there only to tell its users that it is gone. */
    private static boolean isTombstone(Path header) {
        Matcher directive = DIRECTIVE.matcher(textOf(header));
        return directive.find() && directive.group(1).equals("error");
    }

    private static String textOf(Path header) {
        return new String(Source.read(header).bytes(), ISO_8859_1);
    }

    /** An include such as {@code <lib/part.h>} is sought from each folder above the header, up to two above the library's. */
    private void scan(Path header) {
        Matcher include = INCLUDE.matcher(textOf(header));
        Path own = absolute(header);
        int levels = own.getNameCount() - absolute(folder).getNameCount() + 2;
        while (include.find()) {
            String name = include.group(1);
            Path base = header;
            for (int level = 0; level < levels && !CLibrary.owns(name); level++) {
                base = base.resolve("..").normalize();
                File file = new File(base.toAbsolutePath().toFile(), name);
                if (file.isFile() && absolute(file.toPath()).startsWith(absolute(folder))) {
                    if (!absolute(file.toPath()).equals(own)) {
                        included.add(absolute(file.toPath()));
                    }
                    if (level > 0 && !absolute(base).equals(absolute(folder))) {
                        searched.add(base);
                    }
                    break;
                }
            }
        }
    }

    /**
     * Many headers work only where another includes them, so those that none includes come first. What they leave unread follows,
     * unless it does not compile, as one for another system does not.
     */
    private CUnit readAll() {
        List<Path> chosen = new ArrayList<>(headers);
        chosen.removeIf(header -> included.contains(absolute(header)));
        TranslationUnit unit = parse(including(chosen));
        List<Path> unread = unread(unit, chosen);
        Optional<TranslationUnit> whole = unread.isEmpty() ? Optional.of(unit) : extended(unit, chosen, unread);
        if (whole.isPresent()) {
            return unit(whole.get(), List.of());
        }
        for (Path header : unread.subList(0, Math.min(unread.size(), MOST_TRIED_ALONE))) {
            if (unread(unit, chosen).contains(header)) {
                unit = extended(unit, chosen, List.of(header)).orElse(unit);
            }
        }
        return unit(unit, unread(unit, chosen));
    }

    /** The reading with more headers, which are then among the chosen, unless they add a fault. */
    private Optional<TranslationUnit> extended(TranslationUnit unit, List<Path> chosen, List<Path> more) {
        try {
            TranslationUnit longer = parse(
                    including(Stream.concat(chosen.stream(), more.stream()).toList()));
            if (chosen.isEmpty() || faults(longer) <= faults(unit)) {
                chosen.addAll(more);
                return Optional.of(longer);
            }
        } catch (InputException notC) {
            if (chosen.isEmpty()) {
                throw notC;
            }
        }
        return Optional.empty();
    }

    private static int faults(TranslationUnit unit) {
        return unit.errors().size() + unit.missingHeaders().size();
    }

    private List<Path> unread(TranslationUnit unit, List<Path> chosen) {
        Set<Path> read = new HashSet<>();
        unit.files().keySet().forEach(file -> read.add(absolute(Path.of(file))));
        chosen.forEach(header -> read.add(absolute(header)));
        return headers.stream()
                .filter(header -> !read.contains(absolute(header)))
                .toList();
    }

    private Source including(List<Path> chosen) {
        StringBuilder text = new StringBuilder();
        chosen.forEach(header ->
                text.append("#include \"").append(folder.relativize(header)).append("\"\n"));
        return Source.of(folder + "/(all headers)", text.toString());
    }

    private TranslationUnit parse(Source source) {
        return CReader.parse(source, platform, options);
    }

    /** What the system's folders hold beside this one is another library's. */
    private CUnit unit(TranslationUnit parsed, List<Path> leftOut) {
        Set<String> foreign = new HashSet<>();
        parsed.files().forEach((file, ofSystem) -> {
            if (ofSystem && !absolute(Path.of(file)).startsWith(absolute(folder))) {
                foreign.add(file);
            }
        });
        List<Diagnostic> notes = leftOut.stream()
                .map(header -> Diagnostic.inFile(
                        header.toString(),
                        "left out: no other header includes it here, and it does not compile after them"))
                .toList();
        return new CUnit(parsed, false, foreign, notes);
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
