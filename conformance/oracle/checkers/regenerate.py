"""Regenerate the golden tables from LLVM, GCC and qemu.

NAME.golden beside NAME.ll is what `llvm-assign --calls` prints, and beside NAME.mir what `llvm-bits` does.
NAME.gcc.golden and NAME.clang.golden beside NAME.c or NAME.h are traced under qemu, for the target and features
that the file's `// target:` and `// features:` lines name. Only tables that exist are written, so create an empty
one to add it. The comment lines at the top of a table are kept. A table that starts with `# no reference` is left
alone.
"""

import argparse
import dataclasses
import itertools
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from checkers.c.configs import CONFIGS, Config
from checkers.c.header import read_header
from checkers.c.tracing import format_tables, observe
from checkers.paths import CHECKOUT, LLVM_ASSIGN, LLVM_BITS, ORACLE

OPCODE_TRACE = "traced-opcodes.txt"


def printed(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def config_of(source: Path) -> Config:
    settings = dict(re.findall(r"^// (target|features): *(\S+)", source.read_text(), re.MULTILINE))
    for config in CONFIGS.values():
        if config.triple == settings.get("target"):
            return dataclasses.replace(config, soft="+soft-float" in settings.get("features", ""))
    raise SystemExit(f"{source}: its `// target:` line must name one of the triples of check-c")


def trace(source: Path, compiler: str) -> str:
    config = config_of(source)
    header = read_header(config, source.read_text())
    tables = observe(config, compiler, header.types, header.prototypes)
    if lost := [name for traced, name in header.names.items() if traced not in tables]:
        raise SystemExit(f"{source}: some bytes of {', '.join(lost)} cannot be traced with {compiler}")
    return format_tables({header.names[traced]: lines for traced, lines in tables.items()})


def reference(table: Path) -> str | None:
    """What the table should hold, or None if no input lies beside it."""
    if table.name == OPCODE_TRACE:
        return printed(ORACLE / "trace-opcodes")
    stem = table.with_suffix("")
    for suffix, command in ((".mir", [str(LLVM_BITS)]), (".ll", [str(LLVM_ASSIGN), "--calls"])):
        if (source := table.with_suffix(suffix)).exists():
            return printed(*command, source)
    for source in (stem.with_suffix(".c"), stem.with_suffix(".h")):
        if stem.suffix in (".gcc", ".clang") and source.exists():
            return trace(source, stem.suffix[1:])
    return None


def find_tables(roots: list[Path]) -> Iterator[Path]:
    """Every table below the roots, but for the copies that a build makes."""
    for root in roots:
        for table in [root] if root.is_file() else sorted([*root.rglob("*.golden"), *root.rglob(OPCODE_TRACE)]):
            if "target" not in table.relative_to(root).parts:
                yield table


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("roots", nargs="*", type=Path, default=[CHECKOUT], help="default: the whole checkout")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a table would change")
    options = parser.parse_args()
    total = changed = 0
    for table in find_tables(options.roots):
        stored = table.read_text()
        if stored.startswith("# no reference") or (fresh := reference(table)) is None:
            continue
        comments = itertools.takewhile(lambda line: line.startswith("#"), stored.splitlines(keepends=True))
        fresh = fresh if fresh.startswith("#") else "".join(comments) + fresh
        total += 1
        if fresh != stored:
            changed += 1
            print(f"{table}: {'differs' if options.check else 'rewritten'}")
            if not options.check:
                table.write_text(fresh)
    print(f"{total - changed} of {total} tables were up to date")
    return 1 if options.check and changed else 0
