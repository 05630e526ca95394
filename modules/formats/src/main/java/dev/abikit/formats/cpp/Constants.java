package dev.abikit.formats.cpp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.formats.cpp.Condition.Value;
import java.util.Locale;

/** The values of integer and character constants in a condition, where every type has 64 bits. */
final class Constants {
    private static final String ESCAPES = "abefnrtv";
    private static final String ESCAPED = "\007\b\033\f\n\r\t\013";

    private Constants() {}

    static Value valueOf(PpToken token, DataModel model) {
        return switch (token.kind) {
            case NUMBER -> integer(token);
            case CHARACTER -> character(token, model);
            default -> throw Malformed.expected("a value", token);
        };
    }

    private static Value integer(PpToken token) {
        String text = token.text().toLowerCase(Locale.ROOT).replace("'", "");
        int radix = text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : text.startsWith("0") ? 8 : 10;
        int start = radix == 16 || radix == 2 ? 2 : 0;
        int end = start;
        while (end < text.length() && Character.digit(text.charAt(end), radix) >= 0) {
            end++;
        }
        try {
            long bits = Long.parseUnsignedLong(text, start, end, radix);
            return switch (text.substring(end)) {
                case "", "l", "ll", "wb", "i8", "i16", "i32", "i64" -> new Value(bits, bits < 0, null);
                case "u", "ul", "lu", "ull", "llu", "uwb", "wbu", "ui8", "ui16", "ui32", "ui64" ->
                    new Value(bits, true, null);
                default -> throw Malformed.expected("an integer", token);
            };
        } catch (NumberFormatException tooLarge) {
            throw Malformed.expected("an integer of at most 64 bits", token);
        }
    }

    private static Value character(PpToken token, DataModel model) {
        int quote = token.text().indexOf('\'');
        String prefix = token.text().substring(0, quote);
        ScalarType type = switch (prefix) {
            case "" -> model.scalar(ScalarKind.CHAR);
            case "u8" -> model.scalar(ScalarKind.UNSIGNED_CHAR);
            default ->
                Machine.typedef(model, prefix.equals("L") ? "wchar_t" : prefix.equals("u") ? "char16_t" : "char32_t");
        };
        String content = token.text().substring(quote + 1, token.text().length() - 1);
        content = prefix.isEmpty() ? new String(content.getBytes(UTF_8), ISO_8859_1) : content;
        long bits = 0;
        int count = 0;
        for (int i = 0; i < content.length(); count++) {
            int end = endOfCharacter(content, i);
            long unit = unit(content.substring(i, end));
            bits = prefix.isEmpty() ? bits << Byte.SIZE | (unit & 0xFF) : unit;
            i = end;
        }
        if (count == 0) {
            throw Malformed.expected("a character", token);
        }
        ScalarType whole = count > 1 && prefix.isEmpty() ? model.scalar(ScalarKind.INT) : type;
        long unused = Long.SIZE - whole.size() * Byte.SIZE;
        return new Value(whole.signed() ? bits << unused >> unused : bits << unused >>> unused, !whole.signed(), null);
    }

    private static int endOfCharacter(String content, int start) {
        if (content.charAt(start) != '\\') {
            return content.offsetByCodePoints(start, 1);
        }
        char letter = content.charAt(start + 1);
        boolean octal = Character.digit(letter, 8) >= 0;
        int most = octal ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : letter == 'x' ? 15 : 0;
        int end = start + 2;
        while (most-- > 0 && end < content.length() && Character.digit(content.charAt(end), octal ? 8 : 16) >= 0) {
            end++;
        }
        return end;
    }

    private static long unit(String character) {
        if (character.charAt(0) != '\\') {
            return character.codePointAt(0);
        }
        char letter = character.charAt(1);
        if (Character.digit(letter, 8) >= 0) {
            return Long.parseLong(character.substring(1), 8);
        }
        if (character.length() > 2) {
            return Long.parseLong(character.substring(2), 16);
        }
        return ESCAPES.indexOf(letter) < 0 ? letter : ESCAPED.charAt(ESCAPES.indexOf(letter));
    }
}
