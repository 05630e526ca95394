package dev.abikit.core.bitcode;

/** What typing calls and naming callees needs to know about a value. */
sealed interface Value {
    StoredType type();

    /** An argument, the result of an instruction, or a constant of no other interest. */
    record Plain(StoredType type) implements Value {}

    /** The address of a global. */
    record Address(StoredType type, Global global) implements Value {}

    /** A constant that may select a struct's field. */
    record Index(StoredType type, long value) implements Value {}

    /** A constant {@code bitcast} of the value with this id. Between pointers it vanishes, now that they are opaque. */
    record Bitcast(StoredType type, long operand) implements Value {}

    record InlineAssembly(StoredType type) implements Value {}
}
