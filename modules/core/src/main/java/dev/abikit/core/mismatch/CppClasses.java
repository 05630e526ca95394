package dev.abikit.core.mismatch;

import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.mismatch.Difference.Kind;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeMap;

/** Compares what a C++ program has compiled in besides members: the slots of virtual functions, and whether a class is mere bytes. */
final class CppClasses {
    private CppClasses() {}

    /** Compares the new version of a class, {@code own}, with the old one. */
    static void compare(Node at, String subject, RecordType own, RecordType other) {
        if (other.isTrivialForCalls() && !own.isTrivialForCalls()) {
            at.add(new Conflict(
                    Kind.CLASS,
                    subject,
                    Fact.of("not trivial"),
                    Fact.of("trivial"),
                    "the class is no longer trivial, so it travels by address and copies of its bytes are not enough"));
        }
        Set<Integer> slots = new HashSet<>(own.virtualFunctions().values());
        new TreeMap<>(other.virtualFunctions()).forEach((name, slot) -> {
            Integer kept = own.virtualFunctions().get(name);
            if (kept == null ? !slots.contains(slot) : !kept.equals(slot)) {
                at.add(new Conflict(
                        kept == null ? Kind.MISSING : Kind.OFFSET,
                        subject + "::" + name,
                        kept == null ? Fact.NOTHING : Fact.of("slot " + kept),
                        Fact.of("slot " + slot),
                        kept == null ? "the virtual function is gone" : "the virtual function has another slot"));
            }
        });
    }
}
