package dev.abikit.formats.cpp;

import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What is known of any C library without having it: its headers, and the names that they may define as macros. */
final class CLibrary {
    private static final Map<String, Set<String>> LISTS = Resources.lists("c-library.txt");

    private CLibrary() {}

    /** Whether a header is the system's, so that what it declares is not listed with what includes it. */
    static boolean owns(String header) {
        return hasKnownMacros(header) || listed("other headers", header, header.indexOf('/'));
    }

    /** Whether {@link #mayDefine} covers all that a header defines. */
    static boolean hasKnownMacros(String header) {
        return list("headers").contains(header);
    }

    static boolean mayDefine(String name) {
        if (name.startsWith("_")) {
            return !list("macros that programs define").contains(name);
        }
        if (listed("macros", name, name.indexOf('_'))) {
            return true;
        }
        for (String start : list("starts of macros")) {
            if (name.startsWith(start)) {
                return true;
            }
        }
        // Any function may be a macro too.
        return name.indexOf('_') < 0 && name.equals(name.toLowerCase(Locale.ROOT)) && !isCompilers(name);
    }

    /** Whether a name is of the kind that compilers predefine, and that no header does. */
    static boolean isCompilers(String name) {
        if (name.length() > 4 && name.startsWith("__") && name.endsWith("__")) {
            for (String part : list("parts of wrapped macros")) {
                if (name.contains(part)) {
                    return false;
                }
            }
            return true;
        }
        return listed("macros of compilers", name, name.indexOf('_', 2));
    }

    /** An entry that ends in a star stands for all names that agree with it up to a separator. */
    private static boolean listed(String heading, String name, int separator) {
        Set<String> list = list(heading);
        return list.contains(name) || (separator > 0 && list.contains(name.substring(0, separator + 1) + "*"));
    }

    private static Set<String> list(String heading) {
        return LISTS.getOrDefault(heading, Set.of());
    }
}
