package dev.abikit.conformance;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.machine.Register;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.type.Type;
import dev.abikit.formats.llvm.LlvmText;
import dev.abikit.formats.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Draws signatures for one configuration: short ones, and ones long enough to use up every kind of register. */
final class SignatureGenerator {
    private static final List<String> INTEGERS = List.of("i1", "i8", "i16", "i24", "i32", "i32", "i64", "i64", "i128");
    private static final List<String> OTHER_SCALARS =
            List.of("ptr", "ptr", "half", "float", "float", "double", "double", "double", "fp128");
    private static final List<String> VECTORS =
            List.of("<4 x i8>", "<2 x i32>", "<2 x float>", "<3 x i32>", "<8 x i16>", "<4 x float>", "<2 x double>");
    private static final List<Integer> LONGEST_LISTS = List.of(3, 6, 12, 28);
    private static final int CONVENTIONS = 1024;
    private static final int OF_THE_C_CONVENTION = 160;
    private static final int OF_EACH_OTHER = 30;
    private static final int LONGEST_AGGREGATE = 4;
    private static final int MOST_UNNAMED = 8;

    private final TargetSpec spec;
    private final Abi abi;
    private final Dice dice;
    private final List<String> vectors = new ArrayList<>(VECTORS);

    SignatureGenerator(TargetSpec spec, Abi abi, long seed) {
        this.spec = spec;
        this.abi = abi;
        this.dice = new Dice(seed, spec);
        abi.registers().all().stream()
                .map(Register::bits)
                .filter(bits -> bits > Long.SIZE)
                .distinct()
                .forEach(bits -> vectors.add("<" + bits / Integer.SIZE + " x i32>"));
    }

    /** Signatures of the C convention, and some of each other one that the configuration supports. */
    List<Sample> draw() {
        List<Sample> samples = new ArrayList<>();
        for (int number = 0; number < CONVENTIONS; number++) {
            CallingConv convention = new CallingConv(number);
            if (convention.equals(CallingConv.C)
                    || (abi.supports(convention) && !convention.equals(CallingConv.EXPLICIT))) {
                Stream.generate(() -> next(convention))
                        .limit(convention.equals(CallingConv.C) ? OF_THE_C_CONVENTION : OF_EACH_OTHER)
                        .forEach(samples::add);
            }
        }
        return samples;
    }

    private Sample next(CallingConv convention) {
        // LLVM has no variadic function of these conventions.
        boolean variadic =
                !convention.equals(CallingConv.FAST) && !convention.equals(CallingConv.COLD) && dice.chance(25);
        List<String> parameters = new ArrayList<>(dice.several(0, dice.pick(LONGEST_LISTS), this::parameter));
        String result = "void";
        if (dice.chance(80)) {
            String type = type();
            result = attributes(type) + " " + type;
        } else if (dice.chance(40)) {
            parameters.add(0, "ptr sret(" + aggregate() + ")");
        }
        if (variadic) {
            parameters.add("...");
        }
        List<Type> unnamed = declare("void", dice.several(0, variadic ? MOST_UNNAMED : 0, this::type))
                .signature()
                .type()
                .parameters();
        return new Sample(spec, abi, declare(convention + " " + result, parameters), unnamed);
    }

    private static IrFunction declare(String result, List<String> parameters) {
        String text = "declare " + result + " @f(" + String.join(", ", parameters) + ")";
        return LlvmText.read(Source.of("<generated>", text), Detail.DECLARATIONS)
                .functions()
                .get(0);
    }

    private String parameter() {
        if (dice.chance(8)) {
            return "ptr byval(" + aggregate() + ")" + dice.pick(List.of("", " align 4", " align 8", " align 16"));
        }
        String type = type();
        return type + attributes(type);
    }

    private String attributes(String type) {
        String extension = INTEGERS.contains(type) ? dice.pick(List.of("", " signext", " zeroext")) : "";
        return dice.chance(20) ? extension + " inreg" : extension;
    }

    private String type() {
        return dice.chance(80) ? scalar() : dice.chance(60) ? dice.pick(vectors) : aggregate();
    }

    private String scalar() {
        return dice.pick(dice.chance(50) ? INTEGERS : OTHER_SCALARS);
    }

    private String aggregate() {
        Supplier<String> member = () -> dice.chance(10) ? aggregate() : scalar();
        return dice.chance(30)
                ? "[" + dice.between(1, LONGEST_AGGREGATE) + " x " + member.get() + "]"
                : "{ " + String.join(", ", dice.several(1, LONGEST_AGGREGATE, member)) + " }";
    }
}
