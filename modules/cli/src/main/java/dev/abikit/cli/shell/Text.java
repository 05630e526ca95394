package dev.abikit.cli.shell;

/** Keeps what users wrote from acting on a terminal. */
public final class Text {
    private static final char REPLACEMENT = '\uFFFD';

    private Text() {}

    /** The text with each control or direction character replaced, one for one, so that carets stay in place. */
    public static String visible(String text) {
        char[] characters = null;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || (c > '~' && (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT))) {
                characters = characters == null ? text.toCharArray() : characters;
                characters[i] = REPLACEMENT;
            }
        }
        return characters == null ? text : new String(characters);
    }
}
