package dev.abikit.formats.c.parse;

import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.ctype.ScalarKind;
import dev.abikit.core.guard.RefusedOptions;
import dev.abikit.formats.c.options.Option;
import dev.abikit.formats.c.options.OptionKind;
import dev.abikit.formats.cpp.Folders;
import dev.abikit.formats.cpp.Machine;
import dev.abikit.formats.cpp.Setup;
import dev.abikit.formats.cpp.Standard;
import dev.abikit.formats.cpp.TextCache;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.math.NumberUtils;

/** What a compiler's options mean. */
public final class CompilerFlags {
    private final List<Option> folders = new ArrayList<>();
    private final StringBuilder definitions = new StringBuilder();
    private final StringBuilder macroFiles = new StringBuilder();
    private final StringBuilder includes = new StringBuilder();
    private final List<String> ofTypes = new ArrayList<>();
    private final List<String> ofCode = new ArrayList<>();
    private final List<String> ofPlatform = new ArrayList<>();
    private final Map<String, String> memory;
    private final boolean disk;
    private final TextCache texts;
    private Optional<String> sysroot = Optional.empty();
    /** The value of {@code -isysroot}, which holds for headers wherever {@code --sysroot} stands. */
    private Optional<String> headerRoot = Optional.empty();

    private boolean standardFolders = true;
    private boolean newlibNano;
    private Optional<Standard> standard = Optional.empty();

    /** @throws RefusedOptions naming all that are unknown or malformed */
    public CompilerFlags(List<Option> options, Map<String, String> memory, boolean disk, TextCache texts) {
        this.texts = texts;
        this.memory = memory;
        this.disk = disk;
        RefusedOptions.Collector refused = new RefusedOptions.Collector();
        for (Option option : options) {
            try {
                take(option, options);
            } catch (IllegalArgumentException bad) {
                refused.add(option.toString(), String.valueOf(bad.getMessage()));
            }
        }
        refused.throwIfAny();
    }

    /** The options that choose the target, the machine and the compiler, as {@code CPlacer.withOptions} takes them. */
    public List<String> platformOptions() {
        return List.copyOf(ofPlatform);
    }

    /** The version of C that the options name, if they do. */
    Optional<Standard> standard() {
        return standard;
    }

    Setup setup(Machine machine, Standard dialect) {
        Optional<String> root = headerRoot.or(() -> sysroot);
        List<String> system = foldersOf("-isystem", root);
        if (newlibNano && standardFolders && root.isPresent()) {
            // Its own newlib.h makes the library's structures smaller. Arm's toolchain and Debian's name the folder
            // differently.
            system.add(new File(root.get(), "include/newlib-nano").getPath());
            system.add(new File(root.get(), "include/nano").getPath());
        }
        return new Setup(
                machine,
                dialect,
                new Folders(
                        foldersOf("-iquote", root),
                        foldersOf("-I", root),
                        system,
                        standardFolders ? root : Optional.empty(),
                        foldersOf("-idirafter", root),
                        memory,
                        disk),
                new Setup.Prelude(definitions.toString(), macroFiles + includes.toString()),
                List.copyOf(ofCode),
                texts);
    }

    private List<String> foldersOf(String name, Optional<String> root) {
        List<String> paths = new ArrayList<>();
        for (Option folder : folders) {
            if (folder.name().equals(name)) {
                String path = folder.startsAtRoot()
                        ? root.orElse("") + folder.value().replaceFirst("=|\\$SYSROOT", "")
                        : folder.value();
                paths.add(new File(path).getPath());
            }
        }
        return paths;
    }

    boolean changesTypes() {
        return !ofTypes.isEmpty();
    }

    /** Applies the options that change C's types, of which the last of a kind wins. */
    void applyTo(DataModel.Builder types) {
        for (String flag : ofTypes) {
            switch (flag) {
                case "-fshort-enums" -> types.shortEnums();
                case "-fno-short-enums" -> types.intEnums();
                case "-fsigned-char", "-fno-unsigned-char" -> types.signedChar();
                case "-funsigned-char", "-fno-signed-char" -> types.unsignedChar();
                case "-fshort-wchar" -> types.typedef("wchar_t", ScalarKind.UNSIGNED_SHORT);
                case "-mms-bitfields" -> types.microsoftBitFields();
                case "-mno-ms-bitfields" -> types.gnuBitFields();
                case "-fms-extensions" -> types.microsoftExtensions();
                case "-fpack-struct" -> types.packStructs();
                default -> types.packStructs(packing(flag));
            }
        }
    }

