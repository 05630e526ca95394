package dev.abikit.suite.architecture;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArchitectureTest {
    private static final String TESTS = ArchitectureTest.class
            .getProtectionDomain()
            .getCodeSource()
            .getLocation()
            .getPath();
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains(TESTS))
            .importPackages("dev.abikit");

    @Test
    void everyModuleIsExamined() {
        for (String module : List.of("core", "spi", "formats", "cli", "target.mips", "target.hexagon")) {
            assertTrue(PRODUCT.containPackage("dev.abikit." + module), module);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theProductKeepsTheRule(Layers layer) {
        layer.rule.check(PRODUCT);
    }

    @ParameterizedTest
    @EnumSource
    void theRuleRejectsAClassThatBreaksIt(Layers layer) {
        JavaClasses breaches = new ClassFileImporter()
                .withImportOption(location -> location.contains(TESTS))
                .importPackages(layer.breach);
        assertTrue(layer.rule.evaluate(breaches).hasViolation());
    }
}
