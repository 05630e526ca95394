package dev.abikit.dwarf.call;

import dev.abikit.core.cc.Frame;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.Place;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.Quirk;
import dev.abikit.core.machine.Register;
import dev.abikit.dwarf.call.Settlement.Subject;
import dev.abikit.dwarf.call.Trace.Address;
import dev.abikit.dwarf.call.Trace.Received;
import dev.abikit.dwarf.call.Trace.Value;
import dev.abikit.dwarf.entry.Attribute;
import dev.abikit.dwarf.entry.Entry;
import dev.abikit.dwarf.entry.Expression;
import dev.abikit.dwarf.entry.Expression.Base;
import dev.abikit.dwarf.entry.Expression.Location;
import dev.abikit.dwarf.entry.FrameTable.Rule;
import dev.abikit.dwarf.entry.RangeLists;
import dev.abikit.dwarf.entry.RangeLists.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads where a file has a function's parameters, and follows those places back through the code to the first instruction. */
final class Whereabouts {
    /** A list may give the whole prologue the location that holds at its end. */
    static final Quirk LISTS_ARE_LOOSE = Quirk.of(CCompiler.CLANG);

    /**
     * What is known of one parameter.
     *
     * @param pieces its locations
     * @param atEntry whether they are from a list. A single location may hold only after the prologue has moved the value.
     * @param seen where the code gets what it puts in those locations
     * @param seenLater the like for locations that may hold only later, by when the code may have put something else there
     */
    record Stated(List<Location> pieces, boolean atEntry, List<Sighting> seen, List<Sighting> seenLater) {}

    private final Subject subject;
    private final CPlacer platform;
    private final Frame frame;
    private final Trace trace;
    private final boolean baseIsFrameAddress;
    private final int baseRegister;
    private final OptionalLong frameBase;

    Whereabouts(Subject subject, CPlacer platform, Frame frame) {
        this.subject = subject;
        this.platform = platform;
        this.frame = frame;
        Entry function = subject.entry();
        trace = new Trace(platform.abi(), frame, subject.code(), subject.isCompact());
        function.spend(trace.cost());
        Expression base = function.expression(Attribute.FRAME_BASE);
        OptionalLong distance = base == null ? OptionalLong.empty() : base.fromFrameAddress();
        baseIsFrameAddress = distance.equals(OptionalLong.of(0));
        List<Location> register = base == null ? List.of() : base.locations(0);
        baseRegister = register.size() == 1 && register.get(0).base() == Base.REGISTER
                ? register.get(0).register()
                : -1;
        frameBase = distance.isPresent()
                ? OptionalLong.of(frame.frameAddressOffset() + distance.getAsLong())
                : findBaseRegister();
    }

    Trace trace() {
        return trace;
    }

    boolean baseIsFrameAddress() {
        return baseIsFrameAddress;
    }

    Stated of(Entry parameter, long size) {
        Expression single = parameter.expression(Attribute.LOCATION);
        if (single != null) {
            return follow(single.locations(size), false, trace.end());
        }
        Stated later = new Stated(List.of(), false, List.of(), List.of());
        boolean isFirst = true;
        long entry = subject.address();
        for (Range range : parameter.has(Attribute.LOCATION)
                ? RangeLists.locations(parameter, Attribute.LOCATION)
                : List.<Range>of()) {
            Expression expression = range.expression();
            int last = trace.lastBefore(range.high() - entry);
            if (expression != null && range.low() <= entry && (entry < range.high() || entry == range.low())) {
                return follow(expression.locations(size), true, LISTS_ARE_LOOSE.holds(platform.dataModel()) ? last : 0);
            } else if (expression != null && isFirst && range.low() > entry && range.low() - entry <= last) {
                later = new Stated(List.of(), false, List.of(), followLater(expression.locations(size), last));
            }
            isFirst = false;
        }
        return later;
    }

    /** A register that the code has set by the instruction at {@code last} stands for the place that its value came from. */
    private Stated follow(List<Location> locations, boolean atEntry, int last) {
        List<Location> pieces = new ArrayList<>();
        List<Sighting> seen = new ArrayList<>();
        List<Sighting> seenLater = new ArrayList<>();
        for (Location location : locations) {
            Register register = location.base() == Base.REGISTER || location.base() == Base.MEMORY
                    ? numbered(location.register())
                    : null;
            OptionalLong address =
                    atEntry && location.base() == Base.MEMORY ? OptionalLong.empty() : addressOf(location);
            if (register != null && trace.hasChanged(register, last) && address.isEmpty()) {
                Value value = trace.valueOf(register, last);
                // GCC may name a register that has another use first, and another after.
                addHeld(location, value, LISTS_ARE_LOOSE.holds(platform.dataModel()) ? seen : seenLater);
                if (value instanceof Received || (value == null && register.kind() != Register.Kind.GENERAL)) {
                    continue;
                }
            } else if (address.isPresent() && !atEntry) {
                addStored(location, address.getAsLong(), seen);
            }
            pieces.add(location);
        }
        return new Stated(pieces, atEntry, seen, seenLater);
    }

