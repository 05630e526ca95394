"""Draws operands of which all, some or none of the bits are known."""

from collections.abc import Sequence

from checkers.bits.emitter import Emitter
from checkers.bits.function import ROW_SLOTS, Value
from checkers.bits.kinds import WIDTH_OF
from checkers.bits.numbers import signed
from checkers.bits.opcodes import IMPLICIT, OPCODES, Opcode


class OperandBuilder(Emitter):
    """Applies opcodes to drawn operands. A `pool` holds values that may be used here."""

    def constant(self, kind: str, value: int) -> Value:
        self.constants.append(signed(value, WIDTH_OF[kind]))
        if kind == "P":
            return self.emit("P", "C2_tfrrp", self.constant("R", value))
        return self.emit(kind, "A2_tfrsi" if kind == "R" else "CONST64", self.constants[-1])

    def known(self, kind: str) -> Value:
        if kind == "A":
            return self.constant(
                "R",
                self.random.randint(-65, 65)
                if self.chance(0.6)
                else self.random.choice((0, 31, 32, 63, 64, -32, -64, 128, self.number(32))),
            )
        if kind == "P" and self.chance(0.4):
            return self.emit("P", self.random.choice(("PS_true", "PS_false")))
        return self.constant(kind, self.number(WIDTH_OF[kind]))

    def unknown(self, kind: str) -> Value:
        if kind == "P":
            if self.chance(0.5):
                return self.emit("P", "C2_cmpgti", self.unknown("R"), 0)
            return self.emit("P", "C2_tfrrp", self.unknown("R"))
        offset = self.slots_used % ROW_SLOTS * 8
        self.slots_used += 1
        return self.emit(kind, "L2_loadri_io" if kind == "R" else "L2_loadrd_io", self.row(), offset)

    def partly_known(self, kind: str) -> Value:
        if kind == "P":
            return self.emit("P", "C2_tfrrp", self.partly_known("R"))
        width, value = WIDTH_OF[kind], self.unknown(kind)
        free = self.number(width)  # the bits that stay unknown
        if self.chance(0.3):
            free = 1 << self.random.randrange(width) | 1 << self.random.randrange(8)
        fixed = self.number(width) & ~free if self.chance(0.7) else 0
        self.constants += [signed(fixed, width), signed(fixed | free, width)]
        for operation, mask in (("and", free), ("or", fixed)):
            if kind == "R":
                value = self.emit("R", f"A2_{operation}ir", value, signed(mask, 32))
            else:
                value = self.emit("D", f"A2_{operation}p", value, self.constant("D", mask))
        return value

    def shifted(self, value: Value) -> Value:
        if value.kind == "P":
            return self.emit("P", "C2_not", value)
        direction = self.random.choice(("asl", "asr", "lsr"))
        suffix, amount = ("r", "u5") if value.kind == "R" else ("p", "u6")
        return self.emit(value.kind, f"S2_{direction}_i_{suffix}", value, self.immediate(amount))

    def operand(self, kind: str, pool: Sequence[Value] = (), reuse: float = 0.3) -> Value:
        if kind == "A":
            return self.known("A") if self.chance(0.4) else self.operand("R", pool, reuse)
        candidates = [value for value in pool if value.kind == kind]
        if candidates and self.chance(reuse):
            value = self.random.choice(candidates[-4:])
            return value if self.chance(0.7) else self.shifted(value)
        if kind == "R" and self.chance(0.1):
            half = self.random.choice((".isub_lo", ".isub_hi"))
            return Value(self.operand("D", pool, reuse).text + half, "R")
        if self.chance(0.15):
            return self.shifted(self.unknown(kind))
        source = self.random.choice((self.known, self.unknown, self.partly_known, self.partly_known))
        return source(kind)

    def apply(self, opcode: Opcode, pool: Sequence[Value] = (), reuse: float = 0.3, all_known: bool = False) -> Value:
        values = list(pool)
        operands: list[Value | int | str] = []
        for spec in opcode.operands:
            if spec in IMPLICIT:
                operands.append(IMPLICIT[spec])
            elif spec.islower():
                operands.append(self.immediate(spec))
            else:
                values.append(self.known(spec) if all_known else self.operand(spec, values, reuse))
                operands.append(values[-1])
        return self.emit(opcode.result, opcode.name, *operands)

    def predicate(self, pool: Sequence[Value]) -> Value:
        if self.chance(0.4):
            return self.operand("P", pool)
        tests = [opcode for opcode in OPCODES.values() if opcode.result == "P"]
        return self.apply(self.random.choice(tests), pool, all_known=self.chance(0.3))
