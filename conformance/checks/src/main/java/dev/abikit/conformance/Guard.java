package dev.abikit.conformance;

import dev.abikit.core.diag.InputException;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.target.UnknownTargetException;
import java.util.function.Function;
import java.util.function.Supplier;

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
            StackTraceElement[] frames = fault.getStackTrace();
            return onFailure.apply("threw " + fault + (frames.length == 0 ? "" : " at " + frames[0]));
        }
    }
}
