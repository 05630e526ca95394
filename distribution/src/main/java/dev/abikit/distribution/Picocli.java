package dev.abikit.distribution;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Gives picocli's classes stack maps. They are compiled for Java 5, which had none, and the JVM verifies such classes at
 * every start, even from the class-data archive.
 */
final class Picocli {
    private static final String JAR = "picocli.jar";

    private Picocli() {}

    /** Copies the library's jar into {@code scratch}, in the class format of Java 6 and without its {@link IdlePatterns}. */
    static Path withStackMaps(Path modules, Path scratch) throws IOException {
        Path jar = Files.copy(modules.resolve(JAR), scratch.resolve(JAR));
        try (FileSystem contents = FileSystems.newFileSystem(jar)) {
            IdlePatterns.dropFromPicocli(contents);
            for (Path file : Folders.list(contents.getPath("picocli"))) {
                if (file.toString().endsWith(".class")) {
                    Files.write(file, upgraded(Files.readAllBytes(file)));
                }
            }
        }
        return jar;
    }

    private static byte[] upgraded(byte[] original) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        ClassVisitor asJava6 = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visit(
                    int version, int access, String name, String signature, String parent, String[] interfaces) {
                super.visit(Math.max(version, Opcodes.V1_6), access, name, signature, parent, interfaces);
            }
        };
        new ClassReader(original).accept(asJava6, 0);
        return writer.toByteArray();
    }
}
