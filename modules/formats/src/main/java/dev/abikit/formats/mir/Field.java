package dev.abikit.formats.mir;

import dev.abikit.core.diag.InputException;
import dev.abikit.core.diag.Limit;
import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** A top-level key of a {@link Document} with its value, which is parsed as YAML only when it is asked for. */
final class Field {
    private static final LoadSettings SETTINGS =
            LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build();

    /** What a tab stands for: one level of MIR's indentation. */
    private static final String TAB = "  ";

    private final Source source;
    private final String key;
    private final int start;
    private final int valueStart;
    private final int end;
    private final int line;

    Field(Source source, String key, int start, int valueStart, int end, int line) {
        this.source = source;
        this.key = key;
        this.start = start;
        this.valueStart = valueStart;
        this.end = end;
        this.line = line;
    }

    String key() {
        return key;
    }

    /** A fault of the field as a whole. */
    InputException error(String message) {
        return source.errorAt(start, message);
    }

    /** A cursor on the lines of a value that is a literal block. */
    Cursor block() {
        Cursor cursor = new Cursor(source, valueStart, end, line);
        if (cursor.peek() != '|' && !scalar().isEmpty()) {
            throw cursor.error("expected '|', and the " + key + " on the lines below");
        }
        return cursor;
    }

    /** The value, which must be a scalar. */
    String scalar() {
        Events events = new Events();
        if (!(events.next() instanceof ScalarEvent value)) {
            throw source.errorAt(valueStart, "'" + key + "' must be text");
        }
        events.finish();
        return value.getValue();
    }

    /** The value, which must be a list of mappings or nothing. */
    List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        if (isEmptyList()) {
            return entries;
        }
        Events events = new Events();
        Event first = events.next();
        if (first instanceof SequenceStartEvent) {
            for (Event item = events.next(); !(item instanceof CollectionEndEvent); item = events.next()) {
                entries.add(entry(item, events));
            }
        } else if (!(first instanceof ScalarEvent nothing && nothing.getValue().isEmpty())) {
            throw errorAt(first.getStartMark(), "'" + key + "' must be a list");
        }
        events.finish();
        return entries;
    }

    private boolean isEmptyList() {
        Cursor cursor = new Cursor(source, valueStart, end, line);
        return cursor.accept('[') && cursor.accept(']') && !cursor.nextLine();
    }

    private Entry entry(Event first, Events events) {
        if (!(first instanceof MappingStartEvent)) {
            throw errorAt(first.getStartMark(), "each entry of '" + key + "' must be a mapping");
        }
        Entry entry = new Entry(this, first);
        for (Event name = events.nextWhole(); !(name instanceof CollectionEndEvent); name = events.nextWhole()) {
            if (events.nextWhole() instanceof ScalarEvent value && name instanceof ScalarEvent text) {
                entry.put(text.getValue(), value);
            }
        }
        return entry;
    }

    /** Throws if the value has an alias, nests too deeply or is left open. Only a value that might is parsed. */
    void check() {
        byte[] bytes = source.bytes();
        int depth = 0;
        boolean suspect = false;
        for (int at = valueStart; at < end; at++) {
            byte b = bytes[at];
            if (b == '[' || b == '{') {
                suspect |= ++depth > Limit.NESTING.maximum();
            } else if (b == ']' || b == '}') {
                depth--;
            } else if (b == '*') {
                suspect = true;
            }
        }
        if (suspect || depth != 0) {
            new Events().finish();
        }
    }

    /** A fault at a place that the YAML parser has marked. */
    InputException errorAt(Optional<Mark> mark, String message) {
        byte[] bytes = source.bytes();
        int at = start;
        for (int lines = mark.map(Mark::getLine).orElse(0); lines > 0 && at < end; lines--) {
            at = Cursor.endOfLine(bytes, at) + 1;
        }
        for (int columns = mark.map(Mark::getColumn).orElse(0); columns > 0 && at < end; at++) {
            columns -= bytes[at] == '\t' ? TAB.length() : 1;
        }
        return source.errorAt(Math.min(at, end), message);
    }

    /** The parser's events from the start of the value, with its failures turned into located errors. */
    private final class Events {
        private final Iterator<Event> parser;
        private int depth;

        Events() {
            parser = new ParserImpl(SETTINGS, new StreamReader(SETTINGS, yaml()));
            while (!(next() instanceof ScalarEvent)) {
                // The stream, the document and the mapping begin, and then comes the key.
            }
        }

        /** YAML forbids most tabs, but editors put them in. One within a name is part of it. */
        private String yaml() {
            for (int at = start; at < end; ) {
                int lineEnd = Cursor.endOfLine(source.bytes(), at);
                if (lineEnd - at > Limit.YAML_LINE_BYTES.maximum()) {
                    throw source.errorAt(at, "'" + key + "' " + Limit.YAML_LINE_BYTES.refusal());
                }
                at = lineEnd + 1;
            }
            if (key.equals("name")) {
                return "name: " + source.text(valueStart, end).strip();
            }
            return source.text(start, end).replace("\t", TAB);
        }

        Event next() {
            Event event = parse();
            if (event == null) {
                throw source.errorAt(end, "'" + key + "' ends too soon");
            }
            return event;
        }

        /** The first event of the next node, whose other events are skipped. */
        Event nextWhole() {
            int outside = depth;
            Event first = next();
            while (depth > outside) {
                next();
            }
            return first;
        }

        void finish() {
            while (parse() != null) {
                // Parsing is the check.
            }
        }

        private @Nullable Event parse() {
            Event event;
            try {
                event = parser.hasNext() ? parser.next() : null;
            } catch (MarkedYamlEngineException malformed) {
                throw errorAt(malformed.getProblemMark(), "malformed YAML: " + malformed.getProblem());
            } catch (YamlEngineException | IllegalArgumentException malformed) {
                throw error("malformed YAML: " + malformed.getMessage());
            }
            if (event instanceof AliasEvent) {
                throw errorAt(event.getStartMark(), "YAML aliases are not allowed in MIR");
            } else if (event instanceof CollectionEndEvent) {
                depth--;
            } else if (event instanceof CollectionStartEvent && ++depth > Limit.NESTING.maximum()) {
                throw errorAt(event.getStartMark(), "'" + key + "' " + Limit.NESTING.refusal());
            }
            return event;
        }
    }
}
