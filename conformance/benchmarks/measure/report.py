"""Measure abikit beside LLVM 22, and print the tables in Markdown. The exit status is 1 if a goal is missed."""

import argparse
import os
import re
from collections.abc import Iterable
from pathlib import Path

from measure import scale, speed
from measure.corpus import build_corpus
from measure.tools import CONFORMANCE, IMAGE, output

PARTS = ["warm", "process", "growth", "large"]


def show(title: str, headings: list[str], rows: Iterable[list[str]]) -> bool:
    """Prints each row as it is measured, and tells whether all met their goals."""
    print(f"\n{title}\n\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|", flush=True)
    met = True
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
        met &= "MISSED" not in row[-1]
    return met


def machine() -> str:
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    java = output(IMAGE / "bin/java", "--version").splitlines()[0]
    llvm = output("llvm-config-22", "--version").strip()
    return f"{len(os.sched_getaffinity(0))} cores of {models[0] if models else os.uname().machine}, {java}, LLVM {llvm}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="default: all")
    parser.add_argument(
        "--inputs", type=Path, default=CONFORMANCE / "benchmarks/target/inputs", help="where they are kept"
    )
    parser.add_argument(
        "--java-25",
        type=Path,
        default=next(Path("/usr/lib/jvm").glob("*-25-*/bin/java"), None),
        help="the launcher of JDK 25, for the warm rows; default: one under /usr/lib/jvm",
    )
    options = parser.parse_args()
    if options.java_25 is None and "warm" in (options.only or PARTS):
        parser.error("the warm rows need --java-25")
    folder = options.inputs.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    output(CONFORMANCE.parent / "abikit", "--version")  # builds the image if it is stale
    corpus = build_corpus(folder)
    tables = {
        "warm": ("Warm, on one thread", speed.HEADINGS, speed.warm_rows(corpus, options.java_25)),
        "process": ("Whole processes", speed.HEADINGS, speed.process_rows(corpus)),
        "growth": ("Ten times the input", scale.GROWTH_HEADINGS, scale.growth_rows(folder)),
        "large": (f"Large files, with -Xmx{scale.HEAP}", scale.LARGE_HEADINGS, scale.large_rows(corpus)),
    }
    print(machine())
    met = [show(*tables[part]) for part in options.only or PARTS]
    return 0 if all(met) else 1
