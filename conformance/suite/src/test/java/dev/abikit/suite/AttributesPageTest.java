package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.abikit.core.attr.AttrBuilder;
import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attribute;
import dev.abikit.core.attr.AttributeSet;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.attr.Slot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

/** Runs the Java example of the manual's page on attributes. */
class AttributesPageTest {
    @Test
    void theExampleGivesWhatThePageSays() throws IOException {
        Attributes pointer = new AttrBuilder()
                .add(AttrKind.NO_CAPTURE)
                .add(AttrKind.ALIGNMENT, 8)
                .build();
        AttributeSet attributes = AttributeSet.EMPTY
                .with(Slot.FUNCTION, Attribute.of(AttrKind.READ_ONLY))
                .with(Slot.parameter(0), pointer);
        String text = attributes.toString();

        String example = StringUtils.substringBetween(
                Files.readString(Cli.ROOT.resolve("docs/attributes.md")), "```java", "```");
        String thisTest = Files.readString(Path.of("src/test/java/dev/abikit/suite/AttributesPageTest.java"));
        String code = StringUtils.substringBefore(example, "//");
        assertTrue(StringUtils.deleteWhitespace(thisTest).contains(StringUtils.deleteWhitespace(code)));
        assertEquals(StringUtils.substringAfter(example, "//").strip(), text);
    }
}
