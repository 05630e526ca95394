package dev.abikit.cli.verdict;

import dev.abikit.cli.shell.CSourceOptions;
import dev.abikit.core.api.Api;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.formats.c.CUnit;
import dev.abikit.formats.source.Source;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the headers among the sides, each for each platform. It reads ahead on other threads, and reports on the caller's. */
final class Headers {
    /** A source, or else the path of a library. */
    private record Request(@Nullable Source source, String library, List<String> flags, CPlacer platform) {}

    private record Reading(CUnit unit, Api declarations) {}

    private final CSourceOptions options;
    private final Prefetch<Request, Reading> readings = new Prefetch<>(this::read);
    private boolean needsMacros = true;
    private boolean hasErrors;

    Headers(CSourceOptions options) {
        this.options = options;
    }

    /** Says, before any reading, that no other side has constants to hold the macros against. */
    void leaveOutMacros() {
        needsMacros = false;
    }

    boolean hasErrors() {
        return hasErrors;
    }

    void expect(Source source, CPlacer platform) {
        readings.expect(new Request(source, "", List.of(), platform));
    }

    void expectLibrary(String path, List<String> flags, CPlacer platform) {
        readings.expect(new Request(null, path, flags, platform));
    }

    Api read(Source source, List<String> flags, CPlacer platform) {
        return reported(readings.take(new Request(source, "", flags, platform)));
    }

    Api readLibrary(String path, List<String> flags, CPlacer platform) {
        return reported(readings.take(new Request(null, path, flags, platform)));
    }

    private Reading read(Request request) {
        CSourceOptions all = request.source != null && request.flags.isEmpty() ? options : options.with(request.flags);
        CUnit unit = request.source != null
                ? all.readQuietly(request.source, request.platform)
                : all.readLibraryQuietly(Path.of(request.library), request.platform);
        return new Reading(unit, needsMacros ? unit.declarations() : unit.declarationsWithoutMacros());
    }

    private Api reported(Reading reading) {
        hasErrors |= !options.reported(reading.unit).errors().isEmpty();
        return reading.declarations;
    }
}
