package dev.abikit.core.attr;

import dev.abikit.core.type.Type;

/** One attribute. */
public record Attribute(Object key, Object value) {
    public static Attribute of(AttrKind kind) {
        return new Attribute(kind, "");
    }

    public static Attribute of(AttrKind kind, long value) {
        return new Attribute(kind, value);
    }

    public static Attribute of(AttrKind kind, Type value) {
        return new Attribute(kind, value);
    }

    public static Attribute of(String key, String value) {
        return new Attribute(key, value);
    }
}
