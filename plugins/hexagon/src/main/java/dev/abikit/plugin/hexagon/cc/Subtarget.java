package dev.abikit.plugin.hexagon.cc;

import dev.abikit.core.legal.ValueType;
import dev.abikit.core.target.TargetSpec;
import java.util.List;

/** What a triple, CPU and features decide about Hexagon's conventions. */
public final class Subtarget {
    private static final int FIRST_HVX = 60;
    private static final int FIRST_HVX_WITH_FLOATS = 68;

    private final boolean musl;
    private final int vectorBytes;
    private final boolean lacksVectorLength;
    private final boolean namedLength;
    private final boolean vectorFloats;
    private final boolean reservesR19;

    private Subtarget(TargetSpec spec) {
        this.musl = spec.abi().isEmpty() ? spec.triple().isMusl() : spec.abi().equals("musl");
        this.reservesR19 = spec.hasFeature("reserved-r19", false);
        int version = hvxVersion(spec);
        // Each length implies HVX, so switching HVX off takes the lengths before it along.
        List<String> features = spec.featureList();
        TargetSpec since = spec.withFeatures(
                String.join(",", features.subList(features.lastIndexOf("-hvx") + 1, features.size())));
        int length =
                since.hasFeature("hvx-length64b", false) ? 64 : since.hasFeature("hvx-length128b", false) ? 128 : 0;
        this.namedLength = spec.features().contains("hvx-length");
        this.vectorBytes = version == 0 ? 0 : length;
        this.lacksVectorLength = version > 0 && length == 0;
        boolean floats = spec.hasFeature("hvx-qfloat", true) || spec.hasFeature("hvx-ieee-fp", false);
        this.vectorFloats = version >= FIRST_HVX_WITH_FLOATS && floats;
    }

    /** Resolves a request whose names are known to exist. */
    public static Subtarget of(TargetSpec spec) {
        return new Subtarget(spec);
    }

    /** 0 for none. HVX that is asked for with no version is the first, whatever the CPU. */
    private static int hvxVersion(TargetSpec spec) {
        int version = 0;
        boolean wanted = false;
        for (String feature : spec.featureList()) {
            if (feature.startsWith("+hvxv")) {
                version = Math.max(version, numberIn(feature));
            } else if (feature.startsWith("-hvxv") && numberIn(feature) <= version) {
                version = numberIn(feature) <= FIRST_HVX ? 0 : numberIn(feature) - 1;
            } else if (feature.equals("-hvx")) {
                version = 0;
                wanted = false;
            } else {
                wanted |= feature.equals("+hvx") || feature.startsWith("+hvx-length");
            }
        }
        return version == 0 && wanted ? FIRST_HVX : version;
    }

    /** The two digits after the last "v", as in {@code +hvxv68}. */
    private static int numberIn(String name) {
        int number = 0;
        for (int i = name.lastIndexOf('v') + 1;
                i < name.length() && number < 10 && Character.isDigit(name.charAt(i));
                i++) {
            number = 10 * number + Character.digit(name.charAt(i), 10);
        }
        return number;
    }

    /** Whether the environment is Linux with musl, rather than bare ELF. */
    public boolean isMusl() {
        return musl;
    }

    public boolean hasHvx() {
        return vectorBytes > 0;
    }

    /** The size of an HVX register, or 0 without HVX. */
    public int vectorBytes() {
        return vectorBytes;
    }

    /** Whether HVX computes with floats. Its registers hold them only in the 128-byte mode. */
    boolean hasVectorFloats() {
        return vectorFloats;
    }

    /**
     * Whether a vector's place is in doubt because HVX is on with no length. If a length was switched off on purpose,
     * only vectors of booleans are: LLVM passes the others as if there were no HVX.
     */
    boolean needsVectorLength(ValueType type) {
        return lacksVectorLength && type.isVector() && (type.elementBits() == 1 || (type.bits() > 64 && !namedLength));
    }

    boolean reservesR19() {
        return reservesR19;
    }
}
