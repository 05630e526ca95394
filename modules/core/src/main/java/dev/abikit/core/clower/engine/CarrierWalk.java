package dev.abikit.core.clower.engine;

import dev.abikit.core.cc.Assignment;
import dev.abikit.core.cc.LocInfo;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Placement;
import dev.abikit.core.clower.Carrier;
import dev.abikit.core.clower.Passing;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.clower.ValuePlacement.Copier;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.Parameter;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.DataLayout;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.Type;
import java.util.List;
import java.util.Optional;

/** Walks through the assignment of a lowered prototype, and maps the parts of each carrier back to the bytes of its C value. */
final class CarrierWalk {
    private final DataModel model;
    private final Assignment assignment;
    private final PieceCutter cutter;
    private final ValueCollector collector;

    /** The operand of the lowered signature that the next carrier is. */
    private int operand;

    /** The first of the arguments' placements that no carrier has taken. */
    private int next;

    CarrierWalk(DataModel model, Assignment assignment, PieceCutter cutter) {
        this.model = model;
        this.assignment = assignment;
        this.cutter = cutter;
        this.collector = new ValueCollector(cutter);
        this.operand = assignment.hasHiddenPointer() ? Part.Origin.HIDDEN_POINTER : 0;
    }

    /** The result, which must be asked for before the arguments. {@code lowered} is its type in the signature. */
    ValuePlacement result(CType type, Passing declared, Type lowered, DataLayout layout) {
        Passing passing = assignment.hasHiddenPointer()
                ? Passing.byAddress("the result does not fit the result registers", model)
                : declared;
        if (passing.isIndirect()) {
            addOperands(passing);
        } else {
            addMembers(passing, lowered, layout);
        }
        return finish("", type, passing, true);
    }

    /** The next argument. */
    ValuePlacement argument(Parameter parameter, Passing passing) {
        addOperands(passing);
        return finish(parameter.name(), parameter.type(), passing, false);
    }

    private void addOperands(Passing passing) {
        List<Carrier> carriers = passing.carriers();
        List<Placement> parts = assignment.arguments();
        for (int index = 0; index < carriers.size(); index++, operand++) {
            int start = next;
            while (next < parts.size() && parts.get(next).parameter() == operand) {
                next++;
            }
            add(carriers.get(index), passing, 0, parts, start, next);
        }
    }

    /** Several carriers of a result are the members of one struct. */
    private void addMembers(Passing passing, Type lowered, DataLayout layout) {
        List<Carrier> carriers = passing.carriers();
        List<Placement> parts = assignment.results();
        int end = 0;
        long base = 0;
        for (int index = 0; index < carriers.size(); index++) {
            long limit = index + 1 == carriers.size() ? Long.MAX_VALUE : layout.offset((StructType) lowered, index + 1);
            int start = end;
            while (end < parts.size() && parts.get(end).part().origin().offset() < limit) {
                end++;
            }
            add(carriers.get(index), passing, base, parts, start, end);
            base = limit;
        }
    }

    /** Takes the parts of one carrier, which lies {@code base} bytes into its value of LLVM IR. */
    private void add(Carrier carrier, Passing passing, long base, List<Placement> parts, int start, int end) {
        for (int index = start; index < end; index++) {
            Placement part = parts.get(index);
            if (carrier.size() == 0) {
                collector.addFiller(part);
                continue;
            }
            if (cutter.isReencoded(part)) {
                throw new UnsupportedException(
                        "a value of type " + part.part().origin().type() + " is converted on its way");
            }
            if (end - start == 1) {
                collector.add(part, carrier.offset(), carrier.size());
                noteExtension(part, carrier, passing);
            } else {
                collector.add(part, carrier.offset() + part.offset() - base, part.size());
            }
        }
    }

    /** The lowering says how far the compiler extends a value, and a narrower location ends the extension sooner. */
    private void noteExtension(Placement part, Carrier carrier, Passing passing) {
        if (LocInfo.extension(part.part().flags()) == LocInfo.AEXT) {
            return;
        }
        long size = Math.min(model.wordSize(), passing.extensionLimit());
        // A result's word is filled even where the convention names a narrower view of its register.
        boolean isResult = part.parameter() == Part.Origin.RESULT;
        collector.extend(part, carrier.size(), isResult ? size : Math.min(size, part.extendedBits() / Byte.SIZE));
    }

    private ValuePlacement finish(String name, CType type, Passing passing, boolean isResult) {
        Optional<Indirection> indirection = Optional.empty();
        if (passing.isIndirect() || collector.isBehindOneAddress()) {
            Optional<Copier> copier =
                    isResult ? Optional.empty() : Optional.of(passing.calleeCopies() ? Copier.CALLEE : Copier.CALLER);
            indirection = Optional.of(
                    new Indirection(passing.copyAlignment() > 0 ? passing.copyAlignment() : type.alignment(), copier));
        }
        ValuePlacement value = collector.finish(name, type, indirection, passing.reasons());
        for (int index = 0; index < value.pieces().size(); index++) {
            if (value.pieces().get(index).form() == Piece.Form.ADDRESS) {
                throw new UnsupportedException("parts of one value travel behind separate addresses");
            }
        }
        return value;
    }
}
