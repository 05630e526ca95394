package dev.abikit.formats.cpp;

import java.io.File;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Which names the headers that are missing at some point could have defined: a header of C or POSIX only those that C libraries
 * use, and any other header every name but the compiler's.
 */
public final class MissingNames {
    static final MissingNames NONE = new MissingNames(null, null, null, Set.of());

    /** A header that was not found, and what would find it. */
    record Header(HeaderName name, String remedy) {}

    private final @Nullable Header ofLibrary;
    private final @Nullable Header other;
    /** Why a header is missing whose name is not known either. */
    private final @Nullable String unnamed;
    /** How the target's own macros start, as {@code __VENDOR_}. */
    private final Set<String> targetPrefixes;

    MissingNames(
            @Nullable Header ofLibrary, @Nullable Header other, @Nullable String unnamed, Set<String> targetPrefixes) {
        this.ofLibrary = ofLibrary;
        this.other = other;
        this.unnamed = unnamed;
        this.targetPrefixes = Set.copyOf(targetPrefixes);
    }

    /** Whether any include has failed. */
    public boolean lacksHeaders() {
        return this != NONE;
    }

    /** Why a name that has not been defined where a token stands may be a macro. */
    public @Nullable String doubtAbout(String name, PpToken place) {
        return doubtAbout(name, place.file);
    }

    @Nullable
    String doubtAbout(String name, Inclusion testedIn) {
        Header header = other != null ? other : ofLibrary != null && CLibrary.mayDefine(name) ? ofLibrary : null;
        if ((header == null && unnamed == null)
                || testedIn.builtIn
                || isCompilers(name)
                || (looksLikeGuard(name) && spellsFile(name, testedIn))) {
            return null;
        }
        return header == null ? unnamed : dependsOn("the macro '" + Places.quote(name) + "'", header);
    }

    /** Why a name that has not been declared may be a type. A C library's {@code bool} is the standard one. */
    public @Nullable String doubtAboutType(String name) {
        Header header = other != null || name.equals("bool") ? other : ofLibrary;
        return header == null ? unnamed : dependsOn("'" + Places.quote(name) + "'", header);
    }

    /** Whether the macro that a file's first line tests is its own guard, and not one that a missing header would set. */
    boolean isGuard(String name, Inclusion file) {
        return lacksHeaders() && !CLibrary.mayDefine(name) && (looksLikeGuard(name) || spellsFile(name, file));
    }

    private boolean isCompilers(String name) {
        return CLibrary.isCompilers(name) || targetPrefixes.contains(name.substring(0, name.indexOf('_', 3) + 1));
    }

    private static boolean looksLikeGuard(String name) {
        String words = "_" + name.toUpperCase(Locale.ROOT) + "_";
        return words.contains("_H_") || words.contains("_INCLUDED_") || words.contains("_INC_");
    }

    /** A file with the name of a header of the C library may well stand in for that one, under the same guard. */
    private static boolean spellsFile(String name, Inclusion file) {
        String fileName = new File(file.path()).getName();
        String stem = letters(StringUtils.substringBefore(fileName, '.'));
        String before = StringUtils.substringBefore(letters(name), stem);
        boolean standsIn = CLibrary.owns(fileName) && (before.isEmpty() || before.equals("SYS"));
        return !stem.isEmpty() && letters(name).contains(stem) && !standsIn;
    }

    private static String letters(String text) {
        return StringUtils.replaceChars(text.toUpperCase(Locale.ROOT), "_-", "");
    }

    private static String dependsOn(String what, Header header) {
        return "the answer depends on " + what + ", which the missing " + header.name + " could define; "
                + header.remedy;
    }
}
