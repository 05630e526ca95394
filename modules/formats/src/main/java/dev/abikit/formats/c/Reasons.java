package dev.abikit.formats.c;

import org.apache.commons.lang3.StringUtils;

/** The wording of why something is not known. */
final class Reasons {
    private static final String PREPROCESS = "preprocess the input with cc -E";
    private static final int LONGEST_QUOTE = 80;

    private Reasons() {}

    static String macro(String name) {
        return "the answer depends on the macro '" + name + "'; " + PREPROCESS;
    }

    static String packingHeader() {
        return "the answer depends on an #include that sets #pragma pack; " + PREPROCESS;
    }

    static String conditional(String directive) {
        return "the answer depends on the conditional '" + directive + "'; " + PREPROCESS;
    }

    static String include(String followingLine) {
        return "the answer depends on the #include before " + followingLine + "; " + PREPROCESS;
    }

    static String unknownType(String name) {
        return "unknown type '" + name + "'; declare it, or " + PREPROCESS;
    }

    /** For a word that is not declared, in a place where a macro would make sense. */
    static String unknownName(Token word) {
        return word.isMacro()
                ? macro(word.text())
                : "unknown name '" + word.text() + "'; if it is a macro, " + PREPROCESS;
    }

    static String incomplete(String type) {
        return "'" + type + "' is incomplete; define it, or " + PREPROCESS;
    }

    static String unmodelled(String what) {
        return what + " is not modelled";
    }

    static String packingName(Token name) {
        return "#pragma pack names '" + name.text() + "' where it needs a number";
    }

    static String unknownAttribute(String name) {
        return "the attribute '" + shortened(name) + "' could change the answer, and is not modelled";
    }

    static String repeatedAttribute(String name) {
        return "the attribute '" + name + "' is given with different arguments";
    }

    static String optimisation(String options) {
        return unmodelled("a change of the ABI by optimize(" + shortened(options) + ")");
    }

    static String describe(Token token) {
        return switch (token.kind()) {
            case END -> "the end of the input";
            case STRAY -> token.text();
            default -> "'" + shortened(token.text()) + "'";
        };
    }

    /** Text of the source as a message quotes it: short, and with no control character. */
    static String shortened(String text) {
        StringBuilder quote = new StringBuilder();
        for (char c : StringUtils.abbreviate(text, LONGEST_QUOTE).toCharArray()) {
            quote.append(Character.isISOControl(c) ? '?' : c);
        }
        return quote.toString();
    }
}
