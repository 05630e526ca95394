package dev.abikit.core.target;

import org.apache.commons.lang3.StringUtils;

/** A target triple, or just its first part, as in {@code mips64el}. */
public record Triple(String text) {
    /** The part before the first hyphen. */
    public String architecture() {
        return StringUtils.substringBefore(text, '-');
    }

    /** The vendor, such as {@code apple}, or the empty string. */
    public String vendor() {
        return new TripleParts(text).vendor;
    }

    /**
     * The operating system. It is empty if the triple names none, and {@code none} on bare metal, which {@code elf} and
     * {@code eabi} alone mean too. A common system has one name and no version: {@code linux}, {@code macos} (for
     * {@code darwin} too), {@code ios}, {@code windows} (for MinGW and Cygwin too), {@code freebsd} and so on. Any other
     * is given as it was written, so a target should list those that it has checked and refuse the rest.
     */
    public String system() {
        return new TripleParts(text).system;
    }

    /**
     * The environment, such as {@code gnu}, {@code musleabihf} or {@code android}, or the empty string. On Windows it is
     * {@code msvc} unless the triple says otherwise; MinGW is {@code gnu} and Cygwin {@code cygnus}.
     */
    public String environment() {
        return new TripleParts(text).environment;
    }

    /** The object format if the triple names one, such as {@code elf} or {@code macho}, or else the empty string. */
    public String objectFormat() {
        return new TripleParts(text).objectFormat;
    }

    /** Whether the system is one of Apple's. */
    public boolean isDarwin() {
        return switch (system()) {
            case "macos", "ios", "tvos", "watchos", "visionos", "driverkit", "bridgeos" -> true;
            default -> false;
        };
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
