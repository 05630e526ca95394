package dev.abikit.dwarf.call;

import dev.abikit.core.cc.Frame;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.Call;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.ByteRange;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.machine.Register;
import dev.abikit.dwarf.call.Settlement.Subject;
import dev.abikit.dwarf.call.Whereabouts.Stated;
import dev.abikit.dwarf.entry.Entry;
import dev.abikit.dwarf.entry.Expression.Location;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a file says that a function's parameters are at its first instruction, and whether a placement fits that. */
final class EntryLocations {
    private final Whereabouts whereabouts;
    private final boolean listsAreLoose;
    private final List<Stated> parameters = new ArrayList<>();

    /** Reads the locations of the parameters that have these entries, and any one placement of the function. */
    EntryLocations(Subject subject, List<Entry> entries, CPlacer platform, Call call) {
        whereabouts = new Whereabouts(subject, platform, call.frame());
        listsAreLoose = Whereabouts.LISTS_ARE_LOOSE.holds(platform.dataModel());
        for (int index = 0; subject.address() >= 0 && index < entries.size(); index++) {
            parameters.add(whereabouts.of(
                    entries.get(index), call.arguments().get(index).type().size()));
        }
    }

    /** What the file says to each argument of a call. */
    List<Evidence> weigh(Call call) {
        List<Evidence> all = new ArrayList<>();
        for (int index = 0; index < call.arguments().size(); index++) {
            all.add(
                    index < parameters.size()
                            ? weigh(parameters.get(index), call.arguments().get(index), call)
                            : Evidence.SILENT);
        }
        return all;
    }

    /** What the code does that a call would not explain. */
    Set<Object> oddities(Call call) {
        Set<Object> oddities = new HashSet<>();
        for (int index = 0; index < parameters.size(); index++) {
            ValuePlacement value = call.arguments().get(index);
            for (Sighting sighting : parameters.get(index).seenLater()) {
                if (sighting.weigh(value, call, listsAreLoose) == Evidence.CONTRADICTS) {
                    oddities.add(sighting);
                }
            }
        }
        oddities.addAll(unsetResults(call));
        oddities.addAll(strays(call));
        return oddities;
    }

    /** The registers of a call's result that the function leaves as they were. */
    List<Place> untouchedResults(Call call) {
        List<Place> untouched = new ArrayList<>();
        ValuePlacement result = call.result().orElse(null);
        for (Piece piece : result == null || result.isIndirect() ? List.<Piece>of() : result.runs()) {
            if (piece.place() instanceof Place.InRegister in
                    && whereabouts.trace().returnsWithout(in.register())) {
                untouched.add(new Place.InRegister(in.register(), 0));
            }
        }
        return untouched;
    }

    /** The registers of a call's result that the function never writes, and in which no argument arrives. */
    List<Place> unsetResults(Call call) {
        List<Place> unset = untouchedResults(call);
        unset.removeIf(place -> isReceived(place, call));
        return unset;
    }

    /** The places from which the code takes something, and in which a call puts nothing. A variadic function may take from any. */
    List<Place> strays(Call call) {
        List<Place> strays = new ArrayList<>();
        for (Place place : call.frame().unnamedStackOffset().isPresent()
                ? Set.<Place>of()
                : whereabouts.trace().used()) {
            if (!isReceived(place, call)) {
                strays.add(place);
            }
        }
        return strays;
    }

