/**
 * The C preprocessor. {@link dev.abikit.formats.cpp.Preprocessor} hands out its tokens one at a time.
 *
 * <pre>
 * Text, Lexer ──&gt; Directives ──&gt; Expander ──&gt; Preprocessor
 *                 Includes, Conditionals       _Pragma
 * </pre>
 *
 * <p>Unlike a compiler's, it goes on when a header is missing. A name that the header could have defined is then neither
 * defined nor undefined, a condition that tests one is undecided, and all branches of that conditional are read. What
 * comes of them, tokens and macros alike, carries a <i>doubt</i>: the reason why it may not be so.
 */
package dev.abikit.formats.cpp;
