package dev.abikit.formats.c;

import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.ArrayType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.diag.Limit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the functions that named types point to: a typedef itself, or a member of a record. */
final class Callbacks {
    private final Functions functions;
    private final Map<String, CFunction> found = new LinkedHashMap<>();
    private int members;

    Callbacks(Functions functions) {
        this.functions = functions;
    }

    /** Adds those of a typedef, or of a tag under a name such as {@code struct ops}. */
    void addType(String name, CType type) {
        String bare = name.substring(name.indexOf(' ') + 1);
        add(bare, type);
        if (type.canonical() instanceof RecordType record) {
            addMembers(bare, record);
        }
    }

    List<CFunction> list() {
        return List.copyOf(found.values());
    }

    /** A member whose record has a name of its own is listed under that. */
    private void addMembers(String owner, RecordType record) {
        for (Field member : record.fields()) {
            if (++members > Limit.MEMBERS.maximum() * 16) {
                return;
            }
            String path = member.name().isEmpty() ? owner : owner + "." + member.name();
            CType type = member.type();
            while (type.canonical() instanceof ArrayType array) {
                type = array.element();
            }
            if (!(type instanceof AliasType)
                    && type.canonical() instanceof RecordType inner
                    && inner.tag().isEmpty()) {
                addMembers(path, inner);
            } else {
                add(path, type);
            }
        }
    }

    private void add(String name, CType type) {
        Optional<CFunction> callback = functions.callback(name, type);
        if (callback.isPresent()) {
            found.putIfAbsent(name, callback.get());
        }
    }
}
