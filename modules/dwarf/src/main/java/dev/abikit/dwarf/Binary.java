package dev.abikit.dwarf;

import dev.abikit.core.api.Api;
import dev.abikit.core.api.ApiFunction;
import dev.abikit.core.api.ElfTarget;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.ctype.OpaqueType;
import dev.abikit.core.ctype.TypeLayout;
import dev.abikit.core.diag.InputException;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.dwarf.elf.Archive;
import dev.abikit.dwarf.elf.DebugFiles;
import dev.abikit.dwarf.elf.ElfFile;
import dev.abikit.dwarf.elf.Region;
import dev.abikit.dwarf.elf.Symbol;
import dev.abikit.dwarf.entry.DebugInfo;
import dev.abikit.dwarf.symbol.Interfaces;
import dev.abikit.dwarf.symbol.Member;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * An ELF executable, shared library or object file, or an archive of object files, with its DWARF.
 *
 * <p>The file is mapped, and each question reads only what it needs. So any method may throw {@link InputException} with the
 * offset of a fault, or {@link UnsupportedException} if no target serves the file. A binary belongs to one thread; its answers
 * are plain values. A function that the file does not settle has an {@link OpaqueType} with the reason.
 */
public final class Binary {
    /** Where distributions install separate debug files. */
    public static final Path SYSTEM_DEBUG_FOLDER = Path.of(DebugFiles.SYSTEM_FOLDER);

    private static final String BITCODE_MAGIC = "BC\300\336";

    private final Interfaces interfaces;

    private Binary(Region whole, Function<ElfTarget, List<CPlacer>> platforms, List<Path> debugFolders) {
        DebugFiles finder = new DebugFiles(debugFolders);
        List<ElfFile> files = filesIn(whole);
        // Some members of a static library may have no debug information.
        boolean anyDescribed = files.stream().anyMatch(file -> file.has(".debug_info"));
        List<Member> members = new ArrayList<>();
        for (ElfFile file : files) {
            ElfFile debug = anyDescribed ? file : finder.of(file);
            DebugInfo supplement = finder.supplementOf(debug)
                    .map(found -> new DebugInfo(found, null))
                    .orElse(null);
            members.add(new Member(file, new DebugInfo(debug, supplement), platforms));
        }
        interfaces = new Interfaces(members);
    }

    /** Opens a file whose debug information is in it, beside it or in the system's folder. See {@link #open(Path, Function, List)}. */
    public static Binary open(Path file, Function<ElfTarget, List<CPlacer>> platforms) {
        return open(file, platforms, List.of(SYSTEM_DEBUG_FOLDER));
    }

    /**
     * Opens a file.
     *
     * @param platforms usually {@code targets::placers}
     * @param debugFolders where to look for a separate debug file, besides the file's own folder
     */
    public static Binary open(Path file, Function<ElfTarget, List<CPlacer>> platforms, List<Path> debugFolders) {
        return new Binary(Region.map(file), platforms, debugFolders);
    }

    /** Reads a file that is in memory, under the name that messages are to give it. The array must not change afterwards. */
    public static Binary of(
            String name, byte[] bytes, Function<ElfTarget, List<CPlacer>> platforms, List<Path> debugFolders) {
        return new Binary(Region.of(name, ByteBuffer.wrap(bytes)), platforms, debugFolders);
    }

    /** Whether a file that starts with these bytes is an ELF file or an archive. Eight bytes are enough. */
    public static boolean startsLikeBinary(byte[] start) {
        Region region = Region.of("", ByteBuffer.wrap(start));
        return region.startsWith(ElfFile.MAGIC) || Archive.isArchive(region);
    }

    /** The names of the functions and variables to which a program that is linked now can bind. It needs no debug information. */
    public static Set<String> exportedSymbols(Path file) {
        Set<String> names = new TreeSet<>();
        for (ElfFile elf : filesIn(Region.map(file))) {
            for (Symbol symbol : Member.linkSymbols(elf, elf)) {
                if (symbol.isDefined() && symbol.isDefault()) {
                    names.add(symbol.name());
                }
            }
        }
        return names;
    }

    /** Whether a function is unsupported only because the debug information has no entry for it. */
    public static boolean lacksDebugEntry(ApiFunction function) {
        return Interfaces.lacksEntry(function);
    }

    /** The platform of its first unit. Each function has that of its own unit. */
    public CPlacer platform() {
        return interfaces.platform();
    }

    /** The exported functions. One whose symbol is not the default version has a label such as {@code memcpy@GLIBC_2.2.5}. */
    public List<ApiFunction> functions() {
        return interfaces.functions(false);
    }

    /** The exported functions, and then the local ones. */
    public List<ApiFunction> allFunctions() {
        return interfaces.functions(true);
    }

    /** The functions with a name or a symbol: every overload and version that is exported, or else the local ones. */
    public List<ApiFunction> functions(String name) {
        return interfaces.functions(name);
    }

    /** The layouts of the types that are not from the system's headers or Rust's standard library. */
    public List<TypeLayout> layouts() {
        return interfaces.layouts(name -> true, false);
    }

    /** The layouts of the types whose names pass a test, wherever they are from. */
    public List<TypeLayout> layouts(Predicate<String> name) {
        return interfaces.layouts(name, true);
    }

    /** The functions and variables that it exports, with every type that they reach. */
    public Api exports() {
        return interfaces.exports();
    }

    /**
     * The exports as the programs see them that were linked against a release of this library, which may be this one. Symbols
     * are labelled with their versions, and a struct that is defined in a source file is opaque.
     */
    public Api exportsToUsersOf(Binary release) {
        return interfaces.exportsToUsersOf(release.interfaces);
    }

    /** The functions and variables that it uses and does not define, as far as its debug information declares them. */
    public Api imports() {
        return interfaces.imports();
    }

    private static List<ElfFile> filesIn(Region whole) {
        if (!Archive.isArchive(whole)) {
            return List.of(new ElfFile(whole));
        }
        List<ElfFile> files = new ArrayList<>();
        for (Region member : Archive.members(whole)) {
            if (member.startsWith(BITCODE_MAGIC)) {
                throw member.fault(0, "this member is LLVM bitcode; extract it with `ar x`, and give it by itself");
            }
            files.add(new ElfFile(member));
        }
        if (files.isEmpty()) {
            throw InputException.inFile(whole.file(), "the archive is empty");
        }
        return files;
    }
}
