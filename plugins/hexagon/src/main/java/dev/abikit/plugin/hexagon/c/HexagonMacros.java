package dev.abikit.plugin.hexagon.c;

import dev.abikit.core.clower.Macros;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.plugin.hexagon.cc.Subtarget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What Clang predefines for Hexagon, and the vector types of its headers. */
final class HexagonMacros {
    private static final String TYPES = """
            #pragma once
            #ifdef __HVX__
            typedef long HVX_Vector __attribute__((__vector_size__(__HVX_LENGTH__), __aligned__(__HVX_LENGTH__)));
            typedef long HVX_VectorPred __attribute__((__vector_size__(__HVX_LENGTH__), __aligned__(__HVX_LENGTH__)));
            typedef long HVX_VectorPair __attribute__((__vector_size__(2 * __HVX_LENGTH__), __aligned__(2 * __HVX_LENGTH__)));
            typedef long HVX_UVector __attribute__((__vector_size__(__HVX_LENGTH__), __aligned__(4)));
            typedef long HVX_UVectorPair __attribute__((__vector_size__(2 * __HVX_LENGTH__), __aligned__(4)));
            #endif
            """;

    private HexagonMacros() {}

    static List<String> options(TargetSpec spec, Subtarget subtarget) {
        List<String> options = new ArrayList<>();
        if (!spec.cpu().isEmpty() && !spec.cpu().equals("generic")) {
            options.add("cpu=" + spec.cpu());
        }
        if (subtarget.hasHvx()) {
            options.add("hvx=" + subtarget.vectorBytes());
        }
        return options;
    }

    /** HVX was recorded with one version of it. */
    static void define(Macros macros, Subtarget subtarget) {
        if (subtarget.hasHvx()) {
            macros.doubt("__HVX_ARCH__", "__HVX_IEEE_FP__", "__HVXDBL__");
        }
    }

    static Optional<String> header(String name) {
        return switch (name) {
            case "hexagon_types.h" -> Optional.of(TYPES);
            case "hexagon_protos.h", "hvx_hexagon_protos.h" -> Optional.of("");
            default -> Optional.empty();
        };
    }
}
