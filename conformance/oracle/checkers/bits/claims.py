"""Holds the claims about one function against its recorded runs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from checkers.bits.errors import SetupError
from checkers.bits.execution import END_OF_RUN, Trace
from checkers.bits.function import RUNS, Function, Value
from checkers.bits.kinds import WIDTH_OF
from checkers.bits.listing import Cell, Claims, Run
from checkers.bits.numbers import ones


@dataclass
class Tally:
    claims: int = 0
    violations: int = 0
    opcodes: set[str] = field(default_factory=set)
    folds: dict[str, bool] = field(default_factory=dict)  # opcode -> always fully known

    def violation(self, where: str, what: str) -> None:
        self.violations += 1
        print(f"{where}: {what}")


def claimed_runs(value: Value, claims: Claims) -> list[Run]:
    """The runs that say something about bits which `value` really has."""
    width = WIDTH_OF[value.kind]
    cell = claims.cells.get(value.text, Cell(width, []))
    return [
        run._replace(length=min(run.length, width - run.start))
        for run in cell.runs
        if run.start < width
        and run.source != "?"
        and not (run.source == value.text and run.first == run.start and (run.step or run.length == 1))
    ]


def malformed(function: Function, claims: Claims) -> str | None:
    """What, if anything, is wrong with the claims whatever the inputs are."""
    widths = {value.text: (8, 32) if value.kind == "P" else (WIDTH_OF[value.kind],) for value in function.registers}
    for name, cell in claims.cells.items():
        if cell.width not in widths.get(name, ()):
            return f"there is no {cell.width}-bit register {name}"
        for run in cell.runs:
            last = run.first + run.step * (run.length - 1)
            if run.source[0] == "%" and last >= max(widths.get(run.source, (0,))):
                return f"{name} is said to copy {run.source}[{last}], which does not exist"
    if strays := claims.unreached - {block.number for block in function.blocks}:
        return f"there is no bb.{min(strays)}"
    return None


def refute(name: str, runs: Sequence[Run], values: dict[str, int]) -> str | None:
    """Describe the first claim about register `name` that `values` contradict."""
    actual = values[name]
    for start, length, source, first, step in runs:
        if source[0] != "%":
            expected = -int(source)
        elif source not in values:
            return f"{name}[{start}] is said to copy {source}, which has no value yet"
        else:
            expected = values[source] >> first if step else -(values[source] >> first & 1)
        if wrong := (actual >> start ^ expected) & ones(length):
            offset = (wrong & -wrong).bit_length() - 1
            bit = start + offset
            claim = f"{source}[{first + step * offset}]" if source[0] == "%" else source
            return f"{name}[{bit}] is said to be {claim} but was {actual >> bit & 1}"
    return None


def take(slots: Iterator[int], width: int) -> int:
    """The next value, which fills two slots if it is wider than one."""
    return next(slots) & ones(width) if width <= 64 else next(slots) | next(slots) << 64


def split_runs(function: Function, slots: Iterator[int]) -> list[Trace]:
    """Take one function's runs from the trace, leaving out repeats."""
    widths = {
        block.number: [WIDTH_OF[value.kind] for instruction in block.phis + block.body for value in instruction.results]
        for block in function.blocks
    }
    traces: dict[Trace, None] = {}
    try:
        for _ in range(RUNS):
            trace: list[int] = []
            while (number := next(slots) & ones(32)) != END_OF_RUN:
                trace += [number] + [take(slots, width) for width in widths[number]]
            traces[tuple(trace)] = None
    except (StopIteration, KeyError):
        raise SetupError(f"the trace of {function.name} is damaged") from None
    return list(traces)


def first_violation(function: Function, claims: Claims, traces: Sequence[Trace], executed: set[int]) -> str | None:
    """Replay the runs; later wrong claims mostly follow from the first, so stop there."""
    runs = {value.text: claimed_runs(value, claims) for value in function.registers}
    steps = {
        block.number: [
            [(value.text, instruction) for instruction in step for value in instruction.results]
            for step in block.steps()
        ]
        for block in function.blocks
    }
    for trace in traces:
        slots, values = iter(trace), {}
        for number in slots:
            executed.add(number)
            if number in claims.unreached:
                return f"bb.{number} is said to be unreached but ran"
            for step in steps[number]:
                for name, _ in step:
                    values[name] = next(slots)
                for name, instruction in step:
                    if runs[name] and (problem := refute(name, runs[name], values)):
                        mentioned = dict.fromkeys(re.findall(r"%\d+", f"{instruction} {problem}"))
                        state = " ".join(f"{x}={values[x]:#x}" for x in mentioned if x in values)
                        return f"{instruction}: {problem} ({state})"
    return None


def check_function(function: Function, claims: Claims, traces: Sequence[Trace], tally: Tally) -> None:
    executed: set[int] = set()
    if problem := malformed(function, claims) or first_violation(function, claims, traces, executed):
        if function.subject == "arguments":
            problem += f" in {function.ir_header()}"
        tally.violation(function.name, problem)
    tally.claims += len(claims.unreached)
    for block in function.blocks:
        for instruction in (block.phis + block.body) * (block.number in executed):
            for value in instruction.results:
                tally.opcodes.add(instruction.opcode)
                tally.claims += sum(run.length for run in claimed_runs(value, claims))
    if function.foldable:
        known = sum(run.length for run in claimed_runs(function.foldable, claims) if run.source[0] != "%")
        folded = known == WIDTH_OF[function.foldable.kind]
        tally.folds[function.subject] = tally.folds.get(function.subject, True) and folded
