package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.abikit.core.ctype.CType;
import dev.abikit.core.ctype.Contents;
import dev.abikit.core.ctype.DataModel;
import dev.abikit.core.target.TargetSpec;
import dev.abikit.formats.c.CDeclarations;
import dev.abikit.formats.c.CReader;
import dev.abikit.formats.source.Source;
import dev.abikit.spi.Targets;
import org.junit.jupiter.api.Test;

/** The library example of the manual's page on C declarations. */
class CDeclarationsManualTest {
    @Test
    void laysOutAStruct() {
        DataModel model = Targets.load().placer(TargetSpec.of("mips64")).dataModel();
        CDeclarations header = CReader.read(Source.of("point.h", "struct p { float x; double y; };"), model);
        CType point = header.types().get("struct p");
        assertEquals(16, point.size());
        assertEquals("[0..3, 8..15]", Contents.dataBytes(point).toString());
        assertEquals("[.x 0..3, .y 8..15]", Contents.leaves(point).toString());
    }
}
