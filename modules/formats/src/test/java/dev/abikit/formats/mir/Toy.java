package dev.abikit.formats.mir;

import dev.abikit.core.machine.InstructionSet;
import dev.abikit.core.machine.MachineFunction;
import dev.abikit.core.machine.Opcode;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterClass;
import dev.abikit.core.machine.SubRegister;
import dev.abikit.formats.source.Source;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A small instruction set, and shorthands for reading MIR that is written in it. */
final class Toy implements InstructionSet {
    private static final SubRegister HIGH = new SubRegister("high", 32, 32);

    static MachineFunction parse(String mir) {
        return MirFile.read(Source.of("t.mir", mir))
                .functions()
                .get(0)
                .parse(new Toy())
                .function();
    }

    /** A file whose line 4 is the first of these, in block 0. */
    static String withBody(String lines) {
        return "name: f\nbody: |\n  bb.0:\n" + lines.indent(4);
    }

    static List<String> listing(MachineFunction function) {
        return function.instructions().stream().map(Object::toString).toList();
    }

    @Override
    public Optional<Opcode> opcode(String name) {
        return Stream.of(
                        new Opcode("ADD", Opcode.Kind.ORDINARY, 0),
                        new Opcode("JUMP_IF", Opcode.Kind.BRANCH, 1),
                        new Opcode("RETURN", Opcode.Kind.BARRIER, 2))
                .filter(opcode -> opcode.name().equals(name))
                .findFirst();
    }

    @Override
    public Optional<RegisterClass> registerClass(String name) {
        return Stream.of(new RegisterClass("word", 32), new RegisterClass("pair", 64, List.of(HIGH)))
                .filter(type -> type.name().equals(name))
                .findFirst();
    }

    @Override
    public Optional<SubRegister> subRegister(String name) {
        return Optional.of(HIGH).filter(part -> part.name().equals(name));
    }

    @Override
    public Optional<Register> physicalRegister(String name) {
        return Optional.empty();
    }
}
