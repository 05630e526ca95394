package dev.abikit.formats.llvm;

import dev.abikit.core.ir.Linkage;
import dev.abikit.core.type.Name;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads variables and aliases, and the linkage and properties that functions have in common with them. */
final class GlobalProperties {
    private final Cursor in;
    private final Skipper skipper;
    private final TypeReader types;
    private final AttributeGroups groups;
    private final Map<Name, Long> variableAlignments = new HashMap<>();

    GlobalProperties(Cursor in, Skipper skipper, TypeReader types, AttributeGroups groups) {
        this.in = in;
        this.skipper = skipper;
        this.types = types;
        this.groups = groups;
    }

    /** Returns the alignments that the variables read so far state. */
    Map<Name, Long> variableAlignments() {
        return variableAlignments;
    }

    /** Reads linkage, visibility and the like, and returns the linkage if one is stated. */
    @Nullable
    Linkage readLinkage() {
        Linkage stated = null;
        while (true) {
            String word = in.peekWord();
            Linkage linkage = linkageOf(word);
            if (linkage == null && !isQualifier(word)) {
                return stated;
            }
            stated = linkage == null ? stated : linkage;
            in.skip(word);
            skipper.skipOptionalParentheses();
        }
    }

    private static @Nullable Linkage linkageOf(String word) {
        return switch (word) {
            case "external" -> Linkage.EXTERNAL;
            case "extern_weak" -> Linkage.EXTERN_WEAK;
            case "available_externally" -> Linkage.AVAILABLE_EXTERNALLY;
            case "linkonce" -> Linkage.LINKONCE;
            case "linkonce_odr" -> Linkage.LINKONCE_ODR;
            case "weak" -> Linkage.WEAK;
            case "weak_odr" -> Linkage.WEAK_ODR;
            case "common" -> Linkage.COMMON;
            case "appending" -> Linkage.APPENDING;
            case "internal" -> Linkage.INTERNAL;
            case "private" -> Linkage.PRIVATE;
            default -> null;
        };
    }

    private static boolean isQualifier(String word) {
        return switch (word) {
            case "dso_local", "dso_preemptable", "default", "hidden", "protected", "dllimport", "dllexport" -> true;
            case "thread_local", "unnamed_addr", "local_unnamed_addr", "addrspace", "externally_initialized" -> true;
            default -> false;
        };
    }

    static boolean isProperty(String word) {
        return switch (word) {
            case "section", "partition", "gc", "code_model", "comdat", "align" -> true;
            case "personality", "prefix", "prologue" -> true;
            default -> false;
        };
    }

    /** Passes over what follows a function's attributes on its line, whether it is known or not. */
    void skipFunctionProperties() {
        while (true) {
            try {
                if (skipProperty()) {
                    continue;
                } else if (in.isAtLineStart() || !in.isAtOtherKeyword()) {
                    return;
                }
            } catch (NewerSyntax newer) {
                // The cursor stands on the unknown keyword.
            }
            skipper.skipKeywordAndValue();
            if (in.peek() == '"') {
                in.skipString();
            }
        }
    }

    private boolean skipProperty() {
        String word = in.peekWord();
        if (!isProperty(word)) {
            return false;
        }
        in.skip(word);
        switch (word) {
            case "comdat" -> skipper.skipOptionalParentheses();
            case "align" -> in.unsigned(Long.SIZE);
            case "personality", "prefix", "prologue" -> {
                types.skip();
                skipper.skipValue();
            }
            default -> in.skipString();
        }
        return true;
    }

    /** Reads on from the name of a variable, an alias or an indirect function. None of them moves an argument. */
    void readVariable(Name name) {
        in.expect('=');
        try {
            skipContent();
            while (in.accept(',')) {
                readVariableProperty(name);
            }
            groups.readUses(true);
        } catch (NewerSyntax newer) {
            skipper.skipRestOfLine();
        }
    }

    private void skipContent() {
        Linkage linkage = readLinkage();
        if (in.accept("global") || in.accept("constant")) {
            types.skip();
            if (linkage != Linkage.EXTERNAL && linkage != Linkage.EXTERN_WEAK) {
                skipper.skipValue();
            }
        } else if (in.accept("alias") || in.accept("ifunc")) {
            types.skip();
            in.expect(',');
            skipAliasee();
        } else {
            throw in.unknown("'global', 'constant', 'alias' or 'ifunc'");
        }
    }

    /** An aliasee that is an expression has no type before it. */
    private void skipAliasee() {
        switch (in.peekWord()) {
            case "bitcast", "getelementptr", "addrspacecast", "inttoptr" -> {}
            default -> types.skip();
        }
        skipper.skipValue();
    }

    private void readVariableProperty(Name variable) {
        if (in.accept("align")) {
            int start = in.tokenStart();
            long alignment = in.unsigned(Long.SIZE - 1);
            if (Long.bitCount(alignment) != 1) {
                throw in.errorAt(start, "alignment " + alignment + " is not a power of two");
            }
            variableAlignments.put(variable, alignment);
        } else if (in.peek() == '!') {
            skipper.skipAttachment();
        } else if (in.peekWord().contains("sanitize")) {
            in.skipWord();
        } else if (!skipProperty()) {
            throw in.unknown("a property of @" + variable);
        }
    }
}
