"""Makes the real calls: each that garbles a value must be reported, and no right binding may be."""

import platform
import re
import subprocess
import tempfile
from pathlib import Path

from checkers.java import c_side, tools
from checkers.java.cases import Case
from checkers.tally import Tally


def garbled_calls(names: list[str], folder: Path) -> set[str]:
    """A call that crashes or hangs the JVM counts as garbled, and a new JVM goes on after it."""
    java = [
        tools.jdk("java"),
        *tools.JVM_OPTIONS,
        *("-XX:+SuppressFatalErrorMessage", "-XX:-CreateCoredumpOnCrash"),
        *("-Djava.library.path=.", "-Djna.library.path=."),
        *("-cp", f"java:.:{tools.fetch(tools.JNA)}", "Calls"),
    ]
    garbled: set[str] = set()
    while names:
        run = subprocess.run([*java, *names], cwd=folder, capture_output=True, text=True)
        if run.returncode and run.stderr:
            raise SystemExit(run.stderr)
        lines = re.findall(r"(?m)^\w+ (?:garbled|intact)$", run.stdout)
        garbled.update(line.split()[0] for line in lines if line.endswith("garbled"))
        garbled.update(names[len(lines) : len(lines) + 1])
        names = names[len(lines) + 1 :]
    return garbled


def check(cases: list[Case], tool: str) -> Tally:
    functions = [case.c for case in cases]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "api.h").write_text(c_side.header(functions))
        (folder / "api.c").write_text(c_side.library(functions))
        subprocess.run(
            ["gcc", "-w", "-Wno-psabi", "-shared", "-fPIC", "api.c", "-o", "libapi.so"], cwd=folder, check=True
        )
        subprocess.run([tools.jdk("javac"), "-d", folder, tools.HERE / "Calls.java"], check=True)
        tools.compile_bindings(cases, folder)
        # The right bindings go first, before a wrong one can have harmed the process.
        garbled = garbled_calls([case.c.name for case in sorted(cases, key=lambda case: bool(case.fault))], folder)
        verdicts = tools.verdicts(tool, folder / "api.h", folder / "java", "-t", f"{platform.machine()}-linux-gnu")
    faulty = sum(bool(case.fault) for case in cases)
    tally = Tally("calls", note=f"; {faulty} have a fault, and {len(garbled)} garble a value")
    for case in cases:
        verdict = verdicts.get(case.c.name, "is not listed")
        needed = "differs" if case.c.name in garbled else verdict if case.fault else "agrees"
        outcome = "garbled" if case.c.name in garbled else "intact"
        story = f"{c_side.header([case.c])}{case.style}, {case.fault or 'right'}, {outcome}: {verdict}"
        # A right binding that garbles shows a fault of the library that makes the call, which another version may lack.
        if verdict.startswith("unsupported") and not case.fault and case.c.name in garbled:
            tally.match += 1
        elif verdict.startswith("unsupported"):
            tally.refused.append(story)
        elif verdict == needed and verdict in ("agrees", "differs"):
            tally.match += 1
        else:
            tally.wrong.append(story)
    return tally
