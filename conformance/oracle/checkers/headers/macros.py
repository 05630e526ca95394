"""Compares abikit's `#if` with the compiler's, on all of the compiler's macros and on every kind of feature test.

The macros are those of `-dM -E` and of the standard headers that come with the compiler: whether each is defined,
and its value and sign. A macro that only other configurations have must not be defined; it counts only where it is
wrong or in doubt.
Each configuration is checked as it is, and with options of real builds that are drawn at random.
"""

import argparse
import os
import random
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from checkers import configfile, tally
from checkers.c import configs
from checkers.facts import questions
from checkers.facts.plan import Plan
from checkers.headers import probe
from checkers.paths import CHECKOUT

HEADERS = "float iso646 limits stdalign stdarg stdatomic stdbool stddef stdint stdnoreturn"
INCLUDES = "".join(f"#include <{name}.h>\n" for name in HEADERS.split())
# A build takes at most one of each row. An option with a compiler's name before it is that compiler's alone.
BUILD_OPTIONS = (
    "-O0 -O2 -O3 -Os -Og -Ofast",
    "-std=c89 -std=c99 -std=gnu99 -std=c11 -std=gnu11 -std=c17 -std=gnu17 -std=gnu2x -std=c2x",
    "-fPIC -fpic -fPIE -fno-pie -fno-pic",
    "-fstack-protector -fstack-protector-strong -fstack-protector-all -fno-stack-protector",
    "-ffast-math -fno-math-errno -ffinite-math-only",
    "-pthread -fexceptions -g -fno-builtin -fno-inline -fgnu89-inline -fasynchronous-unwind-tables",
    "-fshort-enums -fshort-wchar -funsigned-char -fsigned-char",
    "-fsanitize=address -fsanitize=undefined -fopenmp -fms-extensions clang:-fblocks",
)
DATED = ("deprecated", "fallthrough", "maybe_unused", "nodiscard", "noreturn")
INTEGER = re.compile(r"(?:[-+*()<>?: ]|L?'\\?\w'|\b(?:0[xX][\da-fA-F]+|\d+)[uUlL]*\b(?!\.))+")


@dataclass(frozen=True)
class Job:
    """`flags` go to both the compiler and abikit. With none, abikit is told the configuration in its own terms."""

    name: str
    compiler: str
    flags: tuple[str, ...] = ()

    @property
    def command(self) -> list[str]:
        """GCC rejects -mno-abicalls together with its own default of position-independent code."""
        words = configs.CONFIGS[self.name].command(self.compiler)
        return [*words, *["-fno-pic"] * ("-mno-abicalls" in words), *self.flags]

    def request(self, file: Path) -> str:
        """Some configurations borrow a GCC for Linux, with its macros, or give a choice only in a flag."""
        config, words = configs.CONFIGS[self.name], self.command
        if "gcc" in self.compiler and "linux" in words[0] and "linux" not in config.triple:
            config = replace(config, triple=config.triple.partition("-")[0] + "-unknown-linux-gnu")
        if set(self.flags) - {"-ffreestanding"}:
            typed = [word for word in words[1:] if not word.startswith("--target=")]
            return probe.request(replace(config, abi="", cpu="", features=""), self.compiler, file, "functions", *typed)
        if "-mno-mmx" not in words:
            config = replace(config, features=config.features.replace(",-mmx", ""))
        only_in_flags = [
            word for word in words if re.match("-mno-abicalls|-fno-pic|-mv6|-mcmodel|-march=(rv|i686|mips)", word)
        ]
        return probe.request(config, self.compiler, file, "functions", *only_in_flags, *self.flags)


