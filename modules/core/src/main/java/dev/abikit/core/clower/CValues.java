package dev.abikit.core.clower;

import dev.abikit.core.clower.engine.InvisibleReferences;
import dev.abikit.core.ctype.AliasType;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.ComplexType;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.PointerType;
import dev.abikit.core.ctype.QualifiedType;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarType;

/** The classes of C values that ABI documents speak of. Each test looks through typedefs and qualifiers. */
public final class CValues {
    private CValues() {}

    /** An integer, {@code _Bool} or enumeration. */
    public static boolean isInteger(CType type) {
        CType plain = plain(type);
        return plain instanceof EnumType || (plain instanceof ScalarType scalar && scalar.isInteger());
    }

    /** An integer or enumeration that has negative values. */
    public static boolean isSigned(CType type) {
        CType plain = plain(type) instanceof EnumType enumeration ? enumeration.underlying() : plain(type);
        return plain instanceof ScalarType scalar && scalar.isInteger() && scalar.signed();
    }

    /** A real floating type. */
    public static boolean isFloat(CType type) {
        return plain(type) instanceof ScalarType scalar && scalar.isFloating();
    }

    /** An integer, a float or a pointer. */
    public static boolean isScalar(CType type) {
        CType plain = plain(type);
        return plain instanceof ScalarType || plain instanceof PointerType || plain instanceof EnumType;
    }

    /** A struct, a union or a complex number. */
    public static boolean isAggregate(CType type) {
        return plain(type) instanceof RecordType || plain(type) instanceof ComplexType;
    }

    /** A record with no data and no flexible array. It may still have a size, as through unnamed bit-fields. */
    public static boolean isEmpty(CType type) {
        return plain(type) instanceof RecordType record && record.leaves().isEmpty() && !record.hasFlexibleArray();
    }

    /** The type as which an argument is passed: that of its first member, for a transparent union. */
    public static CType passedAs(CType declared) {
        return plain(declared) instanceof RecordType union && union.isTransparent()
                ? union.fields().get(0).type()
                : declared;
    }

    /** The canonical type. Every value is asked these questions many times, and a call that may reach any kind of type is slow. */
    static CType plain(CType type) {
        return type instanceof AliasType || type instanceof QualifiedType ? type.canonical() : type;
    }

    /** Whether a parameter is the pointer that stands for a C++ class which is not trivial for the purposes of calls. */
    public static boolean isInvisibleReference(CType type) {
        return type instanceof AliasType alias && alias.name().equals(InvisibleReferences.STAND_IN);
    }
}
