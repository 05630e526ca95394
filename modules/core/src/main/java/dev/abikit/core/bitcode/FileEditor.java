package dev.abikit.core.bitcode;

import dev.abikit.core.attr.Dialect;
import dev.abikit.core.bitcode.Codes.Block;
import dev.abikit.core.bitstream.BitRecord;
import dev.abikit.core.bitstream.BitstreamEditor;
import dev.abikit.core.ir.Detail;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.ir.Signature;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Edits each module of a file, and then rewrites the offsets and hashes that this has outdated. */
final class FileEditor {
    /** LLVM lays a file out so that two are enough. */
    private static final int MOST_PASSES = 8;

    private FileEditor() {}

    static byte[] edit(String source, byte[] file, Dialect assumed, Function<IrFunction, Signature> edit) {
        List<TopLevelReader.Read> modules =
                new TopLevelReader(new Cursor(source, file), Detail.CALLS, assumed, true).read();
        List<Landmarks> landmarks = Landmarks.of(new Cursor(source, file));
        var out = new BitstreamEditor(source, file);
        List<Integer> changed = new ArrayList<>();
        for (int i = 0; i < modules.size(); i++) {
            if (new ModuleEditor(modules.get(i), landmarks.get(i), out).apply(edit)) {
                changed.add(i);
            }
        }
        if (changed.isEmpty()) {
            return file.clone();
        }
        // An offset with a variable width may itself move what follows it, so this repeats until all is still.
        int passes = 0;
        Map<Long, Long> written = new HashMap<>();
        byte[] edited;
        boolean moved;
        do {
            SignatureRules.require(++passes <= MOST_PASSES, "the offsets in this file cannot be kept right");
            edited = out.toByteArray();
            moved = false;
            for (int i : changed) {
                moved |= moveOffsets(modules.get(i).reader(), landmarks.get(i), out, written);
            }
        } while (moved);
        List<Landmarks> now = Landmarks.of(new Cursor(source, edited));
        for (int i : changed) {
            Fields before = landmarks.get(i).hash;
            Fields after = now.get(i).hash;
            if (before != null && after != null) {
                long[] hash = hash(modules.get(i).reader(), edited, now.get(i).content, after.entry());
                out.replace(before.entry(), BitRecord.of(before.code(), hash));
            }
        }
        return out.toByteArray();
    }

    /** A module states where its symbols lie, and they where each body does, in words from its identification block. */
    private static boolean moveOffsets(
            ModuleReader module, Landmarks marks, BitstreamEditor out, Map<Long, Long> written) {
        long base = out.shift(marks.blocks.getOrDefault(Block.IDENTIFICATION, marks.module));
        Map<Long, Long> bodies = new HashMap<>();
        for (DeclaredFunction function : module.functions) {
            if (function.symbol().isDefined()) {
                bodies.put((long) function.id(), marks.bodies.get(bodies.size()));
            }
        }
        boolean moved = false;
        for (Fields entry : marks.bodyOffsets) {
            Long body = bodies.get(entry.from(0).take("a function's id"));
            if (body == null) {
                throw entry.error("expected the id of a function that has a body");
            }
            moved |= move(entry, 1, out.shift(body) - base, out, written);
        }
        Long symbols = marks.blocks.get(Block.SYMBOLS);
        if (marks.symbolsOffset != null && symbols != null) {
            moved |= move(marks.symbolsOffset, 0, out.shift(symbols) - base, out, written);
        }
        return moved;
    }

    private static boolean move(Fields record, int field, long words, BitstreamEditor out, Map<Long, Long> written) {
        if (written.getOrDefault(record.entry(), 0L) == words) {
            return false;
        }
        long[] operands = record.slice(0, record.size());
        operands[field] = record.from(field).take("an offset") + words;
        out.replace(record.entry(), BitRecord.of(record.code(), operands));
        written.put(record.entry(), words);
        return true;
    }

    /** ThinLTO's caches know a module by the SHA-1 of its globals' names and then its whole words before the hash. */
    private static long[] hash(ModuleReader module, byte[] file, long content, long record) {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-1");
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java platform has SHA-1", impossible);
        }
        for (Global global : module.globals) {
            digest.update(
                    global.name().isNumbered() ? new byte[0] : global.name().bytes());
        }
        digest.update(file, (int) (content / Byte.SIZE), (int) ((record - content) / Integer.SIZE) * Integer.BYTES);
        ByteBuffer bytes = ByteBuffer.wrap(digest.digest());
        long[] words = new long[bytes.remaining() / Integer.BYTES];
        for (int i = 0; i < words.length; i++) {
            words[i] = Integer.toUnsignedLong(bytes.getInt());
        }
        return words;
    }
}
