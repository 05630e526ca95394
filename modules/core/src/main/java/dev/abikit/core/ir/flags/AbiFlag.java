package dev.abikit.core.ir.flags;

import dev.abikit.core.ir.IrModule;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.lang3.math.NumberUtils;

/** A module flag that changes where arguments travel, and that a module of declarations must therefore keep. */
public final class AbiFlag {
    // How a linker merges two values of a flag.
    private static final int MUST_AGREE = 1;
    private static final int MAXIMUM = 7;
    private static final int MINIMUM = 8;

    private static final String PROTECTED_BRANCHES = "cf-protection-branch";
    private static final List<String> KEYS = List.of(
            "target-abi",
            "float-abi",
            "NumRegisterParameters",
            "override-stack-alignment",
            PROTECTED_BRANCHES,
            IrModule.VERSION_FLAG);

    private final String key;
    private final String value;

    private AbiFlag(String key, String value) {
        this.key = key;
        this.value = value;
    }

    /** The flags of this kind that a module has. */
    public static List<AbiFlag> of(IrModule module) {
        List<AbiFlag> found = new ArrayList<>();
        for (String key : KEYS) {
            String value = module.flags().get(key);
            if (value != null) {
                found.add(new AbiFlag(key, value));
            }
        }
        return List.copyOf(found);
    }

    /** LLVM's number for the way in which a linker merges it. */
    public int behaviour() {
        return switch (key) {
            case PROTECTED_BRANCHES -> MINIMUM;
            case IrModule.VERSION_FLAG -> MAXIMUM;
            default -> MUST_AGREE;
        };
    }

    /** Its name. */
    public String key() {
        return key;
    }

    /** Its value, as in {@link IrModule#flags}. */
    public String value() {
        return value;
    }

    /** Its value, if that is an integer. */
    public OptionalInt integer() {
        int number = NumberUtils.toInt(value, -1);
        return number < 0 ? OptionalInt.empty() : OptionalInt.of(number);
    }
}
