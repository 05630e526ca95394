package dev.abikit.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportedApiTest {
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    /** Whatever is exported must be learned by users and kept by us. */
    private static final int MOST_TYPES = 200;

    private final List<String> undocumented = new ArrayList<>();
    private int types;

    @ParameterizedTest
    @ValueSource(strings = {"modules/core", "spi", "modules/formats", "conformance/checks", "conformance/kit"})
    void everyExportedPackageAndTypeIsDocumented(String module) throws IOException {
        visitExports(module);
        assertEquals(List.of(), undocumented);
    }

    @Test
    void theLibraryExportsFewTypes() throws IOException {
        for (String module : List.of("modules/core", "spi", "modules/formats")) {
            visitExports(module);
        }
        assertTrue(types <= MOST_TYPES, types + " types are exported, nested ones included");
    }

    private void visitExports(String module) throws IOException {
        Path root = Cli.ROOT.resolve(module).resolve("src/main/java");
        List<File> sources = new ArrayList<>();
        EXPORT.matcher(Files.readString(root.resolve("module-info.java")))
                .results()
                .map(export -> root.resolve(export.group(1).replace('.', '/')))
                .forEach(folder -> {
                    sources.addAll(List.of(folder.toFile().listFiles(File::isFile)));
                    if (!Files.exists(folder.resolve("package-info.java"))) {
                        undocumented.add(folder.toString());
                    }
                });
        assertFalse(sources.isEmpty());

        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromFiles(sources));
            for (CompilationUnitTree unit : task.parse()) {
                visit(new TreePath(unit), unit.getTypeDecls(), DocTrees.instance(task));
            }
        }
    }

    private void visit(TreePath owner, List<? extends Tree> members, DocTrees docs) {
        for (Tree member : members) {
            if (member instanceof ClassTree type
                    && (type.getModifiers().getFlags().contains(Modifier.PUBLIC)
                            || owner.getLeaf().getKind() == Tree.Kind.INTERFACE)) {
                types++;
                TreePath path = new TreePath(owner, type);
                if (docs.getDocComment(path) == null) {
                    undocumented.add(
                            owner.getCompilationUnit().getSourceFile().getName() + ": " + type.getSimpleName());
                }
                visit(path, type.getMembers(), docs);
            }
        }
    }
}
