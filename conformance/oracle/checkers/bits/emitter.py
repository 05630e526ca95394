"""Draws numbers, and appends single instructions to a function."""

from checkers.bits.building import FunctionBuilder
from checkers.bits.function import Instruction, Value
from checkers.bits.numbers import ones, signed
from checkers.bits.opcodes import IMMEDIATE


class Emitter(FunctionBuilder):
    """Builds one Hexagon function."""

    def __init__(self, seed: int, subject: str, index: int) -> None:
        super().__init__(str(seed), subject, index)
        self.slots_used = 0
        self.constants = [0]  # run-time inputs are drawn near these

    def number(self, width: int) -> int:
        """An unsigned number, more often than not an edge case."""
        bits, position = self.random.getrandbits(width), self.random.randrange(width)
        boundary = 1 << self.random.choice((7, 8, 15, 16, 31, 32, width - 1))
        nudge = self.random.randint(-1, 1)
        return ones(width) & self.random.choice(
            (
                bits,
                bits,
                nudge,
                boundary + nudge,
                -boundary + nudge,
                1 << position,
                ones(position),
                ~ones(position),
                bits >> position,
                ~(bits >> position),
                bits << position,
                self.random.randint(-65, 65),
                self.random.choice(self.constants),
                self.random.choice(self.constants) + nudge,
            )
        )

    def immediate(self, spec: str) -> int:
        match = IMMEDIATE.fullmatch(spec)
        assert match, spec
        width = int(match[2])
        low = -(1 << width - 1) if match[1] == "s" else 0
        high = low + ones(width)
        if width == 64 or (match[4] and self.chance(0.4)):
            width = max(width, 32)
            value = signed(self.number(width), width)
        elif self.chance(0.5):
            value = self.random.choice((low, high, high - 1, 0, 1, max(low, -1), (high + 1) // 2))
        elif low <= (earlier := self.random.choice(self.constants)) <= high and earlier:
            value = earlier
        else:
            value = self.random.randint(low, high)
        self.constants.append(value)
        return value * int(match[3] or 1)

    def emit_many(self, kinds: str, opcode: str, *operands: Value | int | str) -> list[Value]:
        results = [self.register(kind) for kind in kinds]
        texts = [x.text if isinstance(x, Value) else str(x) for x in operands]
        self.block.body.append(Instruction(results, opcode, texts))
        return results

    def emit(self, kind: str, opcode: str, *operands: Value | int | str) -> Value:
        return self.emit_many(kind, opcode, *operands)[0]

    def set_physical(self, name: str, value: Value) -> str:
        self.emit_many("", f"{name} = COPY", value)
        return name

    def live_in(self, physical: str) -> Value:
        value = self.emit("D" if physical.startswith("$d") else "R", "COPY", physical)
        self.function.live_ins.append((physical, value))
        return value

    def row(self) -> Value:
        return self.function.live_ins[0][1]
