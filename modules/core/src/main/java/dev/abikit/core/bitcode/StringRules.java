package dev.abikit.core.bitcode;

import static dev.abikit.core.bitcode.SignatureRules.require;

import dev.abikit.core.attr.Attributes;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;

/** What LLVM's verifier demands of a function's string attributes. Values that an edit leaves alone are not judged. */
final class StringRules {
    private static final String DENORMAL_MODE = "(ieee|preserve-sign|positive-zero|dynamic)?";

    private static final List<Values> VALUES = List.of(
            oneOf("all non-leaf non-leaf-no-reserve reserved none", "frame-pointer"),
            oneOf("all non-leaf none", "sign-return-address"),
            oneOf("a_key b_key", "sign-return-address-key"),
            new Values(
                    "true or false",
                    "(true|false)?",
                    "less-precise-fpmad no-infs-fp-math no-nans-fp-math"
                            + " no-signed-zeros-fp-math no-jump-tables no-inline-line-tables profile-sample-accurate"
                            + " use-sample-profile"),
            new Values(
                    "no value",
                    "(true|false)?",
                    "branch-target-enforcement branch-protection-pauth-lr guarded-control-stack"),
            new Values("a name", ".+", "alloc-variant-zeroed patchable-function-entry-section"),
            new Values(
                    "modes such as preserve-sign,ieee",
                    DENORMAL_MODE + "(," + DENORMAL_MODE + ")?",
                    "denormal-fp-math denormal-fp-math-f32"),
            new Values("a list such as +one,-other", "([+-][^,]*+(,[+-][^,]*+)*+)?", "target-features"),
            new Values("names that begin with _ZGV", "_ZGV.+", "vector-function-abi-variant"),
            new Values("at least five items", "([^,]*,){4}.*", "modular-format"));

    private static final List<String> NUMBERS =
            List.of("patchable-function-entry", "patchable-function-prefix", "warn-stack-size");

    private record Values(String description, Pattern pattern, List<String> keys) {
        Values(String description, String pattern, String keys) {
            this(description, Pattern.compile(pattern), List.of(keys.split(" ")));
        }
    }

    private StringRules() {}

    private static Values oneOf(String words, String key) {
        return new Values("one of: " + words, words.replace(' ', '|'), key);
    }

    static void check(Attributes before, Attributes after) {
        if (before.equals(after)) {
            return;
        }
        for (Values values : VALUES) {
            for (String key : values.keys()) {
                newValue(key, before, after)
                        .ifPresent(value -> require(
                                values.pattern().matcher(value).matches(),
                                '"' + key + "\" takes " + values.description()));
            }
        }
        for (String key : NUMBERS) {
            newValue(key, before, after)
                    .ifPresent(value -> require(
                            NumberUtils.isDigits(value) && NumberUtils.toLong(value, -1) >>> Integer.SIZE == 0,
                            '"' + key + "\" takes a number of up to 32 bits"));
        }
        require(
                !lacksSigning(after) || lacksSigning(before),
                "\"sign-return-address-key\" needs \"sign-return-address\"");
    }

    private static Optional<String> newValue(String key, Attributes before, Attributes after) {
        Optional<String> value = after.string(key);
        return value.equals(before.string(key)) ? Optional.empty() : value;
    }

    private static boolean lacksSigning(Attributes function) {
        return function.has("sign-return-address-key") && !function.has("sign-return-address");
    }
}
