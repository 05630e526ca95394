package dev.abikit.core.ctype;

import dev.abikit.core.ctype.Choices.Flag;
import dev.abikit.core.ctype.layout.Alignments;
import java.util.Optional;

/** Works out the alignments that a type has besides its own, as {@link DataModel} describes them. */
final class ModelAlignments {
    private final DataModel model;
    private final Choices choices;

    ModelAlignments(DataModel model, Choices choices) {
        this.model = model;
        this.choices = choices;
    }

    int natural(CType type) {
        CType plain = type.canonical();
        if (plain instanceof ArrayType array) {
            return natural(array.element());
        }
        return plain instanceof RecordType record ? record.naturalAlignment() : canonical(plain);
    }

    int canonical(CType type) {
        CType plain = type.canonical();
        if (!(plain instanceof VectorType vector)) {
            return plain.alignment();
        }
        Optional<ScalarType> integer =
                model.is(Flag.VECTORS_AS_INTEGERS) && vector.element().isInteger()
                        ? model.integer(vector.size(), true)
                        : Optional.empty();
        return Math.min(
                integer.isPresent() ? integer.get().alignment() : vector.alignment(), choices.maxVectorAlignment);
    }

    int preferred(CType type) {
        if (choices.preferredAlignments.isEmpty() || Alignments.isRequested(type) || AliasType.isAtomic(type)) {
            return type.alignment();
        }
        CType plain = type.canonical();
        if (plain instanceof ArrayType array) {
            return preferred(array.element());
        }
        if (plain instanceof VectorType) {
            return Math.min(plain.alignment(), choices.maxVectorAlignment);
        }
        CType part = plain instanceof ComplexType complex
                ? complex.element()
                : plain instanceof EnumType named ? named.underlying() : plain;
        int preferred =
                part instanceof ScalarType scalar ? choices.preferredAlignments.getOrDefault(scalar.kind(), 1) : 1;
        boolean bitInt = AliasType.bitIntWidth(type).isPresent();
        return bitInt && part.size() != preferred ? type.alignment() : Math.max(type.alignment(), preferred);
    }
}
