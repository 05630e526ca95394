package dev.abikit.core.ctype.layout;

import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.Member;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.type.DataLayout;

/** System V records as GCC has them. It aligns a bit-field first, then moves one that spans more units than its type. */
final class GccLayout extends RecordLayout {
    /** GCC keeps an offset as a number of these blocks of bytes, plus some bits. */
    private final int block;

    GccLayout(Request request) {
        super(request);
        this.block = Math.max(aligned, model.biggestAlignment());
    }

    @Override
    Field bitField(Member member, int width, boolean packed) {
        long nextBit = nextBit();
        if (width == 0) {
            // A zero width closes the current unit. Of all packing, only the option lowers its alignment.
            int own = Math.min(alignmentOf(member, false), request.option());
            return systemV(member, align(nextBit, own), own);
        }
        CType type = member.type();
        int own = bitFieldAlignment(member, packed);
        long start = member.alignment().isPresent()
                ? align(nextBit, Math.min(member.alignment().getAsInt(), pack))
                : nextBit;
        if (!packed && isWholeInteger(model, member, width, nextBit)) {
            return systemV(member, start, Math.max(own, Math.min(integerAlignment(model, member, width), pack)));
        }
        long unit = (long) type.alignment() * Byte.SIZE;
        boolean spansTooMany = DataLayout.alignUp(start % unit + width, unit) > bitsOf(member);
        if (!spansTooMany || packed || pack != NO_PACK) {
            return systemV(member, start, own);
        }
        // It rounds only the bits within the block, which shows when the type is aligned to more than a block.
        long from = member.alignment().orElse(1) >= block ? start : nextBit;
        long blockStart = from - from % ((long) block * Byte.SIZE);
        return systemV(member, blockStart + align(start - blockStart, type.alignment()), own);
    }

    /**
     * A bit-field that is a whole, naturally aligned integer is treated as an ordinary member of that width. GCC looks
     * for no integer that is larger than both {@code long double} and the biggest alignment, and holds a {@code _BitInt} of more than two words in none. */
    static boolean isWholeInteger(DataModel model, Member member, int width, long bitOffset) {
        boolean isInMemory = AliasType.bitIntWidth(member.type()).isPresent()
                && member.type().size() > 2L * model.wordSize();
        return !isInMemory
                && width >= Byte.SIZE
                && width / Byte.SIZE
                        <= Math.max(
                                model.biggestAlignment(),
                                model.scalar(ScalarKind.LONG_DOUBLE).size())
                && Integer.bitCount(width) == 1
                && bitOffset % Math.min(width, model.biggestAlignment() * Byte.SIZE) == 0;
    }

    /** The alignment of such a bit-field, which is that of a member unless an attribute asks for one. */
    static int integerAlignment(DataModel model, Member member, int width) {
        ScalarType integer = model.integer(width / Byte.SIZE, true).orElse(null);
        return integer == null || member.alignment().isPresent()
                ? Math.min(width / Byte.SIZE, model.biggestAlignment())
                : integer.alignment();
    }
}
