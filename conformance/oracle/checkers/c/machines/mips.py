"""MIPS."""

from checkers.c.machines.machine import Machine, numbered

# The numbers of Linux's write and exit.
SYSTEM_CALLS = {"32": (4004, 4001), "n32": (6001, 6058), "64": (5001, 5058)}
FIRST_NUMBERS = {"v": 2, "a": 4, "t": 8}


class Mips(Machine):
    family = "mips"
    float_bytes = 8

    def __init__(self, abi: str, little: bool, soft: bool) -> None:
        """`abi` is as in -mabi."""
        self.abi, self.little, self.word = abi, little, 4 if abi == "32" else 8
        emulator = "qemu-mips" + abi.removeprefix("32") + "el" * little
        self.qemu = [emulator, *["-cpu", "MIPS64R2-generic"] * (self.word == 8)]
        self.general = [*numbered("$a", self.word), "$v0", "$v1"]
        floats = [0, 2, 12, 14] if abi == "32" else [0, 1, 2, *range(12, 20)]
        self.floating = [f"$f{n}" for n in floats if not soft]

    def width(self, register: str) -> int:
        return self.word if register in self.general else self.float_bytes

    def instruction(self, direction: str, register: str) -> str:
        """The start of a load or store of a register. Only its number means the same to every assembler."""
        size = "d" if self.width(register) == 8 else "w"
        if register in self.floating:
            return f"{direction}{size}c1 {register}"
        return f"{direction}{size} ${FIRST_NUMBERS[register[1]] + int(register[2])}"

    def routines(self) -> str:
        size = "d" if self.word == 8 else "w"
        address, add, pointer = ("dla", "daddiu", "d") if self.abi == "64" else ("la", "addiu", "w")
        write, leave = SYSTEM_CALLS[self.abi]

        def move(direction: str, rows: str) -> str:
            each = [f"{self.instruction(direction, r)}, {self.row(r)}($24)\n" for r in self.registers]
            return f"{address} $24, {rows}\n" + "".join(each)

        def frame(direction: str) -> str:
            kept = [*range(16, 24), 28, 30, 31]
            return "".join(f"{direction}{size} ${r}, {8 * n}($sp)\n" for n, r in enumerate(kept))

        def variable(direction: str, register: str, name: str) -> str:
            return f"{address} $24, {name}\n{direction}{pointer} {register}, 0($24)\n"

        return (
            f"put: li $4, 1\n{variable('l', '$5', 'text')}{variable('l', '$6', 'length')}"
            f"li $2, {write}\nsyscall\njr $31\n"
            f"leave: li $4, 0\nli $2, {leave}\nsyscall\ngive: {move('l', 'tags')}jr $31\n"
            f"enter: {add} $sp, $sp, -96\n{frame('s')}{variable('s', '$sp', 'saved')}{variable('l', '$sp', 'top')}"
            f"{variable('l', '$25', 'callee')}{move('l', 'tags')}jalr $25\n"
            f"grab: {variable('s', '$sp', 'after')}{move('s', 'seen')}"
            f"escape: {variable('l', '$sp', 'saved')}{frame('l')}{add} $sp, $sp, 96\njr $31\n"
        )


class MipsEabi(Mips):
    """Linux has no EABI, so its code runs in an O32 or N64 process."""

    def __init__(self, bits: int, little: bool, floats: str) -> None:
        super().__init__(str(bits), little, soft=True)
        self.general = [*numbered("$a", 4), *numbered("$t", 4), "$v0", "$v1"]
        self.float_bytes = 4 if floats == "single" else 8
        step = 2 if bits == 32 and floats == "hard" else 1
        self.floating = [f"$f{n}" for n in [*range(0, 3, step), *range(12, 20, step)] if floats != "soft"]
