package dev.abikit.conformance;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.machine.Register;
import dev.abikit.core.machine.RegisterFile;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The laws about registers. An instance remembers the configurations of one target that it has seen. */
final class RegisterLaws {
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<String, Integer> numbers = new HashMap<>();

    /** Files store {@code hwreg} numbers, so a number must mean the same register whatever the features. */
    Optional<String> unique(Abi abi) {
        Map<String, Register> byAbiName = new HashMap<>();
        for (Register register : mentioned(abi)) {
            if (abi.registers().byNumber(register.number()).orElse(null) != register) {
                return Optional.of(register + " belongs to another RegisterFile, so its number is not unique");
            }
            String name = names.computeIfAbsent(register.number(), unused -> register.name());
            int number = numbers.computeIfAbsent(register.name(), unused -> register.number());
            if (!name.equals(register.name()) || number != register.number()) {
                return Optional.of(register + " has the number " + register.number() + ", but in another configuration "
                        + (number == register.number() ? name + " has it" : number));
            }
            Register namesake = byAbiName.putIfAbsent(register.abiName(), register);
            if (namesake != null && !namesake.overlaps(register)) {
                return Optional.of(namesake + " and " + register + " are both called " + register.abiName());
            }
        }
        return Optional.empty();
    }

    static Optional<String> aliases(Abi abi) {
        RegisterFile file = abi.registers();
        for (Register register : mentioned(abi)) {
            if (register.parts().stream().mapToInt(Register::bits).sum() > register.bits()) {
                return Optional.of(register + " is narrower than its parts " + register.parts());
            }
            for (Register alias : file.aliases(register)) {
                if (!file.aliases(alias).contains(register)) {
                    return Optional.of(alias + " is an alias of " + register + ", but not the other way round");
                }
            }
        }
        return Optional.empty();
    }

    private static Set<Register> mentioned(Abi abi) {
        Set<Register> all = new LinkedHashSet<>(abi.registers().all());
        all.addAll(abi.reserved());
        all.addAll(abi.calleeSaved());
        abi.specialCalleeSaved().values().forEach(all::addAll);
        abi.legalTypes().integers().forEach(type -> all.addAll(abi.legalTypes().registersFor(type)));
        return all;
    }
}
