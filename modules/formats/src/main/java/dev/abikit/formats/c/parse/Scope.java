package dev.abikit.formats.c.parse;

import dev.abikit.core.api.ApiConstant;
import dev.abikit.core.api.SourceLine;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.OpaqueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that are declared: at file scope, and in the parameter lists being read. */
final class Scope {
    /** What an ordinary identifier means. A variable, function, parameter or enumerator is the operand that it is in an expression. */
    sealed interface Symbol permits Typedef, Operand, Unknown {}

    record Typedef(CType type) implements Symbol {}

    /** An enumerator whose value is not known. */
    record Unknown(String reason) implements Symbol {}

    /** A struct, union or enum tag. Its type stays opaque; {@link Types#resolve} finds the definition. */
    static final class Tag {
        final String keyword;
        final OpaqueType type;

        /** How many parameter lists are around its declaration. */
        final int depth;

        boolean defined;

        Tag(String keyword, String name, int depth) {
            this.depth = depth;
            this.keyword = keyword;
            this.type = OpaqueType.incomplete(keyword + " " + name);
        }
    }

    /** What an identifier meant before a parameter list declared it. */
    private record Hidden(
            Identifier name,
            @Nullable Symbol symbol,
            @Nullable Tag tag,
            int depth) {}

    /**
     * One declaration of a typedef or a tag at file scope.
     *
     * @param type what the name stands for from here on, or null if that stays
     * @param definition the name in a definition, or null for a tag that is only mentioned
     */
    private record Naming(
            String name, @Nullable CType type, @Nullable Token definition) {}

    private final Types types;
    private final DataModel model;
    private final Problems problems;
    private final List<Hidden> hidden = new ArrayList<>();
    private int depth;

    /** Most questions need no list of types, so {@link #index} makes the tables from these on request. */
    private final List<Naming> namings = new ArrayList<>();

    private final Map<String, CType> named = new LinkedHashMap<>();
    /** The names of the typedefs and defined tags at file scope, in order of definition, with where each stands. */
    private final Map<String, Token> definitions = new LinkedHashMap<>();

    private final List<Token> enumerators = new ArrayList<>();
    private final List<EnumType> enumerations = new ArrayList<>();
    private final List<CType> recentTypes = new ArrayList<>();
    private final List<Identifier> recentEnumerators = new ArrayList<>();

    Scope(Types types, DataModel model, Problems problems) {
        this.types = types;
        this.model = model;
        this.problems = problems;
    }

    void enter() {
        depth++;
    }

    void leave() {
        while (!hidden.isEmpty() && hidden.get(hidden.size() - 1).depth == depth) {
            Hidden earlier = hidden.remove(hidden.size() - 1);
            earlier.name.symbol = earlier.symbol;
            earlier.name.tag = earlier.tag;
        }
        depth--;
    }

    private void hide(Identifier name) {
        if (depth > 0) {
            hidden.add(new Hidden(name, name.symbol, name.tag, depth));
        }
    }

    @Nullable
    Symbol lookUp(Token name) {
        return name.identifier.symbol;
    }

    /** The type of a typedef name, whether the source declares it or it is a standard one. */
    @Nullable
    CType typeNamed(Token name) {
        Symbol symbol = lookUp(name);
        if (symbol == null) {
            return undeclaredType(name.text());
        }
        return symbol instanceof Typedef typedef ? types.resolve(typedef.type) : null;
    }

    /** A name that no compiler fixes keeps its usual meaning only while no missing header could give it another. */
    private @Nullable CType undeclaredType(String name) {
        CType standard = model.standardTypedef(name).orElse(types.extendedFloat(name));
        if (standard != null && !name.equals("bool")) {
            return standard;
        }
        CType usual = standard != null ? standard : InformalTypes.named(name, model);
        String doubt = usual == null ? null : problems.missingHeaderFor(name);
        return doubt == null ? usual : new OpaqueType(name, doubt);
    }

    /** Whether a name is a type only because decompilers use it as one. */
    boolean isInformalType(Token name) {
        return lookUp(name) == null && InformalTypes.named(name.text(), model) != null;
    }

    void declare(Identifier name, Symbol symbol) {
        hide(name);
        name.symbol = symbol;
    }

    void declareTypedef(Token name, CType type) {
        declare(name.identifier, new Typedef(type));
        namings.add(new Naming(name.text(), type, name));
    }

    void noteDefined(Tag tag, Token name) {
        if (depth == 0) {
            namings.add(new Naming(tag.type.name(), null, name));
        }
    }

