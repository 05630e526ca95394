"""Compare the library's layout of C types with GCC's and Clang's.

`glibc` preprocesses the C library's headers. Every function that `gcc -aux-info` lists must be answered by
`COMMAND --target TRIPLE FILE.i`, and every named type must be laid out as the compiler lays it out.

`random` draws records with bit-fields, packing and alignment, typedefs, enums and constant expressions. The library
may decline a type, which is counted; it may never be wrong.
"""

import argparse
import os
import re
import shlex
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from checkers.c.configs import CONFIGS
from checkers.layout import headers
from checkers.layout.claims import Claims, ask
from checkers.layout.compilers import Compiler
from checkers.layout.generator import Generator
from checkers.paths import CHECKOUT

JARS = CHECKOUT / "distribution" / "target" / "linker"
SHOWN = 3


def report(claims: Claims, problems: list[str], note: str) -> int:
    problems = claims.errors + claims.refuted() + problems
    for problem in problems[:SHOWN]:
        print(f"    {problem}")
    print(f"{claims.file.stem}: {claims.count} claims, {note}, {len(problems)} wrong")
    return len(problems)


def unanswered(tool: str, claims: Claims, expected: set[str]) -> list[str]:
    command = [*shlex.split(tool), "--target", claims.compiler.config.triple, str(claims.file)]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False).stdout
    answered = set(re.findall(r"^function (\S+)\n(?!  unsupported)", output, re.MULTILINE))
    missing = [f"{name} is not answered" for name in sorted(expected - answered)]
    return missing + [f"{name} is not a function" for name in sorted(answered - expected)]


def check_glibc(options: argparse.Namespace, folder: Path) -> tuple[int, int]:
    compilers = [Compiler(name, config) for config in headers.ROOTS for name in ("gcc", "clang")]
    files = {headers.preprocess(c, flavour, folder): c for c in compilers for flavour in headers.FLAVOURS}
    total = wrong = 0
    for claims in ask(options.class_path, files):
        problems = [f"{name}: {why}" for name, why in claims.opaque.items() if " is incomplete" not in why]
        note = f"{len(headers.HEADERS.split())} headers"
        if claims.compiler.name == "gcc":
            expected = headers.functions(claims.compiler, claims.file)
            problems += unanswered(options.tool, claims, expected)
            note += f", {len(expected)} functions"
        total, wrong = total + claims.count, wrong + report(claims, problems, note)
    return total, wrong


def valid_program(compiler: Compiler, options: argparse.Namespace, folder: Path) -> Path:
    """A random program, less the declarations that the compiler rejects."""
    lines = Generator(f"{options.seed} {compiler}", compiler.config.word == 8).program(options.count)
    file = folder / f"{compiler}.i"
    while True:
        file.write_text("\n".join(lines) + "\n")
        rejected = compiler.rejected_lines(file)
        if not rejected:
            return file
        lines = [line for number, line in enumerate(lines, 1) if number not in rejected]


def check_random(options: argparse.Namespace, folder: Path) -> tuple[int, int]:
    configs = options.config or [name for name, config in CONFIGS.items() if not config.soft]
    compilers = [Compiler(n, c) for c in configs for n in ("gcc", "clang") if n == "clang" or "hexagon" not in c]
    total = wrong = 0
    declined: Counter[str] = Counter()
    for claims in ask(options.class_path, {valid_program(c, options, folder): c for c in compilers}):
        declined.update(re.sub(r"'[^']*'|\d+", "_", reason) for reason in claims.opaque.values())
        total, wrong = total + claims.count, wrong + report(claims, [], f"{len(claims.opaque)} types declined")
    for reason, count in declined.most_common():
        print(f"declined {count}: {reason}")
    return total, wrong


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("input", choices=["glibc", "random"])
    parser.add_argument("--tool", default=f"{shlex.quote(str(CHECKOUT / 'abikit'))} assign --format golden")
    jars = os.pathsep.join(f"{JARS / part}/*" for part in ("modules", "targets"))
    parser.add_argument("--class-path", default=jars, help="the library and its targets; default: as last built")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=1000, help="random declarations per compiler and configuration")
    parser.add_argument("--config", action="append", choices=CONFIGS, help="for random declarations; default: all")
    parser.add_argument("--keep", type=Path, help="write the sources to this folder")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        total, wrong = (check_glibc if options.input == "glibc" else check_random)(options, folder)
    print(f"{total} claims about layout, {wrong} faults")
    return 0 if total and not wrong else 1
