"""What tracing needs to know about an architecture."""

from abc import ABC, abstractmethod

ROW, ROWS = 32, 32  # each register has a row of bytes in `tags` and in `seen`
ROUTINES = ("put", "leave", "give", "enter", "grab", "escape")


def numbered(prefix: str, count: int) -> list[str]:
    return [f"{prefix}{n}" for n in range(count)]


class Machine(ABC):
    """`general` and `floating` are the registers that may hold an argument or a result."""

    family: str
    word: int
    qemu: list[str]
    general: list[str]
    floating: list[str]
    little = True
    boxes_floats = False

    @property
    def registers(self) -> list[str]:
        return self.general + self.floating

    def row(self, register: str) -> int:
        return ROW * self.registers.index(register)

    def width(self, register: str) -> int:
        """The bytes of a register, which matter where they are numbered from its high end."""
        return self.word if register in self.general else 8

    def canonical(self, name: str, byte: int) -> tuple[str, int]:
        """A byte of a register, under the name that `registers` has for it."""
        return name, byte

    def assembly(self) -> str:
        return f".globl {', '.join(ROUTINES)}\n.text\n{self.routines()}"

    @abstractmethod
    def routines(self) -> str:
        """All take their operands from variables, so that they fit any convention.

        put() writes `length` bytes of `text`, and leave() ends the process. give() returns with the registers in
        `tags`. enter() calls `callee` with those registers and the stack pointer `top`. When that returns, or calls
        grab(), the registers are stored in `seen` and the stack pointer in `after`, and enter() returns. escape()
        does only the last.
        """
