package dev.abikit.java.jna;

import dev.abikit.core.clower.CPlacement;
import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.core.machine.Register;
import dev.abikit.java.eval.Jvm;

/** Refuses a call that JNA's copy of libffi may garble, however well it is declared. */
final class Libffi {
    private static final int GENERAL_REGISTERS = 6;

    private Libffi() {}

    /**
     * On x86-64, libffi fills the last general register with all of a structure's bytes. The second word runs on into its
     * slot for the first vector register, which is harmless only if no earlier argument is there.
     */
    static void requireSoundCall(FunctionType function, Jvm jvm) {
        if (!jvm.has("isIntel")
                || function.parameters().stream().noneMatch(each -> each.type().canonical() instanceof RecordType)) {
            return;
        }
        CPlacer platform = jvm.platform();
        CPlacement call = platform.place(new Prototype(platform.dataModel(), "", function));
        int general = call.result().filter(ValuePlacement::isIndirect).isPresent() ? 1 : 0;
        boolean hasVector = false;
        for (ValuePlacement argument : call.arguments()) {
            for (Piece piece : argument.pieces()) {
                if (!(piece.place() instanceof Place.InRegister in)) {
                    continue;
                }
                if (in.register().kind() != Register.Kind.GENERAL) {
                    hasVector = true;
                } else if (++general == GENERAL_REGISTERS
                        && hasVector
                        && argument.type().size() - piece.bytes().first() > Long.BYTES) {
                    throw new UnsupportedException(
                            "JNA's libffi may overwrite the first floating-point argument, since " + argument.type()
                                    + " starts in the last general register");
                }
            }
        }
    }
}
