package dev.abikit.formats.cpp;

import dev.abikit.formats.cpp.PpToken.Kind;
import dev.abikit.formats.source.Source;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Runs the preprocessor on another core while its tokens are parsed, once the source has turned out to be large. The reader cannot
 * tell: tokens, events, doubts and failures all reach it on its own thread, and in their order.
 */
public final class ReadAhead {
    /** For less text than this, a thread costs more than it saves. */
    private static final int FEWEST_BYTES = 1 << 15;

    private final Preprocessor preprocessor;
    private final Preprocessor.Listener listener;
    private long bytesBeforeThread = FEWEST_BYTES;

    /** Null while the preprocessor runs on the reader's thread. */
    private @Nullable Relay relay;

    private Relay.@Nullable Batch batch;
    private int next;

    private PpToken site;
    private @Nullable String doubt;
    private MissingNames missingNames = MissingNames.NONE;

    /** Starts at the beginning of a source. */
    public ReadAhead(Source source, Setup setup, Preprocessor.Listener listener) {
        this.listener = listener;
        this.preprocessor = new Preprocessor(source, setup, new Forwarder());
        this.site = preprocessor.site();
    }

    /** The preprocessor, which may be asked only once the source has ended. */
    public Preprocessor finished() {
        return preprocessor;
    }

    /** See {@link Preprocessor#next}. */
    public PpToken next() {
        while (relay != null && batch != null) {
            if (next == batch.tokens.length) {
                batch = relay.read();
                next = 0;
            }
            PpToken token = batch.tokens[next];
            PpToken from = batch.sites[next++];
            if (token != null && from != null) {
                site = from;
                // After the end, the preprocessor is this thread's again.
                relay = token.kind == Kind.END ? null : relay;
                return token;
            }
            batch.events.remove().run();
        }
        return nextOnThisThread();
    }

    /** See {@link Preprocessor#site}. */
    public PpToken site() {
        return site;
    }

    /** See {@link Preprocessor#doubt}. */
    public @Nullable String doubt() {
        return doubt;
    }

    /** What the headers that were missing before the last token could have defined. */
    public MissingNames missingNames() {
        return missingNames;
    }

    /** Stops the other thread, if the source was not read to its end. */
    public void stop() {
        if (relay != null) {
            relay.abandon();
        }
    }

    private PpToken nextOnThisThread() {
        PpToken token = preprocessor.next();
        site = preprocessor.site();
        doubt = preprocessor.doubt();
        missingNames = preprocessor.missingNames();
        if (preprocessor.bytesOpened() >= bytesBeforeThread) {
            bytesBeforeThread = Long.MAX_VALUE;
            if (token.kind != Kind.END && Runtime.getRuntime().availableProcessors() > 1) {
                startThread();
            }
        }
        return token;
    }

    private void startThread() {
        relay = new Relay();
        batch = new Relay.Batch();
        next = batch.tokens.length;
        Thread thread = new Thread(new Writer(relay), "abikit preprocessor");
        thread.setDaemon(true);
        thread.start();
    }

    private void tell(Runnable event) {
        if (relay == null) {
            event.run();
        } else {
            relay.write(event);
        }
    }

    private final class Writer implements Runnable {
        private final Preprocessor source = preprocessor;
        private final Relay out;
        private @Nullable String toldDoubt = doubt;
        private MissingNames toldNames = missingNames;

        Writer(Relay out) {
            this.out = out;
        }

        @Override
        public void run() {
            try {
                writeAll();
                out.flush();
            } catch (CancellationException abandoned) {
                // The reader has met an error of its own.
            }
        }

        /** Writes the tokens up to the end, or else the failure that stopped them. */
        private void writeAll() {
            try {
                while (writeToken()) {}
            } catch (RuntimeException | Error failure) {
                out.write(() -> {
                    relay = null;
                    throw failure;
                });
            }
        }

        @SuppressWarnings("ReferenceEquality") // Each is the same object for as long as it holds.
        private boolean writeToken() {
            PpToken token = source.next();
            String newDoubt = source.doubt();
            MissingNames newNames = source.missingNames();
            if (newDoubt != toldDoubt || newNames != toldNames) {
                toldDoubt = newDoubt;
                toldNames = newNames;
                out.write(() -> {
                    doubt = newDoubt;
                    missingNames = newNames;
                });
            }
            out.write(token, source.site());
            return token.kind != Kind.END;
        }
    }

    private final class Forwarder implements Preprocessor.Listener {
        @Override
        public void error(PpToken token, PpToken site, String message) {
            tell(() -> listener.error(token, site, message));
        }

        @Override
        public void pragma(List<PpToken> words, @Nullable String doubt) {
            MissingNames names = preprocessor.missingNames();
            PpToken last = preprocessor.site();
            tell(() -> {
                missingNames = names;
                site = last;
                listener.pragma(words, doubt);
            });
        }

        @Override
        public void gap(String reason) {
            tell(() -> listener.gap(reason));
        }

        @Override
        public void packingUnknown(String reason) {
            tell(() -> listener.packingUnknown(reason));
        }

        @Override
        public void lineMarker(PpToken marker, String systemHeader) {
            tell(() -> listener.lineMarker(marker, systemHeader));
        }

        @Override
        public void mark() {
            tell(listener::mark);
        }

        @Override
        public void resumeAt(int mark) {
            tell(() -> listener.resumeAt(mark));
        }
    }
}
