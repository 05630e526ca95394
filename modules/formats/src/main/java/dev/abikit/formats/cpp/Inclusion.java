package dev.abikit.formats.cpp;

import dev.abikit.core.diag.Diagnostic;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One reading of a file: how it was reached, and where its line markers say that its text came from. */
final class Inclusion {
    /** The line after the one with the offset {@code at} is {@code line} of {@code file}. */
    private record Marker(int at, int line, String file) {}

    final Text text;
    /** The directive that included it. */
    final @Nullable PpToken includer;
    /** Where in the search path it was found, or -1. */
    final int folder;
    /** See {@link PpToken#isOwn}. */
    final boolean own;
    /** Whether it is one of the compiler's headers, or the predefined macros. */
    final boolean builtIn;

    private @Nullable NavigableMap<Integer, Marker> markers;

    Inclusion(Text text, @Nullable PpToken includer, int folder, boolean own, boolean builtIn) {
        this.text = text;
        this.includer = includer;
        this.folder = folder;
        this.own = own;
        this.builtIn = builtIn;
    }

    String path() {
        return text.source.name();
    }

    void markLine(int endOfDirective, int line, @Nullable String file) {
        Marker marker = new Marker(endOfDirective, line, file == null ? nameAt(endOfDirective) : file);
        if (markers == null) {
            markers = new TreeMap<>();
        }
        markers.put(endOfDirective, marker);
    }

    String nameAt(int offset) {
        Marker marker = markerAt(offset);
        return marker == null ? path() : marker.file;
    }

    int lineAt(int offset) {
        Marker marker = markerAt(offset);
        int line = text.source.lineAt(text.sourceOffset(offset));
        return marker == null ? line : marker.line + line - text.source.lineAt(text.sourceOffset(marker.at)) - 1;
    }

    Diagnostic locate(int offset, String message) {
        Diagnostic place = text.source.diagnosticAt(text.sourceOffset(offset), "");
        return new Diagnostic(
                nameAt(offset), place.byteOffset(), lineAt(offset), place.column(), place.excerpt(), message);
    }

    private @Nullable Marker markerAt(int offset) {
        Map.Entry<Integer, Marker> entry = markers == null ? null : markers.lowerEntry(offset);
        return entry == null ? null : entry.getValue();
    }
}
