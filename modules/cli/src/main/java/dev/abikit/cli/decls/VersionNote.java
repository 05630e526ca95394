package dev.abikit.cli.decls;

import dev.abikit.cli.shell.TargetOptions;
import dev.abikit.core.cc.Answer;
import dev.abikit.core.cc.FunctionAnswer;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.UnknownTargetException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Declarations name no producer, and so count as the newest LLVM's. Where that would change an answer, a flag keeps the version. */
final class VersionNote {
    private VersionNote() {}

    static IrModule addTo(IrModule module, TargetOptions choice) {
        int newest = CCompiler.CLANG.newest();
        int version = module.llvmVersion().orElse(newest);
        Optional<TargetSpec> spec = version < newest ? choice.spec(module.triple()) : Optional.empty();
        Map<String, String> flags = new HashMap<>(module.flags());
        flags.remove(IrModule.VERSION_FLAG);
        try {
            if (spec.isPresent()
                    && !answers(module, spec.get(), choice).equals(answers(copy(module, flags), spec.get(), choice))) {
                flags.put(IrModule.VERSION_FLAG, Integer.toString(version));
            }
        } catch (UnknownTargetException noAnswers) {
            return module;
        }
        return copy(module, flags);
    }

    private static IrModule copy(IrModule module, Map<String, String> flags) {
        return new IrModule(
                module.triple(),
                module.dataLayout(),
                flags,
                module.functions(),
                module.warnings(),
                OptionalInt.empty());
    }

    private static List<Answer> answers(IrModule module, TargetSpec spec, TargetOptions choice) {
        return choice.targets().assigner(module, spec).assignAll().stream()
                .map(FunctionAnswer::answer)
                .toList();
    }
}
