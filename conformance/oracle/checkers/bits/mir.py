"""Prints generated functions as MIR.

The analysis reads the plain text. The text that runs is the same plus stores
through the reserved register $r19: each block appends its number and then
every value it defines, in 8-byte slots, to the trace.
"""

from collections.abc import Iterator, Sequence

from checkers.bits.function import ROW_SLOTS, Block, Function
from checkers.bits.kinds import CLASS_OF

CPU = "hexagonv67"


def block_lines(block: Block, traced: bool) -> Iterator[str]:
    slots = 0
    for step in block.steps():
        yield from map(str, step)
        if not traced:
            continue
        if slots == 0:
            yield f"S4_storeiri_io $r19, 0, {block.number}"
            slots = 1
        for value in (value for instruction in step for value in instruction.results):
            source = value.text
            if value.kind == "P":
                source = f"%word{value.text[1:]}"
                yield f"{source}:intregs = C2_tfrpr {value.text}"
            yield f"S2_storer{'d' if value.kind == 'D' else 'i'}_io $r19, {slots * 8}, {source}"
            slots += 1
    if traced:
        yield f"$r19 = A2_addi $r19, {slots * 8}"
    yield from block.branches


def function_lines(function: Function, traced: bool) -> Iterator[str]:
    def section(title: str, entries: Sequence[str]) -> Iterator[str]:
        if entries:
            yield f"{title}:"
        yield from (f"  - {{ {entry} }}" for entry in entries)

    yield from ("---", f"name:            {function.name}", "tracksRegLiveness: true")
    if not traced:
        yield from section(
            "registers", [f"id: {value.text[1:]}, class: {CLASS_OF[value.kind]}" for value in function.registers]
        )
        yield from section(
            "liveins", [f"reg: '{name}', virtual-reg: '{value.text}'" for name, value in reversed(function.live_ins)]
        )
    yield from section(
        "stack",
        [f"id: {i}, size: {size}, alignment: {alignment}" for i, (size, alignment) in enumerate(function.stack)],
    )
    yield "body:             |"
    for block in function.blocks:
        yield f"  bb.{block.number}:"
        if block.successors:
            yield "    successors: " + ", ".join(f"%bb.{number}" for number in block.successors)
        if block.number == 0 and function.live_ins:
            yield "    liveins: " + ", ".join(name for name, _ in reversed(function.live_ins))
        yield ""
        yield from (f"    {line}" for line in block_lines(block, traced))
        yield ""
    yield "..."


def mir_text(functions: Sequence[Function], traced: bool = False) -> str:
    lines = ["--- |", '  target triple = "hexagon"', f"  @row = external global [{ROW_SLOTS} x i64], align 16"]
    for function in functions:
        lines += [f"  define {function.ir_header()} #0 {{", "    unreachable", "  }"]
    lines += [f'  attributes #0 = {{ nounwind "target-cpu"="{CPU}" }}', "..."]
    for function in functions:
        lines += function_lines(function, traced)
    return "\n".join(lines) + "\n"
