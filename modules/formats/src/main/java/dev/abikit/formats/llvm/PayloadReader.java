package dev.abikit.formats.llvm;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attribute;
import dev.abikit.core.attr.IntegerRange;
import dev.abikit.core.attr.MemoryEffects;
import dev.abikit.core.attr.MemoryEffects.Access;
import dev.abikit.core.attr.MemoryEffects.Location;
import dev.abikit.core.attr.NamedBits;
import dev.abikit.core.attr.Payload;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.Name;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads what follows the keyword of an attribute. */
final class PayloadReader {
    private static final long NO_SECOND_PARAMETER = 0xFFFF_FFFFL;
    private static final int CAPTURE_BITS = 4;
    private static final int DENORMAL_MODE_BITS = 4;
    private static final int SYNC_TABLES = 1;
    private static final int ASYNC_TABLES = 2;

    private final Cursor in;
    private final TypeReader types;

    PayloadReader(Cursor in, TypeReader types) {
        this.in = in;
        this.types = types;
    }

    /** Returns the attribute whose keyword has been read, or lets the model's refusal of it pass. */
    Attribute read(AttrKind kind) {
        if (kind.payload() == Payload.NONE) {
            if (kind == AttrKind.DEAD_ON_RETURN && in.peek() == '(') {
                throw new NewerSyntax(in.expected("no size"));
            }
            return Attribute.of(kind);
        }
        if (in.accept('(')) {
            Attribute attribute = inParentheses(kind);
            in.expect(')');
            return attribute;
        }
        if (hasGroupSpelling(kind) && (in.accept('=') || kind == AttrKind.ALIGNMENT)) {
            return Attribute.of(kind, in.unsigned(Long.SIZE));
        }
        return Attribute.of(kind);
    }

    private static boolean hasGroupSpelling(AttrKind kind) {
        return kind == AttrKind.ALIGNMENT || kind == AttrKind.STACK_ALIGNMENT || kind == AttrKind.HWREG;
    }

    private Attribute inParentheses(AttrKind kind) {
        if (kind.payload() == Payload.TYPE) {
            return Attribute.of(kind, types.read());
        }
        if (kind.payload() == Payload.RANGE) {
            return Attribute.of(kind, typedRange());
        }
        return kind.payload() == Payload.RANGE_LIST
                ? Attribute.of(kind, offsetRanges())
                : Attribute.of(kind, integer(kind));
    }

    private long integer(AttrKind kind) {
        return switch (kind) {
            case ALLOC_KIND -> allocKinds();
            case ALLOC_SIZE -> {
                long size = in.unsigned(Integer.SIZE);
                yield (size << Integer.SIZE) | (in.accept(',') ? in.unsigned(Integer.SIZE) : NO_SECOND_PARAMETER);
            }
            case VSCALE_RANGE -> {
                long minimum = in.unsigned(Integer.SIZE);
                yield (minimum << Integer.SIZE) | (in.accept(',') ? in.unsigned(Integer.SIZE) : minimum);
            }
            case CAPTURES -> captures();
            case DENORMAL_FP_ENV -> denormalModes();
            case MEMORY -> memoryEffects().bits();
            case NO_FP_CLASS -> in.isAtDigit() ? in.unsigned(Integer.SIZE) : floatClasses();
            case UW_TABLE -> unwindTables();
            default -> in.unsigned(Long.SIZE);
        };
    }

    private IntegerRange typedRange() {
        int start = in.tokenStart();
        if (!(types.read() instanceof IntegerType type)) {
            throw in.errorAt(start, "a range needs an integer type");
        }
        return range(type.bits());
    }

    private List<IntegerRange> offsetRanges() {
        List<IntegerRange> ranges = new ArrayList<>();
        do {
            in.expect('(');
            ranges.add(range(Long.SIZE));
            in.expect(')');
        } while (in.accept(','));
        return ranges;
    }

