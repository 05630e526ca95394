package dev.abikit.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.abikit.core.diag.Diagnostic;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** The three standard streams. Text is UTF-8 and lines end in a line feed, whatever the platform and locale. */
public final class Console {
    /** The message for a heap that has run out. */
    public static final String OUT_OF_MEMORY = "out of memory; give Java a larger heap, as with ABIKIT_OPTS=-Xmx8g";

    private static final int BUFFER_BYTES = 1 << 16;
    private static final long QUIET_NANOS = 1_000_000_000L;
    private static final long REDRAW_NANOS = 100_000_000L;
    private static final String ERASE_LINE = "\r\u001b[K";
    private static final byte[] LINE_END = {'\n'};

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean terminal;
    private long nextProgress = System.nanoTime() + QUIET_NANOS;
    private boolean showsProgress;
    private @Nullable Runnable closeInput;

    /** A console on these streams. Only a terminal gets colour and progress. */
    public Console(InputStream in, OutputStream out, OutputStream err, boolean terminal) {
        this.in = in;
        this.out = new BufferedOutputStream(out, BUFFER_BYTES);
        this.err = new PrintStream(err, true, UTF_8);
        this.terminal = terminal;
    }

    /** The process's own streams. Java cannot tell whether they are terminals, so the launcher does. */
    public static Console ofProcess() {
        return new Console(
                System.in, new FileOutputStream(FileDescriptor.out), System.err, Boolean.getBoolean("abikit.terminal"));
    }

    /** Standard input. */
    public InputStream in() {
        return in;
    }

    /** Whether output may be coloured. */
    public boolean hasColour() {
        return terminal && StringUtils.isEmpty(System.getenv("NO_COLOR"));
    }

    /** Says how to close the output for an input that fails half way. */
    void onAbandonedInput(Runnable close) {
        closeInput = close;
    }

    /** Closes whatever the output has open for the current input. */
    void abandonInput() {
        if (closeInput != null) {
            closeInput.run();
        }
    }

    /** Writes a buffer to standard output with no copy, for which there may be no memory. */
    void write(ByteArrayOutputStream buffer) {
        eraseProgress();
        try {
            buffer.writeTo(out);
        } catch (IOException failure) {
            throw new OutputFailure(failure);
        }
    }

    /** Writes bytes to standard output. */
    public void write(byte[] bytes) {
        eraseProgress();
        try {
            out.write(bytes);
        } catch (IOException failure) {
            throw new OutputFailure(failure);
        }
    }

    /** Writes text as it is. What users wrote must have been through {@link Text#visible}. */
    public void print(CharSequence text) {
        write(text.toString().getBytes(UTF_8));
    }

    /** Prints text, and ends the line. */
    public void line(CharSequence text) {
        print(text);
        write(LINE_END);
    }

    /** Sends out what has been written. */
    public void flush() {
        eraseProgress();
        try {
            out.flush();
        } catch (IOException failure) {
            throw new OutputFailure(failure);
        }
    }

    /** Reports a fault of an input on standard error. */
    public void report(Diagnostic diagnostic) {
        flush();
        for (String line : diagnostic.lines()) {
            err.print(Text.visible(line) + "\n");
        }
    }

    /** Reports a doubt about an input, which does not change the exit status. */
    public void warn(String input, String message) {
        report(Diagnostic.inFile(input, "warning: " + message));
    }

    /** Reports, on standard error, a fault that belongs to no input. */
    public void error(String message) {
        eraseProgress();
        err.print("abikit: " + Text.visible(message) + "\n");
    }

    /** Reports a defect of abikit or a plugin, with the advice if there is any and else with the stack trace. */
    public void fault(Throwable fault, String advice) {
        error("internal error" + culprit(fault) + ": " + fault + (advice.isEmpty() ? "" : " (" + advice + ")"));
        if (advice.isEmpty()) {
            err.print(ExceptionUtils.getStackTrace(fault));
        }
    }

    /** A drop-in plugin is the only code that runs in a module outside the boot layer. */
    private static String culprit(Throwable fault) {
        for (StackTraceElement frame : fault.getStackTrace()) {
            String module = frame.getModuleName();
            if (module != null && ModuleLayer.boot().findModule(module).isEmpty()) {
                return " in the plugin " + module;
            }
        }
        return "";
    }

    /** Shows how far a job has come, on a terminal only, once the command has run for a second. */
    public void progress(String job, int done, int total) {
        if (terminal && System.nanoTime() - nextProgress >= 0) {
            flush();
            err.print(Text.visible(job) + ": " + done + " of " + total);
            err.flush();
            showsProgress = true;
            nextProgress = System.nanoTime() + REDRAW_NANOS;
        }
    }

    private void eraseProgress() {
        if (showsProgress) {
            err.print(ERASE_LINE);
            err.flush();
            showsProgress = false;
        }
    }

    /** Standard output takes no more. */
    public static final class OutputFailure extends UncheckedIOException {
        private static final long serialVersionUID = 1L;

        OutputFailure(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** Whether the reader has gone away, as {@code head} does, which is no fault. Java tells only by the message. */
        public boolean isClosedPipe() {
            return String.valueOf(getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
        }
    }
}
