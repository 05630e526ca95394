package dev.abikit.core.mismatch;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** What C's habits of naming say about a declaration, where its type and value cannot. */
final class Vocabulary {
    private static final Set<String> RESERVED = words("reserved rsvd rsv resv unused spare future placeholder mbz");
    /** These are also the names of real members, as in {@code padding_left}, so they count only alone. */
    private static final Set<String> PADDING = words("pad padding filler dummy");

    private static final Set<String> COUNTS =
            words("count cnt max maximum last num number nb nr n end total size limit top");
    private static final Set<String> SENTINELS = words("sentinel lastentry lastone");
    private static final Set<String> ENDS = words("count num max last next end");
    private static final Set<String> VERSIONS = words("version ver vers vernum");
    private static final Set<String> PARTS_OF_VERSIONS =
            words("major minor micro patch patchlevel revision subrevision release");
    private static final Set<String> AFTER_VERSION = words(
            "num number hex int code id build tweak sub dll so sonum dllnum nano extra pre date level serial point now current");
    /** Neither word alone says that a constant is a version: an API may be one of a list, and most levels are settings. */
    private static final Set<List<String>> VERSION_ENDINGS =
            Set.of(List.of("api", "level"), List.of("abi", "level"), List.of("configured", "api"));
    /** The prefixes of a struct's own size, as in Windows's {@code cbSize} and {@code dwSize}. */
    private static final Set<String> BEFORE_OWN_SIZE = words("cb dw struct");
    /** A name with one of these words is a code that happens to be about versions. */
    private static final Set<String> CODES =
            words("err error flag opt option info bad wrong invalid unsupported get set");

    private Vocabulary() {}

    private static Set<String> words(String text) {
        return Set.of(StringUtils.split(text));
    }

    /** Whether a member only keeps room for later versions. */
    static boolean isReserved(String member) {
        List<String> words = wordsOf(member);
        return words.stream().anyMatch(RESERVED::contains)
                || (!words.isEmpty()
                        && PADDING.contains(words.get(words.size() - 1))
                        && (words.size() == 1 || member.startsWith("_")));
    }

    /** Whether a first member is named as one in which the caller states the size of the whole struct. */
    static boolean isOwnSize(String member) {
        List<String> words = wordsOf(member);
        return words.equals(List.of("cb"))
                || words.equals(List.of("cb", "struct"))
                || (words.size() > 1
                        && BEFORE_OWN_SIZE.contains(words.get(0))
                        && words.get(words.size() - 1).equals("size"));
    }

    /** Whether a last enumerator is named as one that counts the others is. Most such names also need the next value. */
    static boolean isCount(String enumerator, boolean hasNextValue) {
        return wordsOf(enumerator).stream()
                .anyMatch(word -> SENTINELS.contains(word) || (hasNextValue && COUNTS.contains(word)));
    }

    /** Whether a macro is named as one that marks the end of a list of codes is. */
    static boolean isEndOfList(String macro) {
        List<String> words = wordsOf(macro);
        return !words.isEmpty() && ENDS.contains(words.get(words.size() - 1));
    }

    /** Whether a constant is named as a version number, or a part of one, is. */
    static boolean isVersion(String constant) {
        List<String> words = wordsOf(constant);
        if (words.stream().anyMatch(CODES::contains)) {
            return false;
        }
        if (words.size() > 2 && VERSION_ENDINGS.contains(words.subList(words.size() - 2, words.size()))) {
            return true;
        }
        for (int index = words.size() - 1; index >= 0; index--) {
            String word = words.get(index);
            if (VERSIONS.contains(word) || word.endsWith("version") || PARTS_OF_VERSIONS.contains(word)) {
                // A key's release is an event, so that word alone says nothing.
                return !word.equals("release") || words.stream().anyMatch(VERSIONS::contains);
            } else if (!AFTER_VERSION.contains(word)) {
                return false;
            }
        }
        return false;
    }

    /** The words of a name in lower case, whether underscores or capitals part them. Numbers are dropped. */
    private static List<String> wordsOf(String name) {
        List<String> words = new ArrayList<>();
        for (String word : StringUtils.splitByCharacterTypeCamelCase(name)) {
            if (Character.isLetter(word.charAt(0))) {
                words.add(word.toLowerCase(Locale.ROOT));
            }
        }
        return words;
    }
}
