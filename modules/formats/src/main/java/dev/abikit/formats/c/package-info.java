/**
 * The reader of C declarations: preprocessed headers, and prototypes as people type them.
 *
 * <p>{@link dev.abikit.formats.c.CReader} is not a preprocessor, and it never guesses. A type that depends on a macro,
 * a conditional, an unknown name or an attribute that is not modelled becomes opaque, with that reason. A pointer to
 * such a type can still be passed, so only the functions whose placement needs it are unsupported.
 */
package dev.abikit.formats.c;
