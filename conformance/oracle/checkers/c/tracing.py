"""Runs the tracing program under qemu, and turns the tags that it shows into tables."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from checkers.c.configs import Config
from checkers.c.program import PASSES, assembly, program
from checkers.c.prototypes import Prototype


def execute(config: Config, compiler: str, source: str, glue: str, folder: Path) -> Iterator[bytes]:
    """Builds and runs the program, and yields each value it showed."""
    command = ["clang-22", f"--target={config.triple}"]
    if compiler == "gcc":
        command = [
            "mips64-linux-gnuabi64-gcc" if config.word == 8 else "mips-linux-gnu-gcc",
            "-EL" if config.little else "-EB",
        ]
    if config.abi == "hexagon":
        command += ["-mv67", "-G0"]
    else:
        command += [f"-mabi={config.abi}", "-mno-abicalls", "-G0"] + ["-msoft-float"] * config.soft
    (folder / "main.c").write_text(source)
    (folder / "glue.s").write_text(glue)
    flags = [
        "-O0",
        "-w",
        "-Wno-psabi",
        "-ffreestanding",
        "-fno-pic",
        "-fno-stack-protector",
        "-ffunction-sections",
        "-c",
    ]
    subprocess.run([*command, *flags, "main.c", "glue.s"], cwd=folder, check=True)
    subprocess.run(
        ["ld.lld-22", "-static", "--gc-sections", "-e", "_start", "main.o", "glue.o", "-o", "main"],
        cwd=folder,
        check=True,
    )
    cpu = ["-cpu", "MIPS64R2-generic"] if config.word == 8 else []
    output = subprocess.run(
        [f"qemu-{config.qemu}", *cpu, "./main"], cwd=folder, stdout=subprocess.PIPE, check=True
    ).stdout
    at = 0
    while at < len(output):
        end = at + 2 + int.from_bytes(output[at : at + 2], "little")
        yield output[at + 2 : end]
        at = end


def placement(config: Config, mask: bytes, passes: list[bytes], result: bool) -> list[str] | None:
    """The runs of one value, or None when one of its bytes carries no tag."""
    registers = config.registers(result)
    runs: list[list[int]] = []  # first byte, last byte, tag of the first byte
    for offset in (o for o, used in enumerate(mask) if used):
        low, high, check = (tags[offset] for tags in passes)
        tag = (high - 1) * 256 + low
        if high == 0 or check != (tag * 7 + 90) % 256 or len(registers) * 8 <= tag < 256:
            return None
        first, last, start = runs[-1] if runs else (0, -2, 0)
        if last == offset - 1 and tag - start == offset - first and (tag > 256 or tag % 8):
            runs[-1][1] = offset
        else:
            runs.append([offset, offset, tag])
    rows = []
    for first, last, tag in runs:
        where = f"stack+{tag - 256}"
        if tag < 256:
            register = registers[tag // 8]
            byte = tag % 8 if config.little else config.width(register) - tag % 8 - (last - first + 1)
            where = f"{register}:{8 * byte}"
        rows.append(f"{first}..{last} {where}")
    return rows


def observe(config: Config, compiler: str, types: list[str], prototypes: list[Prototype]) -> dict[str, list[str]]:
    """The table of each prototype whose every byte could be traced."""
    tables = {}
    with tempfile.TemporaryDirectory() as folder:
        shown = execute(config, compiler, program(types, prototypes), assembly(config), Path(folder))
        for p in prototypes:
            count = len(p.named) + len(p.unnamed or [])
            masks = [next(shown) for _ in range(count)]
            passes = [[next(shown) for _ in range(count)] for _ in range(PASSES)]
            found = [placement(config, masks[i], [values[i] for values in passes], False) for i in range(count)]
            lines = [f"arg {i} {row}" for i, rows in enumerate(found) for row in rows or []]
            if p.result:
                rows = placement(config, next(shown), [next(shown) for _ in range(PASSES)], True)
                lines += ["ret memory"] if rows is None else [f"ret {row}" for row in rows]
            if None not in found:
                tables[p.name] = lines
    return tables


def format_tables(tables: dict[str, list[str]]) -> str:
    return "".join(f"function {name}\n" + "".join(f"  {line}\n" for line in lines) for name, lines in tables.items())
