package dev.abikit.core.attr;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The expected values are the judgements of LLVM 22's verifier. */
class TypeCompatibilityTest {
    private static final Attributes CANDIDATES = new AttrBuilder()
            .add(AttrKind.IN_REG)
            .add(AttrKind.NO_ALIAS)
            .add(AttrKind.SEXT)
            .add(AttrKind.ALIGNMENT, 4)
            .add(AttrKind.NO_FP_CLASS, 3)
            .add(Attribute.of(AttrKind.RANGE, IntegerRange.of(32, 0, 1)))
            .build();

    private static void assertKeeps(String expected, Type type) {
        assertEquals(expected, CANDIDATES.withoutIncompatible(type).toString(), type.toString());
    }

    @Test
    void judgesScalarsAndVectors() {
        assertKeeps("inreg signext range(i32 0, 1)", IntegerType.I32);
        assertKeeps("inreg signext", IntegerType.I8);
        assertKeeps("inreg range(i32 0, 1)", new VectorType(IntegerType.I32, 2));
        assertKeeps("inreg noalias align 4", PointerType.PTR);
        assertKeeps("inreg align 4", new VectorType(PointerType.PTR, 2));
    }

    @Test
    void judgesAggregatesOfFloats() {
        Type single = FloatType.FLOAT;
        assertKeeps("inreg nofpclass(nan)", new ArrayType(new VectorType(single, 2), 2));
        assertKeeps("inreg nofpclass(nan)", StructType.of(List.of(single, single)));
        assertKeeps("inreg", StructType.of(List.of(single, FloatType.DOUBLE)));
        assertKeeps("inreg", StructType.of(List.of(new ArrayType(single, 2))));
    }
}
