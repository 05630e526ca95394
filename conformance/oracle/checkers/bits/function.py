"""A generated machine function.

A function finds its unknown inputs in @row, whose address it receives in $r0.
The driver refills the row and calls the function RUNS times.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from checkers.bits.kinds import CLASS_OF

RUNS = 32
ROW_SLOTS = 8  # of 8 bytes each


class Value(NamedTuple):
    text: str  # "%3" or "%3.isub_lo"
    kind: str  # "R", "D" or "P"


@dataclass
class Instruction:
    results: list[Value]
    opcode: str
    operands: list[str]

    def __str__(self) -> str:
        results = ", ".join(f"{value.text}:{CLASS_OF[value.kind]}" for value in self.results)
        call = f"{self.opcode} {', '.join(self.operands)}".rstrip()
        return f"{results} = {call}" if results else call


@dataclass
class Block:
    number: int
    phis: list[Instruction] = field(default_factory=list)
    body: list[Instruction] = field(default_factory=list)
    branches: list[str] = field(default_factory=list)
    successors: list[int] = field(default_factory=list)

    def steps(self) -> list[list[Instruction]]:
        """The instructions in order, grouped by what takes effect at once."""
        return [self.phis] + [[instruction] for instruction in self.body]


@dataclass
class Function:
    name: str
    subject: str
    returns: str = "void"
    parameters: list[str] = field(default_factory=lambda: ["ptr"])
    live_ins: list[tuple[str, Value]] = field(default_factory=list)
    registers: list[Value] = field(default_factory=list)
    stack: list[tuple[int, int]] = field(default_factory=list)  # size, alignment
    blocks: list[Block] = field(default_factory=list)  # in layout order
    foldable: Value | None = None  # the subject's result, if all its operands are known
    rows: bytes = b""

    def ir_header(self) -> str:
        parameters = ", ".join(f"{text} %a{i}" for i, text in enumerate(self.parameters))
        return f"{self.returns} @{self.name}({parameters})"


def bare_type(parameter: str) -> str:
    return re.sub(r" (signext|zeroext|noundef|byval|sret).*", "", parameter)
