"""Reads the golden listing of known bits."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from checkers.bits.errors import AnalysisError


class Run(NamedTuple):
    """Neighbouring bits of one register that are described together."""

    start: int
    length: int
    source: str  # "0", "1", "?" or a register name
    first: int = 0  # the first bit copied
    step: int = 0  # 1 for consecutive bits, 0 for one bit repeated


class Cell(NamedTuple):
    width: int
    runs: list[Run]


@dataclass
class Claims:
    """What a listing says about one function."""

    cells: dict[str, Cell] = field(default_factory=dict)
    unreached: set[int] = field(default_factory=set)


REGISTER_NAME = r"%[-\w.$]+"
PLAIN_RUN = re.compile(r"([01?])\*(\d+)")
COPY_RUN = re.compile(rf"({REGISTER_NAME})\[(\d+)(?:\.\.(\d+)\]|\](?:\*(\d+))?)")
CELL_LINE = re.compile(rf"({REGISTER_NAME}) (\d+) (.+)")
UNREACHED_LINE = re.compile(r"unreached bb\.(\d+)")


def parse_run(word: str, start: int) -> Run:
    if plain := PLAIN_RUN.fullmatch(word):
        return Run(start, int(plain[2]), plain[1])
    if not (copy := COPY_RUN.fullmatch(word)):
        raise ValueError(f"'{word}' is not a run")
    first = int(copy[2])
    if copy[3]:
        return Run(start, int(copy[3]) - first + 1, copy[1], first, 1)
    return Run(start, int(copy[4] or 1), copy[1], first)


def parse_cell(width: int, words: str) -> Cell:
    runs: list[Run] = []
    total = 0
    for word in words.split(" "):
        runs.append(parse_run(word, total))
        if runs[-1].length < 1:
            raise ValueError(f"'{word}' is empty")
        total += runs[-1].length
    if total != width:
        raise ValueError(f"the runs cover {total} bits, not {width}")
    return Cell(width, runs)


def parse_listing(text: str, origin: str) -> dict[str, Claims]:
    listing: dict[str, Claims] = {}
    current: Claims | None = None
    for number, line in enumerate(text.splitlines(), 1):
        try:
            if line.startswith("function "):
                name = line.removeprefix("function ")
                if name in listing:
                    raise ValueError("function listed twice")
                current = listing[name] = Claims()
            elif current is not None and (cell := CELL_LINE.fullmatch(line)):
                if cell[1] in current.cells:
                    raise ValueError("register listed twice")
                current.cells[cell[1]] = parse_cell(int(cell[2]), cell[3])
            elif current is not None and (block := UNREACHED_LINE.fullmatch(line)):
                current.unreached.add(int(block[1]))
            elif line:
                raise ValueError("unexpected line")
        except ValueError as error:
            raise AnalysisError(f"{origin}, line {number}: {error}: {line[:200]}") from None
    return listing
