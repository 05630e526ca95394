"""Runs the analysis and the generated functions, and tallies what is violated."""

import argparse
import subprocess
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from checkers.bits.claims import Tally, check_function, split_runs
from checkers.bits.errors import AnalysisError, SetupError
from checkers.bits.execution import execute
from checkers.bits.function import Function
from checkers.bits.generator import EXTRA_SUBJECTS, SUBJECTS, generate
from checkers.bits.listing import Claims, parse_listing
from checkers.bits.mir import mir_text
from checkers.bits.risc import execution, generator
from checkers.bits.risc.machines import MACHINES

TARGETS = ["hexagon", *MACHINES]


class Sample(NamedTuple):
    """The functions that were drawn for a target, and how they are printed and run."""

    functions: list[Function]
    text: Callable[[Sequence[Function]], str]
    execute: Callable[[Sequence[Function], Path], list[int]]


class Analysis:
    """The command under test."""

    MAX_CRASHES = 5

    def __init__(self, options: argparse.Namespace, sample: Sample, directory: Path) -> None:
        self.command, self.timeout, self.text, self.directory = options.tool, options.timeout, sample.text, directory

    def attempt(self, functions: Sequence[Function], file: str) -> subprocess.CompletedProcess[str]:
        path = self.directory / file
        path.write_text(self.text(functions))
        try:
            return subprocess.run(
                [*self.command, str(path)],
                stdin=subprocess.DEVNULL,
                text=True,
                capture_output=True,
                errors="replace",
                timeout=self.timeout,
                check=False,
            )
        except OSError as error:
            raise SetupError(f"cannot run {self.command[0]}: {error}") from None
        except subprocess.TimeoutExpired:
            raise AnalysisError(f"no answer for {file} within {self.timeout:g} s") from None

    def culprit(self, functions: Sequence[Function]) -> Function:
        """Narrow a file on which the command fails down to one function."""
        while len(functions) > 1:
            half = len(functions) // 2
            fails = self.attempt(functions[:half], "narrowing.mir").returncode != 0
            functions = functions[:half] if fails else functions[half:]
        return functions[0]

    def listing(self, functions: Sequence[Function], tally: Tally) -> dict[str, Claims]:
        """Analyse `functions`, going on without the subjects on which the command fails."""
        for _ in range(self.MAX_CRASHES):
            done = self.attempt(functions, "cases.mir")
            if done.returncode == 0:
                (self.directory / "claims.txt").write_text(done.stdout)
                listing = parse_listing(done.stdout, "output")
                if missing := [function.name for function in functions if function.name not in listing]:
                    tally.violation("tool", f"{len(missing)} functions are not listed, first {missing[0]}")
                return listing
            culprit = self.culprit(functions)
            alone = self.attempt([culprit], f"failed-{culprit.name}.mir")
            if alone.returncode == 0:
                raise AnalysisError(f"exit status {done.returncode}: {done.stderr[:200]!r}")
            tally.violation(culprit.name, f"exit status {alone.returncode}: {alone.stderr[:200]!r}")
            functions = [function for function in functions if function.subject != culprit.subject]
            if not functions:
                return {}
        raise AnalysisError(f"gave up after {self.MAX_CRASHES} failures")


def draw(options: argparse.Namespace, directory: Path) -> Sample:
    machine = MACHINES.get(options.target)
    known = [*machine.opcodes, *generator.SHAPES] if machine else SUBJECTS + EXTRA_SUBJECTS
    if unknown := [name for name in (options.opcodes or []) + options.skip if name not in known]:
        raise SetupError(f"no generator for '{unknown[0]}'")
    wanted = options.opcodes or (known if machine or options.extended else SUBJECTS)
    subjects = [subject for subject in wanted if subject not in options.skip]
    if not subjects:
        raise SetupError("--skip leaves nothing to check")
    if not machine:
        return Sample(generate(options.seed, subjects, options.per_opcode, directory), mir_text, execute)
    functions = generator.generate(machine, options.seed, subjects, options.per_opcode)
    return Sample(functions, partial(execution.mir_text, machine), partial(execution.execute, machine))


def check_soundness(options: argparse.Namespace, directory: Path) -> int:
    sample = draw(options, directory)
    functions = sample.functions
    shards = [shard for shard in (functions[0::2], functions[1::2]) if shard]
    tally = Tally()
    with ThreadPoolExecutor() as pool:
        pending = [pool.submit(sample.execute, shard, directory / f"run{i}") for i, shard in enumerate(shards)]
        try:
            listing = Analysis(options, sample, directory).listing(functions, tally)
        except AnalysisError as error:
            tally.violation("tool", str(error))
            listing = {}
        slots = [iter(future.result()) for future in pending]
    for i, function in enumerate(functions):
        traces = split_runs(function, slots[i % 2])
        if function.name in listing:
            check_function(function, listing[function.name], traces, tally)
    if unfolded := [name for name, folded in tally.folds.items() if not folded]:
        print("not fully known from known inputs:", " ".join(unfolded))
    print(f"{sum(tally.folds.values())} of {len(tally.folds)} opcodes are fully known from known inputs")
    print(f"{tally.claims} claims checked over {len(tally.opcodes)} opcodes, {tally.violations} violations")
    return 1 if tally.violations or (unfolded and options.target in MACHINES) else 0
