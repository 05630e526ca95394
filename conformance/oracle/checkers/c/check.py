"""Compare a command's placement of C arguments with what compiled code really does.

Random prototypes are compiled by GCC or Clang and run under qemu. Every byte of every
argument register and of the stack carries its own tag, so the bytes a function receives
tell where it read them. The command is run as
`COMMAND --target TRIPLE --compiler gcc|clang [--features +soft-float] FILE.h`
and must print the C table of docs/formats.md.
"""

import argparse
import shlex
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from checkers.c.configs import CONFIGS, USUAL
from checkers.c.generator import Generator
from checkers.c.prototypes import Prototype
from checkers.c.tracing import format_tables, observe
from checkers.c.wide import WideGenerator


def parse(output: str) -> dict[str, list[str]]:
    tables: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in map(str.strip, output.splitlines()):
        if line.startswith("function "):
            lines = tables.setdefault(line.split()[1], [])
        elif line and not line.startswith("#"):
            lines.append(line)
    return tables


def draw(
    name: str, compiler: str, options: argparse.Namespace, folder: Path
) -> tuple[list[str], list[Prototype], list[str]]:
    """Writes a random header, and returns its types, its prototypes and the command that answers it."""
    config = CONFIGS[name]
    generator = WideGenerator(options.seed, name) if options.wide else Generator(options.seed, name, options.exotic)
    prototypes = [generator.prototype(f"f{n}") for n in range(options.count)]
    header = folder / f"{name}.h"
    header.write_text("\n".join(generator.types + [p.text() for p in prototypes]) + "\n")
    flags = ["--target", config.triple, "--compiler", compiler] + ["--features", "+soft-float"] * config.soft
    return generator.types, prototypes, [*shlex.split(options.tool), *flags, str(header)]


def check(name: str, compiler: str, options: argparse.Namespace, folder: Path) -> tuple[int, int]:
    types, drawn, command = draw(name, compiler, options, folder)
    prototypes = {p.name: p for p in drawn}
    expected = observe(CONFIGS[name], compiler, types, drawn)
    (folder / f"{name}.{compiler}.golden").write_text(format_tables(expected))
    run = subprocess.run(command, capture_output=True, text=True)
    actual = parse(run.stdout)
    wrong = [f for f, lines in expected.items() if actual.get(f) != lines]
    for f in wrong[: options.show]:
        print(
            f"{name} {compiler}: {prototypes[f].text()}\n    runs: {'; '.join(expected[f])}\n"
            f"    ours: {'; '.join(actual.get(f, ['(missing)']))}"
        )
    note = f" (exit {run.returncode}: {run.stderr.strip()[:160]})" if run.returncode else ""
    print(
        f"{name} {compiler}: {len(expected) - len(wrong)} of {len(expected)} match, "
        f"{options.count - len(expected)} untraceable{note}"
    )
    return len(expected) - len(wrong), len(expected)


def compare(
    check_one: Callable[[str, str, argparse.Namespace, Path], tuple[int, int]], description: str, form: str
) -> int:
    """Runs a check on each configuration and compiler that the command line asks for."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--tool", required=True, help=f"such as 'abikit assign --format {form}'")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=150, help="prototypes per configuration")
    parser.add_argument(
        "--config", action="append", choices=CONFIGS, help="default: the usual ten, and all with --wide"
    )
    parser.add_argument("--compiler", action="append", choices=["gcc", "clang"], help="default: both")
    parser.add_argument(
        "--exotic", action="store_true", help="add __int128, empty and over-aligned records, more _Complex"
    )
    parser.add_argument(
        "--wide", action="store_true", help="add to those vectors, typedefs with an alignment, and more"
    )
    parser.add_argument("--keep", type=Path, help="write the headers and their tables to this folder")
    parser.add_argument("--show", type=int, default=2, help="mismatches to print per configuration")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        counts = [
            check_one(name, compiler, options, folder)
            for name in options.config or (CONFIGS if options.wide else USUAL)
            for compiler in options.compiler or ["gcc", "clang"]
            if compiler == "clang" or "hexagon" not in name
        ]
    matched, total = sum(c[0] for c in counts), sum(c[1] for c in counts)
    print(f"{matched} of {total} prototypes match")
    return 0 if 0 < total == matched else 1


def main() -> int:
    return compare(check, __doc__, "golden")
