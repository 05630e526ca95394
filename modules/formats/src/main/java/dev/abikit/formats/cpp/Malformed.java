package dev.abikit.formats.cpp;

/** A directive or the use of a macro breaks a rule. Reading goes on after it, and what came of it is doubted. */
final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final transient PpToken token;
    final String message;

    Malformed(PpToken token, String message) {
        super(message, null, false, false);
        this.token = token;
        this.message = message;
    }

    static Malformed expected(String what, PpToken found) {
        String description =
                found.kind == PpToken.Kind.END ? "the end of the line" : "'" + Places.quote(found.text()) + "'";
        return new Malformed(found, "expected " + what + ", found " + description);
    }
}