    private IntegerRange range(int bits) {
        BigInteger lower = in.integer();
        in.expect(',');
        return new IntegerRange(bits, lower, in.integer());
    }

    private long allocKinds() {
        int start = in.tokenStart();
        long bits = 0;
        for (String word : StringUtils.split(in.string().text(), ',')) {
            OptionalInt named = NamedBits.ALLOC_KINDS.bitsOf(word);
            if (named.isEmpty()) {
                throw in.errorAt(start, Name.of(word).quoted() + " is no kind of allocation");
            }
            bits |= named.getAsInt();
        }
        return bits;
    }

    private long floatClasses() {
        long bits = 0;
        do {
            bits |= namedBits(NamedBits.FLOAT_CLASSES, "a class of floats, such as 'nan'");
        } while (in.peek() != ')');
        return bits;
    }

    /** The components after {@code ret:} escape through the result. Without it, the result is like the rest. */
    private long captures() {
        long elsewhere = 0;
        do {
            if (in.accept("ret")) {
                in.expect(':');
                long byResult = 0;
                do {
                    byResult |= captureComponent();
                } while (in.accept(','));
                return (elsewhere << CAPTURE_BITS) | byResult;
            }
            elsewhere |= captureComponent();
        } while (in.accept(','));
        return (elsewhere << CAPTURE_BITS) | elsewhere;
    }

    private int captureComponent() {
        return in.accept("none") ? 0 : namedBits(NamedBits.CAPTURE_COMPONENTS, "what is captured, such as 'address'");
    }

    private int namedBits(NamedBits names, String description) {
        String word = in.peekWord();
        OptionalInt bits = names.bitsOf(word);
        if (bits.isEmpty()) {
            throw in.unknown(description);
        }
        in.skip(word);
        return bits.getAsInt();
    }

    /** An access with no location comes first, and holds wherever no other is given. */
    private MemoryEffects memoryEffects() {
        Location first = location();
        MemoryEffects effects =
                first == null ? MemoryEffects.everywhere(access()) : MemoryEffects.NONE.with(first, access());
        while (in.accept(',')) {
            Location next = location();
            if (next == null) {
                throw in.unknown("a class of memory, such as 'argmem'");
            }
            effects = effects.with(next, access());
        }
        return effects;
    }

    private @Nullable Location location() {
        for (Location location : Location.values()) {
            if (location != Location.OTHER && in.accept(location.keyword())) {
                in.expect(':');
                return location;
            }
        }
        return null;
    }

    private Access access() {
        for (Access access : Access.values()) {
            if (in.accept(access.keyword())) {
                return access;
            }
        }
        throw in.unknown("'none', 'read', 'write' or 'readwrite'");
    }

    private long unwindTables() {
        if (in.accept("sync")) {
            return SYNC_TABLES;
        }
        if (in.accept("async")) {
            return ASYNC_TABLES;
        }
        throw in.expected("'sync' or 'async'");
    }

    /** The mode of all types comes first, and is IEEE's if it is left out. That of {@code float} may differ. */
    private long denormalModes() {
        int usual = 0;
        if (!in.accept("float")) {
            usual = denormalMode();
            if (!in.accept(',')) {
                return ((long) usual << DENORMAL_MODE_BITS) | usual;
            }
            in.expect("float");
        }
        in.expect(':');
        return ((long) denormalMode() << DENORMAL_MODE_BITS) | usual;
    }

    private int denormalMode() {
        int output = denormalTreatment();
        return ((in.accept('|') ? denormalTreatment() : output) << (DENORMAL_MODE_BITS / 2)) | output;
    }

    private int denormalTreatment() {
        int number = List.of("ieee", "preservesign", "positivezero", "dynamic").indexOf(in.peekWord());
        if (number < 0) {
            throw in.unknown("a treatment of denormals, such as 'ieee'");
        }
        in.skipWord();
        return number;
    }
}
