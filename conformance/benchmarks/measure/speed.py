"""The speed table: each piece of work beside what it is held against."""

import re
from collections.abc import Iterator

from measure.corpus import Corpus
from measure.tools import ABIKIT, CONFORMANCE, IMAGE, ORACLE, median_seconds, output, warm_seconds

HEADINGS = ["Work", "abikit", "Against", "Its time", "Times as fast", "Goal"]


def spell(seconds: float) -> str:
    return f"{seconds * 1e9:.1f} ns" if seconds < 1e-4 else f"{seconds * 1e3:.1f} ms"


def row(work: str, ours: float, against: str, theirs: float, goal: float | None) -> list[str]:
    verdict = "" if goal is None else f"{goal:.2g}, {'met' if theirs / ours >= goal else 'MISSED'}"
    return [work, spell(ours), f"`{against}`", spell(theirs), f"{theirs / ours:.2f}", verdict]


def figure(pattern: str, text: str) -> float:
    return float(re.findall(pattern, text)[0])


def warm_rows(corpus: Corpus) -> Iterator[list[str]]:
    class_path = output(CONFORMANCE / "class-path", "benchmarks").strip()

    theirs = figure(r"([\d.]+) ms", output(ORACLE / "llvm-bits", "--time", "5", corpus.mir)) / 1e3
    ours = warm_seconds(class_path, "BitTracking", corpus.mir)
    yield row("Bit tracking, warm", ours, "llvm-bits --time", theirs, 3)

    timing = output(ORACLE / "llvm-assign", "--time", "20000", corpus.optimised)
    ours = warm_seconds(class_path, "FormalArguments", corpus.optimised) / figure(r"(\d+) lists", timing)
    yield row("`CCState` on one list, warm", ours, "llvm-assign --time", figure(r"([\d.]+) ns", timing) / 1e9, 1)


def process_rows(corpus: Corpus) -> Iterator[list[str]]:
    select = "llc-22 -stop-after=finalize-isel"
    load = "opt-22 -disable-output -disable-verify"
    for text in (corpus.optimised, corpus.debug):
        for module in (text, text.with_suffix(".bc")):
            work = f"`assign --calls {module.name}`"
            ours = median_seconds([ABIKIT, "assign", "--calls", module], 10)
            if module == text:
                yield row(work, ours, select, median_seconds([*select.split(), module, "-o", "-"], 3), 10)
            yield row(work, ours, load, median_seconds([*load.split(), module], 10), None)

    ours = median_seconds([ABIKIT, "bits", "--format", "golden", corpus.mir], 5)
    yield row(f"`bits {corpus.mir.name}`", ours, "llvm-bits", median_seconds([ORACLE / "llvm-bits", corpus.mir], 5), 1)

    ours = median_seconds([ABIKIT, "assign", "--target", "mips", "-e", "declare double @f(i32, double)"], 40)
    yield row("`assign -e`", ours, "java -version", median_seconds([IMAGE / "bin/java", "-version"], 40), 1 / 3)
