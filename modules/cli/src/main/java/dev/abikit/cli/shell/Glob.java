package dev.abikit.cli.shell;

/** Patterns as a shell has them: {@code *} for any text, {@code ?} for one character, and {@code [a-z]} for one of some. */
public final class Glob {
    private Glob() {}

    /** Whether a text has any of the special characters. */
    public static boolean isPattern(String text) {
        return text.indexOf('*') >= 0 || text.indexOf('?') >= 0 || text.indexOf('[') >= 0;
    }

    /** Whether a name is the pattern itself, or matches it. */
    public static boolean matches(String pattern, String name) {
        int at = 0;
        int star = -1;
        int retry = 0;
        for (int i = 0; i < name.length(); ) {
            int after = at < pattern.length() ? pastMatch(pattern, at, name.charAt(i)) : -1;
            if (at < pattern.length() && pattern.charAt(at) == '*') {
                star = ++at;
                retry = i;
            } else if (after >= 0) {
                at = after;
                i++;
            } else if (star >= 0) {
                at = star;
                i = ++retry;
            } else {
                return pattern.equals(name);
            }
        }
        while (at < pattern.length() && pattern.charAt(at) == '*') {
            at++;
        }
        return at == pattern.length() || pattern.equals(name);
    }

    /** The end of the pattern's element at an index if it matches a character, and otherwise -1. */
    private static int pastMatch(String pattern, int at, char c) {
        int close = pattern.charAt(at) == '[' ? pattern.indexOf(']', at + 2) : -1;
        if (close < 0) {
            return pattern.charAt(at) == '?' || pattern.charAt(at) == c ? at + 1 : -1;
        }
        boolean negated = pattern.charAt(at + 1) == '!' || pattern.charAt(at + 1) == '^';
        boolean listed = false;
        for (int i = at + (negated ? 2 : 1); i < close; i++) {
            char first = pattern.charAt(i);
            i += i + 2 < close && pattern.charAt(i + 1) == '-' ? 2 : 0;
            listed |= c >= first && c <= pattern.charAt(i);
        }
        return listed != negated ? close + 1 : -1;
    }
}
