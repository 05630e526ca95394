package dev.abikit.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.dwarf.Binary;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands on ELF files. {@code cases/elf/make} builds those from the sources beside them. */
class BinariesTest {
    private static final Path FOLDER = Cli.RESOURCES.resolve("cases/elf");

    private static String file(String name) {
        return FOLDER.resolve(name).toString();
    }

    private static Cli golden(String command, String name, String... more) {
        return Cli.run(Stream.concat(Stream.of(command, file(name), "--format", "golden"), Stream.of(more))
                .toArray(String[]::new));
    }

    private static List<String> blocks(String table) {
        return Stream.of(table.split("(?m)^(?=\\S)")).sorted().toList();
    }

    private static void assertContains(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), part + " is not in:\n" + text);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "libshapes.so, x86_64-linux-gnu, gcc-12",
        "libstripped.so, x86_64-linux-gnu, gcc-12",
        "shapes-dwarf2.o, x86_64-linux-gnu, gcc-12",
        "shapes-type-units.o, x86_64-linux-gnu, gcc-12",
        "shapes-compressed.o, x86_64-linux-gnu, gcc-12",
        "shapes-mips.o, mips-linux-gnu, gcc-12",
        "shapes-riscv64.o, riscv64-linux-gnu, gcc-12",
        "shapes-aarch64.o, aarch64-linux-gnu, clang-22"
    })
    void aBinaryHasTheAnswersOfItsHeader(String binary, String target, String compiler) {
        String[] header = {"--target", target, "--compiler", compiler};
        String[] debug = {"--debug-dir", file("debug")};
        assertEquals(
                blocks(golden("assign", "shapes.h", header).success()),
                blocks(golden("assign", binary, debug).success()));
        assertTrue(blocks(golden("layout", binary, debug).success())
                .containsAll(blocks(golden("layout", "shapes.h", header).success())));
        assertContains(
                Cli.run("mismatch", file("shapes.h"), file(binary), debug[0], debug[1])
                        .success(),
                "0 of 5");
    }

    @Test
    void theAlignmentOfARecordWithNoSizeIsMarkedAsInferred() {
        assertContains(
                Cli.run("layout", file("doubts-hexagon.o"), "--type", "struct hollow")
                        .success(),
                "(inferred)");
    }

    @Test
    void anArchiveOrAPipeIsReadLikeAFile() throws IOException {
        String both = golden("assign", "shapes-dwarf2.o").success()
                + golden("assign", "classes-clang.o").success();
        assertEquals(both, golden("assign", "libshapes.a").success());
        byte[] archive = Files.readAllBytes(FOLDER.resolve("libshapes.a"));
        assertEquals(
                both,
                Cli.runWithInput(archive, "assign", "-", "--format", "golden").success());
    }

    @Test
    void aliasesVersionsAndIndirectFunctionsAreFollowedAndTheRestAreCounted() {
        Cli run = Cli.run("assign", file("libsymbols.so"));
        assertEquals(0, run.status());
        assertContains(
                run.out(),
                "long doubled(long value)",
                "int open_it(int handle)",
                "symbol: open_it@V1",
                "int open_it(double handle)",
                "float chosen(float)");
        assertContains(run.err(), "no debug entry describes 1 of its 6 functions: bare");
        assertContains(
                golden("assign", "libsymbols.so", "--function", "bare").out(), "unsupported it has no debug entry");
        assertEquals(
                Set.of("bare", "chosen", "doubled", "open_it", "scale"),
                Binary.exportedSymbols(FOLDER.resolve("libsymbols.so")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"libclasses.so", "classes-clang.o"})
    void aClassWithADestructorTravelsByAddressAndAnEmptyOneNowhere(String binary) {
        assertEquals(
                """
                function gfx::Shape::take
                  arg 0 0..7 rsi:0
                  arg 1 memory rdx
                  arg 2 0..7 rcx:0
                  arg 4 0..7 xmm0:0
                  ret memory rdi
                """,
                golden("assign", binary, "--full", "--function", "gfx::Shape::take")
                        .success());
    }

    @ParameterizedTest
    @CsvSource({
        "doubts-i686.o, popping, pop 8",
        "classes-hexagon.o, uncounted, arg 7 0..7 stack+16",
        "classes-hexagon.o, after, unsupported the debug information does not say whether the empty members",
        "doubts-x86-64-O2.o, keep, unsupported",
        "doubts-x86-64-O2.o, keep_large, unsupported",
        "doubts-i686.o, in_registers, arg 1 0..3 edx:0",
        "doubts-arm-clang-O2.o, ignore, unsupported the debug information does not say whether 'struct wide' is packed",
        "doubts-arm-O0.o, soft_result, unsupported its code does not fit its type",
        "doubts-x86-64.o, put_gapped, unsupported the debug information has parameter 'value' in rdi",
        "doubts-x86-64.o, get_gapped, unsupported its code does not",
        "doubts-x86-64-O2.o, exchange, unsupported the debug information does not say whether it has another calling",
        "doubts-riscv64.o, put_gapped, unsupported the debug information has parameter 'value' in a0",
        "doubts-riscv64.o, get_gapped, unsupported its code does not return 'struct gapped'",
        "doubts-dwarf4.o, put_counted, unsupported the debug information has parameter 'value'",
        "doubts-dwarf4.o, get_counted, unsupported its code does not return 'struct counted'",
        "doubts-aarch64.o, put_counted, unsupported the debug information has parameter 'value' in x0",
        "doubts-aarch64.o, get_counted, unsupported its code does not return 'struct counted'",
        "instructions-powerpc.o, put_parted, unsupported the debug information has parameter 'value' in r3",
        "instructions-powerpc.o, get_parted, unsupported its code does not return 'struct parted'",
        "instructions-powerpc-O2.o, put_late, unsupported",
        "instructions-powerpc.o, put_late, unsupported",
        "instructions-powerpc.o, put_level, unsupported the debug information has parameter 'value' at stack+128",
        "instructions-power9.o, get_lone, unsupported its code does not return 'struct lone'",
        "instructions-power9-O2.o, put_quad, unsupported",
        "doubts-hexagon.o, after_odd, unsupported the debug information has parameter 'holed' at stack+9",
        "shapes-g1.o, area, unsupported its unit has line tables and no types",
        "libshapes.so, twice.constprop.0, unsupported it is a copy that the optimiser made",
        "exports.o, foreign, arg 1 0..7 rdi:0",
        "exports.o, native, unsupported the debug information has parameter 1 behind a pointer",
        "exports.o, triple, unsupported",
        "exports.o, span, ret 8..15 xmm0:0",
        "exports.o, windows, arg 1 0..7 xmm1:0",
        "exports.o, text, unsupported '&str' is not repr(C)",
        "sys.o, sys::abikit_imports::api_pt, unsupported Rust's own calling convention"
    })
    void whatDwarfOmitsIsSettledOrRefused(String binary, String function, String line) {
        assertContains(
                golden("assign", binary, "--full", "--function", function).out(), line);
    }

    @ParameterizedTest
    @CsvSource({
        "doubts-arm.o, soft, -t arm-linux-gnueabihf --compiler gcc-12",
        "doubts-arm-O0.o, soft, -t arm-linux-gnueabihf --compiler gcc-12",
        "doubts-arm-O0.o, take, -t arm-linux-gnueabihf --compiler gcc-12",
        "doubts-arm-clang.o, take, -t arm-linux-gnueabihf --compiler clang-22",
        "doubts-x86-64.o, by_address, -t x86_64-linux-gnu --compiler gcc-12",
        "doubts-mips.o, take, -t mips-linux-gnu --compiler clang-22",
        "doubts-s390x.o, put_level, -t s390x-linux-gnu --compiler clang-22 --features=+soft-float",
        "doubts-s390x.o, get_level, -t s390x-linux-gnu --compiler clang-22 --features=+soft-float",
        "doubts-loongarch.o, get_level, -t loongarch64-linux-gnuf32 --compiler clang-22 --features=-d"
    })
    void theCodeAtEntrySettlesWhatDwarfOmits(String binary, String function, String options) {
        String[] wanted = ("--full --function " + function).split(" ", -1);
        assertEquals(
                golden("assign", "doubts.c", ArrayUtils.addAll(wanted, options.split(" ", -1)))
                        .success(),
                golden("assign", binary, wanted).success());
    }

    @ParameterizedTest
    @CsvSource({
        "instructions-x86-64.o, put_total, x86_64-linux-gnu",
        "instructions-powerpc.o, set_level, powerpc64le-linux-gnu",
        "instructions-powerpc.o, put_point, powerpc64le-linux-gnu",
        "instructions-powerpc-O2.o, get_point, powerpc64le-linux-gnu"
    })
    void instructionsThatFitGiveTheAnswerOfTheSource(String binary, String function, String target) {
        assertEquals(
                golden("assign", "instructions.c", "--full", "--function", function, "-t", target)
                        .success(),
                golden("assign", binary, "--full", "--function", function).success());
    }

    @Test
    void aCallbackWhoseParametersChangePlacesBreaks() {
        Cli run = Cli.run("diff", file("callback.o"), file("callback-next.o"));
        assertEquals(3, run.status());
        assertContains(run.out(), "another argument has taken its place");
    }

    @ParameterizedTest
    @CsvSource({"libstripped.so, .build-id/", "libstripped.so, shapes.debug", "shapes-split.o, split DWARF"})
    void whatIsMissingOrNotReadIsNamed(String binary, String words) {
        Cli run = golden("assign", binary);
        assertEquals(1, run.status());
        assertContains(run.err(), words);
    }

    @Test
    void anotherTargetThanTheFilesIsRefused() {
        assertContains(golden("assign", "shapes-mips.o", "--target", "mipsel").err(), "was built for mips-");
    }

    @Test
    void placesAtEntryLieAboveTheReturnAddress() {
        assertContains(
                Cli.run("assign", file("libshapes.so"), "--function", "grow", "--at-entry")
                        .success(),
                "rsp+8..39");
        assertContains(Cli.run("assign", file("libshapes.so"), "--json").success(), "\"entryOffset\": 8");
    }

    @Test
    void aStructOfASourceFileMayChange() {
        assertContains(
                Cli.run("diff", file("libshapes.so"), file("libshapes-next.so")).success(), "0 broken");
    }

    @Test
    void aRemovedVersionBreaksAndAnAddedOneDoesNot() {
        Cli removed = Cli.run("diff", file("libsymbols.so"), file("libsymbols-next.so"));
        assertEquals(3, removed.status());
        assertContains(removed.out(), "open_it@V2 is removed");
        assertEquals(
                0,
                Cli.run("diff", file("libsymbols-next.so"), file("libsymbols.so"), "--ignore", "bare")
                        .status());
    }

    @Test
    void aVirtualFunctionThatMovesAndAClassThatStopsBeingTrivialBreak() {
        Cli run = Cli.run("diff", file("libclasses.so"), file("libclasses-next.so"));
        assertEquals(3, run.status());
        assertContains(
                run.out(),
                "gfx::Shape::area: the virtual function has another slot",
                "gfx::Id: the class is no longer trivial",
                "classes.hh:12");
    }

    @Test
    void aMergedConstantAndAnImportedThreadVariableFitTheirHeader() {
        assertContains(
                Cli.run("mismatch", file("variables.h"), file("libvariables.so"))
                        .success(),
                "variables that differ: 0 of 2");
    }

    @Test
    void theRecipeForRustFindsEveryPlantedFault() {
        Cli run = Cli.run("mismatch", file("sys.h"), file("sys.o"));
        assertEquals(3, run.status());
        for (String name : List.of(
                "API_MAX",
                "sys::opts",
                "sys::pt",
                "api_set_cb",
                "api_debug",
                "api_seek",
                "api_unused",
                "api_big",
                "api_out")) {
            assertContains(run.out(), name + " differs");
        }
        assertContains(run.out(), "no counterpart: api_u, api_opne");
    }

    @Test
    void aCutFileIsRefusedWithAnOffset() throws IOException {
        byte[] whole = Files.readAllBytes(FOLDER.resolve("libshapes.so"));
        for (int size = 4; size < whole.length; size += 97) {
            Cli run = Cli.runWithInput(Arrays.copyOf(whole, size), "assign", "-");
            assertEquals(1, run.status());
            assertContains(run.err(), "<stdin>: byte ");
        }
    }

    @Test
    void aSectionThatClaimsToExpandWithoutEndIsRefused() throws IOException {
        byte[] file = Files.readAllBytes(FOLDER.resolve("shapes-compressed.o"));
        // A compression header of 24 bytes, with the size in its second word, stands before zlib's own mark.
        int header = new String(file, ISO_8859_1).indexOf("\1\0\0\0\0\0\0\0x") - 16;
        assertFalse(header < 0);
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putLong(header + 8, 1L << 29);
        assertContains(Cli.runWithInput(file, "assign", "-").err(), "byte " + header, "exceeds the limit of 64 times");
    }
}
