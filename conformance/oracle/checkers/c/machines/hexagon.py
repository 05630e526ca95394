"""Hexagon."""

from checkers.c.machines.machine import Machine, numbered


class Hexagon(Machine):
    family, word = "hexagon", 4
    qemu = ["qemu-hexagon"]
    general, floating = numbered("r", 6), list[str]()

    def routines(self) -> str:
        loads = "r7 = ##tags\n" + "".join(f"{r} = memw(r7+#{self.row(r)})\n" for r in self.general)
        stores = "r7 = ##seen\n" + "".join(f"memw(r7+#{self.row(r)}) = {r}\n" for r in self.general)
        kept = [(f"r{n}", f"memw(r29+#{4 * at})") for at, n in enumerate([*range(16, 28), 30, 31])]
        save = "".join(f"{slot} = {r}\n" for r, slot in kept)
        restore = "".join(f"{r} = {slot}\n" for r, slot in kept)
        return (
            "put: r0 = #1\nr1 = memw(##text)\nr2 = memw(##length)\nr6 = #64\ntrap0(#1)\njumpr r31\n"
            f"leave: r0 = #0\nr6 = #93\ntrap0(#1)\ngive: {loads}jumpr r31\n"
            f"enter: r29 = add(r29, #-56)\n{save}memw(##saved) = r29\nr29 = memw(##top)\n"
            f"r8 = memw(##callee)\n{loads}callr r8\ngrab: memw(##after) = r29\n{stores}"
            f"escape: r29 = memw(##saved)\n{restore}r29 = add(r29, #56)\njumpr r31\n"
        )
