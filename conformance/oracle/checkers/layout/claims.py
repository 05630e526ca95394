"""Asks `abikit layout` about the types of a C file, and has a compiler confirm each answer."""

import json
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from checkers.layout.compilers import Compiler


@dataclass(frozen=True)
class BitField:
    owner: str
    owner_size: int
    member: str
    offset: int
    width: int


@dataclass
class Claims:
    """`file` is the text in which the compiler is to confirm them."""

    compiler: Compiler
    file: Path
    conditions: list[str] = field(default_factory=list)
    bit_fields: list[BitField] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    declined: dict[str, str] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)

    @property
    def count(self) -> int:
        return len(self.conditions) + len(self.bit_fields)

    def add(self, layout: dict[str, Any]) -> None:
        name = layout["name"]
        if "unsupported" in layout:
            self.declined[name] = layout["unsupported"]
            return
        self.conditions += [
            f"sizeof({name}) == {layout['size']}",
            f"__alignof__({name}) == {layout['preferredAlignment']}",
        ]
        # GCC's _Alignof stops at the largest alignment of a scalar, though it aligns a wider vector in full.
        capped = f" || _Alignof({name}) == __BIGGEST_ALIGNMENT__" * (self.compiler.family == "gcc")
        self.conditions.append(
            f"_Alignof({name}) == {layout['alignment']}"
            + capped * (layout["alignment"] == layout["preferredAlignment"])
        )
        if "signed" in layout:
            self.conditions.append(f"(({name}) -1 < ({name}) 0) == {int(layout['signed'])}")
        self.names |= {name.split()[-1], *(member["name"] for member in layout["members"])}
        for member in layout["members"]:
            if member["bitField"]:
                self.bit_fields.append(
                    BitField(name, layout["size"], member["name"], member["bitOffset"], member["bitWidth"])
                )
                continue
            self.conditions.append(f"__builtin_offsetof({name}, {member['name']}) * 8 == {member['bitOffset']}")
            if member["bitWidth"]:
                self.conditions.append(f"sizeof((({name} *) 0)->{member['name']}) * 8 == {member['bitWidth']}")

    def refuted(self) -> list[str]:
        """The claims that the compiler does not confirm."""
        # Without its line markers, the text's errors are reported by physical line.
        text = [line for line in self.file.read_text(errors="replace").splitlines() if not line.startswith("# ")]
        # A header may go on to make a macro of a name, as glibc does with sa_handler.
        text += [f"#undef {name}" for name in sorted(self.names - {"defined"})]
        return self.false_conditions(text) or self.misplaced_bit_fields(text)

    def false_conditions(self, text: list[str]) -> list[str]:
        lines = text + [f'_Static_assert({condition}, "");' for condition in self.conditions]
        source = self.file.with_suffix(".asserts.c")
        source.write_text("\n".join(lines) + "\n")
        return [lines[number - 1] for number in sorted(self.compiler.rejected_lines(source))]

    def misplaced_bit_fields(self, text: list[str]) -> list[str]:
        """C cannot assert where a bit-field is, so each is filled with ones in an object that a mark follows."""
        probes = [
            f'struct {{ {b.owner} value; char mark[16]; }} probe{n} = {{ {{ .{b.member} = -1 }}, "@probe {n}@" }};'
            for n, b in enumerate(self.bit_fields)
        ]
        source = self.file.with_suffix(".bits.c")
        source.write_text("\n".join(text + probes) + "\n")
        code = self.compiler.object_code(source)
        ends = {int(mark[1]): mark.start() for mark in re.finditer(rb"@probe (\d+)@", code)}
        step = -1 if self.compiler.config.little else 1
        wrong = []
        for n, claim in enumerate(self.bit_fields):
            bits = "".join(f"{byte:08b}"[::step] for byte in code[ends[n] - claim.owner_size : ends[n]])
            offset, width = bits.find("1"), bits.count("1")
            if (offset, width) != (claim.offset, claim.width) and self.compiler.family == "clang":
                offset, width = self.dumped_place(text, claim, "_BitInt" if width else "") or (offset, width)
            if (offset, width) != (claim.offset, claim.width):
                wrong.append(f"{claim.owner}: {claim.member} is at bit {offset}, not {claim.offset}")
        return wrong

    def dumped_place(self, text: list[str], claim: BitField, after: str) -> tuple[int, int] | None:
        """Where Clang says that a bit-field is, and its code reads it, if the type `after` comes before it.

        On i386 it moves the initialiser of one that follows a wide _BitInt, and drops what then lies past the end.
        """
        source = self.file.with_suffix(".dump.c")
        source.write_text("\n".join([*text, f"int dumped = sizeof({claim.owner});"]) + "\n")
        dump = self.compiler.run("-fsyntax-only", "-Xclang", "-fdump-record-layouts-canonical", source).stdout
        for record in dump.split("*** Dumping AST Record Layout"):
            place = re.search(rf"(?m)(\d+):(\d+)-(\d+) \|.* {claim.member}$", record)
            if place and record.lstrip().startswith(f"0 | {claim.owner}\n") and after in record[: place.start()]:
                byte, first, last = map(int, place.groups())
                return 8 * byte + first, last - first + 1
        return None


def ask(tool: list[str], compiler: Compiler, arguments: list[str], file: Path) -> Claims:
    """`arguments` name the input, which `file` is for the compiler."""
    command = [*tool, "layout", "--format", "json", *compiler.options, *arguments]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    claims = Claims(compiler, file)
    claims.errors = [line for line in result.stderr.splitlines() if "error" in line or line.startswith("abikit")]
    for source in json.loads(result.stdout or '{"inputs": []}')["inputs"]:
        for layout in source["types"]:
            claims.add(layout)
    return claims
