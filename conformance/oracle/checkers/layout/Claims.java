import dev.abikit.core.ctype.CCompiler;
import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.EnumType;
import dev.abikit.core.ctype.Field;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.ctype.ScalarType;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.c.CDeclarations;
import dev.abikit.formats.c.CReader;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Prints what the library says about every named type of a C file, for a compiler to confirm.
 *
 * <p>The arguments are triples of TRIPLE, COMPILER and FILE. Each output line has tab-separated columns: the file, then
 * {@code assert CONDITION}, {@code bits TYPE MEMBER OFFSET WIDTH}, {@code opaque TYPE REASON} or {@code error MESSAGE}.
 */
record Claims(String file) {
    public static void main(String[] arguments) {
        Targets targets = Targets.load();
        for (int i = 0; i < arguments.length; i += 3) {
            CCompiler compiler = CCompiler.valueOf(arguments[i + 1].toUpperCase(Locale.ROOT));
            DataModel model = targets.target(TargetSpec.of(arguments[i]))
                    .cLowering()
                    .orElseThrow()
                    .dataModel(compiler);
            CDeclarations declarations = CReader.read(Source.read(Path.of(arguments[i + 2])), model);
            Claims claims = new Claims(arguments[i + 2]);
            declarations.types().forEach(claims::type);
            declarations.errors().forEach(error -> claims.print("error", error.summary()));
        }
    }

    private void type(String name, CType type) {
        if (type.canonical() instanceof OpaqueType opaque) {
            print("opaque", name, opaque.reason());
        }
        if (!type.isComplete()) {
            return;
        }
        print("assert", "sizeof(" + name + ") == " + type.size());
        print("assert", "__alignof__(" + name + ") == " + type.alignment());
        CType plain = type.canonical() instanceof EnumType named ? named.underlying() : type.canonical();
        if (plain instanceof ScalarType scalar && scalar.isInteger() && scalar.kind() != ScalarKind.BOOL) {
            print("assert", "(1 ? (" + name + ") -1 < 0 : 0) == " + (scalar.signed() ? 1 : 0));
        }
        if (plain instanceof RecordType record) {
            members(name, record, 0);
        }
    }

    private void members(String owner, RecordType record, long base) {
        for (Field field : record.fields()) {
            long bit = base + field.bitOffset();
            if (field.name().isEmpty()) {
                if (field.type().canonical() instanceof RecordType anonymous) {
                    members(owner, anonymous, bit);
                }
            } else if (field.isBitField()) {
                print("bits", owner, field.name(), Long.toString(bit), Long.toString(field.bitSize()));
            } else {
                print("assert", "__builtin_offsetof(" + owner + ", " + field.name() + ") == " + bit / Byte.SIZE);
            }
        }
    }

    private void print(String... columns) {
        System.out.println(file + "\t" + String.join("\t", columns));
    }
}
