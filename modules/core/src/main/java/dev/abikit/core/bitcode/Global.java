package dev.abikit.core.bitcode;

import dev.abikit.core.diag.InputException;
import dev.abikit.core.ir.IrFunction;
import dev.abikit.core.type.Name;

/** A variable, alias or function. Its name may come at the very end of the file. */
final class Global {
    /** In the order in which LLVM numbers the globals that have no name. */
    enum Kind {
        VARIABLE,
        ALIAS,
        INDIRECT_FUNCTION,
        FUNCTION
    }

    final Kind kind;
    final Fields declaration;
    private Name name = Name.of("");

    /** For an alias, the id of the value that it stands for, and else -1. */
    long aliasee = -1;

    Global(Kind kind, Fields declaration) {
        this.kind = kind;
        this.declaration = declaration;
    }

    Name name() {
        return name;
    }

    void rename(Name newName) {
        name = newName;
    }

    /** Takes the name that the first two fields of the declaration point to, and returns its length. */
    int nameFrom(byte[] strings) {
        Fields fields = declaration.from(0);
        int start = fields.takeBelow(strings.length + 1L, "an offset in the string table");
        int length = fields.takeBelow(strings.length - start + 1L, "a name's length");
        name = Name.of(strings, start, start + length);
        return length;
    }

    boolean isIntrinsic() {
        return kind == Kind.FUNCTION && IrFunction.isIntrinsic(name);
    }

    InputException error(String message) {
        return declaration.error(message);
    }
}
