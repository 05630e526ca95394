package dev.abikit.cli.assign;

import dev.abikit.cli.diagram.Content;
import dev.abikit.cli.diagram.Diagram;
import dev.abikit.cli.diagram.Drawing;
import dev.abikit.cli.shell.Table;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.CCValAssign;
import dev.abikit.core.cc.Location;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.cc.Site;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.Name;
import java.util.List;
import java.util.Map;

/** An assignment as boxes with its parts in them. */
final class IrDiagram {
    private final DataLayout layout;
    private final Map<Integer, Name> names;
    private final Diagram diagram;

    private IrDiagram(Abi abi, Map<Integer, Name> names, List<Placement> placements) {
        this.layout = abi.dataLayout();
        this.names = names;
        int word = (int) abi.legalTypes().breakDown(ValueType.I64).type().bytes();
        this.diagram = new Diagram(word, layout.isBigEndian());
        int end = 0;
        while (end < placements.size()) {
            int start = end;
            while (end < placements.size() && isSameScalar(placements.get(start), placements.get(end))) {
                end++;
            }
            int parameter = placements.get(start).parameter();
            boolean isMember = (start > 0 && placements.get(start - 1).parameter() == parameter)
                    || (end < placements.size() && placements.get(end).parameter() == parameter);
            addScalar(placements.subList(start, end), isMember);
        }
        Wording.noteDisplaced(placements, diagram);
    }

    static String of(Assignment assignment, Abi abi, Signature signature, Map<Integer, Name> names, String indent) {
        Diagram arguments = new IrDiagram(abi, names, assignment.arguments()).diagram;
        if (!signature.convention().equals(CallingConv.EXPLICIT)) {
            arguments.reserve(abi.argumentRules(Site.prologue(signature)).reservedStack());
        }
        return Drawing.of(arguments, new IrDiagram(abi, names, assignment.results()).diagram, indent)
                + FrameRows.add(new Table(indent), assignment.frame(), false);
    }

    private static boolean isSameScalar(Placement one, Placement other) {
        return one.parameter() == other.parameter()
                && one.part().origin().offset() == other.part().origin().offset();
    }

    /** Adds the places of one scalar or vector. A member of an aggregate is told by its offset. */
    private void addScalar(List<Placement> places, boolean isMember) {
        Part.Origin origin = places.get(0).part().origin();
        String label = name(origin.parameter()) + (isMember ? "+" + origin.offset() : "");
        for (int index = 0; index < places.size(); index++) {
            Placement placement = places.get(index);
            placement.skipped().forEach(empty -> diagram.inRegister(empty, Content.SKIPPED));
            long width = placement.assign().locationType().bytes();
            if (placement.location() instanceof Location.ByValue copy) {
                addCopy(label, copy);
            } else if (placement.isAddress()) {
                if (index == 0
                        || !placement.location().equals(places.get(index - 1).location())) {
                    put(placement, 0, width, Content.of("&" + label));
                }
            } else if (places.size() > 1) {
                put(placement, 0, width, Content.of(label + " (" + (index + 1) + " of " + places.size() + ")"));
            } else {
                addWhole(placement, label, width);
            }
        }
    }

    private String name(int parameter) {
        if (parameter < 0) {
            return parameter == Part.Origin.HIDDEN_POINTER ? "&result" : "result";
        }
        Name name = names.get(parameter);
        return name == null ? "arg" + parameter : "%" + name;
    }

    private void addWhole(Placement placement, String label, long width) {
        CCValAssign assign = placement.assign();
        long size = placement.nanBoxedBits() > 0 ? placement.size() : Math.min(width, sizeOf(placement.part()));
        put(placement, assign.info().isUpper() ? width - size : 0, size, Content.of(label));
        placement.secondCopy().ifPresent(copy -> diagram.inRegister(copy, 0, size, Content.of(label + " again")));
        switch (placement.extension()) {
            case SEXT -> put(placement, size, width - size, Content.SIGN);
            case ZEXT -> put(placement, size, width - size, Content.ZEROS);
            default -> {
                if (placement.nanBoxedBits() > 0) {
                    put(
                            placement,
                            placement.size(),
                            placement.nanBoxedBits() / Byte.SIZE - placement.size(),
                            Content.ONES);
                }
            }
        }
    }

    /** An integer keeps its own size when it is widened. A float or vector becomes one of the wider type. */
    private long sizeOf(Part part) {
        ValueType type = part.type();
        boolean isConverted = type.isVector() || !type.isInteger();
        return (isConverted ? type : ValueType.of(part.origin().type(), layout)).bytes();
    }

    private void addCopy(String label, Location.ByValue copy) {
        long done = 0;
        for (Register register : copy.registers()) {
            long width = register.bits() / Byte.SIZE;
            long size = Math.min(width, copy.size() - done);
            if (size > 0) {
                diagram.inRegister(register, layout.isBigEndian() ? width - size : 0, size, bytes(label, done, size));
            }
            done += width;
        }
        if (copy.stackOffset().isPresent()) {
            diagram.onStack(copy.stackOffset().getAsLong(), copy.size() - done, bytes(label, done, copy.size() - done));
        }
    }

    private static Content bytes(String label, long first, long size) {
        return Content.of("*" + label + "[" + first + ".." + (first + size - 1) + "]");
    }

    /** Puts content in a location, above its {@code below} least significant bytes. */
    private void put(Placement placement, long below, long size, Content content) {
        if (placement.location() instanceof Location.InRegister in) {
            diagram.inRegister(in.register(), below, size, content);
        } else if (placement.location() instanceof Location.OnStack on) {
            long width = placement.assign().locationType().bytes();
            diagram.onStack(on.offset() + (layout.isBigEndian() ? width - below - size : below), size, content);
        }
    }
}
