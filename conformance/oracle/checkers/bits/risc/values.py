"""Draws operands, and applies opcodes to them."""

import re
import struct
from collections.abc import Sequence

from checkers.bits.building import FunctionBuilder
from checkers.bits.function import ROW_SLOTS, RUNS, Function, Instruction, Value
from checkers.bits.kinds import WIDTH_OF
from checkers.bits.numbers import ones, signed
from checkers.bits.risc.machines import Machine
from checkers.bits.risc.opcodes import Opcode

ACCUMULATORS = {"A": ("W", ""), "B": ("L", "64")}  # the kind of a half, and the suffix of the opcodes


class ValueBuilder(FunctionBuilder):
    """Builds one function. Its first register holds the address of the row of unknown inputs."""

    def __init__(self, machine: Machine, seed: int, subject: str, index: int) -> None:
        self.machine = machine
        super().__init__(f"{seed} {machine.name}", subject, index)
        self.row = self.live_in(0, machine.pointer)

    def emit(self, kind: str, opcode: str, *operands: Value | int | str) -> Value:
        result = self.register(kind)
        texts = [operand.text if isinstance(operand, Value) else str(operand) for operand in operands]
        self.block.body.append(Instruction([result], opcode, texts))
        return result

    def effect(self, text: str) -> None:
        self.block.body.append(Instruction([], text, []))

    def live_in(self, index: int, kind: str) -> Value:
        name = self.machine.argument(index, kind)
        self.function.live_ins.append((name, self.emit(kind, "COPY", name)))
        return self.function.live_ins[-1][1]

    def number(self, width: int) -> int:
        """Mostly small, or near a power of two, where comparisons and carries change."""
        near = self.random.choice((0, 0, 0, 1 << self.random.randrange(width), 1 << 31, 1 << width - 1))
        edge = self.random.choice((near, -near)) + self.random.choice((0, 0, 1, -1, self.random.randint(-9, 9)))
        return signed(edge if self.chance(0.65) else self.random.getrandbits(self.random.choice((8, 32, 64))), width)

    def constant(self, kind: str, value: int) -> Value:
        integers = self.machine.integers[kind]
        if value == 0 and self.chance(0.7):
            return self.emit(kind, "COPY", integers.zero)
        if -2048 <= value < 2048:
            return self.emit(kind, integers.add_immediate, integers.zero, value)
        if self.machine.is_riscv:
            return self.emit(kind, "PseudoMovImm", value)
        if kind == "W":
            return self.emit(kind, "ORi", self.emit(kind, "LUi", value >> 16 & 0xFFFF), value & 0xFFFF)
        result = self.emit(kind, "ORi64", self.emit(kind, "LUi64", value >> 48 & 0xFFFF), value >> 32 & 0xFFFF)
        for shift in (16, 0):
            result = self.emit(kind, "ORi64", self.emit(kind, "DSLL", result, 16), value >> shift & 0xFFFF)
        return result

    def offset(self) -> int:
        return 8 * self.random.randrange(ROW_SLOTS)

    def unknown(self, kind: str) -> Value:
        return self.emit(kind, self.machine.integers[kind].load, self.row, self.offset())

    def partly_known(self, kind: str) -> Value:
        integers, width, value = self.machine.integers[kind], WIDTH_OF[kind], self.unknown(kind)
        for _ in range(self.random.randint(1, 2)):
            opcode = self.random.choice((integers.and_, integers.or_, integers.add, integers.shift_right))
            if opcode == integers.shift_right:
                value = self.emit(kind, opcode, value, self.random.randrange(width))
            else:
                value = self.emit(kind, opcode, value, self.constant(kind, self.number(width)))
        return value

    def operand(self, kind: str, pool: Sequence[Value] = (), known: bool = False) -> Value:
        if (fitting := [value for value in pool if value.kind == kind]) and self.chance(0.75):
            return self.random.choice(fitting[-4:] if self.chance(0.6) else fitting)
        if kind in ACCUMULATORS:
            half, suffix = ACCUMULATORS[kind]
            return self.emit(kind, "PseudoMTLOHI" + suffix, *(self.operand(half, pool, known) for _ in range(2)))
        if kind not in self.machine.integers:
            return self.emit(kind, {"H": "FLH", "S": "FLW", "F": "FLD"}[kind], self.row, self.offset())
        if known or self.chance(0.3):
            return self.constant(kind, self.number(WIDTH_OF[kind]))
        if len(self.machine.integers) == 2 and self.chance(0.15):
            return self.converted(kind, pool)
        return self.unknown(kind) if self.chance(0.3) else self.partly_known(kind)

    def converted(self, kind: str, pool: Sequence[Value]) -> Value:
        """A word from a doubleword or the reverse, as LLVM writes them."""
        if kind == "W":
            return self.emit(kind, "SLL", self.emit(kind, "COPY", self.operand("L", pool).text + ".sub_32"), 0)
        word = self.operand("W", pool)
        if self.chance(0.3):
            return self.emit(kind, "SUBREG_TO_REG", 0, word, "%subreg.sub_32")
        rest = self.emit(kind, "IMPLICIT_DEF") if self.chance(0.7) else self.operand(kind, pool)
        return self.emit(kind, "INSERT_SUBREG", rest, word, "%subreg.sub_32")

    def operands(self, kind: str, pool: Sequence[Value], known: bool) -> list[Value | int | str]:
        if kind == "mem":
            return [self.row, self.offset()]
        if kind == "ptr":
            return [self.row]
        if kind == "fcc":
            left, right = (self.emit("G", "MTC1", self.unknown("W")).text for _ in range(2))
            self.effect(f"FCMP_S32 {left}, {right}, 4, implicit-def $fcc0")
            return ["$fcc0"]
        if kind in ("w", "l"):
            wide = kind.upper()
            return [self.emit(wide, self.machine.integers[wide].shift_right, self.operand(wide, pool, known), 2)]
        if kind.startswith("field"):
            return list(self.field(*map(int, kind.split(":")[1:])))
        if span := re.fullmatch(r"(\d+)\.\.(\d+)", kind):
            return [self.random.randint(int(span[1]), int(span[2]))]
        if kind[1:].isdigit():
            value = self.number(int(kind[1:]))
            return [value if kind[0] == "s" else value & ones(int(kind[1:]))]
        return [self.operand(kind, pool, known)]

    def field(self, *limits: int) -> tuple[int, int]:
        while True:
            position, size = self.random.randint(*limits[0:2]), self.random.randint(*limits[2:4])
            if limits[4] <= position + size <= limits[5]:
                return position, size

    def apply(self, opcode: Opcode, pool: Sequence[Value] = (), known: bool = False) -> Value:
        operands = [operand for kind in opcode.operands for operand in self.operands(kind, pool, known)]
        if opcode.needs_divisor and known:
            kind = opcode.operands[1]
            operands[1] = self.constant(kind, self.number(WIDTH_OF[kind]) or 1)
        if opcode.name == "MUL" and not self.machine.is_riscv:
            operands.append("implicit-def dead $hi0, implicit-def dead $lo0")
        return self.emit(opcode.result, opcode.name, *operands)

    def finish(self) -> Function:
        self.block.branches.append(self.machine.ret)
        rows = [[0] * ROW_SLOTS, [-1] * ROW_SLOTS]
        while len(rows) < RUNS:
            rows.append([self.number(self.random.choice((32, 64))) for _ in range(ROW_SLOTS)])
        self.function.rows = b"".join(struct.pack(f"<{ROW_SLOTS}q", *row) for row in rows)
        return self.function
