package dev.abikit.cli.assign;

import dev.abikit.cli.assign.CWording.Line;
import dev.abikit.cli.shell.Table;
import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.ValuePlacement;
import java.util.List;

/** The placement of a C function for people: one row for each value, and one below it for each field. */
final class CTable {
    private final CWording wording;
    private final boolean explain;
    private final Table table = new Table("  ");

    private CTable(CPlacement function, boolean explain) {
        this.wording = new CWording(function);
        this.explain = explain;
    }

    static String of(CPlacement function, boolean explain) {
        CTable rows = new CTable(function, explain);
        for (int index = 0; index < function.arguments().size(); index++) {
            rows.add(rows.wording.label(index), function.arguments().get(index));
            if (function.misplacedByCalls().containsKey(index)) {
                rows.table.row("    warning: " + rows.wording.warning(index).orElseThrow());
            }
        }
        if (function.result().isPresent()) {
            rows.add("result", function.result().get());
        }
        rows.table.row("stack area: " + function.stackSize() + " bytes");
        if (!function.symbol().equals(function.name())) {
            rows.table.row("symbol: " + function.symbol());
        }
        return FrameRows.add(rows.table, function.frame(), explain).toString();
    }

    private void add(String label, ValuePlacement value) {
        add("", wording.line(label, value));
        List<Line> fields = wording.fieldLines(value);
        for (int index = 0; index < Math.min(fields.size(), CWording.MOST_FIELDS); index++) {
            add("  ", fields.get(index));
        }
        if (fields.size() > CWording.MOST_FIELDS) {
            table.row("  and " + (fields.size() - CWording.MOST_FIELDS) + " more fields, which --format json lists");
        }
        if (explain) {
            CWording.explanation(value).forEach(line -> table.row("    " + line));
        }
    }

    private void add(String indent, Line line) {
        table.row(indent + line.label(), line.type(), line.places(), line.manner());
    }
}
