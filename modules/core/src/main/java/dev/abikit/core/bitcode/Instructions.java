package dev.abikit.core.bitcode;

/** LLVM's numbers for the records of a function's block. It no longer writes the {@code OLD} ones. */
final class Instructions {
    static final int DECLARE_BLOCKS = 1;
    static final int BINARY = 2;
    static final int CAST = 3;
    static final int OLD_GEP = 4;
    static final int OLD_SELECT = 5;
    static final int EXTRACT_ELEMENT = 6;
    static final int INSERT_ELEMENT = 7;
    static final int SHUFFLE = 8;
    static final int OLD_COMPARE = 9;
    static final int RETURN = 10;
    static final int BRANCH = 11;
    static final int SWITCH = 12;
    static final int INVOKE = 13;
    static final int UNREACHABLE = 15;
    static final int PHI = 16;
    static final int ALLOCA = 19;
    static final int LOAD = 20;
    static final int VA_ARG = 23;
    static final int OLD_STORE = 24;
    static final int EXTRACT_VALUE = 26;
    static final int INSERT_VALUE = 27;
    static final int COMPARE = 28;
    static final int SELECT = 29;
    static final int OLD_INBOUNDS_GEP = 30;
    static final int INDIRECT_BRANCH = 31;
    static final int SAME_LOCATION = 33;
    static final int CALL = 34;
    static final int LOCATION = 35;
    static final int FENCE = 36;
    static final int OLD_COMPARE_EXCHANGE = 37;
    static final int OLD_ATOMIC_UPDATE = 38;
    static final int RESUME = 39;
    static final int OLD_LANDING_PAD = 40;
    static final int ATOMIC_LOAD = 41;
    static final int OLD_ATOMIC_STORE = 42;
    static final int GEP = 43;
    static final int STORE = 44;
    static final int ATOMIC_STORE = 45;
    static final int COMPARE_EXCHANGE = 46;
    static final int LANDING_PAD = 47;
    static final int CLEANUP_RETURN = 48;
    static final int CATCH_RETURN = 49;
    static final int CATCH_PAD = 50;
    static final int CLEANUP_PAD = 51;
    static final int CATCH_SWITCH = 52;
    static final int OPERAND_BUNDLE = 55;
    static final int UNARY = 56;
    static final int CALL_BRANCH = 57;
    static final int FREEZE = 58;
    static final int ATOMIC_UPDATE = 59;
    static final int BLOCK_ADDRESS_USERS = 60;
    static final int FIRST_DEBUG_RECORD = 61;
    static final int LAST_DEBUG_RECORD = 66;

    private Instructions() {}

    /** What a record adds to the values of its function. A call has a result unless its type says otherwise. */
    enum Effect {
        NOTHING,
        RESULT,
        CALL,
        UNKNOWN
    }

    static Effect effectOf(int code) {
        return switch (code) {
            case CALL, INVOKE, CALL_BRANCH -> Effect.CALL;
            case RETURN, BRANCH, SWITCH, INDIRECT_BRANCH, UNREACHABLE, RESUME, CLEANUP_RETURN, CATCH_RETURN ->
                Effect.NOTHING;
            case STORE, OLD_STORE, ATOMIC_STORE, OLD_ATOMIC_STORE, FENCE -> Effect.NOTHING;
            case DECLARE_BLOCKS, LOCATION, SAME_LOCATION, OPERAND_BUNDLE, BLOCK_ADDRESS_USERS -> Effect.NOTHING;
            case BINARY, UNARY, FREEZE, CAST, COMPARE, OLD_COMPARE, SELECT, OLD_SELECT, PHI, VA_ARG -> Effect.RESULT;
            case EXTRACT_ELEMENT, INSERT_ELEMENT, SHUFFLE, EXTRACT_VALUE, INSERT_VALUE -> Effect.RESULT;
            case ALLOCA, LOAD, ATOMIC_LOAD, GEP, OLD_GEP, OLD_INBOUNDS_GEP -> Effect.RESULT;
            case ATOMIC_UPDATE, OLD_ATOMIC_UPDATE, COMPARE_EXCHANGE, OLD_COMPARE_EXCHANGE -> Effect.RESULT;
            case LANDING_PAD, OLD_LANDING_PAD, CATCH_PAD, CLEANUP_PAD, CATCH_SWITCH -> Effect.RESULT;
            default -> code >= FIRST_DEBUG_RECORD && code <= LAST_DEBUG_RECORD ? Effect.NOTHING : Effect.UNKNOWN;
        };
    }
}
