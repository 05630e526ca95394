package dev.abikit.core.clower.system;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.abikit.core.clower.CLowering;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.Macros;
import dev.abikit.core.target.TargetSpec;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * Options are recorded one at a time, on one system. {@code record-interactions} finds the combinations under which a compiler
 * does not do what those recordings add up to, and writes a line for each. Where all the circumstances before the colon hold,
 * the macros after it are in doubt:
 *
 * <pre>
 * -pthread system:freebsd : _REENTRANT
 * cpu=* feature=+soft-float : __VX__
 * </pre>
 *
 * A star stands for the rest of a name after its {@code =}, and after the sign that may follow.
 */
public final class Interactions {
    private static final String SEPARATOR = " : ";

    /** The options for floating point have these in their names. Each switches several flags, so no two can be added up. */
    private static final String[] FLOAT_WORDS = {"math", "signed-zeros", "nans", "precision", "fp-contract", "-range"};

    private Interactions() {}

    /** All that a line can ask for, of a platform under some options that are not the machine's. */
    public static Set<String> circumstances(CPlacer platform, Collection<String> options) {
        CLowering lowering = platform.lowering();
        TargetSpec spec = platform.spec();
        Set<String> all = new HashSet<>(options);
        all.addAll(lowering.machineOptions(spec));
        all.addAll(spec.options());
        Set<String> ofFloats = new HashSet<>();
        for (String option : List.copyOf(all)) {
            int value = option.indexOf('=') + 1;
            boolean signed = option.startsWith("+", value) || option.startsWith("-", value);
            if (value > 0) {
                all.add(option.substring(0, signed ? value + 1 : value) + "*");
            }
            if (option.startsWith("-f") && Strings.CS.containsAny(option, FLOAT_WORDS)) {
                ofFloats.add(option.replace("-fno-", "-f"));
            }
        }
        if (ofFloats.size() > 1) {
            all.add("several:math");
        }
        if (spec.option("-march=").isEmpty() && spec.option("-mcpu=").isEmpty()) {
            all.add("default:cpu");
            all.add("default:" + spec.triple().architecture());
        }
        all.add("variant:" + lowering.recordedAs());
        all.add("system:" + SystemMacros.recordedAs(spec.triple()));
        all.add("release:" + platform.dataModel().release().basis().version());
        return all;
    }

    /** Applies the lines that are for every target, and the platform's own. */
    public static void doubt(Macros macros, CPlacer platform, Collection<String> options) {
        Set<String> holding = circumstances(platform, options);
        String file = "/" + macros.dataModel().release().basis().family().id() + "-interactions.txt";
        CLowering lowering = platform.lowering();
        doubt(macros, holding, read(Interactions.class, "any" + file));
        doubt(
                macros,
                holding,
                read(lowering.getClass(), StringUtils.substringBefore(lowering.recordedAs(), '/') + file));
    }

    /** Most lines are left at their first word. No circumstance is the {@code #} that starts a comment. */
    private static void doubt(Macros macros, Set<String> holding, String lines) {
        for (int at = 0; at < lines.length(); at = lines.indexOf('\n', at) + 1) {
            int end = lines.indexOf(' ', at);
            while (holding.contains(lines.substring(at, end))) {
                if (lines.startsWith(SEPARATOR, end)) {
                    macros.doubt(
                            StringUtils.split(lines.substring(end + SEPARATOR.length(), lines.indexOf('\n', end))));
                    break;
                }
                at = end + 1;
                end = lines.indexOf(' ', at);
            }
        }
    }

    private static String read(Class<?> owner, String file) {
        try (InputStream in = owner.getModule().getResourceAsStream("compiler-facts/" + file)) {
            return in == null ? "" : new String(in.readAllBytes(), ISO_8859_1);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
