package dev.abikit.formats.golden;

import org.apache.commons.lang3.StringUtils;

/** The line that stands for a function which cannot be placed. */
final class Refusals {
    private Refusals() {}

    /** A reason may quote the input, so it is kept to one line with nothing in it that acts on a terminal. */
    static void append(String reason, StringBuilder out) {
        out.append("  unsupported ");
        for (char c : StringUtils.normalizeSpace(reason).toCharArray()) {
            out.append(Character.isISOControl(c) || Character.getType(c) == Character.FORMAT ? '\uFFFD' : c);
        }
        out.append('\n');
    }
}
