package dev.abikit.formats.cpp;

import dev.abikit.core.ctype.CCompiler;

/**
 * A version of C.
 *
 * @param year when it was published
 * @param gnu whether GNU's extensions may take names and syntax that the standard leaves to programs
 */
public record Standard(int year, boolean gnu) {
    /** That of both compilers. */
    public static final Standard DEFAULT = new Standard(2017, true);

    /** The version that {@code -std=} names, or else {@link IllegalArgumentException}. */
    public static Standard named(String name) {
        boolean gnu = name.startsWith("gnu");
        String version = gnu ? name.substring(3) : name.startsWith("c") ? name.substring(1) : name;
        return new Standard(
                switch (gnu || name.startsWith("c") || name.startsWith("iso") ? version : "") {
                    case "89", "90", "iso9899:1990" -> 1989;
                    case "iso9899:199409" -> 1994;
                    case "99", "9x", "iso9899:1999" -> 1999;
                    case "11", "1x", "iso9899:2011" -> 2011;
                    case "17", "18", "iso9899:2017", "iso9899:2018" -> 2017;
                    case "23", "2x", "iso9899:2024" -> 2023;
                    default ->
                        throw new IllegalArgumentException(
                                "-std=" + name + " is no version of C; try c99, gnu17 or c23");
                },
                gnu);
    }

    boolean trigraphs() {
        return !gnu && year < 2023;
    }

    /** Whether {@code true} is 1 with no header. GCC 12 follows a draft of C23 in which it was not. */
    boolean hasBooleans(CCompiler compiler) {
        return year >= 2023 && compiler == CCompiler.CLANG;
    }

    /** The value of {@code __STDC_VERSION__}, from 1994 on. */
    String version(CCompiler compiler) {
        return switch (year) {
            case 1994 -> "199409L";
            case 1999 -> "199901L";
            case 2011 -> "201112L";
            case 2017 -> "201710L";
            default -> compiler == CCompiler.GCC ? "202000L" : "202311L";
        };
    }
}
