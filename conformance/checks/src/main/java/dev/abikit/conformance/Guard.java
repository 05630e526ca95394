package dev.abikit.conformance;

import dev.abikit.core.diag.InputException;
import dev.abikit.core.diag.PluginFault;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.target.UnknownTargetException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Turns whatever a target or an input throws into a failure, so that the other checks still run. */
final class Guard {
    private Guard() {}

    static Result run(String name, Supplier<Result> check) {
        return run(check, failure -> Result.failed(name, failure));
    }

    static <T> T run(Supplier<T> check, Function<String, T> onFailure) {
        try {
            return check.get();
        } catch (InputException bad) {
            return onFailure.apply(bad.diagnostic().toString());
        } catch (UnknownTargetException | UnsupportedException refusal) {
            return onFailure.apply(String.valueOf(refusal.getMessage()));
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError fault) {
            StackTraceElement[] frames = ExceptionUtils.getRootCause(fault).getStackTrace();
            String where = Stream.of(frames)
                    .filter(frame -> !isLibrary(frame.getClassName()))
                    .findFirst()
                    .or(() -> Stream.of(frames).findFirst())
                    .map(frame -> " at " + frame)
                    .orElse("");
            return onFailure.apply("threw " + PluginFault.rootCause(fault) + where);
        }
    }

    /** The line that helps is the plugin's own. */
    private static boolean isLibrary(String className) {
        return Strings.CS.startsWithAny(className, "java.", "jdk.", "org.apache.commons.", "dev.abikit.core.");
    }
}
