package dev.abikit.formats.c.parse;

import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.VectorType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.Limit;
import dev.abikit.formats.cpp.PpToken.Kind;
import java.util.OptionalLong;
import org.apache.commons.lang3.mutable.MutableLong;

/** Reads of an initialiser only what a later declaration can depend on: an array's length, or the value of a {@code constexpr}. */
final class Initialisers {
    /** The size of the largest element whose scalars are counted, which bounds that work. */
    private static final int LARGEST_UNBRACED = 4096;

    private final Parsers parsers;
    private final Tokens tokens;

    Initialisers(Parsers parsers) {
        this.parsers = parsers;
        this.tokens = parsers.tokens;
    }

    /** Skips to the end of the initialiser or of the element that stands within the same brackets as a token. */
    void skip(Token beside) {
        Brackets level = beside.brackets;
        while (!tokens.at(';') && !tokens.atEnd()) {
            Brackets here = tokens.peek().brackets;
            if (here.curly() < level.curly() || (tokens.at(',') && here.equals(level))) {
                return;
            }
            if (Brackets.isOpener(tokens.peek())) {
                tokens.skipBracketed();
            } else {
                tokens.nextWithoutDoubt();
            }
        }
    }

    /** The value of a scalar's initialiser. It is no constant if it is not known. */
    Operand value(CType type) {
        try {
            tokens.accept('{');
            Operand value = tokens.at('}') ? parsers.expressions.zero(type) : parsers.expressions.convertedTo(type);
            return tokens.doubt() == null ? value : Operand.of(type);
        } catch (UnsupportedException unknown) {
            return Operand.of(type);
        }
    }

    /** An array with the length that its initialiser gives it, or as it was if that is not known. */
    CType completed(ArrayType array) {
        MutableLong length = new MutableLong(-1);
        if (tokens.at('{')) {
            if (tokens.enclosed(() -> length.setValue(elements(array.element()))) != null) {
                return array;
            }
        } else if (tokens.peek().kind() == Kind.STRING) {
            length.setValue(tokens.peek().context().doubt() == null ? stringLength() : -1);
        }
        return length.longValue() < 0
                ? array
                : parsers.types.array(array.element(), OptionalLong.of(length.longValue()), null);
    }

    /** The length of the string literals at the cursor, or -1 if it is not known or something else is joined to them. */
    private long stringLength() {
        try {
            ArrayType string = parsers.expressions.string();
            boolean ends = tokens.at(',') || tokens.at(';') || tokens.at('}') || tokens.atEnd();
            return ends && tokens.doubt() == null ? string.length().orElseThrow() : -1;
        } catch (UnsupportedException unknown) {
            return -1;
        }
    }

    private long elements(CType element) {
        if (tokens.peek().kind() == Kind.STRING && Types.integerOf(element) != null) {
            long length = stringLength();
            tokens.accept(',');
            requireThat(tokens.at('}'));
            return length;
        }
        long length = 0;
        for (long next = 0; !tokens.at('}'); next++) {
            Token start = tokens.peek();
            next = tokens.at('[') ? designated() : next;
            boolean whole = isWhole(element);
            long values = whole ? 1 : scalarsIn(element, 0);
            for (long value = 0; value < values && !tokens.at('}'); value++) {
                requireThat(startsValue(whole));
                skip(start);
                requireThat(tokens.accept(',') || tokens.at('}'));
            }
            length = Math.max(length, next + 1);
        }
        return length;
    }

    /** The last index of {@code [3] =} or of GNU C's {@code [1 ... 3] =}. */
    private long designated() {
        tokens.next();
        long index = parsers.expressions.size();
        index = tokens.accept("...") ? parsers.expressions.size() : index;
        requireThat(tokens.accept(']') && tokens.accept('=') && index < Long.MAX_VALUE);
        return index;
    }

    /** Whether the value at the cursor initialises a whole element. Where braces are left out, several values do. */
    private boolean isWhole(CType element) {
        CType plain = element.canonical();
        if (plain instanceof ArrayType row && tokens.peek().kind() == Kind.STRING) {
            return Types.integerOf(row.element()) != null;
        }
        return tokens.at('{')
                || !(plain instanceof ArrayType || plain instanceof RecordType || plain instanceof VectorType);
    }

    /** An unknown name may be a macro for several values. Within an element, only a plain value is sure to be one scalar. */
    private boolean startsValue(boolean whole) {
        Token first = tokens.peek();
        if (first.looksLikeMacro() && parsers.scope.lookUp(first) == null) {
            return false;
        }
        return whole
                || first.kind() == Kind.NUMBER
                || first.kind() == Kind.CHARACTER
                || first.is('-')
                || (parsers.scope.lookUp(first) instanceof Operand known && known.value() != null);
    }

    /** How many values a type takes when it has no braces at all. */
    private static long scalarsIn(CType type, int depth) {
        CType plain = type.canonical();
        requireThat(depth < Limit.NESTING.maximum()
                && type.size() > 0
                && type.size() <= LARGEST_UNBRACED
                && !(plain instanceof VectorType));
        if (plain instanceof ArrayType array) {
            return array.length().orElseThrow() * scalarsIn(array.element(), depth + 1);
        }
        if (!(plain instanceof RecordType record)) {
            return 1;
        }
        long count = 0;
        for (Field field : record.fields()) {
            if (!(field.isBitField() && field.name().isEmpty()) && (count == 0 || !record.isUnion())) {
                count += scalarsIn(field.type(), depth + 1);
            }
        }
        requireThat(count > 0);
        return count;
    }

    private static void requireThat(boolean understood) {
        if (!understood) {
            throw new UnsupportedException(Reasons.unmodelled("this initialiser"));
        }
    }
}
