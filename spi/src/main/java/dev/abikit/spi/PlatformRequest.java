package dev.abikit.spi;

import dev.abikit.core.cc.Abi;
import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CompilerRelease;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.guard.PluginFault;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.core.target.Triple;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * What was asked of a platform, before the defaults are filled in. A compiler's options change the request, and not its result:
 * after {@code -m32}, the default CPU is another.
 *
 * @param release present if a version of the family was named
 */
record PlatformRequest(
        Targets targets, TargetSpec spec, Optional<CCompiler> family, Optional<CompilerRelease> release) {
    /** With no version named, it is the installed one if the platform is this machine, and otherwise the newest. */
    CPlacer placer() {
        TargetProvider provider = targets.provider(spec.triple());
        Configuration chosen = configuration();
        CCompiler compiler = family.orElseGet(() ->
                PluginFault.guard(provider, () -> chosen.lowering().compilers().get(0)));
        CompilerRelease version = release.or(() -> targets.isHost(chosen.spec(), chosen.lowering())
                        ? targets.installed(compiler).usual()
                        : Optional.empty())
                .orElse(CompilerRelease.newest(compiler));
        return PluginFault.guard(provider, () -> CPlacer.of(chosen.spec(), chosen.abi(), chosen.lowering(), version))
                .takingOptions(options -> with(options).placer());
    }

    /** All of a platform that does not depend on the compiler's version. */
    record Configuration(TargetSpec spec, Abi abi, CLowering lowering) {}

    Configuration configuration() {
        TargetProvider provider = targets.provider(spec.triple());
        Targets.checkNames(spec, provider);
        return PluginFault.guard(provider, () -> {
            TargetSpec forC = provider.specForC(spec, family);
            Target target = targets.target(forC);
            CLowering lowering = target.cLowering()
                    .orElseThrow(() -> new UnsupportedException(
                            "the target " + provider.name() + " answers for LLVM IR only, not for C"));
            return new Configuration(forC, target.abi(), lowering);
        });
    }

    /** The target comes first, wherever it stands, since the machine's options are that target's. */
    private PlatformRequest with(List<String> options) {
        PlatformRequest request = this;
        Triple triple = spec.triple();
        String architecture = "";
        List<String> ofMachine = new ArrayList<>();
        for (String option : options) {
            String value = StringUtils.substringAfter(option, '=');
            if (option.startsWith("--target=")) {
                triple = new Triple(value);
            } else if (option.startsWith("-arch=")) {
                if (!architecture.isEmpty() && !architecture.equals(value)) {
                    throw new UnsupportedException("the command compiles for both " + architecture + " and " + value
                            + ", and an answer is for one -arch");
                }
                architecture = value;
            } else if (option.startsWith("--driver=")) {
                request = drivenBy(
                        request, StringUtils.substringBefore(value, ':'), StringUtils.substringAfter(value, ':'));
            } else {
                ofMachine.add(option);
            }
        }
        TargetSpec moved = spec.withTriple(architecture.isEmpty() ? triple : triple.withArchitecture(architecture));
        boolean alreadyApplied =
                !ofMachine.isEmpty() && ofMachine.equals(spec.options()) && triple.equals(spec.triple());
        return new PlatformRequest(
                targets,
                alreadyApplied ? spec : targets.withOptions(moved, ofMachine),
                request.family,
                request.release);
    }

    /** A build's program gives the family and the version, unless this request names them. With no program, the family is only a hint. */
    private PlatformRequest drivenBy(PlatformRequest soFar, String id, String program) {
        CCompiler ofProgram = CCompiler.valueOf(id.toUpperCase(Locale.ROOT));
        if (program.isEmpty() && soFar.family.isPresent()) {
            return soFar;
        }
        return release.isPresent() || family.orElse(ofProgram) != ofProgram
                ? this
                : new PlatformRequest(
                        targets,
                        spec,
                        Optional.of(ofProgram),
                        program.isEmpty() ? Optional.empty() : targets.installed(ofProgram, program));
    }
}
