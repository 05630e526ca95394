"""Runs the tracing program, and turns the tags that it shows into tables."""

from checkers.c.configs import Config
from checkers.c.execution import REGISTER_BYTES, STACK_BYTES, Output, execute, survivors
from checkers.c.machine import ROW, Machine
from checkers.c.program import TAG_PASSES, passes, program
from checkers.c.prototypes import Header, Prototype
from checkers.c.tables import Tables

ONE_AND_A_HALF = (bytes.fromhex("0000c03f"), bytes.fromhex("000000000000f83f"))


def tag_of(machine: Machine, seen: list[int]) -> int | None:
    """The tag of a byte that had these values in the passes."""
    for start in range(0, len(seen) - 2, TAG_PASSES):
        low, high, check = seen[start : start + TAG_PASSES]
        tag = (high - 1) * 256 + low
        exists = 0 <= tag < len(machine.registers) * ROW or 0 <= tag - REGISTER_BYTES < STACK_BYTES
        if exists and check == (tag * 7 + 90) % 256:
            return tag
    return None


def place(machine: Machine, tag: int, size: int) -> str:
    if tag >= REGISTER_BYTES:
        return f"stack+{tag - REGISTER_BYTES}"
    register = machine.registers[tag // ROW]
    return f"{register}:{8 * (tag % ROW if machine.little else machine.width(register) - tag % ROW - size)}"


def runs(machine: Machine, mask: bytes, seen: list[bytes]) -> list[str] | None:
    """The rows of one value, or None when one of its bytes carries no tag."""
    if "st0" in machine.floating and seen[-1] in ONE_AND_A_HALF and seen[0] != seen[-1]:
        return [f"0..{len(mask) - 1} st0:0"]
    found: list[list[int]] = []  # first byte, last byte, tag of the first byte
    for offset in (o for o, used in enumerate(mask) if used):
        tag = tag_of(machine, [value[offset] for value in seen])
        if tag is None:
            return None
        first, last, start = found[-1] if found else (0, -2, 0)
        if last == offset - 1 and tag - start == offset - first and (tag > REGISTER_BYTES or tag % ROW):
            found[-1][1] = offset
        else:
            found.append([offset, offset, tag])
    return [f"{first}..{last} {place(machine, tag, last - first + 1)}" for first, last, tag in found]


def rows(machine: Machine, mask: bytes, address_slot: int, seen: list[bytes]) -> list[str] | None:
    if not any(mask):
        return []
    if address_slot < 0:
        return runs(machine, mask, seen)
    on_stack = address_slot - len(machine.general)
    if on_stack < 0:
        return [f"memory {machine.general[address_slot]}"]
    # A pointer that is narrower than its slot is the slot's low bytes.
    return [f"memory stack+{on_stack * machine.word + (0 if machine.little else machine.word - machine.pointer)}"]


def read_table(machine: Machine, prototype: Prototype, output: Output) -> list[str] | None:
    arguments = range(len(prototype.arguments))
    masks = [output.value() for _ in arguments]
    result_slot, popped, *slots = [output.number() for _ in range(2 + len(arguments))]
    seen = [[output.value() for _ in arguments] for _ in range(passes(machine))]
    found = {f"arg {i}": rows(machine, masks[i], slots[i], [values[i] for values in seen]) for i in arguments}
    if prototype.result:
        found["ret"] = rows(machine, output.value(), result_slot, [output.value() for _ in range(passes(machine))])
    if None in found.values():
        return None
    return [f"{value} {row}" for value, lines in found.items() for row in lines or []] + [f"pop {popped}"] * (
        popped > 0
    )


def observe(config: Config, compiler: str, header: Header) -> Tables:
    """The full table, less extensions, of each prototype whose every byte could be traced."""
    traced = survivors(header, lambda rest: execute(config, compiler, program(config, rest), "-O0"))
    return {p.name: table for p, output in traced if (table := read_table(config.machine, p, output)) is not None}
