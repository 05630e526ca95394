"""Finds the options that together, or on another system, change macros otherwise than their recordings add up to.

It draws command lines from all that is recorded, and compares abikit's macros with the compiler's. A line with a wrong
macro is cut down to the options that matter, and becomes a rule in a plugin's resources that puts the macro in doubt.
Rules are only added. Run it after record-compilers, with new seeds, until it finds little.
"""

import argparse
import os
import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from checkers.c import configs
from checkers.facts.compiler import Runner
from checkers.facts.lines import Judge, Line, Option
from checkers.facts.main import RESOURCES, plans_in_checkout
from checkers.facts.model import VERSIONS
from checkers.facts.plan import COMMON_OPTIONS, Options, Plan
from checkers.facts.rules import PLATFORM, Rule, Rules, Spared
from checkers.headers import probe
from checkers.headers.macros import BUILD_OPTIONS
from checkers.paths import CHECKOUT

ROWS = [[word.rpartition(":")[2] for word in row.split()] for row in BUILD_OPTIONS]
USUAL = [word for row in ROWS for word in row]
SEVERAL_MATH = "several:math"
RECORDED = [word for group in COMMON_OPTIONS for flags in group.members("gcc").values() for word in flags]
COMMON = sorted({*USUAL, *RECORDED})


def members(group: Options, family: str) -> list[Option]:
    return [tuple(flags) for flags in group.members(family).values()]


def is_for_any_target(circumstance: str) -> bool:
    return not circumstance.startswith("-m") and circumstance.startswith(
        ("-", "strict", "system:", "release:", SEVERAL_MATH)
    )


@dataclass(frozen=True)
class Target:
    """One plugin with one family of compilers. `platforms` has every system, and `builds` the checkers' real builds."""

    plan: Plan
    family: str
    platforms: list[Line]
    builds: list[Line]
    rules: list[Rules]

    @staticmethod
    def of(runner: Runner, plan: Plan, family: str, shared: Rules) -> "Target":
        platforms, builds = [], []
        names = configs.select([plan.name]) if plan.folder.parent == CHECKOUT / "plugins" else []
        for version in VERSIONS[family]:
            release = f"{family}-{version}"
            commands = [
                variant.command(family, version, system)
                for variant in plan.variants
                for system in variant.systems
                if system != "other"
            ]
            platforms += [Line.of(runner, release, command) for command in commands if command]
            for name in names if any(commands) else []:
                if configs.CONFIGS[name].among([release]):
                    line = Line.of(runner, release, configs.CONFIGS[name].command(release))
                    line = line.plus(*[("-fno-pic",)] * ("-mno-abicalls" in line.words))
                    builds += [line.plus(*((word,) for word in each.split())) for each in {"", *plan.builds(name)}]
        own = Rules(plan.folder / RESOURCES / plan.name / f"{family}-interactions.txt")
        return Target(plan, family, platforms, sorted(builds, key=str), [shared, own])

    def spared(self, judge: Judge) -> list[set[str]]:
        """Each real build with all the usual options, and each platform with none."""
        return [
            judge.circumstances(line, more)
            for lines, more in ((self.builds, USUAL), (self.platforms, list[str]()))
            for line in lines
            if line.release in configs.USUAL.values()
        ]

    def every_build(self, draw: random.Random) -> Iterator[Line]:
        """Each real build of the usual compiler, in as many lines as it takes to give it each usual option."""
        for line in self.builds:
            if line.release in configs.USUAL.values():
                for words in zip_longest(*(draw.sample(row, len(row)) for row in ROWS)):
                    yield line.plus(*((word,) for word in words if word))

    def draw(self, draw: random.Random) -> Line:
        """A third of the lines are real builds with the usual options, and the others are anything."""
        if self.builds and draw.random() < 1 / 3:
            return draw.choice(self.builds).plus(*((word,) for word in draw.sample(USUAL, 8)))
        options: list[Option] = [(word,) for word in draw.sample(COMMON, 7)]
        for group in draw.choices(self.plan.options, k=draw.randint(1, 3)):
            options += [(word,) for word in group.against(self.family) if draw.random() < 1 / 3]
            options.append(draw.choice(members(group, self.family)))
        return draw.choice(draw.choice([self.platforms, self.builds or self.platforms])).plus(*options)


