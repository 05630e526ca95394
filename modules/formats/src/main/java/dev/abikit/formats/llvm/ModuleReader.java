package dev.abikit.formats.llvm;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.diag.Diagnostic;
import dev.abikit.core.ir.CallSite;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.ir.Signature;
import dev.abikit.core.type.Name;
import dev.abikit.formats.source.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;

/** Reads the top level of a module, once, from first byte to last. */
final class ModuleReader {
    private final Source source;
    private final Cursor in;
    private final Skipper skipper;
    private final TypeReader types;
    private final AttributeGroups groups;
    private final SignatureReader signatures;
    private final Globals globals;
    private final BodyReader bodies;
    private final FlagReader flags;

    private final Queue<PendingFunction> functions = new ArrayDeque<>();
    private final Recent<Map<Integer, Name>, Map<Integer, Name>> recentNames = new Recent<>();
    private final Map<Name, Long> variableAlignments = new HashMap<>();
    private Optional<String> triple = Optional.empty();
    private Optional<String> dataLayout = Optional.empty();
    private boolean namesItsSource;

    private record PendingFunction(
            int offset,
            Name name,
            PendingSignature signature,
            Map<Integer, Name> parameterNames,
            List<PendingCall> calls) {}

    ModuleReader(Source source, int start, int end, Detail detail) {
        this.source = source;
        this.in = new Cursor(source, start, end);
        this.skipper = new Skipper(in);
        this.types = new TypeReader(in, skipper);
        var attributes = new AttributeReader(in, types);
        this.groups = new AttributeGroups(in, attributes);
        this.signatures = new SignatureReader(in, skipper, types, attributes, groups);
        this.globals = new Globals(in);
        this.bodies = new BodyReader(in, new CalleeReader(in, skipper, types), signatures, globals, detail);
        this.flags = new FlagReader(in, skipper);
    }

    IrModule read() {
        while (in.peek() != Cursor.END) {
            readEntity();
        }
        List<Diagnostic> warnings = checkGroups();
        globals.finish();
        List<IrFunction> resolved = new ArrayList<>(functions.size());
        while (!functions.isEmpty()) {
            resolved.add(resolve(functions.remove()));
        }
        return new IrModule(triple, dataLayout, resolved, warnings).withFlags(flags.flags());
    }

    /** Returns the alignments that the variables read so far state. */
    Map<Name, Long> variableAlignments() {
        return variableAlignments;
    }

    private void readEntity() {
        switch (in.peek()) {
            case '!' -> flags.readDefinition();
            case '@' -> readVariable();
            case '%' -> types.readDefinition();
            case '$' -> skipComdat();
            case '^' -> skipSummaryEntry();
            default -> readKeywordEntity();
        }
    }

    private void readKeywordEntity() {
        if (in.accept("declare")) {
            skipper.skipAttachments();
            readFunction(false);
        } else if (in.accept("define")) {
            readFunction(true);
        } else if (in.accept("attributes")) {
            groups.readDefinition();
        } else if (in.accept("target")) {
            readTarget();
        } else if (in.accept("source_filename")) {
            assignedString();
            namesItsSource = true;
        } else if (in.accept("module")) {
            in.expect("asm");
            in.skipString();
        } else if (in.accept("uselistorder")) {
            types.skip();
            skipUseListOrder();
        } else if (in.accept("uselistorder_bb")) {
            skipper.skipValue();
            in.expect(',');
            skipUseListOrder();
        } else {
            throw in.expected("'declare', 'define' or another top-level entity of LLVM IR");
        }
    }

    private void readTarget() {
        if (in.accept("triple")) {
            triple = assignedString();
        } else if (in.accept("datalayout")) {
            dataLayout = assignedString();
        } else {
            throw in.expected("'triple' or 'datalayout'");
        }
    }

    private Optional<String> assignedString() {
        in.expect('=');
        Name value = in.string();
        return value.isEmpty() ? Optional.empty() : Optional.of(value.text());
    }

    private void readFunction(boolean hasBody) {
        skipLinkage();
        SignatureReader.Head head = signatures.readHead();
        if (in.peek() != '@') {
            throw in.expected("the function's name, such as @f");
        }
        int offset = in.offset();
        Name name = globals.readDefinition();
        Map<Integer, Name> parameterNames = new HashMap<>();
        PendingSignature signature = signatures.readFunction(head, parameterNames);
        while (skipProperty()) {
            // Each property is passed over as it is recognised.
        }
        if (hasBody) {
            skipper.skipAttachments();
        }
        List<PendingCall> calls = hasBody ? bodies.read(name) : List.of();
        Map<Integer, Name> names = Map.copyOf(parameterNames);
        functions.add(new PendingFunction(offset, name, signature, recentNames.share(names, names), calls));
    }

