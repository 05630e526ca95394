"""Compares the preprocessor's tokens with those of `gcc -E -P`, on random macros. What GCC rejects must be an error."""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path

from checkers import tally
from checkers.c.configs import CONFIGS
from checkers.headers import probe
from checkers.headers.generator import Generator

CONFIG = CONFIGS["x86-sysv"]
TOKEN = re.compile(
    r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\.?\d(?:[eEpP][+-]|[\w.])*|\w+|<<=|>>=|\.\.\.|<:|\+\+|--|<<|[-+<=]=|\S"""
)


def preprocess(compiler: str, file: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([*CONFIG.command(compiler), "-E", "-P", file], capture_output=True, text=True, check=False)


def agrees(ours: list[str], run: subprocess.CompletedProcess[str]) -> bool:
    return any(line.startswith("#error") for line in ours) if run.returncode else ours == TOKEN.findall(run.stdout)


def compare(files: list[Path], replies: list[list[str]]) -> tally.Tally:
    result, rejected, disputed = tally.Tally("gcc"), 0, 0
    for file, ours in zip(files, replies, strict=True):
        run = preprocess("gcc", file)
        rejected += run.returncode != 0
        if agrees(ours, run):
            result.match += 1
        elif agrees(ours, preprocess("clang", file)):
            # C leaves some corners open, such as whether an argument that __VA_OPT__ drops is expanded.
            disputed += 1
        else:
            expected = run.stderr if run.returncode else " ".join(TOKEN.findall(run.stdout))
            result.wrong.append(f"{file.read_text()}  GCC:    {expected}\n  abikit: {' '.join(ours)}")
    result.note = f"; {rejected} of the sources have an error; in {disputed} more, abikit follows Clang against GCC"
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=1000)
    probe.add_option(parser)
    tally.add_options(parser)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.c") for number in range(options.count)]
        for file in files:
            file.write_text(Generator(f"{options.seed} {file.name}").source())
        replies = probe.ask(options.class_path, [probe.request(CONFIG, "gcc", file) for file in files])
        return tally.judge(lambda _: compare(files, replies), [None], options, "sources")
