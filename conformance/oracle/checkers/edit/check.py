"""After an edit, LLVM must see the attributes that were asked for and no other difference."""

import argparse
import re
import shlex
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from checkers.edit.programs import Program, programs, run
from checkers.tally import Tally, add_options, judge

FUNCTION = r"(?m)^(?:define|declare) (?![^@\n]*@llvm\.).*"
MIX = r"(?m)^(?:define|declare|.*\b(?:call|invoke)) [^@\n]*@(?:mix|blend)\((?!\)).*"


@dataclass(frozen=True)
class Edit:
    """Each line that `where` matches must gain all of `gains` and have none of `loses`."""

    options: str
    where: str
    gains: tuple[str, ...] = ()
    loses: tuple[str, ...] = ()
    runs: bool = True


EVERYWHERE = [
    Edit("""--add '"edited"="yes"' --remove nounwind""", FUNCTION, ('"edited"="yes"',), ("nounwind",)),
    Edit("--remove alwaysinline --add noinline --remove optnone", FUNCTION, ("noinline",), ("alwaysinline", "optnone")),
]
ON_MIX = [
    Edit("--function mix --slot 1 --add inreg --slot 0 --remove signext", MIX, ("inreg",), ("signext",)),
    Edit(
        """--function mix --convention explicitcc --slot 0 --add '"hwreg"="r10"' --slot 1 --add '"hwreg"="r11"'""",
        MIX,
        ("cc1000", '"hwreg"="r10"', '"hwreg"="r11"'),
        runs=False,
    ),
]


def modules(file: Path) -> list[Path]:
    """LLVM's other tools take one module at a time."""
    count = run("llvm-bcanalyzer-22", "--dump", file).count("<MODULE_BLOCK")
    parts = [file.with_suffix(f".{n}.part") for n in range(count)]
    for n, part in enumerate(parts):
        run("llvm-modextract-22", "-b", "-n", str(n), file, "-o", part)
    return parts


def listing(file: Path) -> str:
    """The text of each module, which must be valid, with its attribute groups written out where they are used."""
    texts = []
    for module in modules(file):
        run("opt-22", "-passes=verify", "-disable-output", module)
        text = run("llvm-dis-22", module, "-o", "-")
        groups = dict(re.findall(r"(?m)^attributes (#\d+) = \{ (.*) \}$", text))
        texts.append(expand(re.sub(r"(?m)^(attributes #|; (Function Attrs|ModuleID)).*\n", "", text), groups))
    return "".join(texts)


def expand(text: str, groups: dict[str, str]) -> str:
    return re.sub(r"(?<= )#\d+\b", lambda use: groups.get(use[0], use[0]), text)


def without(text: str, edit: Edit) -> list[str]:
    """A summary repeats `nounwind`, and holds the module's hash."""
    text = re.sub(r"(?m)^\^\d+ = module:.*", "", text)
    words = "|".join(map(re.escape, edit.gains + edit.loses))
    text = re.sub(edit.where, lambda line: re.sub(rf" (?:{words})(?![\w.])", "", line[0]), text)
    if "nounwind" in edit.loses:
        text = re.sub(r", funcFlags: \([^)]*\)", lambda flags: kept_flags(flags[0]), text)
    return text.split()


def kept_flags(flags: str) -> str:
    rest = flags.replace("noUnwind: 1", "noUnwind: 0")
    return rest if ": 1" in rest else ""


def hashes(text: str) -> set[str]:
    return set(re.findall(r"hash: \([1-9][^)]*\)", text))


def faults(before: str, after: str, edit: Edit) -> list[str]:
    lines = re.findall(edit.where, after)
    found = [] if lines else ["nothing was there to edit"]
    found += [f"lacks {word}: {line}" for line in lines for word in edit.gains if word not in line]
    found += [f"keeps {word}: {line}" for line in lines for word in edit.loses if f" {word} " in line]
    if without(before, edit) != without(after, edit):
        found.append("llvm-dis shows other differences")
    if before != after and hashes(before) & hashes(after):
        found.append("the module's hash is stale")
    return found


class Checker:
    def __init__(self, tool: str) -> None:
        self.tool = shlex.split(tool)

    def check(self, job: Program | Path) -> Tally:
        tally = Tally(job.title if isinstance(job, Program) else job.name)
        with tempfile.TemporaryDirectory() as scratch:
            original = Path(scratch) / "original.bc"
            try:
                if isinstance(job, Program):
                    run(*job.compiler, "-o", original)
                    self.check_file(original, EVERYWHERE + ON_MIX, job.linker, tally)
                else:
                    original.write_bytes(job.read_bytes())
                    self.check_file(original, EVERYWHERE, [], tally)
            except subprocess.CalledProcessError as failure:
                tally.wrong.append(f"{shlex.join(map(str, failure.cmd))}: {failure.stderr[:500]}")
        return tally

    def check_file(self, original: Path, edits: list[Edit], linker: list[str], tally: Tally) -> None:
        edited = original.with_name("edited.bc")
        run(*self.tool, "edit", original, "-o", edited)
        record(tally, "no edit", [] if edited.read_bytes() == original.read_bytes() else ["bytes changed"])
        before, symbols = listing(original), run("llvm-nm-22", original)
        output = behaviour(original, linker) if linker else ""
        for edit in edits:
            run(*self.tool, "edit", original, "-o", edited, *shlex.split(edit.options))
            found = faults(before, listing(edited), edit)
            if run("llvm-nm-22", edited) != symbols:
                found.append("llvm-nm differs")
            if linker and edit.runs and behaviour(edited, linker) != output:
                found.append("the program behaves differently")
            record(tally, edit.options, found)


def behaviour(bitcode: Path, linker: list[str]) -> str:
    """Under an object's name the bitcode goes straight to the linker, which relies on its symbols and summary."""
    program = bitcode.with_suffix(".exe")
    run(*linker, shutil.copy(bitcode, bitcode.with_suffix(".o")), "-o", program)
    return run(program)


def record(tally: Tally, title: str, found: list[str]) -> None:
    if found:
        tally.wrong.append(f"{title}: {found[0][:300]}")
    else:
        tally.match += 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="bitcode to edit, instead of the checker's own programs")
    parser.add_argument("--tool", required=True, help="the command that runs abikit")
    parser.add_argument("--producer", action="append", choices=["14", "19", "22", "rustc"], help="default: all")
    add_options(parser)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        jobs = options.files or list(programs(Path(scratch), options.producer or ["14", "19", "22", "rustc"]))
        return judge(Checker(options.tool).check, jobs, options, "edits")
