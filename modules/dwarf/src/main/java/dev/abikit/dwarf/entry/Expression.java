package dev.abikit.dwarf.entry;

import dev.abikit.dwarf.elf.Cursor;
import dev.abikit.dwarf.elf.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** A DWARF expression. Only those that name a place or a constant outright are understood. */
public final class Expression {
    private static final int ADDR = 0x03;
    private static final int DEREF = 0x06;
    private static final int CONSTU = 0x10;
    private static final int CONSTS = 0x11;
    private static final int PLUS = 0x22;
    private static final int PLUS_UCONST = 0x23;
    private static final int REG0 = 0x50;
    private static final int BREG0 = 0x70;
    private static final int REGX = 0x90;
    private static final int FBREG = 0x91;
    private static final int PIECE = 0x93;
    private static final int CALL_FRAME_CFA = 0x9C;
    private static final int BIT_PIECE = 0x9D;
    private static final int ADDRX = 0xA1;

    /** Where an object or a part of it lies. */
    public enum Base {
        /** In a register. */
        REGISTER,
        /** In memory, at an offset from a register. */
        MEMORY,
        /** In memory, at an offset from the function's frame base. */
        FRAME,
        /** In memory whose address is stored at an offset from the frame base. */
        BEHIND_FRAME
    }

    /**
     * The place of consecutive bytes of an object.
     *
     * @param firstByte where in the object they begin
     * @param size how many they are
     * @param register the DWARF number of the register, if the base has one
     */
    public record Location(long firstByte, long size, Base base, int register, long offset) {}

    private final Unit unit;
    private final Region region;
    private final int start;
    private final int end;

    private Expression(Unit unit, Region region, int start, int end) {
        this.unit = unit;
        this.region = region;
        this.start = start;
        this.end = end;
    }

    /** Takes the next bytes of a region as an expression. */
    static Expression read(Unit unit, Region region, Cursor in, long size) {
        int start = in.position();
        return new Expression(unit, region, start, in.skip(size).position());
    }

    byte[] bytes() {
        unit.debug.spend((long) end - start, region.at(start));
        return region.at(start).bytes((long) end - start);
    }

    /** How far it lies from the canonical frame address, if it is that plus a constant. */
    public OptionalLong fromFrameAddress() {
        Cursor in = region.at(start);
        if (start == end || in.u8() != CALL_FRAME_CFA) {
            return OptionalLong.empty();
        } else if (in.position() == end) {
            return OptionalLong.of(0);
        }
        long distance = in.u8() == CONSTS ? in.sleb() : 0;
        return distance != 0 && in.position() == end - 1 && in.u8() == PLUS
                ? OptionalLong.of(distance)
                : OptionalLong.empty();
    }

    /** The number that it pushes or adds, as for a member's offset or a virtual function's slot. */
    public OptionalLong constant() {
        Cursor in = region.at(start);
        int operation = start < end ? in.u8() : 0;
        if (operation != CONSTU && operation != PLUS_UCONST) {
            return OptionalLong.empty();
        }
        long value = in.uleb();
        return in.position() == end ? OptionalLong.of(value) : OptionalLong.empty();
    }

    /** The fixed address that it names, as for a global variable. */
    public OptionalLong address() {
        Cursor in = region.at(start);
        int operation = start < end ? in.u8() : 0;
        if (operation != ADDR && operation != ADDRX) {
            return OptionalLong.empty();
        }
        long value = operation == ADDR ? in.unsigned(unit.addressSize()) : unit.address(in.uleb());
        return in.position() == end ? OptionalLong.of(value) : OptionalLong.empty();
    }

    /** The places of the object's pieces, as far as the first piece that is computed in some other way. */
    public List<Location> locations(long objectSize) {
        List<Location> found = new ArrayList<>();
        Cursor in = region.at(start);
        unit.debug.spend((long) end - start, in);
        long firstByte = 0;
        Location pending = null;
        while (in.position() < end) {
            int operation = in.u8();
            long rest = objectSize - firstByte;
            if (operation == PIECE || operation == BIT_PIECE) {
                long bits = operation == PIECE ? in.uleb() * Byte.SIZE : in.uleb();
                boolean isShifted = operation == BIT_PIECE && in.uleb() != 0;
                if (bits % Byte.SIZE != 0) {
                    return found;
                } else if (pending != null && (!isShifted || pending.base() == Base.REGISTER)) {
                    found.add(new Location(
                            firstByte, bits / Byte.SIZE, pending.base(), pending.register(), pending.offset()));
                }
                pending = null;
                firstByte += bits / Byte.SIZE;
            } else if (pending != null) {
                if (operation != DEREF || pending.base() != Base.FRAME) {
                    return found;
                }
                pending = new Location(firstByte, rest, Base.BEHIND_FRAME, 0, pending.offset());
            } else if (operation >= REG0 && operation < BREG0) {
                pending = new Location(firstByte, rest, Base.REGISTER, operation - REG0, 0);
            } else if (operation >= BREG0 && operation < REGX) {
                pending = new Location(firstByte, rest, Base.MEMORY, operation - BREG0, in.sleb());
            } else if (operation == REGX) {
                pending = new Location(firstByte, rest, Base.REGISTER, (int) in.uleb(), 0);
            } else if (operation == FBREG) {
                pending = new Location(firstByte, rest, Base.FRAME, 0, in.sleb());
            } else {
                return found;
            }
        }
        if (pending != null) {
            found.add(pending);
        }
        return found;
    }
}
