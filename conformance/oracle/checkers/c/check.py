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
from pathlib import Path

from checkers.c.configs import CONFIGS
from checkers.c.generator import Generator
from checkers.c.tracing import format_tables, observe


def parse(output: str) -> dict[str, list[str]]:
    tables: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in map(str.strip, output.splitlines()):
        if line.startswith("function "):
            lines = tables.setdefault(line.split()[1], [])
        elif line and not line.startswith("#"):
            lines.append(line)
    return tables


def check(name: str, compiler: str, options: argparse.Namespace, folder: Path) -> tuple[int, int]:
    config, generator = CONFIGS[name], Generator(options.seed, name, options.exotic)
    prototypes = {f"f{n}": generator.prototype(f"f{n}") for n in range(options.count)}
    header = folder / f"{name}.h"
    header.write_text("\n".join(generator.types + [p.text() for p in prototypes.values()]) + "\n")
    expected = observe(config, compiler, generator.types, list(prototypes.values()))
    header.with_suffix(f".{compiler}.golden").write_text(format_tables(expected))
    flags = ["--target", config.triple, "--compiler", compiler] + ["--features", "+soft-float"] * config.soft
    run = subprocess.run([*shlex.split(options.tool), *flags, header], capture_output=True, text=True)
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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", required=True, help="such as 'abikit assign --format golden'")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=150, help="prototypes per configuration")
    parser.add_argument("--config", action="append", choices=CONFIGS, help="default: all")
    parser.add_argument("--compiler", action="append", choices=["gcc", "clang"], help="default: both")
    parser.add_argument(
        "--exotic", action="store_true", help="add __int128, empty and over-aligned records, more _Complex"
    )
    parser.add_argument("--keep", type=Path, help="write the headers and their tables to this folder")
    parser.add_argument("--show", type=int, default=2, help="mismatches to print per configuration")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        counts = [
            check(name, compiler, options, folder)
            for name in options.config or CONFIGS
            for compiler in options.compiler or ["gcc", "clang"]
            if compiler == "clang" or "hexagon" not in name
        ]
    matched, total = sum(c[0] for c in counts), sum(c[1] for c in counts)
    print(f"{matched} of {total} prototypes match")
    return 0 if 0 < total == matched else 1
