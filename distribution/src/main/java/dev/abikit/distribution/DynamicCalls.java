package dev.abikit.distribution;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Links lambdas, and the {@code equals} and {@code hashCode} of records, while the image is made. The compiler leaves them as
 * {@code invokedynamic}, which the JVM links anew in each process, at a quarter of a short run's work.
 */
final class DynamicCalls {
    private DynamicCalls() {}

    /** Copies a jar into {@code scratch}, with plain code in the place of those calls. */
    static Path linked(Path original, Path scratch) throws IOException {
        Path jar = Files.copy(original, scratch.resolve(original.getFileName()));
        try (FileSystem contents = FileSystems.newFileSystem(jar, Map.of("noCompression", "true"))) {
            link(contents.getPath("/"));
        }
        return jar;
    }

    /** Rewrites the classes below a folder, which is the root of their packages. */
    static void link(Path root) throws IOException {
        Map<String, ClassNode> classes = read(root);
        for (ClassNode owner : List.copyOf(classes.values())) {
            // A lambda's body is private, so the class that calls it joins the owner's nest.
            ClassNode nestHost = Objects.requireNonNullElse(classes.get(owner.nestHostClass), owner);
            for (ClassNode lambda : link(owner)) {
                lambda.visitNestHost(nestHost.name);
                nestHost.visitNestMember(lambda.name);
                classes.put(lambda.name, lambda);
            }
        }
        for (ClassNode linked : classes.values()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            linked.accept(writer);
            Files.write(root.resolve(linked.name + ".class"), writer.toByteArray());
        }
    }

    /** Returns the classes that the owner's lambdas have become. */
    private static List<ClassNode> link(ClassNode owner) {
        List<ClassNode> lambdas = new ArrayList<>();
        for (MethodNode method : owner.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (!(instruction instanceof InvokeDynamicInsnNode call)) {
                    continue;
                }
                if (LambdaClass.isMadeBy(call)) {
                    LambdaClass lambda = new LambdaClass(owner.name + "$Lambda" + lambdas.size(), call);
                    method.instructions.set(call, lambda.callOfFactory());
                    lambdas.add(lambda.build());
                } else if (RecordMethod.isMadeBy(call)) {
                    new RecordMethod(method, call).writeOut();
                }
            }
        }
        return lambdas;
    }

    private static Map<String, ClassNode> read(Path root) throws IOException {
        Map<String, ClassNode> classes = new LinkedHashMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.sorted().toList()) {
                if (file.toString().endsWith(".class") && !file.toString().endsWith("-info.class")) {
                    ClassNode node = new ClassNode();
                    new ClassReader(Files.readAllBytes(file)).accept(node, 0);
                    classes.put(node.name, node);
                }
            }
        }
        return classes;
    }
}
