package dev.abikit.core.attr;

/** The sort of value that an attribute carries. */
public enum Payload {
    NONE,
    INTEGER,
    TYPE,
    RANGE,
    RANGE_LIST
}
