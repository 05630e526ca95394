package dev.abikit.core.attr;

import dev.abikit.core.type.Type;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The attributes of one slot. */
public record Attributes(Map<Object, Object> values) {
    public static final Attributes EMPTY = new Attributes(Map.of());

    public static Attributes of(Attribute... all) {
        return new Attributes(Stream.of(all).collect(Collectors.toMap(Attribute::key, Attribute::value)));
    }

    public boolean has(AttrKind kind) {
        return values.containsKey(kind);
    }

    public OptionalLong integer(AttrKind kind) {
        return values.get(kind) instanceof Long value ? OptionalLong.of(value) : OptionalLong.empty();
    }

    public Optional<Type> type(AttrKind kind) {
        return Optional.ofNullable((Type) values.get(kind));
    }

    public Optional<String> string(String key) {
        return Optional.ofNullable((String) values.get(key));
    }
}