@cache
def recorded_names() -> dict[str, list[str]]:
    """Every name that any compiler is recorded with, by kind. The compilers' executables were searched for these."""
    names: dict[str, set[str]] = {}
    for file in CHECKOUT.glob("plugins/*/src/main/resources/compiler-facts/*/*.txt"):
        for kind, body in re.findall(r"^\[(\w+) (?!<).*\n((?:\d.*\n)*)", file.read_text(), re.MULTILINE):
            for mark, rest in re.findall(r"^\S+ (.) (.*)", body, re.MULTILINE):
                words = re.findall(r"[^ (]+", rest)
                names.setdefault(kind, set()).update(
                    word for word in words[: 1 if mark == "=" else None] if "*" not in word
                )
    return {kind: sorted(found) for kind, found in names.items()}


def preprocess(command: list[str], source: str, *options: str) -> subprocess.CompletedProcess[str]:
    """No C library is searched. Some of GCC's headers want to include one's, and get an empty file."""
    names = ("include", "include-fixed")[: 1 if "clang" in command[0] else 2]
    own = [subprocess.check_output([command[0], f"-print-file-name={name}"], text=True).strip() for name in names]
    with tempfile.TemporaryDirectory() as empty:
        for name in ("limits.h", "stddef.h", "stdarg.h", "float.h"):
            Path(empty, name).touch()
        search = [word for folder in [*own, empty] for word in ("-isystem", folder)]
        words = [*command, "-w", "-nostdinc", *search, "-E", *options, "-xc", "-"]
        return subprocess.run(words, input=source, capture_output=True, text=True, check=False)


def macro_tests(command: list[str], prelude: str, known: set[str]) -> tuple[list[str], set[str]] | None:
    """Conditions on the macros that are not `known`, and their names. None if the compiler rejects the command."""
    run = preprocess(command, prelude, "-dM")
    if run.returncode:
        return None
    names = {"__FLT_EVAL_METHOD__", *re.findall(r"^#define (\w+)", run.stdout, re.MULTILINE)} - known
    expanded = preprocess(
        command, prelude + "".join(f'"{name}" {name}\n' for name in sorted(names) if "__has" not in name), "-P"
    )
    tests = [f"defined {name}" for name in sorted(names)]
    for name, value in re.findall(r'^"(\w+)" +(.+)', expanded.stdout, re.MULTILINE):
        if INTEGER.fullmatch(value) and re.search(r"\w", value):
            tests.append(f"({name}) == ({value}) && (({name}) * 0 - 1 < 0) == (({value}) * 0 - 1 < 0)")
    return tests, names


def feature_tests(job: Job, count: int, draw: random.Random) -> list[str]:
    """ISO C before 2023 has no `::`."""
    names, tests = recorded_names(), []
    for kind, operator in [*questions.OPERATORS.items(), ("header", "__has_include")]:
        if "clang" in job.compiler or kind in ("attribute", "c_attribute", "cpp_attribute", "builtin", "header"):
            usable = [name for name in names.get(kind, []) if "::" not in name or not job.flags]
            for name in draw.sample(usable, min(count, len(usable))):
                asked = f"{operator}(<{name}>)" if kind == "header" else questions.question(kind, name)
                dated = [f"{asked} >= {date}" for date in (201910, 202106, 202311)] if name in DATED else []
                tests += [f"{operator}\t{test}" for test in [asked, *dated]]
    return tests


def source_of(prelude: str, tests: list[str]) -> str:
    """A test may start with an operator that must exist, and a tab."""
    lines = []
    for number, test in enumerate(tests):
        operator, _, condition = test.rpartition("\t")
        lines.append(f"#ifdef {operator or '__LINE__'}\n#if {condition}\nvoid test{number}(void);\n#endif\n#endif\n")
    return prelude + "".join(lines)


@dataclass(frozen=True)
class Part:
    """One source. Its tests from `counted` on count only where abikit is wrong or in doubt."""

    job: Job
    file: Path
    tests: list[str]
    counted: int
    holding: set[int]


