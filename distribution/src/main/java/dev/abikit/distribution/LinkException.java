package dev.abikit.distribution;

/** A reason why no image can be linked, worded for the user. */
final class LinkException extends Exception {
    private static final long serialVersionUID = 1;

    LinkException(String message) {
        super(message);
    }
}
