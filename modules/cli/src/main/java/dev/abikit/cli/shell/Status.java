package dev.abikit.cli.shell;

/** Exit statuses. */
public final class Status {
    public static final int SUCCESS = 0;
    /** An input could not be read, or some function is unsupported. */
    public static final int BAD_INPUT = 1;

    public static final int WRONG_USAGE = 2;

    /** Everything was answered, and the two configurations of {@code compare} disagree. */
    public static final int DIFFERENT = 3;

    private Status() {}
}
