"""RISC-V."""

from checkers.c.machines.machine import Machine, numbered


class RiscV(Machine):
    family = "riscv"

    def __init__(self, word: int, float_bytes: int, embedded: bool = False) -> None:
        self.word, self.float_bytes, self.embedded = word, float_bytes, embedded
        self.qemu = [f"qemu-riscv{8 * word}"]
        self.general = numbered("a", 6 if embedded else 8)
        self.floating = numbered("fa", 8 if float_bytes else 0)
        self.boxes_floats = float_bytes == 8

    def routines(self) -> str:
        size = "d" if self.word == 8 else "w"

        def move(direction: str, rows: str) -> str:
            floats = f"f{direction}{'d' if self.float_bytes == 8 else 'w'}"
            each = [
                f"{floats if r in self.floating else direction + size} {r}, {self.row(r)}(t0)\n" for r in self.registers
            ]
            return f"la t0, {rows}\n" + "".join(each)

        def frame(direction: str) -> str:
            kept = ["ra", *numbered("s", 2 if self.embedded else 12)]
            return "".join(f"{direction}{size} {r}, {8 * n}(sp)\n" for n, r in enumerate(kept))

        number = "t0" if self.embedded else "a7"
        return (
            f"put: li a0, 1\nl{size} a1, text\nl{size} a2, length\nli {number}, 64\necall\nret\n"
            f"leave: li a0, 0\nli {number}, 93\necall\ngive: {move('l', 'tags')}ret\n"
            f"enter: addi sp, sp, -112\n{frame('s')}s{size} sp, saved, t0\nl{size} t0, top\nmv sp, t0\n"
            f"l{size} t1, callee\n{move('l', 'tags')}jalr t1\n"
            f"grab: s{size} sp, after, t0\n{move('s', 'seen')}"
            f"escape: l{size} t0, saved\nmv sp, t0\n{frame('l')}addi sp, sp, 112\nret\n"
        )
