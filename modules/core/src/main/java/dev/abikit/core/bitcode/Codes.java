package dev.abikit.core.bitcode;

import dev.abikit.core.attr.Dialect;
import dev.abikit.core.type.FloatType;
import dev.abikit.core.type.SpecialType;
import dev.abikit.core.type.Type;
import java.util.Map;

/** LLVM's numbers for blocks, and for the records of each block but a function's. */
final class Codes {
    /** The bytes 'B', 'C', 0xC0, 0xDE. */
    static final int MAGIC = 0xDEC04342;

    /** A calling convention is a 10-bit number. */
    static final int LAST_CONVENTION = 1023;

    private Codes() {}

    static final class Block {
        static final int MODULE = 8;
        static final int ATTRIBUTE_LISTS = 9;
        static final int ATTRIBUTE_GROUPS = 10;
        static final int CONSTANTS = 11;
        static final int FUNCTION = 12;
        static final int IDENTIFICATION = 13;
        static final int SYMBOLS = 14;
        static final int METADATA = 15;
        static final int TYPES = 17;
        static final int SUMMARY = 20;
        static final int STRINGS = 23;
        static final int FULL_LTO_SUMMARY = 24;

        private Block() {}
    }

    static final class Identification {
        static final int PRODUCER = 1;
        static final int EPOCH = 2;

        /** LLVM raises the epoch only when it breaks compatibility, which it has never done. */
        static final int KNOWN_EPOCH = 0;

        private Identification() {}

        /** The producer by which a file of ours states its dialect. */
        static String producer(Dialect dialect) {
            return dialect == Dialect.HWREG ? "abikit.hwreg" : "abikit.stock";
        }
    }

    static final class InModule {
        static final int VERSION = 1;
        static final int TRIPLE = 2;
        static final int DATA_LAYOUT = 3;
        static final int VARIABLE = 7;
        static final int FUNCTION = 8;
        static final int OLD_ALIAS = 9;
        static final int SYMBOLS_OFFSET = 13;
        static final int ALIAS = 14;
        static final int HASH = 17;
        static final int INDIRECT_FUNCTION = 18;

        /** From this version on, an operand is counted back from its instruction. */
        static final int RELATIVE_OPERANDS = 1;

        /** From this version on, which is the latest, names are in the string table. */
        static final int NAMES_IN_STRING_TABLE = 2;

        private InModule() {}
    }

    static final class InAttributes {
        static final int MASK_LIST = 1;
        static final int GROUP_LIST = 2;
        static final int GROUP = 3;

        // A slot's index: the function, the result, then the parameters.
        static final long FUNCTION_INDEX = 0xFFFF_FFFFL;
        static final long RESULT_INDEX = 0;
        static final long FIRST_PARAMETER_INDEX = 1;

        private InAttributes() {}
    }

    static final class InTypes {
        static final int COUNT = 1;
        static final int OPAQUE_STRUCT = 6;
        static final int INTEGER = 7;
        static final int TYPED_POINTER = 8;
        static final int ARRAY = 11;
        static final int VECTOR = 12;
        static final int X86_MMX = 17;
        static final int LITERAL_STRUCT = 18;
        static final int NAME = 19;
        static final int NAMED_STRUCT = 20;
        static final int FUNCTION = 21;
        static final int POINTER = 25;
        static final int TARGET = 26;
        static final int BYTE = 27;

        /** The types whose record is its code alone. */
        static final Map<Integer, Type> PLAIN = Map.ofEntries(
                Map.entry(2, SpecialType.VOID),
                Map.entry(3, FloatType.FLOAT),
                Map.entry(4, FloatType.DOUBLE),
                Map.entry(5, SpecialType.LABEL),
                Map.entry(10, FloatType.HALF),
                Map.entry(13, FloatType.X86_FP80),
                Map.entry(14, FloatType.FP128),
                Map.entry(15, FloatType.PPC_FP128),
                Map.entry(16, SpecialType.METADATA),
                Map.entry(22, SpecialType.TOKEN),
                Map.entry(23, FloatType.BFLOAT),
                Map.entry(24, SpecialType.X86_AMX));

        private InTypes() {}
    }

    static final class InConstants {
        static final int SET_TYPE = 1;
        static final int NULL = 2;
        static final int INTEGER = 4;
        static final int CAST = 11;
        static final int INLINE_ASM_1 = 18;
        static final int INLINE_ASM_2 = 23;
        static final int INLINE_ASM_3 = 28;
        static final int INLINE_ASM = 30;

        /** The opcode of a cast that is a {@code bitcast}. */
        static final int BITCAST = 11;

        private InConstants() {}
    }

    static final class InMetadata {
        static final int OLD_STRING = 1;
        static final int VALUE = 2;
        static final int NODE = 3;
        static final int NAME = 4;
        static final int KIND = 6;
        static final int NAMED_NODE = 10;
        static final int STRINGS = 35;
        static final int GLOBAL_ATTACHMENT = 36;
        static final int INDEX_OFFSET = 38;
        static final int INDEX = 39;

        static final String FLAGS = "llvm.module.flags";

        private InMetadata() {}
    }

    static final class InSymbols {
        static final int VALUE = 1;
        static final int FUNCTION = 3;

        private InSymbols() {}
    }

    static final class InSummary {
        static final int FUNCTION = 1;
        static final int FUNCTION_WITH_PROFILE = 2;
        static final int VERSION = 10;
        static final int FUNCTION_WITH_FREQUENCIES = 19;

        private InSummary() {}
    }

    static final class InStrings {
        static final int BLOB = 1;

        private InStrings() {}
    }
}
