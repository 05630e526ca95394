package dev.abikit.suite.c;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.formats.c.COptions;
import dev.abikit.formats.c.CReader;
import dev.abikit.formats.c.CUnit;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeaderFilesTest {
    private static final Targets TARGETS = Targets.load();
    private static final CPlacer LINUX = TARGETS.placer("x86_64-linux-gnu");

    @Test
    void readsARememberedHeaderAnewForEachPlatform(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("once.h"), "#pragma once\nstruct s { long a; };\n");
        COptions options = COptions.of("-I" + folder).rememberingFiles();
        Source source = Source.of("a.h", "#include <once.h>\n#include <once.h>\n");
        CUnit wide = CReader.read(source, LINUX, options);
        Files.delete(folder.resolve("once.h"));
        CUnit narrow = CReader.read(source, TARGETS.placer("i686-linux-gnu"), options);

        assertEquals(8, wide.declarations().types().get("struct s").size());
        assertEquals(4, narrow.declarations().types().get("struct s").size());
        assertEquals(List.of(), narrow.errors());
    }

    @Test
    void findsMmMallocForClangOnEveryTarget() {
        CUnit unit = CReader.read(
                Source.of("a.h", "#include <mm_malloc.h>\n#ifndef OTHER_H\nint f(void);\n#endif"),
                TARGETS.placer("aarch64-w64-mingw32"),
                COptions.of().withoutDisk());
        assertEquals(List.of(), unit.missingHeaders());
        assertInstanceOf(CPlacement.class, unit.functions("f").get(0).answer());
    }
}
