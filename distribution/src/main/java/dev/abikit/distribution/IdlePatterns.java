package dev.abikit.distribution;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/**
 * Keeps two libraries from compiling regular expressions at every start, for features that abikit does not use. The first
 * regular expression brings up the JDK's method handles, which takes a tenth of a short run.
 */
final class IdlePatterns {
    private static final String TRANSFORMER = "picocli/CommandLine$RegexTransformer";

    private IdlePatterns() {}

    /** No option of abikit is negatable, and picocli's one optional converter that it needs is for paths. */
    static void dropFromPicocli(FileSystem jar) throws IOException {
        edit(jar, TRANSFORMER, transformer -> {
            String builder = TRANSFORMER + "$Builder";
            MethodNode withNoRules = emptied(transformer, "createDefault");
            withNoRules.visitTypeInsn(Opcodes.NEW, builder);
            withNoRules.visitInsn(Opcodes.DUP);
            withNoRules.visitMethodInsn(Opcodes.INVOKESPECIAL, builder, "<init>", "()V", false);
            withNoRules.visitMethodInsn(Opcodes.INVOKEVIRTUAL, builder, "build", withNoRules.desc, false);
            withNoRules.visitInsn(Opcodes.ARETURN);
        });
        edit(jar, "picocli/CommandLine$BuiltIn", optionalConverters -> {
            MethodNode unlessPath = emptied(optionalConverters, "excluded");
            unlessPath.visitVarInsn(Opcodes.ALOAD, 0);
            unlessPath.visitLdcInsn(Path.class.getName());
            unlessPath.visitMethodInsn(
                    Opcodes.INVOKEVIRTUAL, "java/lang/String", "equals", "(Ljava/lang/Object;)Z", false);
            unlessPath.visitInsn(Opcodes.ICONST_1);
            unlessPath.visitInsn(Opcodes.IXOR);
            unlessPath.visitInsn(Opcodes.IRETURN);
        });
    }

    /** A plugin may still strip accents, so that pattern is compiled where it is used. */
    static void deferInCommonsLang(FileSystem jar) throws IOException {
        edit(jar, "org/apache/commons/lang3/StringUtils", strings -> {
            InsnList initialiser = method(strings, "<clinit>").instructions;
            AbstractInsnNode store = accessToAccents(initialiser);
            AbstractInsnNode compile = store.getPrevious();
            AbstractInsnNode text = compile.getPrevious();
            initialiser.remove(text);
            initialiser.remove(compile);
            initialiser.remove(store);

            InsnList user = method(strings, "stripAccents").instructions;
            user.set(accessToAccents(user), compile);
            user.insertBefore(compile, text);
        });
    }

    private static AbstractInsnNode accessToAccents(InsnList code) {
        for (AbstractInsnNode instruction : code) {
            if (instruction instanceof FieldInsnNode access && access.name.equals("STRIP_ACCENTS_PATTERN")) {
                return access;
            }
        }
        throw new IllegalStateException("this version of Commons Lang strips accents in another way");
    }

    private static MethodNode emptied(ClassNode owner, String name) {
        MethodNode method = method(owner, name);
        method.instructions.clear();
        method.localVariables = null;
        return method;
    }

    private static MethodNode method(ClassNode owner, String name) {
        return owner.methods.stream()
                .filter(method -> method.name.equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("this version of " + owner.name + " lacks " + name));
    }

    private static void edit(FileSystem jar, String className, Consumer<ClassNode> change) throws IOException {
        Path file = jar.getPath(className + ".class");
        ClassNode node = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(node, 0);
        change.accept(node);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        node.accept(writer);
        Files.write(file, writer.toByteArray());
    }
}
