package dev.abikit.formats.llvm;

import dev.abikit.core.type.Name;
import dev.abikit.core.type.Type;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the global that a call names. Like LLVM, it looks through the constant expressions that change nothing. */
final class CalleeReader {
    private final Cursor in;
    private final Skipper skipper;
    private final TypeReader types;

    /** The address of a global, with the pointer type that it has and the one that it was cast to. */
    private record Address(Name global, Type own, Type cast) {}

    CalleeReader(Cursor in, Skipper skipper, TypeReader types) {
        this.in = in;
        this.skipper = skipper;
        this.types = types;
    }

    /** Reads a callee, and returns nothing for that of an indirect call. */
    Optional<Name> read() {
        if (in.peek() == '@') {
            return Optional.of(in.name());
        }
        // Passing over the value first bounds its nesting, and lets the search below stop anywhere.
        int start = in.offset();
        skipper.skipValue();
        int end = in.offset();
        in.moveTo(start);
        Address address = expression();
        in.moveTo(end);
        return address != null && Objects.equals(address.own(), address.cast())
                ? Optional.of(address.global())
                : Optional.empty();
    }

    private @Nullable Address expression() {
        if (in.accept("bitcast") || in.accept("addrspacecast")) {
            return cast();
        }
        return in.accept("getelementptr") ? firstElement() : null;
    }

    private @Nullable Address cast() {
        in.expect('(');
        Address address = operand();
        if (address == null) {
            return null;
        }
        in.expect("to");
        Type cast = types.read();
        in.expect(')');
        return new Address(address.global(), address.own(), cast);
    }

    /** An element whose indices are all zero has the address of the whole, unless {@code inrange} restricts it. */
    private @Nullable Address firstElement() {
        while (in.peek() != '(') {
            if (in.accept("inrange") || !in.skipWord()) {
                return null;
            }
        }
        in.expect('(');
        types.skip();
        in.expect(',');
        Address address = operand();
        while (address != null && in.accept(',')) {
            if (in.accept("inrange")) {
                return null;
            }
            types.skip();
            if (!in.accept("0")) {
                return null;
            }
        }
        return in.accept(')') ? address : null;
    }

    private @Nullable Address operand() {
        Type type = types.read();
        return in.peek() == '@' ? new Address(in.name(), type, type) : expression();
    }
}