def prepare(job: Job, options: argparse.Namespace, folder: Path) -> list[Part]:
    """The predefined macros with the feature tests, and then the headers' macros in a freestanding program."""
    draw = random.Random(f"{options.seed} {job}")
    predefined = macro_tests(job.command, "", set())
    if predefined is None:
        return []
    tests, names = predefined
    tests += feature_tests(job, options.count, draw)
    absent = [f"defined {name}" for name in recorded_names()["macro"] if name not in names]
    freestanding = replace(job, flags=(*job.flags, "-ffreestanding"))
    of_headers, in_headers = macro_tests(freestanding.command, INCLUDES, names) or ([], set())
    unwanted = [f"defined {name}" for name in built_in_names() if name not in in_headers | names]
    parts = []
    for each, prelude, counted, others in ((job, "", tests, absent), (freestanding, INCLUDES, of_headers, unwanted)):
        file = Path(tempfile.mkdtemp(dir=folder), "tests.h")
        file.write_text(source_of(prelude, counted + others))
        text = preprocess(each.command, file.read_text(), "-P").stdout
        holding = set(map(int, re.findall(r"void test(\d+)", text)))
        parts.append(Part(each, file, counted + others, len(counted), holding))
    return parts


@cache
def built_in_names() -> list[str]:
    files = CHECKOUT.glob("modules/formats/src/main/resources/**/include/*.h")
    return sorted({name for file in files for name in re.findall(r"#define (?!__abikit)(\w+)", file.read_text())})


def compare(job: Job, parts: list[Part], replies: dict[Path, list[str]]) -> tally.Tally:
    result = tally.Tally(" ".join([job.name, job.compiler, *job.flags]))
    for part in parts:
        reply = replies[part.file]
        if reply and reply[0].startswith("#"):
            (result.refused if reply[0].startswith("#refused") else result.wrong).append("  " + reply[0])
            continue
        ours = {int(number): mark for number, mark in re.findall(r"test(\d+) (\S)", " ".join(reply))}
        for number, test in enumerate(part.tests):
            condition = test.rpartition("\t")[2]
            if ours.get(number) == "?":
                result.refused.append(f"  {condition} is in doubt")
            elif (number in ours) != (number in part.holding):
                result.wrong.append(f"  {condition} is {number in part.holding} for the compiler")
            elif number < part.counted:
                result.match += 1
    return result


def draw_build(name: str, compiler: str, draw: random.Random) -> Job:
    """The machine's options come from `builds` in the plugin's recording.toml."""
    plan = CHECKOUT / "plugins" / configs.CONFIGS[name].family / "recording.toml"
    machine = Plan.read(plan).builds(name) if plan.exists() else []
    words = [draw.choice(row.split()) for row in BUILD_OPTIONS if draw.random() < 1 / 2]
    usable = [word.rpartition(":")[2] for word in words if word.rpartition(":")[0] in compiler]
    return Job(name, compiler, ("-w", *usable, *draw.choice(machine or [""]).split()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--config", action="append", help=configfile.HELP)
    configs.add_compiler_option(parser)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--builds", type=int, default=1, help="sets of options to draw for each configuration")
    parser.add_argument("--count", type=int, default=100, help="feature tests of each kind to draw")
    probe.add_option(parser)
    tally.add_options(parser)
    parser.set_defaults(refusals=5)
    options = parser.parse_args()
    jobs = []
    for name in configs.select(options.config):
        for compiler in configs.CONFIGS[name].among(options.compiler):
            draw = random.Random(f"{options.seed} {name} {compiler}")
            jobs += [Job(name, compiler), *(draw_build(name, compiler, draw) for _ in range(options.builds))]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        prepared = dict(zip(jobs, pool.map(lambda job: prepare(job, options, Path(folder)), jobs), strict=True))
        parts = [part for each in prepared.values() for part in each]
        answers = probe.ask(options.class_path, [part.job.request(part.file) for part in parts])
    replies = {part.file: answer for part, answer in zip(parts, answers, strict=True)}
    # A compiler may reject the options that were drawn, but not a configuration.
    accepted = [job for job in prepared if prepared[job] or not job.flags]
    return tally.judge(lambda job: compare(job, prepared[job], replies), accepted, options, "conditions")
