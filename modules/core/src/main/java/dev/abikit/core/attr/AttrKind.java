package dev.abikit.core.attr;

/** The kinds of attribute that move an argument. */
public enum AttrKind {
    SEXT,
    ZEXT,
    IN_REG,
    BY_VAL,
    STRUCT_RET,
    ALIGNMENT,
    STACK_ALIGNMENT,
    NEST,
    HWREG
}
