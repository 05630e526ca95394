package dev.abikit.core.ir.flags;

import java.util.OptionalInt;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Tells the major version of LLVM from the text by which a module names the program that made it. */
public final class Producer {
    /** The first minor version of Rust on each of LLVM 15 to 22, from the rustc book's page on linker-plugin LTO. */
    private static final int[] FIRST_RUST = {65, 70, 73, 78, 82, 87, 91, 95};

    private static final int LLVM_BEFORE_FIRST_RUST = 14;

    private Producer() {}

    /** For the identification of bitcode, such as {@code LLVM16.0.6} or {@code APPLE_1_1500.3.9.4_0}. */
    public static OptionalInt ofBitcode(String producer) {
        return producer.startsWith("APPLE_1_")
                ? ofApple(numberAfter(producer, "APPLE_1_"))
                : known(producer.startsWith("LLVM") ? numberAfter(producer, "LLVM") : 0);
    }

    /** For an entry of {@code !llvm.ident}, such as {@code Debian clang version 16.0.6}. */
    public static OptionalInt ofIdent(String ident) {
        if (ident.startsWith("rustc version 1.")) {
            int version = LLVM_BEFORE_FIRST_RUST;
            for (int first : FIRST_RUST) {
                version += numberAfter(ident, "version 1.") >= first ? 1 : 0;
            }
            return known(version);
        }
        return ident.startsWith("Apple")
                ? ofApple(numberAfter(ident, "(clang-"))
                : known(numberAfter(ident, "clang version "));
    }

    /**
     * Apple's Clang 14.0.3 has the build number 1403. Apple does not say on which LLVM a build is based, so this follows the
     * projects that keep track, such as Boost.Config and curl. From 21 the two have the same number.
     */
    private static OptionalInt ofApple(int build) {
        int version = build / 100;
        return known(
                switch (version) {
                    case 14 -> build >= 1403 ? 15 : 14;
                    case 15, 16 -> version + 1;
                    case 17 -> 19;
                    default -> version;
                });
    }

    private static int numberAfter(String text, String prefix) {
        String rest = StringUtils.substringAfter(text, prefix);
        return NumberUtils.toInt(StringUtils.left(rest, rest.indexOf('.')));
    }

    private static OptionalInt known(int version) {
        return version > 0 ? OptionalInt.of(version) : OptionalInt.empty();
    }
}
