package dev.abikit.core.ctype.layout;

import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.Member;
import dev.abikit.core.diag.UnsupportedException;

/** Records with {@code ms_struct} as GCC has them. Packing moves units, and a union's bit-fields take no whole unit. */
final class GccMsStructLayout extends UnitLayout {
    GccMsStructLayout(Request request) {
        super(request);
    }

    @Override
    Field ordinary(Member member, boolean packed) {
        int type = typeAlignment(member, packed);
        int own = Math.min(Math.max(type, member.alignment().orElse(1)), pack);
        long start = align(afterUnit(own), type);
        closeUnit();
        alignRecord(own);
        return at(member, start, own);
    }

    @Override
    Field bitField(Member member, int width, boolean packed) {
        if (member.type().alignment() > model.biggestAlignment()) {
            throw new UnsupportedException("a bit-field of an over-aligned type under ms_struct is not modelled");
        }
        int asked = member.alignment().orElse(1);
        if (!packed && GccLayout.isWholeInteger(model, member, width, firstFreeBit())) {
            asked = Math.max(asked, GccLayout.integerAlignment(model, member, width));
        }
        asked = Math.min(asked, pack);
        int own = Math.max(asked, typeAlignment(member, false));
        if (width == 0 ? inUnit() : !packed) {
            alignRecord(own);
        }
        if (union) {
            return at(member, 0, own);
        }
        if (width > 0 && fitsUnit(member, width)) {
            return shareUnit(member, width, own);
        }
        boolean startsRun = inUnit() ? !continuesRun(member) : width > 0;
        long start = align(afterUnit(asked), startsRun ? typeAlignment(member, packed) : 1);
        closeUnit();
        return width > 0 ? openUnit(member, width, start, own) : at(member, start, own);
    }

    /** Whether a member needs aligning is judged before the rest of the open unit is skipped. */
    private long afterUnit(int alignment) {
        return align(firstFreeBit(), alignment) == firstFreeBit() ? nextBit() : align(nextBit(), alignment);
    }

    private int typeAlignment(Member member, boolean packed) {
        return packed ? 1 : Math.min(model.preferredAlignment(member.type()), pack);
    }
}