    /** Passes over linkage, visibility and the like, and tells whether they make a variable external. */
    private boolean skipLinkage() {
        boolean external = false;
        for (String word = in.peekWord(); isLinkageWord(word); word = in.peekWord()) {
            in.skip(word);
            skipper.skipOptionalParentheses();
            external |= word.equals("external") || word.equals("extern_weak");
        }
        return external;
    }

    private static boolean isLinkageWord(String word) {
        return switch (word) {
            case "private", "internal", "external", "extern_weak", "available_externally", "common" -> true;
            case "linkonce", "linkonce_odr", "weak", "weak_odr", "appending" -> true;
            case "dso_local", "dso_preemptable", "default", "hidden", "protected", "dllimport", "dllexport" -> true;
            case "thread_local", "unnamed_addr", "local_unnamed_addr", "addrspace", "externally_initialized" -> true;
            default -> false;
        };
    }

    /** Passes over a property of a function or variable, if one is next. */
    private boolean skipProperty() {
        if (in.accept("section") || in.accept("partition") || in.accept("gc") || in.accept("code_model")) {
            in.skipString();
        } else if (in.accept("comdat")) {
            skipper.skipOptionalParentheses();
        } else if (in.accept("align")) {
            in.unsigned(Long.SIZE);
        } else if (in.accept("personality") || in.accept("prefix") || in.accept("prologue")) {
            types.skip();
            skipper.skipValue();
        } else {
            return false;
        }
        return true;
    }

    /** Reads a variable, an alias or an indirect function. */
    private void readVariable() {
        Name name = globals.readDefinition();
        in.expect('=');
        boolean external = skipLinkage();
        if (in.accept("global") || in.accept("constant")) {
            types.skip();
            if (!external) {
                skipper.skipValue();
            }
        } else if (in.accept("alias") || in.accept("ifunc")) {
            types.skip();
            in.expect(',');
            skipAliasee();
        } else {
            throw in.expected("'global', 'constant', 'alias' or 'ifunc'");
        }
        while (in.accept(',')) {
            readVariableProperty(name);
        }
        groups.readUses();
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
            throw in.expected("a property of @" + variable);
        }
    }

    private void skipComdat() {
        in.skipName();
        in.expect('=');
        in.expect("comdat");
        if (!in.skipWord()) {
            throw in.expected("the kind of the comdat");
        }
    }

    /** Passes over an entry of a ThinLTO summary, such as {@code ^1 = gv: (...)} or {@code ^2 = flags: 8}. */
    private void skipSummaryEntry() {
        in.skipName();
        in.expect('=');
        in.skipWord();
        in.expect(':');
        if (!in.skipWord()) {
            skipper.skipBracketed('(');
        }
    }

    private void skipUseListOrder() {
        skipper.skipValue();
        in.expect(',');
        skipper.skipBracketed('{');
    }

    /**
     * LLVM takes an undefined group to be empty, which suits a declaration pasted from a larger file. But a compiler's
     * output, which names its source, lacks a group only when it was cut short, and groups choose the subtarget.
     */
    private List<Diagnostic> checkGroups() {
        Optional<AttributeGroups.Mention> undefined = groups.firstUndefined();
        if (undefined.isEmpty() || !namesItsSource) {
            return List.of();
        }
        int offset = undefined.get().offset();
        String message = "attribute group #" + undefined.get().group() + " is not defined";
        if (groups.isEmpty()) {
            throw in.errorAt(offset, message + "; the file seems to be cut short");
        }
        return List.of(source.diagnosticAt(offset, message + ", so it is taken to be empty"));
    }

    private IrFunction resolve(PendingFunction function) {
        Signature signature = function.signature().resolve();
        if (signature.attributes().function().has(AttrKind.BUILTIN)) {
            throw in.errorAt(function.offset(), "'builtin' is valid only on a call");
        }
        List<CallSite> calls = new ArrayList<>(function.calls().size());
        for (PendingCall call : function.calls()) {
            calls.add(call.resolve());
        }
        return new IrFunction(function.name(), signature, function.parameterNames(), calls);
    }
}
