package dev.abikit.formats.c.parse;

import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.diag.UnsupportedException;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** The types and values of numbers, character constants and strings. */
final class Literals {
    /** No integer type needs more digits, even in binary. It keeps a huge token from costing quadratic time. */
    private static final int MOST_DIGITS = 128;

    /** A long holds this many, even in hexadecimal. */
    private static final int DIGITS_IN_LONG = 15;

    private static final List<ScalarKind> RANKS = List.of(ScalarKind.INT, ScalarKind.LONG, ScalarKind.LONG_LONG);

    private final DataModel model;

    Literals(DataModel model) {
        this.model = model;
    }

    Operand number(Token token) {
        String text = token.text().toLowerCase(Locale.ROOT).replace("'", "");
        if (text.indexOf('.') >= 0 || text.indexOf(text.startsWith("0x") ? 'p' : 'e') >= 0) {
            return floating(token, text);
        }
        int suffix = text.indexOf('i');
        return suffix < 0 ? integer(token, text) : sized(token, text.substring(0, suffix), text.substring(suffix + 1));
    }

    /** Microsoft's suffixes {@code i8} to {@code ui64} name a type by its width, to which the value is cut. */
    private Operand sized(Token token, String number, String width) {
        ScalarKind kind = switch (width) {
            case "8" -> ScalarKind.CHAR;
            case "16" -> ScalarKind.SHORT;
            case "32" -> ScalarKind.INT;
            case "64" -> ScalarKind.LONG_LONG;
            default -> throw notANumber(token);
        };
        boolean unsigned = number.endsWith("u");
        BigInteger value = integer(token, number + (unsigned ? "ll" : "ull")).value();
        return Operand.constant(model.scalar(unsigned ? kind.unsigned() : kind), value);
    }

    private Operand floating(Token token, String text) {
        ScalarType type = floatingType(token, text);
        return Reals.constant(
                type,
                type.kind() == ScalarKind.FLOAT
                        ? Float.parseFloat(text)
                        : Double.parseDouble(StringUtils.stripEnd(text, "l")));
    }

    private ScalarType floatingType(Token token, String text) {
        boolean suffixed = text.endsWith("f") || text.endsWith("l");
        String digits = suffixed ? StringUtils.chop(text) : text;
        if (StringUtils.containsAny(digits.substring(Math.max(0, digits.indexOf('p'))), "dfijlq")) {
            throw new UnsupportedException(Reasons.unmodelled("the suffix of " + Reasons.describe(token)));
        }
        if (Double.isNaN(NumberUtils.toDouble(digits, Double.NaN))) {
            throw notANumber(token);
        }
        return model.scalar(
                !suffixed ? ScalarKind.DOUBLE : text.endsWith("f") ? ScalarKind.FLOAT : ScalarKind.LONG_DOUBLE);
    }

    /** The type is the first that holds the value. A decimal number is unsigned only by its suffix. */
    private Operand integer(Token token, String text) {
        int radix = text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : text.startsWith("0") ? 8 : 10;
        int start = radix == 16 || radix == 2 ? 2 : 0;
        int end = skipDigits(text, start, text.length(), radix);
        int longs = switch (text.substring(end)) {
            case "", "u" -> 0;
            case "l", "ul", "lu" -> 1;
            case "ll", "ull", "llu" -> 2;
            default ->
                throw text.endsWith("wb") || text.endsWith("wbu")
                        ? new UnsupportedException(Reasons.unmodelled("the suffix of " + Reasons.describe(token)))
                        : notANumber(token);
        };
        if (end == start) {
            throw notANumber(token);
        }
        boolean unsigned = text.indexOf('u', end) >= 0;
        BigInteger value = valueOf(text, start, end, radix);
        for (int rank = longs; value != null && rank < RANKS.size(); rank++) {
            ScalarKind kind = RANKS.get(rank);
            if (!unsigned && Operand.fits(value, model.scalar(kind))) {
                return Operand.constant(model.scalar(kind), value);
            }
            if ((unsigned || radix != 10) && Operand.fits(value, model.scalar(kind.unsigned()))) {
                return Operand.constant(model.scalar(kind.unsigned()), value);
            }
        }
        throw new UnsupportedException("the number " + Reasons.describe(token) + " is too large for its type");
    }

    /** The value of some digits, or null if there are too many for any type. */
    private static @Nullable BigInteger valueOf(String text, int start, int end, int radix) {
        if (end - start <= DIGITS_IN_LONG) {
            return BigInteger.valueOf(Long.parseLong(text, start, end, radix));
        }
        String significant = "0" + StringUtils.stripStart(text.substring(start, end), "0");
        return significant.length() <= MOST_DIGITS ? new BigInteger(significant, radix) : null;
    }

