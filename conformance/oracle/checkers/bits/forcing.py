"""Builds a real program from its MIR with every claim forced to hold, and compares what it prints.

After each definition, code is added that overwrites the claimed bits with what they are said to be. A block that is
said to be unreached gets a trap. If all claims are true, none of that changes anything.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from checkers.bits import words
from checkers.bits.compiled import NEWLIB, CompiledBlock, dominators, is_phi, results, rewrite
from checkers.bits.errors import SetupError
from checkers.bits.execution import LINK, run
from checkers.bits.listing import Cell, Claims, Run, parse_listing
from checkers.bits.mir import CPU
from checkers.bits.numbers import ones
from checkers.bits.risc.machines import MACHINES, Machine


class Toolchain(NamedTuple):
    clang: list[str]
    program: list[str]  # further options for the program itself
    llc: list[str]
    stop: str
    qemu: list[str]
    words: words.Words


def toolchain(machine: Machine | None) -> Toolchain:
    if not machine:
        clang = ["clang-22", "--target=hexagon-unknown-linux-musl", f"-mcpu={CPU}", "-G0", "-fno-pic"]
        llc = [f"-mcpu={CPU}", "-hexagon-small-data-threshold=0"]
        # MIR does not record where a variadic function of musl saves its registers, and llc then runs out of memory.
        program = ["--target=hexagon"]
        return Toolchain(clang, program, llc, "-stop-before=hexagon-bit-simplify", ["qemu-hexagon"], words.HEXAGON)
    stop = "-stop-before=riscv-opt-w-instrs" if machine.name == "riscv64" else "-stop-after=finalize-isel"
    recipes = words.riscv(int(machine.name[-2:])) if machine.is_riscv else words.MIPS
    llc = [f"-mcpu={machine.cpu}", f"-mattr={machine.features}"]
    return Toolchain(machine.clang, [], llc, stop, machine.qemu, recipes)


def pieces(cell: Cell, width: int) -> Iterator[Run]:
    """The runs that claim something, cut so that neither they nor their sources cross from one word to the next."""
    for start, length, source, first, step in (claim for claim in cell.runs if claim.source != "?"):
        while length:
            count = min(length, width - start % width, width - first % width if step else width)
            yield Run(start, count, source, first, step)
            start, length, first = start + count, length - count, first + step * count


class Forcer:
    """Rewrites one function."""

    def __init__(self, recipes: words.Words, claims: Claims, blocks: list[CompiledBlock], bits: Counter[str]) -> None:
        self.writer, self.claims, self.bits = words.Writer(recipes), claims, bits
        self.dominators = dominators(blocks)
        self.defined = {
            register: (block.number, register_class)
            for block in blocks
            for instruction in block.instructions
            for register, register_class in results(instruction)
        }

    def force_block(self, block: CompiledBlock) -> None:
        phis = [line for line in block.instructions if is_phi(line)]
        lines = self.force_step(phis, block)
        if block.number in self.claims.unreached:
            lines.append(self.writer.words.trap)
            self.bits["traps"] += 1
        for line in block.instructions[len(phis) :]:
            # Only an optimising run of llc can take the markers of lifetimes.
            lines += [] if line.startswith("LIFETIME_") else self.force_step([line], block)
        block.instructions = lines

    def force_step(self, step: list[str], block: CompiledBlock) -> list[str]:
        """Instructions that take effect at once, defining raw values, and then the code that makes the real ones."""
        claimed = {
            register: runs
            for instruction in step
            for register, _ in results(instruction)
            if (runs := self.forcible(register, block))
        }
        raw = {register: f"%raw{register[1:]}" for register in claimed}
        renamed = []
        for instruction in step:
            for register in (register for register, _ in results(instruction) if register in raw):
                instruction = instruction.replace(f"{register}:", f"{raw[register]}:", 1)
            renamed.append(instruction)
        for register, runs in claimed.items():
            self.force(register, runs, raw)
        return renamed + self.writer.take()

    def forcible(self, register: str, block: CompiledBlock) -> list[Run]:
        runs = []
        for piece in pieces(self.claims.cells.get(register, Cell(0, [])), self.writer.words.width):
            places = [self.defined[name] for name in (register, piece.source) if name[0] == "%"]
            if any(register_class not in self.writer.words.shapes for _, register_class in places):
                self.bits["in other register classes"] += piece.length
            elif not self.dominators[block.number] >> places[-1][0] & 1:
                self.bits["from sources that do not dominate"] += piece.length
            else:
                self.bits["forced"] += piece.length
                runs.append(piece)
        return runs

    def force(self, register: str, runs: list[Run], raw: dict[str, str]) -> None:
        writer, width = self.writer, self.writer.words.width
        shape = writer.words.shapes[self.defined[register][1]]

        def word_of(name: str, index: int) -> str:
            return writer.apply(writer.words.shapes[self.defined[name][1]].split[index], raw.get(name, name))

        forced = []
        for index in range(len(shape.split)):
            here = [(run, ones(run.length) << run.start % width) for run in runs if run.start // width == index]
            word = writer.masked(word_of(register, index), ~sum(mask for _, mask in here))
            if set_bits := sum(mask for run, mask in here if run.source == "1"):
                word = writer.apply(writer.words.or_, word, writer.constant(set_bits))
            for (start, _, source, first, step), mask in (pair for pair in here if pair[0].source[0] == "%"):
                copied = word_of(source, first // width)
                if step:
                    copied = writer.shifted(copied, start % width - first % width)
                else:
                    copied = writer.shifted(writer.shifted(copied, width - 1 - first % width), 1 - width)
                word = writer.apply(writer.words.or_, word, writer.masked(copied, mask))
            forced.append(word)
        whole = writer.apply(shape.join, *forced)
        writer.lines.append(f"{register}:{self.defined[register][1]} = COPY {whole}")


def check_forced(options: argparse.Namespace, directory: Path) -> int:
    tools = toolchain(MACHINES.get(options.target))
    compile_ = [
        *tools.clang,
        *tools.program,
        "-O2",
        "-w",
        *NEWLIB,
        "-idirafter",
        "/usr/include/stb",
        str(options.program.resolve()),
    ]
    run([*compile_, "-c", "-o", "plain.o"], directory)
    run([*compile_, "-S", "-mllvm", tools.stop, "-o", "plain.mir"], directory)
    listing = parse_listing(run([*options.tool, str(directory / "plain.mir")], Path.cwd()).decode(), "output")
    bits: Counter[str] = Counter()

    def force(name: str, blocks: list[CompiledBlock]) -> None:
        forcer = Forcer(tools.words, listing[name], blocks, bits)
        for block in blocks:
            forcer.force_block(block)

    (directory / "forced.mir").write_text(rewrite((directory / "plain.mir").read_text(), force))
    llc = ["llc-22", "-O0", "-relocation-model=static", "-start-after=finalize-isel", *tools.llc, "-filetype=obj"]
    run([*llc, "forced.mir", "-o", "forced.o"], directory)
    for name in ("plain", "forced"):
        run([*tools.clang, *LINK, f"{name}.o", "-o", name], directory)
    before = run([*tools.qemu, "./plain"], directory)
    if not before:
        raise SetupError("the program prints nothing")
    try:
        same = run([*tools.qemu, "./forced"], directory, timeout=options.timeout) == before
    except SetupError as failure:
        print(failure)
        same = False
    traps, forced = bits.pop("traps", 0), bits.pop("forced", 0)
    left = "".join(f", {count} left {reason}" for reason, count in bits.items())
    verdict = f"prints the same {len(before.splitlines())} lines" if same else "prints SOMETHING ELSE"
    print(f"{forced} bits forced{left}, {traps} blocks trapped, in {len(listing)} functions: it {verdict}")
    return 0 if same else 1
