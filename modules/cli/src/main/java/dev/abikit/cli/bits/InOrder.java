package dev.abikit.cli.bits;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Runs jobs on several threads. Each yields a last step, and those run on the caller's thread in the jobs' order. */
final class InOrder implements AutoCloseable {
    /** Enough that one long job does not idle the other threads, and few enough that results do not fill the heap. */
    private static final int JOBS_AHEAD = 32;

    /** Past this, the caller's thread cannot write as fast as the others work. */
    private static final int MOST_THREADS = 4;

    private final ExecutorService threads =
            Executors.newFixedThreadPool(Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS));
    private final Deque<CompletableFuture<Runnable>> pending = new ArrayDeque<>();

    void submit(Supplier<Runnable> job) {
        if (pending.size() == JOBS_AHEAD) {
            finishOldest();
        }
        pending.add(CompletableFuture.supplyAsync(job, threads));
    }

    void finishAll() {
        while (!pending.isEmpty()) {
            finishOldest();
        }
    }

    private void finishOldest() {
        try {
            pending.remove().join().run();
        } catch (CompletionException failed) {
            throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(failed.getCause(), failed));
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
