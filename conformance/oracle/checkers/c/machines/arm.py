"""32-bit ARM. The routines are Thumb code, which Cortex-M programs can call too."""

from checkers.c.machines.machine import ROUTINES, Machine, numbered

SINGLES_IN = {"d": 2, "q": 4}


class Arm(Machine):
    family, word = "arm", 4
    qemu = ["qemu-arm"]
    general, floating = numbered("r", 4), numbered("s", 16)

    def canonical(self, name: str, byte: int) -> tuple[str, int]:
        name = name.lower()
        if name[0] in SINGLES_IN:
            return f"s{int(name[1:]) * SINGLES_IN[name[0]] + byte // 4}", byte % 4
        return name, byte

    def routines(self) -> str:
        def move(opcode: str, rows: str) -> str:
            each = [f"{'v' * (r in self.floating)}{opcode} {r}, [ip, #{self.row(r)}]\n" for r in self.registers]
            return f"ldr ip, ={rows}\n" + "".join(each)

        def read(register: str, variable: str) -> str:
            return f"ldr {register}, ={variable}\nldr {register}, [{register}]\n"

        functions = "".join(f".type {name}, %function\n" for name in ROUTINES)
        return (
            f".syntax unified\n.thumb\n.fpu vfpv3-d16\n{functions}"
            f"put: push {{r7, lr}}\nmov r0, #1\n{read('r1', 'text')}{read('r2', 'length')}mov r7, #4\nsvc #0\n"
            f"pop {{r7, pc}}\nleave: mov r0, #0\nmov r7, #1\nsvc #0\ngive: {move('ldr', 'tags')}bx lr\n"
            f"enter: push {{r4-r12, lr}}\nldr r4, =saved\nstr sp, [r4]\n{read('r4', 'top')}mov sp, r4\n"
            f"{read('r4', 'callee')}{move('ldr', 'tags')}blx r4\n"
            f"grab: ldr r4, =after\nstr sp, [r4]\n{move('str', 'seen')}"
            f"escape: {read('r4', 'saved')}mov sp, r4\npop {{r4-r12, pc}}\n"
        )
