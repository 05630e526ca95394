"""Compare a command's golden assignment tables with LLVM 22's.

Without files, it draws random signatures and call sites for every configuration.
The command is run as `COMMAND FILE` and must print the table of docs/formats.md, calls included.
"""

import argparse
import shlex
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from checkers.assign.configs import BUILT_IN, CONFIGS
from checkers.assign.generator import Generator
from checkers.paths import LLVM_ASSIGN


def tables(output: str) -> dict[str, list[str]]:
    """The blocks of a golden table, each under a name that no other block has."""
    blocks: dict[str, list[str]] = {}
    owner, calls, lines = "", 0, []
    for line in output.splitlines():
        if line.startswith("function "):
            owner, calls = line, 0
            lines = blocks.setdefault(line, [])
        elif line.startswith("call "):
            calls += 1
            lines = blocks.setdefault(f"{owner}, {line} (call {calls})", [])
        elif line.strip() and not line.lstrip().startswith("#"):
            lines.append(line.strip())
    return blocks


def compare(tool: list[str], path: Path, shown: int) -> Counter[str]:
    oracle = LLVM_ASSIGN
    # LLVM reads older releases' bitcode but not their text, so a .bc beside a .ll stands in for it.
    source = path.with_suffix(".bc") if path.with_suffix(".bc").exists() else path
    expected = tables(subprocess.run([oracle, "--calls", source], stdout=subprocess.PIPE, text=True, check=True).stdout)
    run = subprocess.run([*tool, path], capture_output=True, text=True)
    actual = tables(run.stdout)
    counts: Counter[str] = Counter()
    for name, lines in expected.items():
        got = actual.get(name, ["(missing)"])
        verdict = "match" if got == lines else "refused" if got and got[0].startswith("unsupported") else "wrong"
        if name.startswith("function @call_") and ", " not in name and verdict == "match":
            continue  # a generated caller has no arguments: it proves nothing
        counts[verdict] += 1
        if verdict == "wrong" and counts[verdict] <= shown:
            print(f"{path.name}: {name}\n    LLVM: {'; '.join(lines)}\n    ours: {'; '.join(got)}")
    counts["wrong"] += len(actual.keys() - expected.keys())
    note = f" (exit {run.returncode}: {run.stderr.strip()[:160]})" if run.returncode else ""
    print(f"{path.name}: {counts['match']} match, {counts['wrong']} wrong, {counts['refused']} refused{note}")
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help=".ll or .bc files to use instead of random ones")
    parser.add_argument("--tool", required=True, help="such as 'abikit assign --calls --format golden'")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=250, help="signatures per configuration")
    parser.add_argument("--config", action="append", choices=CONFIGS, help="default: all but lanai")
    parser.add_argument("--exotic", action="store_true", help="add types that C compilers seldom emit")
    parser.add_argument("--keep", type=Path, help="write the random modules to this folder")
    parser.add_argument("--show", type=int, default=2, help="mismatches to print per file")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        files = list(options.files)
        for config in [] if files else options.config or BUILT_IN:
            files.append(folder / f"{config}.ll")
            files[-1].write_text(Generator(options.seed, config, options.exotic).module(options.count))
        total = sum((compare(shlex.split(options.tool), path, options.show) for path in files), Counter[str]())
    print(f"{total['match']} of {sum(total.values())} tables match, {total['wrong']} wrong, {total['refused']} refused")
    return 0 if total["match"] and not total["wrong"] and not total["refused"] else 1
