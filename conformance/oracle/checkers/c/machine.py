"""What tracing needs to know about a machine: its registers, and the assembly that fills and reads them."""

import re
from dataclasses import dataclass

from checkers.configfile import Settings, fill

ROW, ROWS = 32, 40  # each register has a row of bytes in `tags` and in `seen`
ROUTINES = ("put", "leave", "give", "enter", "grab", "escape")


def expand(names: str) -> list[str]:
    """`a0..2` stands for a0, a1 and a2."""
    if span := re.fullmatch(r"(.*?)(\d+)\.\.(\d+)", names):
        return [f"{span[1]}{n}" for n in range(int(span[2]), int(span[3]) + 1)]
    return [names]


@dataclass(frozen=True)
class Bank:
    """Registers of one kind, as pairs of abikit's name and the assembler's, and how to move one to or from its row."""

    spellings: tuple[tuple[str, str], ...]
    width: int
    load: str
    store: str

    @staticmethod
    def of(settings: Settings, kind: str, width: int) -> "Bank":
        words = [word.split("=") for word in settings.get(kind, "").split()]
        pairs = tuple(pair for word in words for pair in zip(expand(word[0]), expand(word[-1]), strict=True))
        load, store = (settings.need(f"{move}_{kind}", str) if pairs else "" for move in ("load", "store"))
        return Bank(pairs, width, load, store)

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.spellings]


class Machine:
    """`general`, `floating` and `vector` are the registers that may hold an argument or a result."""

    def __init__(self, settings: Settings) -> None:
        self.family = settings.need("family", str)
        self.word = settings.need("word", int)
        self.pointer: int = settings.get("pointer", self.word)
        self.little = not settings.get("big_endian", False)
        self.qemu = settings.need("qemu", str).split()
        self.entry = settings.need("entry", str)
        self.aliases: list[list[str]] = settings.get("aliases", [])
        self.wider: dict[str, int] = dict(settings.get("wider", []))
        narrow_floats = settings.get("narrow_floats", "")
        if narrow_floats not in ("", "boxed", "widened"):
            settings.fail("narrow_floats must be 'boxed' or 'widened'")
        self.boxes_floats, self.widens_floats = narrow_floats == "boxed", narrow_floats == "widened"
        self.banks = (
            Bank.of(settings, "general", self.word),
            Bank.of(settings, "floating", settings.get("float_bytes", 8)),
            Bank.of(settings, "vector", settings.get("vector_bytes", 16)),
        )
        self.general, self.floating, self.vector = (bank.names for bank in self.banks)
        self.registers = self.general + self.floating + self.vector
        if len(self.registers) > ROWS:
            settings.fail(f"at most {ROWS} registers can be traced")

    def row(self, register: str) -> int:
        return ROW * self.registers.index(register)

    def width(self, register: str) -> int:
        """The bytes of a register, which matter where they are numbered from its high end."""
        return next(bank.width for bank in self.banks if register in bank.names)

    def canonical(self, name: str, byte: int) -> tuple[str, int]:
        """A byte of a register, under the name that `registers` has for it."""
        if name[0].lower() in self.wider:
            width = self.width(self.floating[0])
            return self.floating[int(name[1:]) * self.wider[name[0].lower()] + byte // width], byte % width
        for pattern, replacement in self.aliases:
            if found := re.fullmatch(pattern, name.lower()):
                return found.expand(replacement), byte
        return name.lower(), byte

    def assembly(self) -> str:
        def each(store: bool) -> str:
            return "\n".join(
                fill(bank.store if store else bank.load, {"register": spelling, "row": self.row(name)})
                for bank in self.banks
                for name, spelling in bank.spellings
            )

        rows = {f"row_{name}": self.row(name) for name in self.registers}
        routines = fill(self.entry, {"load": each(store=False), "store": each(store=True), **rows})
        return f".globl {', '.join(ROUTINES)}\n.text\n{routines}\n"
