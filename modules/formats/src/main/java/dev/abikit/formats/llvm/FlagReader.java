package dev.abikit.formats.llvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Passes over the definitions of metadata, and keeps the module's flags that have a string or an integer for a value. */
final class FlagReader {
    private static final String LIST = "llvm.module.flags";

    private final Cursor in;
    private final Skipper skipper;

    /** The nodes that are shaped like a flag, by number. The list of flags may come before or after them. */
    private final Map<String, Flag> candidates = new HashMap<>();

    private final List<String> listed = new ArrayList<>();

    private record Flag(String key, String value) {}

    FlagReader(Cursor in, Skipper skipper) {
        this.in = in;
        this.skipper = skipper;
    }

    /** Reads {@code !name = ...}. */
    void readDefinition() {
        int start = in.tokenStart() + 1;
        skipper.skipMetadataName();
        int end = in.offset();
        in.expect('=');
        in.accept("distinct");
        int node = in.tokenStart();
        if (in.accept('!') && in.accept('{')) {
            if (in.accept("i32")) {
                readCandidate(in.text(start, end));
            } else if (end - start == LIST.length() && in.text(start, end).equals(LIST)) {
                readList();
            }
        }
        in.moveTo(node);
        skipper.skipMetadata();
    }

    private void readList() {
        while (in.accept('!') && in.isAtDigit()) {
            listed.add(in.peekWord());
            in.skipWord();
            in.accept(',');
        }
    }

    /** A flag is written {@code !{i32 1, !"key", !"text"}} or {@code !{i32 1, !"key", i32 3}}. */
    private void readCandidate(String number) {
        if (!in.skipWord() || !in.accept(',') || !isAtString()) {
            return;
        }
        String key = in.string().text();
        if (!in.accept(',')) {
            return;
        }
        if (isAtString()) {
            candidates.put(number, new Flag(key, in.string().text()));
        } else if (in.peek() == 'i' && in.skipWord()) {
            String value = in.peekWord();
            if (value.equals("true") || value.equals("false")) {
                candidates.put(number, new Flag(key, value.equals("true") ? "1" : "0"));
            } else if (Cursor.isNumber(value, value.startsWith("-") ? 1 : 0)) {
                candidates.put(number, new Flag(key, value));
            }
        }
    }

    private boolean isAtString() {
        return in.accept('!') && in.peek() == '"';
    }

    Map<String, String> flags() {
        Map<String, String> flags = new HashMap<>();
        for (String number : listed) {
            Flag flag = candidates.get(number);
            if (flag != null) {
                flags.put(flag.key(), flag.value());
            }
        }
        return flags;
    }
}
