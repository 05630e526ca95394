package dev.abikit.fuzz;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attribute;
import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.attr.Dialect;
import dev.abikit.core.attr.Slot;
import dev.abikit.core.bitcode.Bitcode;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.Type;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Fuzzes the reader and the editor of LLVM bitcode. */
public final class BitcodeFuzzer {
    private static final String NAME = "fuzz.bc";

    private BitcodeFuzzer() {}

    /** Jazzer's entry point. */
    public static void fuzzerTestOneInput(byte[] input) {
        Attempts.answerOrRefuse(() -> Bitcode.read(NAME, input, Detail.DECLARATIONS, Dialect.HWREG));
        Attempts.answerOrRefuse(() -> Attempts.assignAndRewrite(Bitcode.read(NAME, input, Detail.CALLS)));
        Attempts.answerOrRefuse(() -> edit(input));
    }

    /** An edit that is not refused must read back as it was asked for, and an empty one must change no byte. */
    private static void edit(byte[] input) {
        if (!Arrays.equals(input, Bitcode.edit(NAME, input, Dialect.STOCK, IrFunction::signature))) {
            throw new AssertionError("an empty edit changed the file");
        }
        byte[] edited = Bitcode.edit(NAME, input, Dialect.STOCK, BitcodeFuzzer::changed);
        List<String> wanted = signatures(input, BitcodeFuzzer::changed);
        try {
            if (!wanted.equals(signatures(edited, IrFunction::signature))) {
                throw new AssertionError("the edited file has other signatures than " + wanted);
            }
        } catch (InputException unreadable) {
            throw new AssertionError("the edited file cannot be read", unreadable);
        }
    }

    /** Calls must follow the change of an integer parameter. */
    private static Signature changed(IrFunction function) {
        Signature before = function.signature();
        AttributeSet attributes = before.attributes().with(Slot.FUNCTION, Attribute.of("edited", "yes"));
        List<Type> parameters = before.type().parameters();
        if (!parameters.isEmpty() && parameters.get(0) instanceof IntegerType) {
            attributes = attributes.with(Slot.parameter(0), Attribute.of(AttrKind.IN_REG));
        }
        return new Signature(before.convention(), before.type(), attributes);
    }

    private static List<String> signatures(byte[] file, Function<IrFunction, Signature> signature) {
        return Bitcode.readEach(NAME, file, Detail.CALLS, Dialect.STOCK).stream()
                .flatMap(module -> module.functions().stream())
                .filter(function -> !function.isIntrinsic())
                .map(function -> signature.apply(function).toString())
                .toList();
    }
}
