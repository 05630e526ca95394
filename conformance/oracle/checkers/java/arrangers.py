"""Holds abikit's reading of descriptors to the JDK's own linkers, on platforms where no call can be made.

A right descriptor must agree with its C prototype, and the places that abikit gives that prototype must be those
in which the JDK's `CallArranger` for the platform puts the descriptor's values.
"""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from checkers import tally
from checkers.java import c_side, tools
from checkers.java.cases import Case, Function
from checkers.tally import Tally

PACKAGES = ["", ".x64.sysv", ".x64.windows", ".aarch64", ".riscv64.linux", ".ppc64", ".s390.linux"]
EXPORTS = [f"--add-exports=java.base/jdk.internal.foreign.abi{package}=ALL-UNNAMED" for package in PACKAGES]
INTEGER, FLOAT = 0, 1


class Platform(NamedTuple):
    """`stack` is the JDK's number for that kind of storage, whose offsets start at `base`."""

    arranger: str
    triple: str
    stack: int = 2
    base: int = 0
    first_float: int = 0
    slot: int = 1


PLATFORMS = [
    Platform("sysv", "x86_64-linux-gnu", stack=3),
    Platform("windows", "x86_64-windows-msvc", stack=3, base=32),
    Platform("aarch64-linux", "aarch64-linux-gnu"),
    Platform("aarch64-macos", "arm64-apple-macosx"),
    Platform("aarch64-windows", "aarch64-windows-msvc"),
    Platform("riscv64", "riscv64-linux-gnu", first_float=10),
    Platform("ppc64le", "powerpc64le-linux-gnu", base=32),
    Platform("s390x", "s390x-linux-gnu", base=160, slot=8),
]


def summary(places: list[str]) -> str:
    """The registers of one value, and the offset at which its part on the stack begins."""
    offsets = [int(place) for place in places if place.isdigit()]
    return " ".join([*sorted({place for place in places if not place.isdigit()}), *map(str, sorted(offsets)[:1])])


def place_of_jdk(word: str, platform: Platform) -> list[str]:
    if word in ("memory", "fails"):
        return [word]
    kind, index, name = word.split(":")
    if int(kind) == platform.stack:
        return [str(platform.base + int(index) // platform.slot * platform.slot)]
    # Any other kind is a place within the JVM, such as that of the function's address.
    return {INTEGER: [name], FLOAT: [f"f{int(index) - platform.first_float}"]}.get(int(kind), [])


def places_of_jdk(line: str, platform: Platform) -> list[str]:
    *arguments, result = (
        summary([place for word in value.split() for place in place_of_jdk(word, platform)])
        for value in line.split("|")[1:]
    )
    # Windows wants a variable float in both kinds of register, of which a golden table shows the general one.
    if platform.arranger == "windows":
        arguments = [re.sub(r"^f\d (?=r)", "", argument) for argument in arguments]
    # The count of vector registers in rax is no argument.
    return [*(argument for argument in arguments if argument not in ("", "rax")), result]


def place_of_abikit(word: str, platform: Platform) -> str:
    if word.startswith("stack+"):
        return str(int(word.removeprefix("stack+")) // platform.slot * platform.slot)
    register = re.sub(r"^(xmm|fa|[sdq])(?=\d)", "f", word.partition(":")[0])
    return re.sub(r"^[xw](?=\d)", "r", register)


def places_of_abikit(block: str, platform: Platform) -> list[str]:
    values: dict[str, list[str]] = {}
    for which, memory, place in re.findall(r"(arg \d+|ret) (?:(memory)|\d+\.\.\d+) (\S+)", block):
        key = "address" if memory and which == "ret" else which
        values.setdefault(key, []).append(place_of_abikit(place, platform))
        values[key] += [memory] * (key != "address" and bool(memory))
    for key, places in values.items():
        # On PowerPC, a doubleword that the last float register takes half of goes on the stack whole.
        if platform.arranger == "ppc64le" and "f13" in places:
            values[key] = [str(int(place) // 8 * 8) if place.isdigit() else place for place in places]
    result = values.pop("ret", [])
    order = sorted(values, key=lambda key: key != "address")
    return [*(summary(values[key]) for key in order), summary(result)]


def compare(functions: list[Function], platform: Platform, folder: Path, tool: str) -> Tally:
    names = [function.name for function in functions]
    java = [tools.jdk("java"), *tools.JVM_OPTIONS, *EXPORTS, "-cp", ".:java", "Arrangers", platform.arranger]
    arranged = subprocess.run([*java, *names], cwd=folder, stdout=subprocess.PIPE, text=True, check=True)
    verdicts = tools.verdicts(tool, folder / "api.h", folder / "java", "-t", platform.triple)
    assigned = tools.golden(tool, "assign", "--full", folder / "calls.h", "-t", platform.triple)
    blocks = assigned.stdout.split("function ")[1:]
    counts = Tally(platform.triple)
    for function, line, block in zip(functions, arranged.stdout.splitlines(), blocks, strict=True):
        theirs, ours = places_of_jdk(line, platform), places_of_abikit(block, platform)
        verdict = verdicts.get(function.name, "is not listed")
        story = f"{c_side.header([function], as_calls=True)}{verdict}\n  JDK:    {theirs}\n  abikit: {ours}"
        if verdict.startswith("unsupported"):
            counts.refused.append(story)
        elif verdict == "agrees" and theirs == ours:
            counts.match += 1
        else:
            counts.wrong.append(story)
    return counts


def check(functions: list[Function], options: argparse.Namespace) -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "api.h").write_text(c_side.header(functions))
        (folder / "calls.h").write_text(c_side.header(functions, as_calls=True))
        tools.compile_bindings([Case(function, function, "ffm", "") for function in functions], folder)
        subprocess.run([tools.jdk("javac"), *EXPORTS, "-d", folder, tools.HERE / "Arrangers.java"], check=True)
        return tally.judge(
            lambda platform: compare(functions, platform, folder, options.tool), PLATFORMS, options, "descriptors"
        )
