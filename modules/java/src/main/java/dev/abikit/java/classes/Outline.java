package dev.abikit.java.classes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The little that is kept of every input class: enough to tell whether it has to be parsed in full. */
public final class Outline {
    // The tags of constants, from section 4.4 of the JVM specification.
    private static final int CLASS = 7;
    private static final int NAME_AND_TYPE = 12;

    private final String name;
    private final List<String> supertypes = new ArrayList<>();
    private final boolean isInterface;
    private final int[] mentioned;
    private final Set<String> staticFieldTypes = new HashSet<>();
    private boolean hasNativeMethods;

    Outline(ClassReader reader) {
        name = reader.getClassName();
        isInterface = (reader.getAccess() & Opcodes.ACC_INTERFACE) != 0;
        if (reader.getSuperName() != null) {
            supertypes.add(reader.getSuperName());
        }
        supertypes.addAll(List.of(reader.getInterfaces()));
        char[] buffer = new char[reader.getMaxStringLength()];
        int[] hashes = new int[reader.getItemCount()];
        int count = 0;
        for (int item = 1; item < hashes.length; item++) {
            int at = reader.getItem(item);
            if (at > 0 && (reader.readByte(at - 1) == CLASS || reader.readByte(at - 1) == NAME_AND_TYPE)) {
                hashes[count++] = reader.readUTF8(at, buffer).hashCode();
            }
        }
        mentioned = Arrays.copyOf(hashes, count);
        Arrays.sort(mentioned);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public @Nullable FieldVisitor visitField(
                            int access, String field, String descriptor, String signature, Object value) {
                        if ((access & Opcodes.ACC_STATIC) != 0) {
                            staticFieldTypes.add(descriptor.intern());
                        }
                        return null;
                    }

                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String method, String descriptor, String signature, String[] exceptions) {
                        hasNativeMethods |= (access & Opcodes.ACC_NATIVE) != 0;
                        return null;
                    }
                },
                ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
    }

    /** The internal name, such as {@code org/example/Lib$Point}. */
    public String name() {
        return name;
    }

    List<String> supertypes() {
        return supertypes;
    }

    public boolean isInterface() {
        return isInterface;
    }

    public boolean hasNativeMethods() {
        return hasNativeMethods;
    }

    /** Whether a static field has one of some descriptors. */
    public boolean hasFieldOf(Set<String> descriptors) {
        return !Collections.disjoint(staticFieldTypes, descriptors);
    }

    /** Lists the class under the hash of each name that it refers to. */
    void addMentionsTo(Map<Integer, List<String>> index) {
        for (int i = 0; i < mentioned.length; i++) {
            if (i == 0 || mentioned[i] != mentioned[i - 1]) {
                index.computeIfAbsent(mentioned[i], unseen -> new ArrayList<>()).add(name);
            }
        }
    }

    /** False if the class certainly refers to no class, field or method of this name. */
    public boolean mayMention(String classOrMember) {
        return Arrays.binarySearch(mentioned, classOrMember.hashCode()) >= 0;
    }
}
