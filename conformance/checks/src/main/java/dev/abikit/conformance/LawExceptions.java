package dev.abikit.conformance;

import dev.abikit.formats.source.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Where real conventions break a law. Each line is {@code LAW | TEXT | REASON}, and excuses the failures of that law
 * whose report contains the text. With several texts, the report must contain them all.
 */
final class LawExceptions {
    private record Entry(Law law, List<String> texts) {}

    private final List<Entry> entries = new ArrayList<>();

    private LawExceptions() {}

    static LawExceptions read(List<Path> files) {
        LawExceptions exceptions = new LawExceptions();
        for (Path file : files) {
            Source source = Source.read(file);
            byte[] bytes = source.bytes();
            for (int start = source.textStart(), end; start < bytes.length; start = end + 1) {
                int lineFeed = ArrayUtils.indexOf(bytes, (byte) '\n', start);
                end = lineFeed < 0 ? bytes.length : lineFeed;
                String line = StringUtils.normalizeSpace(source.text(start, end));
                if (!line.isEmpty() && !line.startsWith("#")) {
                    exceptions.entries.add(parse(line, source, start));
                }
            }
        }
        return exceptions;
    }

    private static Entry parse(String line, Source source, int offset) {
        List<String> fields = Arrays.asList(StringUtils.stripAll(StringUtils.splitPreserveAllTokens(line, '|')));
        if (fields.size() < 3 || fields.contains("")) {
            throw source.errorAt(offset, "expected LAW | TEXT | REASON");
        }
        for (Law law : Law.values()) {
            if (law.keyword().equals(fields.get(0))) {
                return new Entry(law, fields.subList(1, fields.size() - 1));
            }
        }
        List<String> known = Stream.of(Law.values()).map(Law::keyword).toList();
        throw source.errorAt(offset, "unknown law '" + fields.get(0) + "'; known: " + String.join(", ", known));
    }

    boolean excuse(Law law, String failure) {
        return entries.stream()
                .anyMatch(entry -> entry.law() == law && entry.texts().stream().allMatch(failure::contains));
    }
}
