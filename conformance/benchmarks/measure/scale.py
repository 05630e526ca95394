"""The scale tables: time and memory at ten times the input, and large files in a bounded heap."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from measure import shapes
from measure.corpus import Corpus, enlarge
from measure.tools import ABIKIT, output, seconds_and_mebibytes

GROWTH_HEADINGS = ["Input", "Grows in", "From", "Time, s", "Growth", "Memory, MiB", "Growth", "At most 12"]
LARGE_HEADINGS = ["Input", "Size, MB", "Time, s", "Memory, MiB"]
HEAP = "512m"
RUNS = 2
ARGUMENTS = {
    ".ll": ["assign", "--calls"],
    ".bc": ["assign", "--calls"],
    ".h": ["assign", "--target", "mips64"],
    ".mir": ["bits", "--target", "hexagon"],
}


class Dimension(NamedTuple):
    suffix: str
    name: str
    size: int
    text: Callable[[int], str]


# The smaller size of each is large enough that start-up does not hide quadratic work at the larger.
DIMENSIONS = [
    Dimension(".ll", "functions", 20_000, shapes.ir_functions),
    Dimension(".ll", "instructions", 20_000, shapes.ir_instructions),
    Dimension(".ll", "parameters", 10_000, shapes.ir_parameters),
    Dimension(".ll", "struct members", 10_000, shapes.ir_members),
    Dimension(".bc", "functions", 20_000, shapes.ir_functions),
    Dimension(".bc", "instructions", 20_000, shapes.ir_instructions),
    Dimension(".h", "functions", 10_000, shapes.c_functions),
    Dimension(".h", "struct members", 5_000, shapes.c_members),
    Dimension(".mir", "functions", 3_000, shapes.mir_functions),
    Dimension(".mir", "instructions", 20_000, shapes.mir_instructions),
    Dimension(".mir", "blocks", 5_000, shapes.mir_blocks),
]


def cost(file: Path) -> tuple[float, float]:
    """The time and memory of the fastest run."""
    return min(seconds_and_mebibytes([ABIKIT, *ARGUMENTS[file.suffix], file], HEAP) for _ in range(RUNS))


def cost_at(dimension: Dimension, size: int, folder: Path) -> tuple[float, float]:
    file = folder / f"growing{dimension.suffix}"
    file.write_text(dimension.text(size))
    if dimension.suffix == ".bc":
        output("llvm-as-22", file.rename(file.with_suffix(".ll")), "-o", file)
    return cost(file)


def growth_rows(folder: Path) -> Iterator[list[str]]:
    for dimension in DIMENSIONS:
        time, memory = cost_at(dimension, dimension.size, folder)
        more_time, more_memory = cost_at(dimension, 10 * dimension.size, folder)
        yield [
            f"`{dimension.suffix}`",
            dimension.name,
            f"{dimension.size:,}",
            f"{time:.2f} to {more_time:.2f}",
            f"{more_time / time:.1f}",
            f"{memory:.0f} to {more_memory:.0f}",
            f"{more_memory / memory:.1f}",
            "met" if max(more_time / time, more_memory / memory) <= 12 else "MISSED",
        ]


def large_rows(corpus: Corpus) -> Iterator[list[str]]:
    for source, megabytes in ((corpus.optimised, 100), (corpus.mir, 60)):
        file = enlarge(source, megabytes)
        time, memory = cost(file)
        yield [f"`{file.suffix}`", f"{file.stat().st_size / 1e6:.0f}", f"{time:.2f}", f"{memory:.0f}"]
        file.unlink()
