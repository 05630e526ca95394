"""Reads and rewrites the MIR that LLVM writes, line by line."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

REGISTER = re.compile(r"(%\d+):(\w+)")
NEWLIB = ["-nostdlibinc", "-isystem", "/usr/include/newlib", "-D__IEEE_LITTLE_ENDIAN"]


@dataclass
class CompiledBlock:
    number: int
    heading: list[str]  # its label, successors and live-ins
    instructions: list[str] = field(default_factory=list)

    @property
    def successors(self) -> list[int]:
        listed = "".join(line for line in self.heading if line.startswith("    successors:")).partition(";")[0]
        return [int(number) for number in re.findall(r"%bb\.(\d+)", listed)]


def results(instruction: str) -> list[tuple[str, str]]:
    """The virtual registers that an instruction defines, with their classes."""
    before, equals, _ = instruction.partition(" = ")
    return REGISTER.findall(before) if equals else []


def is_phi(instruction: str) -> bool:
    return " = PHI " in instruction


def parse_body(body: str) -> list[CompiledBlock]:
    """Flags that end a register's life are dropped, since a rewrite may read it again."""
    blocks: list[CompiledBlock] = []
    for line in filter(str.strip, body.splitlines()):
        if label := re.match(r"  bb\.(\d+)", line):
            blocks.append(CompiledBlock(int(label[1]), [line]))
        elif line.startswith(("    successors:", "    liveins:")):
            blocks[-1].heading.append(line)
        else:
            blocks[-1].instructions.append(re.sub(r"\b(killed|dead) %", "%", line.strip()))
    return blocks


FUNCTION = re.compile(r"^(name: +(\S+)\n.*?^body: +\|\n)(.*?)^\.\.\.$", re.MULTILINE | re.DOTALL)


def functions(mir: str) -> Iterator[tuple[str, list[CompiledBlock]]]:
    for function in FUNCTION.finditer(mir):
        yield function[2], parse_body(function[3])


def rewrite(mir: str, change: Callable[[str, list[CompiledBlock]], None]) -> str:
    """The file after `change` has edited the blocks of each function."""

    def rewritten(function: re.Match[str]) -> str:
        blocks = parse_body(function[3])
        change(function[2], blocks)
        lines = [line for block in blocks for line in block.heading + [f"    {text}" for text in block.instructions]]
        return function[1] + "\n".join(lines) + "\n..."

    return FUNCTION.sub(rewritten, mir)


def dominators(blocks: list[CompiledBlock]) -> dict[int, int]:
    """For each block's number, a mask of the numbers of the blocks that dominate it."""
    masks = {block.number: -1 for block in blocks} | {blocks[0].number: 1 << blocks[0].number}
    edges = [(block.number, successor) for block in blocks for successor in block.successors]
    while True:
        before = dict(masks)
        for source, target in edges:
            masks[target] &= masks[source] | 1 << target
        if masks == before:
            return masks
