package dev.abikit.formats.c;

import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads GNU and C23 attributes and {@code _Alignas}. One that is not known to be harmless leaves a doubt. */
final class AttributeParser {
    private static final long LARGEST_ALIGNMENT = 1 << 28;

    /** The attributes that change neither a layout nor a calling convention. It is loaded at the first attribute. */
    private static final class Harmless {
        static final Set<String> NAMES = Set.of(StringUtils.split("""
                access alias alloc_align alloc_size always_inline analyzer_noreturn annotate artificial assume_aligned
                availability btf_decl_tag btf_type_tag callback cleanup cold common const constructor counted_by
                deprecated designated_init destructor diagnose_if disable_tail_calls dllexport dllimport enum_extensibility
                error expected_throw externally_visible fallthrough fd_arg fd_arg_read fd_arg_write flag_enum flatten
                format format_arg gnu_inline hot ifunc internal_linkage leaf lifetimebound malloc may_alias
                maybe_unused min_vector_width minsize naked no_address_safety_analysis no_builtin no_icf
                no_instrument_function no_profile_instrument_function no_reorder no_sanitize no_sanitize_address
                no_sanitize_coverage no_sanitize_memory no_sanitize_thread no_sanitize_undefined no_split_stack
                no_stack_limit no_stack_protector noclone nocommon nodebug noderef nodiscard noduplicate noescape noinit
                noinline noipa nomerge nonnull nonnull_if_nonzero nonstring noplt noreturn _Noreturn nothrow
                not_tail_called null_terminated_string_arg optimize optnone patchable_function_entry persistent pure
                reproducible retain returns_nonnull returns_twice section sentinel stack_protect
                strict_flex_array symver tainted_args tls_model unavailable uninitialized unsequenced unused used
                visibility warn_if_not_aligned warn_unused warn_unused_result warning weak weakref zero_call_used_regs
                """));
    }

    private final Parsers parsers;
    private final Tokens tokens;

    AttributeParser(Parsers parsers) {
        this.parsers = parsers;
        this.tokens = parsers.tokens;
    }

    boolean atAttribute() {
        return isGnuAttribute(tokens.peek())
                || (tokens.at("[") && tokens.peek(1).is("["));
    }

    static boolean isGnuAttribute(Token token) {
        return Keywords.standard(token.text()).equals("__attribute__");
    }

    /** Reads any attributes at the cursor into {@code into}. */
    void parse(Attributes into) {
        while (atAttribute()) {
            if (tokens.at("[")) {
                Attributes standard = new Attributes();
                standard.addDoubt(tokens.enclosed(() -> standard.addDoubt(tokens.enclosed(() -> list(standard)))));
                into.addDoubt(standard.doubtIfIgnored("in [[...]] syntax"));
            } else {
                parseGnu(into);
            }
        }
    }

    /** Reads any GNU attributes at the cursor. Only these belong to a type whose closing brace they follow. */
    void parseGnu(Attributes into) {
        while (isGnuAttribute(tokens.peek())) {
            tokens.next();
            if (!tokens.at("(") || !tokens.peek(1).is("(")) {
                throw tokens.expected("'((' after __attribute__");
            }
            into.addDoubt(tokens.enclosed(() -> into.addDoubt(tokens.enclosed(() -> list(into)))));
        }
    }

    /** Reads attributes in a place where only harmless ones are understood, and returns the doubt that others leave. */
    @Nullable
    String parseHarmless(String place) {
        if (!atAttribute()) {
            return null;
        }
        Attributes attributes = new Attributes();
        parse(attributes);
        return attributes.doubtIfIgnored(place);
    }

    /** Reads the operand of {@code _Alignas}. */
    void parseAlignas(Attributes into) {
        if (!tokens.at("(")) {
            throw tokens.expected("'('");
        }
        into.addDoubt(tokens.enclosed(() -> {
            Token start = tokens.peek();
            long alignment = parsers.startsType(start)
                    ? parsers.expressions.minimumAlignment(parsers.declarators.typeName())
                    : parsers.expressions.size();
            if (alignment != 0) {
                into.align(checked(start, alignment));
            }
        }));
    }

    private void list(Attributes into) {
        do {
            if (tokens.peek().kind() == Token.Kind.WORD) {
                attribute(into);
            }
        } while (tokens.accept(","));
    }

    private void attribute(Attributes into) {
        String name = word();
        if (tokens.accept("::")) {
            name = word();
        }
        switch (name) {
            case "packed" -> into.packed = true;
            case "transparent_union" -> into.transparentUnion = true;
            case "aligned" -> aligned(into);
            case "vector_size" -> {
                tokens.expect("(");
                Token start = tokens.peek();
                into.vectorSize = parsers.expressions.size();
                if (into.vectorSize == 0) {
                    throw new SyntaxError(start, "the size of a vector cannot be 0");
                }
                tokens.expect(")");
            }
            case "mode" -> {
                tokens.expect("(");
                into.mode = word();
                tokens.expect(")");
            }
            default -> {
                if (!Harmless.NAMES.contains(name) && !parsers.model.isNeutralAttribute(name)) {
                    into.addDoubt("the attribute '" + name + "' could change the answer, and is not modelled");
                }
                if (tokens.at("(")) {
                    tokens.skipBracketed();
                }
            }
        }
    }

    private void aligned(Attributes into) {
        if (!tokens.accept("(") || tokens.accept(")")) {
            into.align(parsers.model.largestAlignment());
            return;
        }
        into.align(checked(tokens.peek(), parsers.expressions.size()));
        tokens.expect(")");
    }

    private static int checked(Token at, long alignment) {
        if (Long.bitCount(alignment) != 1 || alignment > LARGEST_ALIGNMENT) {
            throw new SyntaxError(at, "an alignment must be a power of two, up to " + LARGEST_ALIGNMENT);
        }
        return (int) alignment;
    }

    /** A word, less the two underscores that it may have on each side. */
    private String word() {
        if (tokens.peek().kind() != Token.Kind.WORD) {
            throw tokens.expected("a name");
        }
        String word = Keywords.standard(tokens.next().text());
        boolean wrapped = word.length() > 4 && word.startsWith("__") && word.endsWith("__");
        return wrapped ? word.substring(2, word.length() - 2) : word;
    }
}
