"""Compare a command's placement of C arguments with where compiled calls really put them.

check-c shows where a value is read. This is the sender's side: each prototype is called, and returns, with random
bytes. Every claim must hold: places, extensions, NaN-boxing, second copies, copies passed by address, the count of
vector registers, the stack's alignment, the bytes popped and the result's address coming back. A receiver is also
given noise, to see that it trusts no extension that goes unclaimed. Where a compiler's calls misplace an argument,
the places that the command gives for that are checked. The command is run as check-c runs it, and must print JSON.
"""

import json

from checkers.c.calls.claims import Claims
from checkers.c.calls.program import program, read_observation
from checkers.c.cases import Case, check_cases
from checkers.c.execution import execute, survivors
from checkers.tally import Tally


def check(case: Case) -> Tally:
    printed, failure = case.ask()
    answers = {function["name"]: function for file in json.loads(printed)["inputs"] for function in file["functions"]}
    tally, crashed = Tally(case.title), len(case.header.prototypes)
    for p, output in survivors(
        case.header, lambda rest: execute(case.config, case.compiler, program(case.config, rest), "-O1")
    ):
        crashed -= 1
        claims, answer = Claims(case.config, read_observation(p, output)), answers.get(p.name)
        if answer and "unsupported" in answer:
            tally.refused.append(f"{case.title}: {p.text()}\n    {answer['unsupported']}")
        elif faults := list(claims.refuted(answer)) if answer else ["there is no answer"]:
            tally.wrong.append("\n    ".join([f"{case.title}: {p.text()}", *faults[:3]]))
        else:
            tally.match += 1
    tally.note = f", {crashed} crashed{failure}"
    return tally


def main() -> int:
    return check_cases(check, __doc__, "json")
