package dev.abikit.core.bitcode;

import dev.abikit.core.bitcode.Codes.InTypes;
import dev.abikit.core.bitstream.BitRecord;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.FunctionType;
import dev.abikit.core.type.IntegerType;
import dev.abikit.core.type.Name;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.TargetExtType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers the types that a module uses, each after its members, and collects their records. */
final class TypeWriter {
    private final Map<Type, Integer> ids = new HashMap<>();
    private final List<BitRecord> records = new ArrayList<>();
    private final @Nullable TypeTable existing;
    private int count;

    /** Starts an empty table, or goes on from a module's own, to which no named struct can be added. */
    TypeWriter(@Nullable TypeTable existing) {
        this.existing = existing;
        this.count = existing == null ? 0 : existing.size();
    }

    int idOf(Type type) {
        Integer id = ids.get(type);
        if (id == null && existing != null) {
            id = existing.find(type);
            if (id == null && type instanceof StructType struct && struct.name().isPresent()) {
                throw new UnsupportedException("the module has no type " + type);
            }
        }
        if (id == null) {
            records.add(encode(type));
            id = count++;
        }
        ids.put(type, id);
        return id;
    }

    /** The record that states the number of types. */
    BitRecord count() {
        return BitRecord.of(InTypes.COUNT, count);
    }

    /** The records of the types that were added. */
    List<BitRecord> added() {
        return records;
    }

    /** The content of the type table. */
    List<BitRecord> records() {
        List<BitRecord> all = new ArrayList<>();
        all.add(count());
        all.addAll(records);
        return all;
    }

    private BitRecord encode(Type type) {
        RecordBuilder fields = new RecordBuilder();
        if (type instanceof IntegerType integer) {
            return BitRecord.of(InTypes.INTEGER, integer.bits());
        } else if (type instanceof PointerType pointer) {
            return BitRecord.of(InTypes.POINTER, pointer.addressSpace());
        } else if (type instanceof ArrayType array) {
            return BitRecord.of(InTypes.ARRAY, array.count(), idOf(array.element()));
        } else if (type instanceof VectorType vector) {
            return fields.add(vector.count(), idOf(vector.element()))
                    .addFlag(vector.scalable())
                    .build(InTypes.VECTOR);
        } else if (type instanceof FunctionType function) {
            fields.addFlag(function.variadic()).add(idOf(function.result()));
            return fields.add(idsOf(function.parameters())).build(InTypes.FUNCTION);
        } else if (type instanceof StructType struct) {
            fields.addFlag(struct.isPacked()).add(idsOf(struct.fields()));
            if (struct.name().isEmpty()) {
                return fields.build(InTypes.LITERAL_STRUCT);
            }
            nameNextType(struct.name().get());
            return fields.build(struct.isOpaque() ? InTypes.OPAQUE_STRUCT : InTypes.NAMED_STRUCT);
        } else if (type instanceof TargetExtType target) {
            fields.add(target.types().size()).add(idsOf(target.types()));
            target.integers().forEach(integer -> fields.add(Integer.toUnsignedLong(integer)));
            nameNextType(target.name());
            return fields.build(InTypes.TARGET);
        }
        return InTypes.PLAIN.entrySet().stream()
                .filter(plain -> plain.getValue().equals(type))
                .map(plain -> BitRecord.of(plain.getKey()))
                .findAny()
                .orElseThrow();
    }

    private long[] idsOf(List<Type> types) {
        long[] numbered = new long[types.size()];
        for (int i = 0; i < numbered.length; i++) {
            numbered[i] = idOf(types.get(i));
        }
        return numbered;
    }

    private void nameNextType(Name name) {
        if (!name.isNumbered()) {
            records.add(new RecordBuilder().addName(name).build(InTypes.NAME));
        }
    }
}
