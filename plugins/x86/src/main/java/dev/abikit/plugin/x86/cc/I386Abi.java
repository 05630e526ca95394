package dev.abikit.plugin.x86.cc;

import dev.abikit.core.attr.AttrKind;
import dev.abikit.core.attr.Attributes;
import dev.abikit.core.cc.ArgFlag;
import dev.abikit.core.cc.Convention;
import dev.abikit.core.cc.Frame;
import dev.abikit.core.cc.Part;
import dev.abikit.core.cc.Site;
import dev.abikit.core.ir.CallingConv;
import dev.abikit.core.legal.ValueType;
import dev.abikit.core.machine.Register;
import dev.abikit.core.type.ArrayType;
import dev.abikit.core.type.PointerType;
import dev.abikit.core.type.StructType;
import dev.abikit.core.type.Type;
import dev.abikit.core.type.VectorType;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** i386: which rules a convention follows, and who pops the arguments. */
final class I386Abi extends X86Abi {
    private static final byte RET_AND_POP = (byte) 0xC2;
    private static final List<CallingConv> POPPING =
            List.of(CallingConv.X86_STDCALL, CallingConv.X86_FASTCALL, CallingConv.X86_THISCALL);

    private final Platform platform;

    I386Abi(Subtarget subtarget) {
        super(subtarget, "-p:32:32" + SIZED_POINTERS + alignments(subtarget.platform()));
        this.platform = subtarget.platform();
    }

    private static String alignments(Platform platform) {
        String extended = platform == Platform.DARWIN || platform == Platform.MSVC ? "-f80:128" : "-f80:32";
        return platform.isWindows()
                ? "-i64:64-i128:128" + extended + "-n8:16:32-a:0:32-S32"
                : "-i128:128-f64:32:64" + extended + "-n8:16:32-S128";
    }

    @Override
    public String name() {
        return platform.isWindows() ? "win32" : "i386";
    }

    @Override
    public boolean supports(CallingConv convention) {
        return super.supports(convention) || POPPING.contains(convention) || isVectorcall(convention);
    }

    @Override
    Convention arguments(CallingConv convention, boolean hasEllipsis) {
        I386Rules rules = new I386Rules(subtarget, registers, hasEllipsis);
        if (convention.equals(CallingConv.X86_FASTCALL) || isVectorcall(convention)) {
            return rules.fastcall();
        }
        if (convention.equals(CallingConv.X86_THISCALL)) {
            return rules.thiscall();
        }
        return convention.equals(CallingConv.FAST) ? rules.fast() : rules.standard();
    }

    @Override
    public int byValueAlignment(Type type) {
        boolean aligned = holdsSseVector(type, Collections.newSetFromMap(new IdentityHashMap<>()));
        return aligned && subtarget.cpu().has(Level.SSE) ? 16 : 4;
    }

    private boolean holdsSseVector(Type type, Set<Type> seen) {
        if (type instanceof StructType struct && seen.add(struct)) {
            for (Type field : struct.fields()) {
                if (holdsSseVector(field, seen)) {
                    return true;
                }
            }
        }
        return type instanceof ArrayType array
                ? holdsSseVector(array.element(), seen)
                : type instanceof VectorType vector
                        && !(vector.element() instanceof PointerType)
                        && ValueType.of(vector, dataLayout()).bits() == 128;
    }

    @Override
    public void describe(Frame.Builder frame) {
        super.describe(frame);
        frame.unnamedIn(4, List.of());
        Site site = frame.site();
        if ((POPPING.contains(site.convention()) || isVectorcall(site.convention())) && !site.variadic()) {
            frame.popping(frame.arguments().stackSize());
        } else if (!site.isFast() && popsResultAddress(frame.arguments().parts())) {
            frame.popping(4);
        }
    }

    /** System V has the function pop the result's address, where Microsoft leaves it to the caller. */
    private boolean popsResultAddress(List<Part> parts) {
        if (parts.isEmpty() || !parts.get(0).flags().has(ArgFlag.STRUCT_RETURN)) {
            return false;
        }
        Attributes own = parts.get(0).flags().attributes();
        return own.has(Mark.POPPED)
                || !(own.has(Mark.KEPT) || own.has(AttrKind.IN_REG) || platform.hasMicrosoftRuntime());
    }

    @Override
    List<Register> savedBy(CallingConv convention) {
        return registers.list("ESI EDI EBX EBP");
    }

    /** The instruction is {@code ret imm16}. Where a zero follows those bytes, they are part of a longer constant. */
    @Override
    public boolean mayPop(ByteBuffer code, long bytes) {
        for (int at = 0; at + 2 < code.limit(); at++) {
            if (code.get(at) == RET_AND_POP
                    && code.get(at + 1) == (byte) bytes
                    && code.get(at + 2) == (byte) (bytes >> Byte.SIZE)
                    && (at + 3 == code.limit() || code.get(at + 3) != 0)) {
                return true;
            }
        }
        return false;
    }
}
