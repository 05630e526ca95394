package dev.abikit.core.bitcode;

import dev.abikit.core.bitstream.BitRecord;
import dev.abikit.core.bitstream.BitstreamWriter;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Makes bitcode that no LLVM of today writes. A line is {@code block ID}, {@code end}, or a record's code and operands,
 * where {@code 'text'} stands for its characters. A comment starts with a semicolon.
 */
final class Assembler {
    private Assembler() {}

    static byte[] assemble(String listing) {
        BitstreamWriter out = new BitstreamWriter(Codes.MAGIC);
        listing.lines()
                .map(line -> line.replaceAll(";.*", "").trim())
                .filter(line -> !line.isEmpty())
                .forEach(line -> {
                    if (line.startsWith("block ")) {
                        out.enterBlock(Integer.parseInt(line.substring("block ".length())), 2);
                    } else if (line.equals("end")) {
                        out.exitBlock();
                    } else {
                        long[] fields = Arrays.stream(StringUtils.split(line))
                                .flatMapToLong(Assembler::fields)
                                .toArray();
                        out.write(BitRecord.of((int) fields[0], Arrays.copyOfRange(fields, 1, fields.length)));
                    }
                });
        return out.toByteArray();
    }

    private static LongStream fields(String word) {
        return word.startsWith("'")
                ? word.substring(1, word.length() - 1).chars().asLongStream()
                : LongStream.of(Long.decode(word));
    }
}
