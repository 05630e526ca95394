package dev.abikit.cli.verdict;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Starts jobs on other threads shortly before their results are needed. A job that fails does so where its result is taken.
 *
 * @param <K> what tells the jobs apart
 */
final class Prefetch<K, V> {
    /** Each result may be tens of megabytes. */
    private static final int MOST_AHEAD = 2;

    private final Function<K, V> job;
    private final Deque<K> expected = new ArrayDeque<>();
    private final Map<K, CompletableFuture<V>> started = new HashMap<>();

    Prefetch(Function<K, V> job) {
        this.job = job;
    }

    /** Says that a result will be taken, after those that were expected before it. */
    void expect(K key) {
        expected.add(key);
        startMore();
    }

    /** The result of a job, which runs on this thread if it has not been started. */
    V take(K key) {
        CompletableFuture<V> result = started.remove(key);
        expected.remove(key);
        try {
            return result == null ? job.apply(key) : result.join();
        } catch (CompletionException failed) {
            throw ExceptionUtils.asRuntimeException(Objects.requireNonNullElse(failed.getCause(), failed));
        } finally {
            startMore();
        }
    }

    private void startMore() {
        while (started.size() < MOST_AHEAD && !expected.isEmpty()) {
            started.computeIfAbsent(
                    expected.remove(),
                    key -> CompletableFuture.supplyAsync(() -> job.apply(key), Prefetch::onNewThread));
        }
    }

    private static void onNewThread(Runnable work) {
        Thread thread = new Thread(work, "abikit reader");
        thread.setDaemon(true);
        thread.start();
    }
}