    void declareEnumerator(Token name, Symbol value) {
        declare(name.identifier, value);
        if (value instanceof Operand) {
            recentEnumerators.add(name.identifier);
        }
        if (depth == 0) {
            enumerators.add(name);
        }
    }

    /** The visible tag of a name, or else a new one. One that is about to be defined hides any of an outer scope. */
    Tag tag(String keyword, Identifier name, boolean toDefine) {
        Tag visible = name.tag;
        if (visible != null && (!toDefine || visible.depth == depth)) {
            return visible;
        }
        Tag tag = new Tag(keyword, name.text, depth);
        hide(name);
        name.tag = tag;
        if (depth == 0) {
            namings.add(new Naming(tag.type.name(), tag.type, null));
        }
        return tag;
    }

    /** Notes that a struct, union or enum was defined, in case the text around it turns out to be doubtful. */
    void noteDefinition(CType type) {
        recentTypes.add(type);
        if (depth == 0 && type instanceof EnumType enumeration) {
            enumerations.add(enumeration);
        }
    }

    /** A point in the definitions of the current declaration. */
    record Mark(int types, int enumerators) {}

    Mark mark() {
        return new Mark(recentTypes.size(), recentEnumerators.size());
    }

    /** Makes the types and enumerators that were defined since the mark unknown. */
    void doubtSince(Mark mark, String reason) {
        while (recentTypes.size() > mark.types) {
            types.obscure(recentTypes.remove(recentTypes.size() - 1), reason);
        }
        while (recentEnumerators.size() > mark.enumerators) {
            declare(recentEnumerators.remove(recentEnumerators.size() - 1), new Unknown(reason));
        }
    }

    /** Ends a declaration at file scope. Its definitions are final, or unknown if there is a doubt. */
    void settle(@Nullable String doubt) {
        if (doubt != null) {
            doubtSince(new Mark(0, 0), doubt);
        }
        recentTypes.clear();
        recentEnumerators.clear();
    }

    /** Makes the tables of types, once the source has ended. */
    private void index() {
        for (Naming naming : namings) {
            if (naming.type != null) {
                named.put(naming.name, types.resolve(naming.type));
            }
            if (naming.definition != null) {
                definitions.putIfAbsent(naming.name, naming.definition);
            }
        }
        namings.clear();
    }

    Map<String, CType> namedTypes() {
        index();
        return named;
    }

    /**
     * The types that have a layout, known or not, in order of definition.
     *
     * @param onlyOwn whether to leave out those of the C library's headers
     */
    Map<String, CType> objectTypes(boolean onlyOwn) {
        index();
        Map<String, CType> objects = new LinkedHashMap<>();
        for (Map.Entry<String, Token> definition : definitions.entrySet()) {
            CType type = types.resolve(Objects.requireNonNull(named.get(definition.getKey())));
            boolean isObject = type.canonical() instanceof OpaqueType opaque
                    ? !types.isFunction(opaque) && !opaque.isIncomplete()
                    : type.isComplete();
            if (isObject && (!onlyOwn || definition.getValue().isOwn())) {
                objects.put(definition.getKey(), type);
            }
        }
        return objects;
    }

    /** The name in the definition of one of the {@link #namedTypes}, or null for a tag that is only declared. */
    @Nullable
    Token definitionOf(String type) {
        index();
        return definitions.get(type);
    }

    Map<String, SourceLine> typeLines() {
        index();
        Map<String, SourceLine> lines = new HashMap<>(2 * definitions.size());
        definitions.forEach((type, name) -> lines.put(type, name.declaredAt()));
        return lines;
    }

    /** The enumerators at file scope, in order of declaration. */
    List<ApiConstant> constants() {
        List<ApiConstant> constants = new ArrayList<>();
        Map<String, EnumType> owners = new HashMap<>();
        for (EnumType enumeration : enumerations) {
            enumeration.enumerators().keySet().forEach(name -> owners.put(name, enumeration));
        }
        Set<Identifier> listed = new HashSet<>();
        for (Token name : enumerators) {
            Symbol symbol = listed.add(name.identifier) ? lookUp(name) : null;
            if (symbol instanceof Operand known && known.value() != null) {
                constants.add(new ApiConstant(
                        name.text(),
                        known.type(),
                        Optional.of(known.known()),
                        Optional.ofNullable(owners.get(name.text())),
                        name.declaredAt()));
            } else if (symbol instanceof Unknown unknown) {
                constants.add(new ApiConstant(
                        name.text(),
                        new OpaqueType("int", unknown.reason),
                        Optional.empty(),
                        Optional.empty(),
                        name.declaredAt()));
            }
        }
        return constants;
    }
}
