package dev.abikit.core.target;

import org.apache.commons.lang3.StringUtils;

/** A target triple, or just its first part, as in {@code mips64el}. */
public record Triple(String text) {
    /** The part before the first hyphen. */
    public String architecture() {
        return StringUtils.substringBefore(text, '-');
    }

    /** Whether a later part begins with this. People leave parts out, so their position says nothing. */
    public boolean mentions(String prefix) {
        return text.contains("-" + prefix);
    }

    @Override
    public String toString() {
        return text;
    }
}
