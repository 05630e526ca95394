package dev.abikit.core.bitcode;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.attr.MemoryEffects;
import dev.abikit.core.attr.MemoryEffects.Access;
import dev.abikit.core.attr.MemoryEffects.Location;
import java.util.Optional;

/** The upgrades that LLVM 22 applies to attributes in bitcode, but not in text. */
final class BitcodeUpgrades {
    private static final String KEEP_FRAME_POINTER = "no-frame-pointer-elim";
    private static final String KEEP_NON_LEAF_FRAME_POINTER = "no-frame-pointer-elim-non-leaf";
    private static final String NULL_IS_VALID = "null-pointer-is-valid";
    private static final String IMPLICIT_SECTION = "implicit-section-name";

    /** The top byte of a {@code memory} record is a version, which is 1 since errno has had bits of its own. */
    private static final int VERSION_SHIFT = 56;

    private BitcodeUpgrades() {}

    /** Replaces the string attributes that LLVM has renamed, made a kind, or moved out of the attributes. */
    static Attributes strings(Attributes attributes) {
        if (!attributes.has(KEEP_FRAME_POINTER)
                && !attributes.has(KEEP_NON_LEAF_FRAME_POINTER)
                && !attributes.has(NULL_IS_VALID)
                && !attributes.has(IMPLICIT_SECTION)) {
            return attributes;
        }
        Optional<String> keep = attributes.string(KEEP_FRAME_POINTER);
        var upgraded = attributes.toBuilder();
        if (keep.equals(Optional.of("true"))) {
            upgraded.add("frame-pointer", "all");
        } else if (attributes.has(KEEP_NON_LEAF_FRAME_POINTER)) {
            upgraded.add("frame-pointer", "non-leaf");
        } else if (keep.isPresent()) {
            upgraded.add("frame-pointer", "none");
        }
        if (attributes.string(NULL_IS_VALID).equals(Optional.of("true"))) {
            upgraded.add(AttrKind.NULL_POINTER_IS_VALID);
        }
        return upgraded.remove(KEEP_FRAME_POINTER)
                .remove(KEEP_NON_LEAF_FRAME_POINTER)
                .remove(NULL_IS_VALID)
                .remove(IMPLICIT_SECTION)
                .build();
    }

    /** Returns the integer of a {@code memory} attribute, given the field of its record. */
    static long memoryFromRecord(long field) {
        if (field >>> VERSION_SHIFT != 0) {
            return field & ((1L << VERSION_SHIFT) - 1);
        }
        // Version 0 has three locations. Its third, where errno now lies, covered errno and all other memory.
        var effects = new MemoryEffects((int) field & 0b11_11_11);
        Access other = effects.access(Location.ERRNO);
        return effects.with(Location.OTHER, other).bits();
    }

    /** Returns the field of a record, given the integer of a {@code memory} attribute. */
    static long memoryToRecord(long value) {
        return (1L << VERSION_SHIFT) | value;
    }
}
