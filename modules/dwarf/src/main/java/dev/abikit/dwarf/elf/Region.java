package dev.abikit.dwarf.elf;

import dev.abikit.core.diag.InputException;
import dev.abikit.core.guard.Limit;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Bytes that know where in which file they came from, so that every fault can name its offset. */
public final class Region {
    final ByteBuffer bytes;
    final @Nullable Relocations relocations;

    private final String file;
    private final String name;
    private final long fileOffset;
    private final boolean inflated;

    private Region(
            String file,
            String name,
            ByteBuffer bytes,
            long fileOffset,
            boolean inflated,
            @Nullable Relocations relocations) {
        this.file = file;
        this.name = name;
        this.bytes = bytes;
        this.fileOffset = fileOffset;
        this.inflated = inflated;
        this.relocations = relocations;
    }

    /** A whole file that is already in memory. */
    public static Region of(String file, ByteBuffer bytes) {
        return new Region(file, "the file", bytes, 0, false, null);
    }

    /** Maps a whole file. */
    public static Region map(Path path) {
        String file = path.toString();
        try (FileChannel channel = FileChannel.open(path)) {
            if (channel.size() > Limit.BINARY_BYTES.maximum()) {
                throw InputException.inFile(file, "the input " + Limit.BINARY_BYTES.refusal());
            }
            return of(file, channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
        } catch (NoSuchFileException missing) {
            throw InputException.inFile(file, "no such file");
        } catch (AccessDeniedException denied) {
            throw InputException.inFile(file, "permission denied");
        } catch (IOException failure) {
            throw InputException.inFile(file, "cannot be read: " + failure.getMessage());
        }
    }

    /** The name of the file, as messages give it. */
    public String file() {
        return file;
    }

    public int size() {
        return bytes.limit();
    }

    public ByteOrder order() {
        return bytes.order();
    }

    /** A cursor at an offset, which must lie inside. */
    public Cursor at(long offset) {
        return new Cursor(this).seek(offset);
    }

    /** An unsigned number of up to eight bytes that are known to lie inside, with any relocation applied. */
    public long unsigned(int offset, int size) {
        long stored = switch (size) {
            case 1 -> bytes.get(offset) & 0xFF;
            case 2 -> bytes.getShort(offset) & 0xFFFF;
            case 4 -> bytes.getInt(offset) & 0xFFFF_FFFFL;
            case 8 -> bytes.getLong(offset);
            default -> bytewise(offset, size);
        };
        return relocations == null ? stored : relocations.apply(offset, stored);
    }

    private long bytewise(int offset, int size) {
        long value = 0;
        for (int index = 0; index < size; index++) {
            value |= (bytes.get(offset + index) & 0xFFL)
                    << (Byte.SIZE * (order() == ByteOrder.BIG_ENDIAN ? size - 1 - index : index));
        }
        return value;
    }

    /** Whether the bytes begin with these characters of Latin-1. */
    public boolean startsWith(String magic) {
        return size() >= magic.length()
                && bytes.slice(0, magic.length()).equals(StandardCharsets.ISO_8859_1.encode(magic));
    }

    /** The exception for a fault at an offset of this region. */
    public InputException fault(long offset, String message) {
        return inflated
                ? InputException.atByte(file, fileOffset, message + ", at offset " + offset + " of compressed " + name)
                : InputException.atByte(file, fileOffset + Math.max(0, Math.min(offset, size())), message);
    }

    String name() {
        return name;
    }

    /** A part of this region. If it does not fit, the fault lies at {@code statedAt}. */
    Region part(String partName, long offset, long size, long statedAt) {
        if (offset < 0 || size < 0 || offset > size() || size > size() - offset) {
            throw fault(statedAt, partName + " reaches past the end of " + name);
        }
        ByteBuffer slice = bytes.slice((int) offset, (int) size).order(order());
        return new Region(file, partName, slice, fileOffset + offset, false, null);
    }

    Region inOrder(ByteOrder order) {
        return new Region(file, name, bytes.duplicate().order(order), fileOffset, inflated, relocations);
    }

    Region asMember(String member) {
        return new Region(file + "(" + member + ")", name, bytes, fileOffset, inflated, relocations);
    }

    Region inflatedTo(byte[] content) {
        return new Region(file, name, ByteBuffer.wrap(content).order(order()), fileOffset, true, null);
    }

    Region with(Relocations others) {
        return new Region(file, name, bytes, fileOffset, inflated, others);
    }
}
