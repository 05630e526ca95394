package dev.abikit.cli.bits;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.abikit.cli.shell.Text;
import dev.abikit.core.diag.InputException;
import dev.abikit.formats.mir.SourceLocation;
import dev.abikit.formats.source.Source;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the files that debug information names, and quotes their lines. */
final class SourceFiles {
    /** How many characters of a long line are shown on each side of the place. */
    private static final int REACH = 100;

    private final Map<Path, List<String>> lines = new HashMap<>();

    /** The place as {@code file:line:column}, under a name that leads to the file from the present directory. */
    static String describe(SourceLocation location) {
        Path here = Path.of("").toAbsolutePath();
        String name = find(location)
                .filter(found -> !here.resolve(found)
                        .normalize()
                        .equals(here.resolve(location.file()).normalize()))
                .map(Path::toString)
                .orElse(location.file());
        return name + location.toString().substring(location.file().length());
    }

    /** The line, and under it a caret at the column. There is nothing if the file is not there, or is too short. */
    List<String> quote(SourceLocation location) {
        List<String> all = find(location)
                .map(file -> lines.computeIfAbsent(file, SourceFiles::read))
                .orElse(List.of());
        if (location.line() > all.size()) {
            return List.of();
        }
        String line = all.get(location.line() - 1).replace('\t', ' ');
        byte[] bytes = line.getBytes(UTF_8);
        int place = new String(bytes, 0, Math.min(Math.max(location.column() - 1, 0), bytes.length), UTF_8).length();
        String before =
                Text.visible(line.substring(Math.max(0, place - REACH), place).stripLeading());
        String rest = Text.visible(
                line.substring(place, Math.min(line.length(), place + REACH)).stripTrailing());
        return location.column() == 0
                ? List.of(rest.stripLeading())
                : List.of(before + rest, " ".repeat(before.codePointCount(0, before.length())) + "^");
    }

    /** The file where the compiler saw it, or else from the present directory, as after the tree has been moved. */
    private static Optional<Path> find(SourceLocation location) {
        try {
            Path given = Path.of(location.file());
            Path seen = Path.of(location.directory()).resolve(given);
            return Optional.of(Files.isRegularFile(seen) ? seen : given).filter(Files::isRegularFile);
        } catch (InvalidPathException invalid) {
            return Optional.empty();
        }
    }

    private static List<String> read(Path file) {
        try {
            Source source = Source.read(file);
            return source.text(source.textStart(), source.bytes().length)
                    .lines()
                    .toList();
        } catch (InputException unreadable) {
            return List.of();
        }
    }
}
