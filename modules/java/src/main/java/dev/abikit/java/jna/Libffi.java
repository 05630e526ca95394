package dev.abikit.java.jna;

import dev.abikit.core.clower.CPlacer;
import dev.abikit.core.clower.Piece;
import dev.abikit.core.clower.Place;
import dev.abikit.core.clower.ValuePlacement;
import dev.abikit.core.ctype.FunctionType;
import dev.abikit.core.ctype.Prototype;
import dev.abikit.core.ctype.RecordType;
import dev.abikit.core.diag.UnsupportedException;
import dev.abikit.java.eval.Jvm;
import java.util.List;
import java.util.Optional;

/** Refuses a call that JNA's copy of libffi may garble, however well it is declared. */
final class Libffi {
    private Libffi() {}

    /**
     * On x86-64, libffi fills the last general register with all of a structure's bytes. The second word runs on into its
     * slot for the first vector register, which is harmless only if that word belongs there.
     */
    static void requireSoundCall(FunctionType function, Jvm jvm) {
        if (!jvm.has("isIntel")
                || function.parameters().stream().noneMatch(each -> each.type().canonical() instanceof RecordType)) {
            return;
        }
        CPlacer platform = jvm.platform();
        Prototype prototype = new Prototype(platform.dataModel(), "", function, List.of(), Optional.empty());
        for (ValuePlacement argument : platform.place(prototype).arguments()) {
            List<Piece> pieces = argument.pieces();
            if (pieces.size() == 2 && isIn(pieces.get(0), "r9") && !isIn(pieces.get(1), "xmm0")) {
                throw new UnsupportedException("JNA's libffi may overwrite the argument in xmm0 when it passes "
                        + argument.type() + " in r9 and another register");
            }
        }
    }

    private static boolean isIn(Piece piece, String register) {
        return piece.place() instanceof Place.InRegister in
                && in.register().abiName().equals(register);
    }
}