    private void take(Option option, List<Option> all) {
        String value = option.value();
        switch (option.name()) {
            case "-I", "-iquote", "-isystem", "-idirafter" -> {
                require(!option.toString().equals("-I -"), "write -iquote for the folders before it");
                folders.add(option);
            }
            case "-D" -> define(value);
            case "-U" ->
                definitions.append("#undef ").append(checkedName(value)).append('\n');
            case "-include" -> includes.append("#include \"").append(value).append("\"\n");
            case "-imacros" ->
                macroFiles.append("#__include_macros \"").append(value).append("\"\n");
            case "-include-pch" ->
                require(
                        all.stream().anyMatch(other -> other.name().equals("-include")),
                        "a precompiled header cannot be read; name its source with -include");
            case "--sysroot" -> sysroot = Optional.of(value);
            case "-isysroot" -> headerRoot = Optional.of(value);
            case "--specs" -> newlibNano |= new File(value).getName().equals("nano.specs");
            case "-x" -> require(value.matches("c|c-header|cpp-output|none"), "only C is read");
            case "-target" -> ofPlatform.addAll(List.of("--target=" + value, Option.OF_CLANG));
            case "--target", "-arch" -> ofPlatform.add(option.name() + "=" + value);
            default -> takeFlag(option);
        }
    }

    /** The comment at the end keeps a last backslash from joining the next line. */
    private void define(String definition) {
        int equals = definition.indexOf('=');
        String name = checkedName(equals < 0 ? definition : definition.substring(0, equals));
        String replacement = equals < 0 ? "1" : definition.substring(equals + 1);
        definitions
                .append("#define ")
                .append(name)
                .append(' ')
                .append(replacement)
                .append(" /**/\n");
    }

    private static String checkedName(String name) {
        require(
                !name.isEmpty() && Character.isJavaIdentifierStart(name.codePointAt(0)),
                "the name of a macro is needed");
        return name;
    }

    private void takeFlag(Option option) {
        String flag = option.name();
        switch (flag) {
            case "-nostdinc", "-nostdlibinc" -> standardFolders = false;
            case "-ansi" -> standard = Optional.of(Standard.named("c89"));
            case "-municode" -> define("UNICODE");
            case "-mthreads" -> define("_MT");
            case "-fno-short-wchar" -> ofTypes.removeAll(List.of("-fshort-wchar"));
            case "-fno-pack-struct" -> ofTypes.removeAll(List.of("-fpack-struct"));
            case "-fshort-enums",
                    "-fno-short-enums",
                    "-fshort-wchar",
                    "-fsigned-char",
                    "-fno-signed-char",
                    "-funsigned-char",
                    "-fno-unsigned-char",
                    "-fpack-struct",
                    "-mms-bitfields",
                    "-mno-ms-bitfields" -> ofTypes.add(flag);
            case "-fblocks" -> {
                ofPlatform.add(Option.OF_CLANG);
                ofCode.add(flag);
            }
            case "-fms-extensions" -> {
                ofTypes.add(flag);
                ofCode.add(flag);
            }
            default -> takeOther(option);
        }
    }

    private void takeOther(Option option) {
        String flag = option.name();
        if (Strings.CS.startsWithAny(flag, "-std=", "--std=")) {
            standard = Optional.of(Standard.named(StringUtils.substringAfter(flag, '=')));
        } else if (flag.matches("--driver=(gcc|clang)(:.+)?")) {
            ofPlatform.add(flag);
        } else if (flag.startsWith("-fpack-struct=")) {
            packing(flag);
            ofTypes.add(flag);
        } else {
            switch (OptionKind.of(option)) {
                case MACHINE -> ofPlatform.add(flag + option.value());
                case CODE -> ofCode.add(flag);
                case IDLE -> {}
                case UNKNOWN -> throw new IllegalArgumentException(flag.startsWith("-") ? "not known" : "no option");
            }
        }
    }

    private static int packing(String flag) {
        int alignment = NumberUtils.toInt(StringUtils.substringAfter(flag, '='));
        require(Integer.bitCount(alignment) == 1 && alignment > 0 && alignment <= 16, "it takes 1, 2, 4, 8 or 16");
        return alignment;
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