    private static SyntaxError notANumber(Token token) {
        return new SyntaxError(token, Reasons.describe(token) + " is not a number");
    }

    /** A plain constant is an int: one char converted, or several joined with the first at the top. */
    Operand character(Token token) {
        ScalarType unit = unitType(token);
        List<Long> units = units(token, unit);
        if (units.isEmpty()) {
            throw new SyntaxError(token, "the character constant is empty");
        }
        boolean plain = token.text().startsWith("'");
        if (units.size() == 1) {
            Operand value = Operand.constant(unit, BigInteger.valueOf(units.get(0)));
            return plain ? Operand.constant(model.scalar(ScalarKind.INT), value.value()) : value;
        }
        if (!plain || !StringUtils.isAsciiPrintable(token.text())) {
            throw new UnsupportedException(Reasons.unmodelled("the constant " + Reasons.describe(token)));
        }
        long joined = 0;
        for (long each : units) {
            joined = joined << Byte.SIZE | (each & 0xFF);
        }
        return Operand.constant(model.scalar(ScalarKind.INT), BigInteger.valueOf(joined));
    }

    /** Adjacent string literals, which make one array. */
    Operand string(List<Token> parts) {
        ScalarType unit = model.scalar(ScalarKind.CHAR);
        for (Token part : parts) {
            unit = part.text().startsWith("\"") ? unit : unitType(part);
        }
        long length = 1;
        for (Token part : parts) {
            length += units(part, unit).size();
        }
        return Operand.variable(new ArrayType(unit, length));
    }

    /** The text of adjacent string literals, with its escape sequences decoded. */
    String decoded(List<Token> parts) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (Token part : parts) {
            for (long unit : units(part, model.scalar(ScalarKind.CHAR))) {
                bytes.write((int) unit);
            }
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private ScalarType unitType(Token token) {
        String name = switch (token.text().charAt(0)) {
            case 'L' -> "wchar_t";
            case 'U' -> "char32_t";
            case 'u' -> token.text().startsWith("u8") ? "char8_t" : "char16_t";
            default -> "";
        };
        return model.standardTypedef(name).map(Types::integerOf).orElse(model.scalar(ScalarKind.CHAR));
    }

    /** The code units between the quotes, in UTF-8, UTF-16 or UTF-32 as the size of a unit decides. */
    private static List<Long> units(Token token, ScalarType unit) {
        String text = token.text();
        int end = text.length() - 1;
        List<Long> units = new ArrayList<>();
        int at = text.indexOf(text.charAt(end)) + 1;
        while (at < end) {
            int c = text.codePointAt(at);
            at += Character.charCount(c);
            if (c == '\\') {
                at = escape(token, at, unit, units);
            } else {
                encode(c, unit, units);
            }
        }
        return units;
    }

    /** Adds the units of the escape sequence whose backslash is just before {@code at}, and returns where it ends. */
    private static int escape(Token token, int at, ScalarType unit, List<Long> units) {
        String text = token.text();
        char kind = text.charAt(at);
        int simple = "abefnrtv\\'\"?".indexOf(kind);
        if (simple >= 0) {
            units.add((long) "\007\b\033\f\n\r\t\013\\'\"?".charAt(simple));
            return at + 1;
        }
        boolean octal = Character.digit(kind, 8) >= 0;
        int start = octal ? at : at + 1;
        int most = octal ? 3 : kind == 'u' ? 4 : kind == 'U' ? 8 : kind == 'x' ? text.length() : 0;
        int end = skipDigits(text, start, Math.min(start + most, text.length()), octal ? 8 : 16);
        if (end == start || end - start > 8) {
            throw new UnsupportedException(Reasons.unmodelled("an escape sequence in " + Reasons.describe(token)));
        }
        long value = Long.parseLong(text, start, end, octal ? 8 : 16);
        if (kind == 'u' || kind == 'U') {
            encode((int) value, unit, units);
        } else {
            units.add(value);
        }
        return end;
    }

    private static void encode(int codePoint, ScalarType unit, List<Long> units) {
        if (codePoint == 0xFFFD || !Character.isValidCodePoint(codePoint)) {
            throw new UnsupportedException("a literal is not in UTF-8");
        }
        if (unit.size() == 1) {
            for (byte each : Character.toString(codePoint).getBytes(StandardCharsets.UTF_8)) {
                units.add((long) Byte.toUnsignedInt(each));
            }
        } else if (unit.size() == Character.BYTES) {
            for (char each : Character.toChars(codePoint)) {
                units.add((long) each);
            }
        } else {
            units.add((long) codePoint);
        }
    }

    private static int skipDigits(String text, int start, int limit, int radix) {
        int end = start;
        while (end < limit && Character.digit(text.charAt(end), radix) >= 0) {
            end++;
        }
        return end;
    }
}
