package dev.abikit.core.bitcode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attribute;
import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.attr.Dialect;
import dev.abikit.core.attr.Payload;
import dev.abikit.core.attr.Slot;
import dev.abikit.core.bitstream.AppleWrapper;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.FunctionType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.Name;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.TargetExtType;
import dev.abikit.core.type.VectorType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BitcodeWritingTest {
    private static final Attribute PINNED = Attribute.of(AttrKind.HWREG, 20);
    private static final Attribute OR_NULL = Attribute.of(AttrKind.DEREFERENCEABLE_OR_NULL, 20);

    @Test
    void everySortOfTypeAndNameSurvives() {
        StructType named = StructType.packed(List.of(FloatType.HALF, new ArrayType(IntegerType.I8, 4_000_000_000L)))
                .named(Name.of("größe \"x\""));
        Signature signature = Signature.of(
                StructType.of(List.of(named, StructType.of(List.of()).named(Name.numbered(0)))),
                new PointerType(5),
                new VectorType(FloatType.BFLOAT, 4, true),
                StructType.opaque(Name.of("hidden")),
                new TargetExtType(Name.of("spirv.Image"), List.of(SpecialType.VOID, named), List.of(1, -1)),
                SpecialType.TOKEN);
        IrModule module = new IrModule(
                Optional.of("riscv32"),
                Optional.of("e-p:32:32"),
                Map.of(),
                List.of(
                        IrFunction.declaration(Name.numbered(0), signature),
                        IrFunction.declaration(Name.of(new byte[] {1, -1}, 0, 2), Signature.of(SpecialType.VOID))),
                List.of(),
                OptionalInt.empty());
        byte[] file = Bitcode.write(module, Dialect.STOCK);
        assertEquals(module, Bitcode.read("out.bc", file, Detail.CALLS));

        byte[] wrapped = AppleWrapper.around(file, 7);
        assertTrue(Bitcode.isBitcode(wrapped));
        assertEquals(module, Bitcode.read("out.bc", wrapped, Detail.CALLS));
    }

    @Test
    void kindsFromANewerLlvmAreWrittenBackUnchanged() {
        IrModule module = moduleWith(
                unknown(200, Payload.NONE),
                unknown(201, Payload.INTEGER, -1L),
                unknown(202, Payload.TYPE),
                new Attribute.Unknown(203, Payload.TYPE, List.of(), Optional.of(FloatType.FP128)),
                unknown(204, Payload.RANGE, 128L, 1L << 32 | 2, 4L, 6L, 8L),
                unknown(205, Payload.RANGE_LIST, 2L, 64L, 0L, 2L, 4L, 6L),
                Attribute.of("after", "them"));
        assertEquals(module, Bitcode.read("out.bc", Bitcode.write(module, Dialect.STOCK), Detail.DECLARATIONS));
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void ourFilesStateTheirDialect(Dialect assumed) {
        byte[] patched = Bitcode.write(moduleWith(PINNED), Dialect.HWREG);
        byte[] stock = Bitcode.write(moduleWith(OR_NULL), Dialect.STOCK);
        assertEquals(moduleWith(PINNED), Bitcode.read("out.bc", patched, Detail.DECLARATIONS, assumed));
        assertEquals(moduleWith(OR_NULL), Bitcode.read("out.bc", stock, Detail.DECLARATIONS, assumed));
    }

    @Test
    void code42OfAnotherProducerMeansWhatTheCallerAssumes() {
        byte[] file = Assembler.assemble(
                "block 8, block 10, 3 1 1 1 42 20, end, block 9, 2 1, end, block 17, 2, 25 0, 21 0 0 1, end, 8 2 0 1 0 1, end"
                        .replace(',', '\n'));
        assertEquals(moduleWith(OR_NULL), Bitcode.read("in.bc", file, Detail.DECLARATIONS));
        assertEquals(moduleWith(PINNED), Bitcode.read("in.bc", file, Detail.DECLARATIONS, Dialect.HWREG));
    }

    @Test
    void eachDialectRefusesTheOthersMeaningOfCode42() {
        assertEquals(
                "@0, parameter 0: bitcode of the hwreg dialect cannot hold dereferenceable_or_null, whose code 42 is"
                        + " hwreg there",
                assertThrows(UnsupportedException.class, () -> Bitcode.write(moduleWith(OR_NULL), Dialect.HWREG))
                        .reason());
        assertThrows(UnsupportedException.class, () -> Bitcode.write(moduleWith(PINNED), Dialect.STOCK));
    }

    private static Attribute unknown(long code, Payload payload, Long... operands) {
        return new Attribute.Unknown(code, payload, List.of(operands), Optional.empty());
    }

    private static IrModule moduleWith(Attribute... parameter) {
        Signature signature = new Signature(
                CallingConv.C,
                new FunctionType(SpecialType.VOID, List.of(PointerType.PTR), false),
                AttributeSet.EMPTY.with(Slot.parameter(0), Attributes.of(parameter)));
        List<IrFunction> functions = List.of(IrFunction.declaration(Name.numbered(0), signature));
        return new IrModule(Optional.empty(), Optional.empty(), Map.of(), functions, List.of(), OptionalInt.empty());
    }
}
