package dev.abikit.formats.cpp;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Carries tokens, and the events between them, from one thread to another in batches. The writer waits if it is far ahead. */
final class Relay {
    private static final int BATCH_SIZE = 1024;
    private static final int BATCHES_AHEAD = 16;

    static final class Batch {
        /** Null where the next of the {@link #events} stands. */
        final @Nullable PpToken[] tokens = new PpToken[BATCH_SIZE];
        /** The {@linkplain Preprocessor#site site} of each token. */
        final @Nullable PpToken[] sites = new PpToken[BATCH_SIZE];

        final Queue<Runnable> events = new ArrayDeque<>();
    }

    private final Queue<Batch> written = new ArrayDeque<>();
    private final Semaphore waiting = new Semaphore(0);
    private final Semaphore room = new Semaphore(BATCHES_AHEAD);
    private volatile boolean abandoned;

    private Batch batch = new Batch();
    private int count;

    void write(@Nullable PpToken token, @Nullable PpToken site) {
        batch.tokens[count] = token;
        batch.sites[count] = site;
        if (++count == BATCH_SIZE) {
            flush();
        }
    }

    void write(Runnable event) {
        batch.events.add(event);
        write(null, null);
    }

    /** Hands over a batch. It throws {@link CancellationException} once nobody reads. */
    void flush() {
        synchronized (written) {
            written.add(batch);
        }
        batch = new Batch();
        count = 0;
        waiting.release();
        room.acquireUninterruptibly();
        if (abandoned) {
            throw new CancellationException();
        }
    }

    Batch read() {
        waiting.acquireUninterruptibly();
        room.release();
        synchronized (written) {
            return written.remove();
        }
    }

    void abandon() {
        abandoned = true;
        room.release(BATCHES_AHEAD);
    }
}
