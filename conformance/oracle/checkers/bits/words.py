"""Writes MIR that takes registers apart into words, computes on those, and puts registers together again."""

from typing import NamedTuple

from checkers.bits.numbers import signed


class Shape(NamedTuple):
    """How the registers of one class become words, from the lowest, and back.

    A recipe is instructions with semicolons between them, each as CLASS OPCODE OPERANDS. In them {0} and so on are
    the inputs, and then the results of the instructions so far.
    """

    split: list[str]
    join: str


class Words(NamedTuple):
    """The recipes for one machine."""

    width: int
    constant: str  # of the value, its high half and its low half
    and_: str
    or_: str
    shift_left: str
    shift_right: str  # arithmetic
    trap: str
    shapes: dict[str, Shape]


HEXAGON = Words(
    32,
    "intregs A2_tfrsi {0}",
    "intregs A2_and {0}, {1}",
    "intregs A2_or {0}, {1}",
    "intregs S2_asl_i_r {0}, {1}",
    "intregs S2_asr_i_r {0}, {1}",
    "PS_crash",
    {
        "intregs": Shape(["intregs COPY {0}"], "intregs COPY {0}"),
        "doubleregs": Shape(
            ["intregs COPY {0}.isub_lo", "intregs COPY {0}.isub_hi"], "doubleregs A2_combinew {1}, {0}"
        ),
        "predregs": Shape(["intregs C2_tfrpr {0}"], "predregs C2_tfrrp {0}"),
    },
)


def riscv(xlen: int) -> Words:
    shapes = {name: Shape(["gpr COPY {0}"], "gpr COPY {0}") for name in ("gpr", "gprnox0", "gprjalr", "gprtc")}
    shapes["fpr32"] = Shape(["gpr FMV_X_W {0}"], "fpr32 FMV_W_X {0}")
    logic = ("gpr AND {0}, {1}", "gpr OR {0}, {1}", "gpr SLLI {0}, {1}", "gpr SRAI {0}, {1}")
    return Words(xlen, "gpr PseudoMovImm {0}", *logic, "EBREAK", shapes)


def halves(source: int, first: int) -> list[str]:
    """The two words of MIPS's doubleword number `source`, where the next result has the number `first`."""
    return [
        f"gpr64 {shift} {{{source}}}, 0; gpr32 COPY {{{first}}}.sub_32; gpr32 SLL {{{first + 1}}}, 0"
        for shift in ("DSRL", "DSRL32")
    ]


def doubleword(low: int, first: int) -> str:
    """The reverse, for the word number `low` and the next."""
    return f"gpr64 DEXT64_32 {{{low}}}, 0, 32; gpr64 DSLL64_32 {{{low + 1}}}; gpr64 OR64 {{{first}}}, {{{first + 1}}}"


MIPS = Words(
    32,
    "gpr32 LUi {1}; gpr32 ORi {3}, {2}",
    "gpr32 AND {0}, {1}",
    "gpr32 OR {0}, {1}",
    "gpr32 SLL {0}, {1}",
    "gpr32 SRA {0}, {1}",
    "BREAK 0, 0",
    {
        "gpr32": Shape(["gpr32 SLL {0}, 0"], "gpr32 COPY {0}"),
        "gpr64": Shape(halves(0, 1), doubleword(0, 2)),
        "fgr32": Shape(["gpr32 MFC1 {0}"], "fgr32 MTC1 {0}"),
        "acc64": Shape(["gpr32 PseudoMFLO {0}", "gpr32 PseudoMFHI {0}"], "acc64 PseudoMTLOHI {0}, {1}"),
        "acc128": Shape(
            [f"gpr64 PseudoMF{half}64 {{0}}; {word}" for half in ("LO", "HI") for word in halves(1, 2)],
            f"{doubleword(0, 4)}; {doubleword(2, 7)}; acc128 PseudoMTLOHI64 {{6}}, {{9}}",
        ),
    },
)


class Writer:
    """Collects instructions for one function."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.lines: list[str] = []
        self.count = 0

    def apply(self, recipe: str, *inputs: str | int) -> str:
        """Follow a recipe, and return the register that its last instruction defines."""
        values = [str(value) for value in inputs]
        for instruction in recipe.split("; "):
            register_class, operation = instruction.split(" ", 1)
            self.count += 1
            self.lines.append(f"%t{self.count}:{register_class} = {operation.format(*values)}")
            values.append(f"%t{self.count}")
        return values[-1]

    def constant(self, value: int) -> str:
        return self.apply(self.words.constant, signed(value, self.words.width), value >> 16 & 0xFFFF, value & 0xFFFF)

    def masked(self, word: str, mask: int) -> str:
        return self.apply(self.words.and_, word, self.constant(mask))

    def shifted(self, word: str, left: int) -> str:
        shift = self.words.shift_left if left > 0 else self.words.shift_right
        return self.apply(shift, word, abs(left)) if left else word

    def take(self) -> list[str]:
        lines, self.lines = self.lines, []
        return lines