    /** Whether the code takes something from a slot for named arguments in which a call puts none, not even its padding. */
    boolean readsEmptySlot(Call call) {
        long end = call.frame().unnamedStackOffset().orElse(Long.MAX_VALUE);
        for (Place place : whereabouts.trace().used()) {
            if (place instanceof Place.OnStack on
                    && on.offset() >= call.frame().reservedStack()
                    && on.offset() < end
                    && !isReceived(place, call)
                    && call.arguments().stream().noneMatch(argument -> spans(argument, on.offset()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean spans(ValuePlacement value, long offset) {
        for (Piece piece : value.pieces()) {
            if (piece.place() instanceof Place.OnStack on) {
                long index = offset - on.offset() + piece.bytes().first();
                return index >= 0 && index < value.transferred().size();
            }
        }
        return false;
    }

    private static boolean isReceived(Place place, Call call) {
        for (ValuePlacement argument : call.arguments()) {
            if (covers(argument.pieces(), place, call)) {
                return true;
            }
        }
        return call.result().isPresent()
                && call.result().get().isIndirect()
                && covers(call.result().get().pieces(), place, call);
    }

    private static boolean covers(List<Piece> pieces, Place place, Call call) {
        for (Piece piece : pieces) {
            if (Sighting.covers(piece, place, call.wordSize())) {
                return true;
            }
        }
        return false;
    }

    /** Whether the file reaches a parameter through a pointer that is neither the stack's nor the frame's. */
    boolean isBehindPointer(int index) {
        return index < parameters.size()
                && (parameters.get(index).pieces().stream().anyMatch(whereabouts::isBehindPointer)
                        || parameters.get(index).seen().stream()
                                .anyMatch(seen -> seen.source().isBehind()));
    }

    /** Where the file has a parameter, in words. */
    String describe(int index) {
        Stated stated = parameters.get(index);
        List<String> places = new ArrayList<>();
        for (Sighting sighting : stated.seen()) {
            if (!sighting.mayBeAssigned()) {
                places.add(sighting.toString());
            }
        }
        for (Location location : places.isEmpty() ? stated.pieces() : List.<Location>of()) {
            Register register = whereabouts.numbered(location.register());
            String name = register == null ? "DWARF register " + location.register() : register.abiName();
            long offset = whereabouts.addressOf(location).orElse(location.offset());
            places.add(
                    switch (location.base()) {
                        case REGISTER -> "in " + name;
                        case MEMORY -> "at " + name + "+" + location.offset();
                        case FRAME, BEHIND_FRAME -> offset < 0 ? "in the function's own frame" : "at stack+" + offset;
                    });
        }
        return String.join(" and ", places.stream().distinct().toList());
    }

    private Evidence weigh(Stated stated, ValuePlacement value, Call call) {
        Evidence evidence = Evidence.SILENT;
        for (Location location : stated.pieces()) {
            evidence = evidence.and(weigh(location, stated.atEntry(), value, call));
        }
        for (Sighting sighting : stated.seen()) {
            evidence = evidence.and(sighting.weigh(value, call, listsAreLoose && stated.atEntry()));
        }
        return evidence;
    }

    private Evidence weigh(Location location, boolean atEntry, ValuePlacement value, Call call) {
        Frame frame = call.frame();
        OptionalLong address = whereabouts.addressOf(location);
        long first = value.isIndirect() ? 0 : location.firstByte();
        if (first < 0 || first >= value.transferred().size()) {
            return Evidence.SILENT;
        }
        return switch (location.base()) {
            case REGISTER -> {
                // Clang may list the halves of a scalar in the wrong order, or give the registers into which it loads
                // one.
                if (value.isIndirect() && listsAreLoose) {
                    yield Evidence.SILENT;
                }
                boolean mayBeSwapped = value.pieces().size() == 2
                        && !(value.type().canonical() instanceof RecordType)
                        && inRegister(
                                        location.register(),
                                        atEntry,
                                        value.pieces().get(first == 0 ? 1 : 0),
                                        frame)
                                == Evidence.CONFIRMS;
                yield mayBeSwapped && listsAreLoose
                        ? Evidence.CONFIRMS
                        : inRegister(location.register(), atEntry, pieceAt(value, first), frame);
            }
            case MEMORY -> {
                if (!atEntry && address.isPresent() && !value.isIndirect()) {
                    yield onStack(address.getAsLong(), first, value, call);
                } else if (whereabouts.isStackPointer(location.register())) {
                    Evidence evidence = atEntry
                            ? onStack(location.offset() - frame.entryOffset(), first, value, call)
                            : Evidence.SILENT;
                    yield evidence == Evidence.CONTRADICTS && listsAreLoose ? Evidence.SILENT : evidence;
                } else if (!atEntry && isHandedOver(location, value, frame)) {
                    yield Evidence.CONTRADICTS;
                } else if (!atEntry || location.offset() != location.firstByte()) {
                    yield Evidence.SILENT;
                } else if (value.isIndirect()) {
                    yield inRegister(location.register(), true, pieceAt(value, 0), frame);
                }
                yield value.type().canonical() instanceof RecordType ? Evidence.CONTRADICTS : Evidence.SILENT;
            }
            case FRAME ->
                address.isPresent() && !value.isIndirect()
                        ? onStack(address.getAsLong(), first, value, call)
                        : Evidence.SILENT;
            case BEHIND_FRAME ->
                !whereabouts.baseIsFrameAddress() || location.offset() < 0
                        ? Evidence.SILENT
                        : value.isIndirect()
                                ? onStack(location.offset() + frame.frameAddressOffset(), 0, value, call)
                                : Evidence.CONTRADICTS;
        };
    }

    /**
     * Whether a record that should come by value is said to lie, for the whole function, where a scratch register points. GCC
     * keeps its own copies in the frame, so that is the address that the caller passed.
     */
    private boolean isHandedOver(Location location, ValuePlacement value, Frame frame) {
        Register base = whereabouts.numbered(location.register());
        return !listsAreLoose
                && base != null
                && base.bitsWithin(frame.calleeSaved()) == 0
                && whereabouts.isBehindPointer(location)
                && location.offset() == 0
                && value.type().canonical() instanceof RecordType
                && !value.isIndirect()
                && !value.pieces().isEmpty();
    }

    private Evidence inRegister(int number, boolean atEntry, @Nullable Piece ours, Frame frame) {
        Register stated = whereabouts.numbered(number);
        if (ours == null) {
            return Evidence.SILENT;
        } else if (ours.place() instanceof Place.InRegister in) {
            if (Whereabouts.is(in.register(), number) || (stated != null && stated.overlaps(in.register()))) {
                return Evidence.CONFIRMS;
            } else if (stated == null && in.register().kind() != Register.Kind.GENERAL) {
                // Compilers have obsolete numbers for some floating-point registers.
                return Evidence.SILENT;
            }
        }
        boolean mayHaveMoved =
                (!atEntry || listsAreLoose) && stated != null && stated.bitsWithin(frame.calleeSaved()) > 0;
        return mayHaveMoved ? Evidence.SILENT : Evidence.CONTRADICTS;
    }

    /**
     * Weighs the statement that a value's byte {@code first} lies at {@code stack+offset}. A function may have stored it there from
     * a register: in its own frame, or in a part of the argument area that no other argument has.
     */
    private static Evidence onStack(long offset, long first, ValuePlacement value, Call call) {
        for (Piece piece : value.pieces()) {
            if (piece.place() instanceof Place.OnStack on && piece.bytes().last() >= first) {
                long expected = on.offset() - piece.bytes().first() + first;
                // A function may move a small value within its slot.
                int leeway = value.type().size() > call.wordSize() ? 1 : call.wordSize();
                if (Math.floorDiv(expected, leeway) == Math.floorDiv(offset, leeway)) {
                    return Evidence.CONFIRMS;
                }
                return offset < call.frame().reservedStack() ? Evidence.SILENT : Evidence.CONTRADICTS;
            }
        }
        if (offset < call.frame().reservedStack() || value.pieces().isEmpty()) {
            return isHome(offset, first, value, call) ? Evidence.CONFIRMS : Evidence.SILENT;
        }
        return offset >= call.frame().stackSize() || isTaken(offset, call) ? Evidence.CONTRADICTS : Evidence.SILENT;
    }

    /** Whether an offset is the slot that the caller sets aside for an argument's register. The slots go by position, and so do general registers that are numbered in a row. */
    private static boolean isHome(long offset, long firstByte, ValuePlacement value, Call call) {
        int position = (call.result().filter(ValuePlacement::isIndirect).isPresent() ? 1 : 0);
        for (ValuePlacement argument : call.arguments()) {
            if (argument.transferred().size() > call.wordSize()
                    || argument.pieces().size() != 1) {
                break;
            } else if (argument.equals(value)) {
                return offset >= 0 && offset / call.wordSize() == position;
            }
            position++;
        }
        ValuePlacement first = call.result()
                .filter(ValuePlacement::isIndirect)
                .orElse(call.arguments().get(0));
        int own = generalRegister(pieceAt(value, firstByte));
        int start = generalRegister(pieceAt(first, 0));
        return offset >= 0 && own >= 0 && start >= 0 && offset / call.wordSize() == own - start;
    }

    private static int generalRegister(@Nullable Piece piece) {
        return piece != null
                        && piece.place() instanceof Place.InRegister in
                        && in.register().kind() == Register.Kind.GENERAL
                ? in.register().dwarfNumber().orElse(-1)
                : -1;
    }

    private static boolean isTaken(long offset, Call call) {
        for (ValuePlacement argument : call.arguments()) {
            for (Piece piece : argument.pieces()) {
                if (piece.place() instanceof Place.OnStack on
                        && offset >= on.offset()
                        && offset - on.offset()
                                <= piece.bytes().last() - piece.bytes().first()) {
                    return true;
                }
            }
        }
        return false;
    }

    private static @Nullable Piece pieceAt(ValuePlacement value, long index) {
        List<Piece> found = value.locate(new ByteRange(index, index));
        return found.isEmpty() ? null : found.get(0);
    }
}
