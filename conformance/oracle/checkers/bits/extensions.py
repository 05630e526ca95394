"""Holds the findings against the `sext.w` that LLVM's pass riscv-opt-w-instrs removes from the stb libraries.

The pass also removes one whose upper bits nothing reads, or whose input it can turn into a W form. To leave it only
the reason that the input is already sign-extended, every register is first given a store of all its bits.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from checkers.bits.compiled import NEWLIB, CompiledBlock, functions, is_phi, results, rewrite
from checkers.bits.errors import SetupError
from checkers.bits.execution import run

LIBRARIES = {
    "stb_image": "STB_IMAGE_IMPLEMENTATION",
    "stb_image_write": "STB_IMAGE_WRITE_IMPLEMENTATION",
    "stb_truetype": "STB_TRUETYPE_IMPLEMENTATION",
    "stb_sprintf": "STB_SPRINTF_IMPLEMENTATION",
    "stb_vorbis": "STB_VORBIS_NO_STDIO",
}
PASS = "riscv-opt-w-instrs"
EXTENSION = re.compile(r"(%\d+):\w+ = (?:\w+ )*ADDIW %\d+, 0\b")


def extensions(mir: str) -> set[tuple[str, str]]:
    """The function and the result of each sext.w."""
    return {
        (name, found[1])
        for name, blocks in functions(mir)
        for block in blocks
        for instruction in block.instructions
        if (found := EXTENSION.match(instruction))
    }


def store_every_register(_: str, blocks: list[CompiledBlock]) -> None:
    for block in blocks:
        lines = []
        for instruction in block.instructions:
            lines.append(instruction)
            if not is_phi(instruction):
                lines += [f"SD {name}, $x2, 0" for name, kind in results(instruction) if kind.startswith("gpr")]
        block.instructions = lines


def findings(tool: list[str], file: Path) -> list[tuple[str, str, str]]:
    """The function, kind and register of each finding."""
    document = json.loads(run([*tool, str(file)], Path.cwd()))
    return [
        (function["name"], finding["kind"], finding.get("register", ""))
        for function in document["inputs"][0]["functions"]
        for finding in function["findings"]
    ]


def check_extensions(options: argparse.Namespace, directory: Path) -> int:
    total = removed = missed = 0
    remaining: Counter[str] = Counter()
    for library in options.libraries or LIBRARIES:
        if library not in LIBRARIES:
            raise SetupError(f"'{library}' is not one of {', '.join(LIBRARIES)}")
        clang = ["clang-22", "--target=riscv64-linux-gnu", f"-march={options.march}", "-O2", "-w", *NEWLIB]
        clang += [f"-D{LIBRARIES[library]}", "-x", "c", f"/usr/include/stb/{library}.h", "-S", "-mllvm"]
        early, late = directory / f"{library}.mir", directory / f"{library}.late.mir"
        run([*clang, f"-stop-before={PASS}", "-o", str(early)], directory)
        run([*clang, "-stop-before=phi-node-elimination", "-o", str(late)], directory)
        (directory / "stored.mir").write_text(rewrite(early.read_text(), store_every_register))
        before = extensions(early.read_text())
        gone = before - extensions(run(["llc-22", f"-run-pass={PASS}", "stored.mir", "-o", "-"], directory).decode())
        redundant = {(name, register) for name, kind, register in findings(options.tool, early) if kind == "redundant"}
        for name, register in sorted(gone - redundant):
            print(f"missed: {library} {name} {register}")
        total, removed, missed = total + len(before), removed + len(gone), missed + len(gone - redundant)
        remaining.update(kind for _, kind, _ in findings(options.tool, late))
    kinds = ", ".join(f"{count} {kind}" for kind, count in sorted(remaining.items()))
    print(f"{remaining.total()} findings remain after LLVM's last pass in SSA form: {kinds}")
    print(f"LLVM removes {removed} of {total} sext.w as already extended, and {removed - missed} of those are reported")
    return 1 if missed or not removed else 0
