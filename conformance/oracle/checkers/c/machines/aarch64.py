"""AArch64."""

from checkers.c.machines.machine import Machine, numbered


class AArch64(Machine):
    family, word = "aarch64", 8
    qemu = ["qemu-aarch64"]
    general, floating = numbered("x", 9), numbered("q", 8)

    def canonical(self, name: str, byte: int) -> tuple[str, int]:
        return ("x" if name[0] in "wxWX" else "q") + name[1:], byte

    def routines(self) -> str:
        def move(opcode: str, rows: str) -> str:
            return f"ldr x9, ={rows}\n" + "".join(f"{opcode} {r}, [x9, #{self.row(r)}]\n" for r in self.registers)

        def frame(opcode: str) -> str:
            return "".join(f"{opcode} x{n}, x{n + 1}, [sp, #{8 * (n - 19)}]\n" for n in range(19, 31, 2))

        def read(register: str, variable: str) -> str:
            return f"ldr {register}, ={variable}\nldr {register}, [{register}]\n"

        return (
            f"put: mov x0, #1\n{read('x1', 'text')}{read('x2', 'length')}mov x8, #64\nsvc #0\nret\n"
            f"leave: mov x0, #0\nmov x8, #93\nsvc #0\ngive: {move('ldr', 'tags')}ret\n"
            f"enter: sub sp, sp, #96\n{frame('stp')}mov x10, sp\nldr x9, =saved\nstr x10, [x9]\n"
            f"{read('x9', 'top')}mov sp, x9\n{read('x10', 'callee')}{move('ldr', 'tags')}blr x10\n"
            f"grab: mov x10, sp\nldr x9, =after\nstr x10, [x9]\n{move('str', 'seen')}"
            f"escape: {read('x9', 'saved')}mov sp, x9\n{frame('ldp')}add sp, sp, #96\nret\n"
        )