@dataclass(frozen=True)
class Search:
    judge: Judge
    spared: Spared
    target: Target

    def wrong(self, line: Line) -> set[str] | None:
        """The rules count whether or not abikit has been built with them."""
        names = self.judge.wrong(line)
        holding = self.judge.circumstances(line) if names else set()
        return names and names.difference(*(rules.doubted(holding) for rules in self.target.rules))

    def accepted(self, line: Line) -> Line | None:
        """The line with as many of its options as both sides take."""
        if self.wrong(line) is not None:
            return line
        if self.wrong(kept := replace(line, options=())) is None:
            return None
        return self.extended(kept, line.options)

    def extended(self, line: Line, options: tuple[Option, ...]) -> Line:
        if self.wrong(line.plus(*options)) is not None:
            return line.plus(*options)
        half = len(options) // 2
        return self.extended(self.extended(line, options[:half]), options[half:]) if half else line

    def least(self, line: Line, names: set[str]) -> tuple[Line, set[str]]:
        """A part of the line that needs each option to get the first name wrong, and all the names that do."""
        needing = set(names)
        for option in line.options:
            still = self.wrong(line.without(option)) or set()
            if min(names) in still:
                return self.least(line.without(option), names & still)
            needing -= still
        return line, needing

    def rule(self, line: Line, names: set[str]) -> Rule:
        """The system and the version count only if the line is right on Linux, or with the usual Clang."""
        holding = self.judge.circumstances(line)
        # An option without which the line is rejected need not be a cause.
        parts = [part for part in map(line.without, line.options) if self.wrong(part) is not None]
        causes = [cause for part in parts if (cause := holding - self.judge.circumstances(part))]
        variant, system, release = (next(each for each in holding if each.startswith(start)) for start in PLATFORM)
        usual, clang = configs.USUAL[line.family], line.family == "clang"
        others = {system: line.on_linux(), release: replace(line, program=usual, release=usual)}
        innocent = {key for key, other in others.items() if clang and min(names) in (self.wrong(other) or set())}
        innocent |= {"system:linux"} if clang else {"system:linux", release}
        if all(is_for_any_target(each) for cause in causes for each in cause):
            if SEVERAL_MATH in holding:
                return frozenset({SEVERAL_MATH})
            if not causes and release in innocent:
                return frozenset(each for each in holding - innocent if not each.endswith("*"))
            where = {system, release} - innocent
            where |= {variant} if not causes or (len(causes) == 1 and not where) else set()
            return frozenset(where | {each for cause in causes for each in cause if not each.endswith("*")})
        # Which CPU a compiler takes unasked is chosen when it is built. A triple that names one is another case.
        unasked = {each for each in holding if each.startswith("default:")} - {"default:cpu"}
        causes += [unasked] if unasked else []
        causes += [] if system in innocent else [{system}]
        return self.spared.widest_rule(holding - innocent, causes, names, self.target.rules)

    def mend(self, line: Line) -> bool:
        """Adds rules until the line has no wrong macro, and says whether it had one."""
        found = False
        shared, own = self.target.rules
        while names := self.wrong(line):
            found, (least, names) = True, self.least(line, names)
            rule = self.rule(least, names)
            (shared if all(map(is_for_any_target, rule)) else own).add(rule, names)
            print(f"{least}: [{' '.join(sorted(rule))}] {' '.join(sorted(names))}", flush=True)
        return found

    def run(self, seed: int, count: int, every_build: bool) -> tuple[int, int]:
        """How many lines were compared, and how many of them had a wrong macro."""
        draw = random.Random(f"{seed} {self.target.plan.name} {self.target.family}")
        lines = [
            *(self.target.every_build(draw) if every_build else []),
            *(self.target.draw(draw) for _ in range(count)),
        ]
        outcomes = [self.mend(line) for line in map(self.accepted, lines) if line]
        print(f"{self.target.plan.name} {self.target.family}: {sum(outcomes)} of {len(outcomes)} wrong", flush=True)
        return len(outcomes), sum(outcomes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("plan", type=Path, nargs="*", help="a plugin's recording.toml; default: all in the checkout")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=100, help="lines to draw for each plugin and family of compilers")
    parser.add_argument("--builds", action="store_true", help="also try each real build with each usual option")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the compilers' output for the next run")
    probe.add_option(parser)
    options = parser.parse_args()
    if options.cache:
        options.cache.mkdir(parents=True, exist_ok=True)
    runner = Runner(options.cache)
    chosen = [file.resolve() for file in options.plan or plans_in_checkout()]
    plans = [Plan.read(file) for file in sorted({*chosen, *plans_in_checkout()})]
    searches: list[Search] = []
    with probe.Session(options.class_path) as abikit, ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        judge = Judge(runner, abikit)
        for family in VERSIONS:
            shared = Rules(CHECKOUT / "modules/core" / RESOURCES / "any" / f"{family}-interactions.txt")
            targets = [target for plan in plans if (target := Target.of(runner, plan, family, shared)).platforms]
            spared = Spared(line for target in targets for line in target.spared(judge))
            searches += [
                Search(judge, spared, each) for each in targets if each.plan.folder / "recording.toml" in chosen
            ]
        runs = [pool.submit(search.run, options.seed, options.count, options.builds) for search in searches]
        counts = [run.result() for run in runs]
    for search in searches:
        for rules in search.target.rules:
            rules.write()
    print(f"{sum(wrong for _, wrong in counts)} of {sum(lines for lines, _ in counts)} lines had a wrong macro")
    return 0
