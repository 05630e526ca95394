"""The lines of `*-interactions.txt`, and how wide a rule is drawn from one wrong answer."""

import operator
from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from itertools import combinations
from pathlib import Path

HEADING = "# Written by conformance/oracle/record-interactions. Do not edit.\n"
MOST_CIRCUMSTANCES = 4
PLATFORM = ("variant:", "system:", "release:")
# How the circumstances start that a rule takes besides its causes, the preferred ones first.
LIKELIEST = (*PLATFORM, "default:", "")

Rule = frozenset[str]
"""The circumstances that must all hold."""


class Rules:
    """One file's rules, each with the macros that it puts in doubt."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.macros: dict[Rule, set[str]] = {}
        for line in file.read_text().splitlines()[1:] if file.exists() else []:
            rule, _, names = line.partition(" : ")
            self.macros[frozenset(rule.split())] = set(names.split())

    def doubted(self, circumstances: set[str] | Rule) -> set[str]:
        return {name for rule, names in list(self.macros.items()) if rule <= circumstances for name in names}

    def add(self, rule: Rule, names: set[str]) -> None:
        self.macros[rule] = self.macros.get(rule, set()) | names

    def write(self) -> None:
        """A macro is left out where a wider rule has it."""
        lines = []
        for rule, names in self.macros.items():
            if own := names.difference(*(more for wider, more in self.macros.items() if wider < rule)):
                lines.append(f"{' '.join(sorted(rule))} : {' '.join(sorted(own))}\n")
        if lines:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self.file.write_text(HEADING + "".join(sorted(lines)))


class Spared:
    """The command lines that people really use. A set of them is a mask of bits."""

    def __init__(self, lines: Iterable[set[str]]) -> None:
        self.masks: dict[str, int] = defaultdict(int)
        for number, circumstances in enumerate(lines):
            for circumstance in circumstances:
                self.masks[circumstance] |= 1 << number

    def under(self, rule: Iterable[str]) -> int:
        return reduce(operator.and_, (self.masks.get(circumstance, 0) for circumstance in rule))

    def widest_rule(self, circumstances: set[str], causes: list[set[str]], names: set[str], known: list[Rules]) -> Rule:
        """The fewest of a wrong line's circumstances that cost the spared lines no more answers than all of them would.

        It has one of each of `causes`, which are what each option brings. A typed option is one spelling of many.
        """
        rules = [each for file in known for each in list(file.macros.items())]
        doubting = [[self.under(rule) for rule, macros in rules if name in macros] for name in names]
        lost = reduce(operator.and_, (reduce(operator.or_, masks, 0) for masks in doubting))
        lost |= self.under(circumstances)

        def fits(rule: tuple[str, ...]) -> bool:
            repeats = any(each[-1] == "*" and sum(other.startswith(each[:-1]) for other in rule) > 1 for each in rule)
            return not repeats and all(cause.intersection(rule) for cause in causes) and not self.under(rule) & ~lost

        def narrowness(rule: tuple[str, ...]) -> tuple[int, ...]:
            by_chance = set(rule).difference(*causes)
            ranks = [next(rank for rank, start in enumerate(LIKELIEST) if each.startswith(start)) for each in by_chance]
            return sum(ranks), sum(each.startswith("-m") for each in rule), -sum(each.endswith("*") for each in rule)

        for size in range(2, MOST_CIRCUMSTANCES + 1):
            if fitting := list(filter(fits, combinations(sorted(circumstances), size))):
                widest = min(fitting, key=narrowness)
                return frozenset(widest)
        return frozenset(each for each in circumstances if not each.endswith("*"))
