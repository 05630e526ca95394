package dev.abikit.core.bitcode;

import dev.abikit.core.attr.Dialect;
import dev.abikit.core.bitcode.Codes.Block;
import dev.abikit.core.bitcode.Codes.Identification;
import dev.abikit.core.bitcode.Codes.InStrings;
import dev.abikit.core.bitstream.BitstreamReader;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrModule;
import dev.abikit.core.type.Name;
import org.jspecify.annotations.Nullable;

/** Reads the outermost blocks of a file: who wrote it, its one module, and the string table that names its globals. */
final class TopLevelReader {
    private final Cursor in;
    private final BitstreamReader stream;
    private final Detail detail;
    private Dialect dialect;

    TopLevelReader(Cursor in, Detail detail, Dialect assumed) {
        this.in = in;
        this.stream = in.stream();
        this.detail = detail;
        this.dialect = assumed;
    }

    IrModule read() {
        if (stream.magic() != Codes.MAGIC) {
            throw in.error("expected the magic number of LLVM bitcode");
        }
        ModuleReader module = null;
        byte[] strings = null;
        while (stream.next() == BitstreamReader.Entry.BLOCK) {
            switch (stream.blockId()) {
                case Block.IDENTIFICATION -> readIdentification();
                case Block.STRINGS -> strings = readStrings();
                case Block.MODULE -> {
                    if (module != null) {
                        throw in.error("expected one module, found a second; llvm-modextract can separate them");
                    }
                    module = new ModuleReader(in, detail, dialect);
                    module.read();
                }
                default -> {}
            }
        }
        if (module == null) {
            throw in.error("expected a module, but the file ends");
        }
        return module.finish(strings);
    }

    private void readIdentification() {
        stream.enterBlock();
        while (stream.nextRecord()) {
            Fields fields = in.fields();
            if (fields.code() == Identification.PRODUCER) {
                Name producer = fields.takeName();
                for (Dialect stated : Dialect.values()) {
                    if (producer.is(Identification.producer(stated))) {
                        dialect = stated;
                    }
                }
            } else if (fields.code() == Identification.EPOCH) {
                fields.takeBelow(Identification.KNOWN_EPOCH + 1, "a bitcode epoch");
            }
        }
    }

    private byte @Nullable [] readStrings() {
        byte[] strings = null;
        stream.enterBlock();
        while (stream.nextRecord()) {
            if (stream.code() == InStrings.BLOB && stream.size() == 0) {
                strings = stream.record().blob().orElse(null);
            }
        }
        return strings;
    }
}
