package dev.abikit.cli.assign;

import dev.abikit.cli.diagram.Content;
import dev.abikit.cli.diagram.Diagram;
import dev.abikit.cli.diagram.Drawing;
import dev.abikit.cli.shell.Table;
import dev.abikit.core.cc.Abi;
import dev.abikit.core.cc.Site;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.Extension;
import dev.abikit.core.clower.FieldPlacement;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.Leaf;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.type.SpecialType;
import java.util.List;

/** The placement of a C function as boxes with its fields in them. */
final class CDiagram {
    private final Diagram diagram;

    private CDiagram(Diagram diagram) {
        this.diagram = diagram;
    }

    static String of(CPlacement function, Abi abi) {
        int word = function.model().wordSize();
        CDiagram arguments = new CDiagram(new Diagram(word, abi.dataLayout().isBigEndian()));
        CDiagram result = new CDiagram(new Diagram(word, abi.dataLayout().isBigEndian()));
        arguments.diagram.reserve(
                function.frame().isPresent()
                        ? function.frame().get().reservedStack()
                        : abi.argumentRules(Site.prologue(Signature.of(SpecialType.VOID)))
                                .reservedStack());
        function.result().ifPresent(value -> (value.isIndirect() ? arguments : result).add("result", value));
        CWording wording = new CWording(function);
        Table warnings = new Table("  ");
        List<Parameter> declared = function.prototype().arguments();
        for (int index = 0; index < declared.size(); index++) {
            String name = declared.get(index).name().isEmpty()
                    ? "arg" + index
                    : declared.get(index).name();
            arguments.add(name, function.arguments().get(index));
            wording.warning(index).ifPresent(warning -> warnings.row("warning: " + name + ": " + warning));
        }
        return Drawing.of(arguments.diagram, result.diagram, "  ") + FrameRows.add(warnings, function.frame(), false);
    }

    private void add(String name, ValuePlacement value) {
        for (Place skipped : value.skipped()) {
            if (skipped instanceof Place.InRegister in) {
                diagram.inRegister(in.register(), Content.SKIPPED);
            }
        }
        List<FieldPlacement> fields = value.fields();
        String label = value.isIndirect() ? "&" + name : name;
        boolean whole = fields.size() > CWording.MOST_FIELDS;
        for (Piece piece : value.pieces()) {
            put(piece.place(), piece.bytes().size(), whole ? Content.of(label) : Content.PADDING);
            long boxed = value.nanBoxedSize(piece.place());
            if (boxed > 0) {
                extend(piece, boxed, Content.ONES);
            }
        }
        for (Piece copy : value.secondCopies()) {
            put(copy.place(), copy.bytes().size(), Content.of(label + " again"));
        }
        for (FieldPlacement field : whole ? List.<FieldPlacement>of() : fields) {
            put(field.place(), field.bytes().size(), Content.of(label + field.path() + portion(field)));
        }
        if (value.extension() != Extension.NONE) {
            extend(
                    value.pieces().get(0),
                    value.extendedSize(),
                    value.extension() == Extension.SIGN ? Content.SIGN : Content.ZEROS);
        }
        Wording.noteDisplaced(value.parts(), diagram);
    }

    /** Says which bits of a scalar these are, where it takes more than one place. */
    private String portion(FieldPlacement field) {
        Leaf leaf = field.leaf();
        if (field.bitWidth() == leaf.bitWidth() || !field.path().equals(leaf.path())) {
            return "";
        }
        long before = field.bitOffset() - leaf.bitOffset();
        long low = diagram.isBigEndian() ? leaf.bitWidth() - before - field.bitWidth() : before;
        return " bits " + low + ".." + (low + field.bitWidth() - 1);
    }

    private void put(Place place, long size, Content content) {
        if (place instanceof Place.InRegister in) {
            diagram.inRegister(in.register(), in.bit() / Byte.SIZE, size, content);
        } else if (place instanceof Place.OnStack on) {
            diagram.onStack(on.offset(), size, content);
        }
    }

    private void extend(Piece piece, long extendedSize, Content content) {
        long size = piece.bytes().size();
        long rest = extendedSize - size;
        if (piece.place() instanceof Place.InRegister in) {
            diagram.inRegister(in.register(), size, rest, content);
        } else if (piece.place() instanceof Place.OnStack on) {
            diagram.onStack(diagram.isBigEndian() ? on.offset() - rest : on.offset() + size, rest, content);
        }
    }
}
