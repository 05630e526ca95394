package dev.abikit.formats.cpp;

/** The punctuators of more than one character. */
final class Punctuators {
    private Punctuators() {}

    /** The length of the longest punctuator that starts at an offset. */
    static int lengthAt(byte[] bytes, int at) {
        int first = bytes[at];
        int second = bytes[at + 1];
        int third = bytes[at + 2];
        return switch (first) {
            case '.' -> second == '.' && third == '.' ? 3 : 1;
            case '#' -> second == '#' ? 2 : 1;
            case ':' -> second == ':' || second == '>' ? 2 : 1;
            case '=', '!', '*', '/', '^' -> second == '=' ? 2 : 1;
            case '+', '&', '|' -> second == '=' || second == first ? 2 : 1;
            case '-' -> second == '=' || second == '-' || second == '>' ? 2 : 1;
            case '<', '>' -> {
                boolean digraph = first == '<' && (second == ':' || second == '%');
                yield second == first && third == '=' ? 3 : second == first || second == '=' || digraph ? 2 : 1;
            }
            case '%' -> {
                boolean paste = second == ':' && third == '%' && bytes[at + 3] == ':';
                yield paste ? 4 : second == ':' || second == '=' || second == '>' ? 2 : 1;
            }
            default -> 1;
        };
    }

    /** See {@link PpToken#symbol}. */
    static char symbolOf(String punctuator) {
        return switch (punctuator) {
            case "##", "%:%:" -> PpToken.PASTE;
            case "%:" -> '#';
            case "<:" -> '[';
            case ":>" -> ']';
            case "<%" -> '{';
            case "%>" -> '}';
            default -> 0;
        };
    }
}
