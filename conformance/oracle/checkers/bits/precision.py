"""Compares two listings, bit by bit."""

import argparse
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from checkers.bits.errors import SetupError
from checkers.bits.listing import REGISTER_NAME, Claims, parse_listing

Place = tuple[str, int]  # a register and a bit number
Bit = int | Place  # a constant, or the place copied; an unknown bit is its own place


class Bits:
    """One function's claims, bit by bit, without the bits predicates do not have."""

    def __init__(self, claims: Claims, predicates: set[str]) -> None:
        self.at: dict[Place, Bit] = {}
        for name, cell in claims.cells.items():
            for start, length, source, first, step in cell.runs:
                for i in range(min(length, 8 - start) if name in predicates else length):
                    place = (name, start + i)
                    if source[0] != "%":
                        self.at[place] = place if source == "?" else int(source)
                    elif source in predicates and first + step * i >= 8:
                        self.at[place] = 0
                    else:
                        self.at[place] = (source, first + step * i)

    def root(self, bit: Bit) -> Bit:
        """Follow copies to a constant or an unknown bit; a cycle yields its least member."""
        path: list[Place] = []
        while isinstance(bit, tuple):
            if bit in path:
                return min(path[path.index(bit) :])
            path.append(bit)
            bit = self.at.get(bit, bit)
        return bit

    def census(self) -> Counter[str]:
        return Counter(
            "constant" if isinstance(bit, int) else "unknown" if bit == place else "copied"
            for place, bit in self.at.items()
        )

    def verdict(self, place: Place, bit: Bit) -> str:
        """Whether these bits uphold the claim that `place` equals `bit`."""
        left, right = self.root(place), self.root(bit)
        if left == right:
            return "kept"
        return "contradiction" if isinstance(left, int) and isinstance(right, int) else "lost"


class Definition(NamedTuple):
    block: int
    is_predicate: bool
    text: str


def read_definitions(path: Path) -> dict[str, dict[str, Definition]]:
    """Function name -> register -> where and how a MIR file defines it."""
    functions: dict[str, dict[str, Definition]] = {}
    current: dict[str, Definition] = {}
    block = 0
    for line in path.read_text(errors="replace").splitlines():
        if name := re.match(r"name:\s+(.*)", line):
            current = functions[name[1].strip().strip("'\"")] = {}
        elif label := re.match(r"\s+bb\.(\d+).*:$", line):
            block = int(label[1])
        elif " = " in line:
            for register, kind in re.findall(rf"({REGISTER_NAME}):(\w+)", line.partition(" = ")[0]):
                current[register] = Definition(block, kind == "predregs", line.split(" :: ")[0].strip())
    return functions


def undefined_registers(definitions: dict[str, Definition]) -> set[str]:
    """The registers that may hold no value, in whole or in part. Two reads of one can differ."""
    passing = {
        register: definition.text.partition(" = ")[2]
        for register, definition in definitions.items()
        if re.search(r" = (PHI|COPY|REG_SEQUENCE|INSERT_SUBREG|IMPLICIT_DEF)\b", definition.text)
    }
    undefined = {register for register, text in passing.items() if re.search(r"IMPLICIT_DEF|\bundef ", text)}
    inputs = {register: set(re.findall(r"%\w+", text)) for register, text in passing.items()}
    while more := {register for register, read in inputs.items() if read & undefined} - undefined:
        undefined |= more
    return undefined


def spell(bit: Bit) -> str:
    return str(bit) if isinstance(bit, int) else f"{bit[0]}[{bit[1]}]"


@dataclass
class Comparison:
    show: int
    counts: Counter[str] = field(default_factory=Counter)
    reference: Counter[str] = field(default_factory=Counter)
    ours: Counter[str] = field(default_factory=Counter)
    shown: Counter[str] = field(default_factory=Counter)

    def note(self, verdict: str, count: int, message: str) -> None:
        self.counts[verdict] += count
        self.shown[verdict] += 1
        if self.shown[verdict] <= self.show:
            print(f"{verdict}: {message}")

    def add(self, name: str, reference: Claims, ours: Claims, definitions: dict[str, Definition]) -> None:
        predicates = {register for register, place in definitions.items() if place.is_predicate}
        predicates |= {
            register for claims in (reference, ours) for register, cell in claims.cells.items() if cell.width == 8
        }
        theirs, mine = Bits(reference, predicates), Bits(ours, predicates)
        self.reference += theirs.census()
        self.ours += mine.census()
        for number in sorted(reference.unreached - ours.unreached):
            self.note("unreached block lost", 1, f"{name} bb.{number}")
        undefined = undefined_registers(definitions)
        newly_unreached = ours.unreached - reference.unreached
        self.counts["unreached block gained"] += len(newly_unreached)

        for register, cell in reference.cells.items():
            definition = definitions.get(register)
            where = f"{name} {definition.text if definition else register}"
            if register not in ours.cells:
                if definition.block in newly_unreached if definition else newly_unreached:
                    self.counts["excused"] += 1
                    continue
            elif ours.cells[register].width != cell.width and register not in predicates:
                self.note("contradiction", 1, f"{where}: the widths differ")
                continue
            findings: dict[str, list[str]] = {"lost": [], "contradiction": []}
            for place in ((register, i) for i in range(8 if register in predicates else cell.width)):
                bit, our_bit = theirs.at.get(place, place), mine.at.get(place, place)
                verdict, reverse = mine.verdict(place, bit), theirs.verdict(place, our_bit)
                self.counts["gained"] += reverse == "lost"
                if reverse == "contradiction":
                    verdict = reverse
                if verdict == "lost" and isinstance(root := theirs.root(bit), tuple) and root[0] in undefined:
                    self.counts["undefined"] += 1
                elif verdict != "kept":
                    said = "unknown" if our_bit == place else spell(our_bit)
                    findings[verdict].append(f"bit {place[1]} is {spell(bit)}, ours {said}")
            for verdict, bits in findings.items():
                if bits:
                    self.note(verdict, len(bits), f"{where}: {len(bits)} bits, {bits[0]}")


def compare(options: argparse.Namespace) -> int:
    reference, ours = (
        parse_listing(path.read_text(errors="replace"), str(path)) for path in (options.reference, options.ours)
    )
    if not reference:
        raise SetupError(f"{options.reference} lists no function")
    definitions = read_definitions(options.mir) if options.mir else {}
    result = Comparison(options.show)
    for name, claims in reference.items():
        if name not in ours:
            result.note("missing function", 1, name)
        result.add(name, claims, ours.get(name, Claims()), definitions.get(name, {}))
    counts = result.counts
    for side, census in (("reference", result.reference), ("ours", result.ours)):
        print(f"{side}: {census.total()} bits, {census['constant']} constant, {census['copied']} copied")
    print(
        f"only ours finds {counts['unreached block gained']} blocks unreached, "
        f"which excuses {counts['excused']} registers"
    )
    print(f"the reference calls {counts['undefined']} bits copies of undefined values, which ours does not")
    print(
        f"{counts['lost']} bits lost, {counts['gained']} bits gained, "
        f"{counts['contradiction']} contradictions, {counts['unreached block lost']} unreached blocks lost, "
        f"{counts['missing function']} functions missing"
    )
    fatal = counts["contradiction"] + counts["unreached block lost"] + counts["missing function"]
    return 1 if fatal or counts["lost"] > options.tolerate else 0