    private List<Sighting> followLater(List<Location> locations, int last) {
        List<Sighting> seen = new ArrayList<>();
        for (Location location : locations) {
            Register register = numbered(location.register());
            Value value = register == null ? null : trace.valueOf(register, last);
            if (location.base() == Base.REGISTER) {
                addHeld(location, value, seen);
            } else if (location.base() == Base.MEMORY
                    && value instanceof Address base
                    && base.offset() + location.offset() >= frame.reservedStack()) {
                Place place = new Place.OnStack(base.offset() + location.offset());
                seen.add(new Sighting(location.firstByte(), new Received(place, false)));
            }
        }
        return seen;
    }

    private static void addHeld(Location location, @Nullable Value value, List<Sighting> seen) {
        if (value instanceof Received received && location.base() == Base.REGISTER) {
            seen.add(new Sighting(location.firstByte(), received));
        } else if (value instanceof Received received
                && !received.isBehind()
                && location.offset() == location.firstByte()) {
            seen.add(new Sighting(0, new Received(received.place(), true)));
        }
    }

    /** Above the reserved bytes a store is an assignment, unless the slot belongs to a value that came in a register. */
    private void addStored(Location location, long address, List<Sighting> seen) {
        boolean isPointer = location.base() == Base.BEHIND_FRAME;
        long end = address + (isPointer ? 1 : location.size());
        trace.firstStores(address, end).forEach((at, source) -> {
            boolean mayBeAssigned = at >= frame.reservedStack();
            if (!isPointer && !(mayBeAssigned && source.isBehind())) {
                seen.add(new Sighting(location.firstByte() + at - address, source, mayBeAssigned));
            } else if (!source.isBehind() && !mayBeAssigned) {
                seen.add(new Sighting(0, new Received(source.place(), true)));
            }
        });
        subject.entry().spend(seen.size());
    }

    /** Where a location in memory lies in the argument area, once the prologue has run. */
    OptionalLong addressOf(Location location) {
        OptionalLong base = location.base() == Base.REGISTER
                ? OptionalLong.empty()
                : location.base() != Base.MEMORY || location.register() == baseRegister
                        ? frameBase
                        : tracedAddress(location.register());
        return base.isPresent() ? OptionalLong.of(base.getAsLong() + location.offset()) : base;
    }

    /** Whether the file reaches a location through a pointer that is neither the stack's nor the frame's. */
    boolean isBehindPointer(Location location) {
        return location.base() == Base.BEHIND_FRAME
                || (location.base() == Base.MEMORY
                        && location.register() != baseRegister
                        && !isStackPointer(location.register()));
    }

    boolean isStackPointer(int number) {
        return frame.stackPointer().isPresent() && is(frame.stackPointer().get(), number);
    }

    /** Clang names a register for the frame base, as it stands once the prologue has run. */
    private OptionalLong findBaseRegister() {
        List<Rule> rules = baseRegister < 0 || subject.address() < 0
                ? List.of()
                : subject.frames()
                        .rules(subject.address(), subject.entry().unit().addressSize());
        if (rules.isEmpty()) {
            return tracedAddress(baseRegister);
        }
        Rule first = rules.get(0);
        Rule settled = first;
        for (Rule rule : rules) {
            if (rule.register() != first.register()) {
                settled = rule;
                break;
            }
            // Where calls push, the stack pointer also moves after the prologue.
            settled = (frame.entryOffset() > 0 ? rule.saves() : rule.offset() > settled.offset()) ? rule : settled;
        }
        if (frame.entryOffset() > 0 && settled.equals(first) && rules.size() > 1) {
            // A function may push one word only to learn its own address.
            settled = rules.get(1).offset() - first.offset() > frame.entryOffset()
                    ? rules.get(1)
                    : new Rule(-1, 0, false);
        }
        return settled.register() == baseRegister
                ? OptionalLong.of(frame.frameAddressOffset() - settled.offset())
                : tracedAddress(baseRegister);
    }

    private OptionalLong tracedAddress(int number) {
        Register register = number < 0 ? null : numbered(number);
        return register != null && trace.valueInBody(register) instanceof Address address
                ? OptionalLong.of(address.offset())
                : OptionalLong.empty();
    }

    /** The widest register with a DWARF number. */
    @Nullable
    Register numbered(int number) {
        Register widest = null;
        for (Register register : platform.abi().registers().all()) {
            if (is(register, number) && (widest == null || register.bits() > widest.bits())) {
                widest = register;
            }
        }
        return widest;
    }

    static boolean is(Register register, int number) {
        return register.dwarfNumber().equals(OptionalInt.of(number));
    }
}
