package dev.abikit.formats.c;

import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.OpaqueType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that are declared: at file scope, and in the parameter lists being read. */
final class Scope {
    /** What an ordinary identifier means. */
    sealed interface Symbol {}

    record Typedef(CType type) implements Symbol {}

    /** A variable, function, parameter or enumerator, as it is in an expression. */
    record Value(Operand operand) implements Symbol {}

    /** An enumerator whose value is not known. */
    record Unknown(String reason) implements Symbol {}

    /** A struct, union or enum tag. Its type stays opaque; {@link Types#resolve} finds the definition. */
    static final class Tag {
        final String keyword;
        final OpaqueType type;

        boolean defined;

        Tag(String keyword, String name) {
            this.keyword = keyword;
            this.type = new OpaqueType(keyword + " " + name, Reasons.incomplete(keyword + " " + name));
        }
    }

    private record Level(Map<String, Symbol> symbols, Map<String, Tag> tags) {
        Level() {
            this(new HashMap<>(), new HashMap<>());
        }
    }

    private final Types types;
    private final DataModel model;
    private final Deque<Level> levels = new ArrayDeque<>();
    private final Map<String, CType> named = new LinkedHashMap<>();
    private final List<CType> recentTypes = new ArrayList<>();
    private final List<String> recentEnumerators = new ArrayList<>();

    Scope(Types types, DataModel model) {
        this.types = types;
        this.model = model;
        enter();
    }

    void enter() {
        levels.push(new Level());
    }

    void leave() {
        levels.pop();
    }

    @Nullable
    Symbol lookUp(String name) {
        for (Level level : levels) {
            Symbol symbol = level.symbols.get(name);
            if (symbol != null) {
                return symbol;
            }
        }
        return null;
    }

    /** The type of a typedef name, whether the source declares it or it is a standard one. */
    @Nullable
    CType typeNamed(String name) {
        Symbol symbol = lookUp(name);
        if (symbol == null) {
            return model.standardTypedef(name).orElse(types.interchangeFloat(name));
        }
        return symbol instanceof Typedef typedef ? types.resolve(typedef.type) : null;
    }

    void declare(String name, Symbol symbol) {
        levels.element().symbols.put(name, symbol);
        if (symbol instanceof Typedef typedef) {
            named.put(name, typedef.type);
        }
    }

    void declareEnumerator(String name, Operand value) {
        declare(name, new Value(value));
        recentEnumerators.add(name);
    }

    /** The visible tag of a name, or else a new one. One that is about to be defined hides any of an outer scope. */
    Tag tag(String keyword, String name, boolean toDefine) {
        for (Level level : levels) {
            Tag tag = level.tags.get(name);
            if (tag != null) {
                return tag;
            }
            if (toDefine) {
                break;
            }
        }
        Tag tag = new Tag(keyword, name);
        levels.element().tags.put(name, tag);
        if (levels.size() == 1) {
            named.put(tag.type.name(), tag.type);
        }
        return tag;
    }

    /** Notes that a struct, union or enum was defined, in case the text around it turns out to be doubtful. */
    void noteDefinition(CType type) {
        recentTypes.add(type);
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

    Map<String, CType> namedTypes() {
        named.replaceAll((name, type) -> types.resolve(type));
        return named;
    }
}
