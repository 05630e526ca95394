"""Compiles random C functions, and holds the answers for the object files to those for their header."""

import argparse
import json
import shlex
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from checkers.c.configs import CONFIGS, Config
from checkers.c.generator import Generator
from checkers.c.prototypes import Header, Prototype
from checkers.c.tables import parse
from checkers.tally import Tally

BUILDS = [(level, version) for level in ("-O0", "-O2") for version in ("-gdwarf-4", "-gdwarf-5")]


@dataclass
class Job:
    name: str
    compiler: str
    options: argparse.Namespace
    folder: Path


def has_elf(config: Config) -> bool:
    return not any(system in config.triple for system in ("windows", "apple"))


def run(*words: str | Path) -> str:
    return subprocess.run(words, capture_output=True, text=True).stdout


def command(config: Config, compiler: str) -> list[str]:
    return [*config.command(compiler), "-w", "-Wno-psabi", "-Wno-packed-bitfield-compat", "-fno-pic"]


def definition(prototype: Prototype) -> str:
    """A function that stores each argument and loads its result, so that an optimiser keeps them all."""
    name = prototype.name
    body = [
        f"extern {kind.name} {name}_{index}; {name}_{index} = a{index};" for index, kind in enumerate(prototype.named)
    ]
    if prototype.result:
        body.append(f"extern {prototype.result.name} {name}_result; return {name}_result;")
    return f"{prototype.head()} {name}({prototype.parameters()}) {{ {' '.join(body)} }}"


def layouts(document: dict[str, Any]) -> dict[str, tuple[object, int, bool]]:
    """For each record: its size and members, its alignment, and whether that is only inferred."""
    return {
        kind["name"]: (
            (kind["size"], [(member["name"], member["bitOffset"], member["bitWidth"]) for member in kind["members"]]),
            kind["alignment"],
            kind.get("alignmentInferred", False),
        )
        for kind in document["types"]
        if "members" in kind
    }


def secretly_aligned(types: list[str], compiler: str) -> set[str]:
    """The records that are or hold one whose alignment DWARF may not show.

    No compiler describes an unnamed bit-field. Where loads must be aligned, GCC drops `aligned(16)` from 16 bytes.
    """
    names: set[str] = set()
    for text in types:
        name, _, body = text.partition(" {")
        if ": 0;" in body or (compiler.startswith("gcc") and "aligned(" in body) or any(f"{n} " in body for n in names):
            names.add(name)
    return names


def compare_layouts(ours: dict[str, Any], expected: dict[str, Any], hidden: set[str], title: str) -> list[str]:
    """An alignment that is said to be inferred may be too high, or too low for a hidden cause. No other may differ."""
    wanted = layouts(expected)
    return [
        f"{title}: {name}\n    header: {wanted[name]}\n    binary: {(members, alignment, inferred)}"
        for name, (members, alignment, inferred) in layouts(ours).items()
        if name in wanted
        and (
            members != wanted[name][0]
            or (alignment < wanted[name][1] and name not in hidden if inferred else alignment != wanted[name][1])
        )
    ]


def check(job: Job) -> Tally:
    config, tool = CONFIGS[job.name], shlex.split(job.options.tool)
    drawn = Generator(job.options.seed, job.name, job.options.exotic).header(job.options.count)
    # A definition does not know what its callers pass after the ellipsis.
    header = Header(drawn.types, [replace(p, unnamed=None if p.unnamed is None else []) for p in drawn.prototypes])
    stem = job.folder / f"{job.name}-{job.compiler}"
    interface, source = Path(f"{stem}.h"), Path(f"{stem}.c")
    interface.write_text(header.text())
    source.write_text("\n".join(header.types + [definition(p) for p in header.prototypes]) + "\n")
    objects = [Path(f"{stem}{level}{version}.o") for level, version in BUILDS]
    for build, made in zip(BUILDS, objects, strict=True):
        subprocess.run([*command(config, job.compiler), *build, "-c", source, "-o", made], check=True)

    # One process reads all four objects.
    options = config.options(job.compiler)
    golden = [*tool, "assign", "--format", "golden", "--full"]
    expected = parse(run(*golden, *options, interface))
    tables = ("\n" + run(*golden, *objects)).split("\nfunction f0\n")[1:]
    tally = Tally(f"{job.name} {job.compiler}")
    if len(tables) != len(objects):
        tally.wrong.append(f"{tally.title}: {len(tables)} of {len(objects)} objects were read")
    for made, table in zip(objects, tables, strict=False):
        ours = parse("function f0\n" + table)
        for prototype in header.prototypes:
            wanted, found = expected[prototype.name], ours.get(prototype.name, ["(missing)"])
            refused = "".join(found).startswith("unsupported")
            if found == wanted or (refused and "".join(wanted).startswith("unsupported")):
                tally.match += 1
            else:
                (tally.refused if refused else tally.wrong).append(
                    f"{made.name}: {prototype.text()}\n    header: {'; '.join(wanted)}\n    binary: {'; '.join(found)}"
                )
    of_header = json.loads(run(*tool, "layout", "--json", *options, interface))["inputs"][0]
    hidden = secretly_aligned(header.types, job.compiler)
    for document in json.loads(run(*tool, "layout", "--json", *objects))["inputs"]:
        tally.wrong += compare_layouts(document, of_header, hidden, Path(document["name"]).name)
    if job.options.keep:
        Path(f"{stem}.refused").write_text("".join(f"{line}\n" for line in tally.refused))
    return tally
