package dev.abikit.cli.shell;

/** Exit statuses. */
public final class Status {
    public static final int SUCCESS = 0;
    /** An input could not be read, or some function is unsupported. */
    public static final int BAD_INPUT = 1;

    public static final int WRONG_USAGE = 2;

    private Status() {}
}
