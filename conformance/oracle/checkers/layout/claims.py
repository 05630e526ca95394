"""Asks the library about the types of C files, and has a compiler confirm each answer."""

import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from checkers.layout.compilers import Compiler


@dataclass(frozen=True)
class BitField:
    owner: str
    member: str
    offset: int
    width: int


@dataclass
class Claims:
    compiler: Compiler
    file: Path
    conditions: list[str] = field(default_factory=list)
    bit_fields: list[BitField] = field(default_factory=list)
    opaque: dict[str, str] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)

    @property
    def count(self) -> int:
        return len(self.conditions) + len(self.bit_fields)

    def refuted(self) -> list[str]:
        """The claims that the compiler does not confirm."""
        # Without its line markers, the text's errors are reported by physical line.
        text = [line for line in self.file.read_text().splitlines() if not line.startswith("# ")]
        return self.false_conditions(text) + self.misplaced_bit_fields(text)

    def false_conditions(self, text: list[str]) -> list[str]:
        lines = text + [f'_Static_assert({condition}, "");' for condition in self.conditions]
        source = self.file.with_suffix(".asserts.i")
        source.write_text("\n".join(lines) + "\n")
        return [lines[number - 1] for number in sorted(self.compiler.rejected_lines(source))]

    def misplaced_bit_fields(self, text: list[str]) -> list[str]:
        """C cannot assert where a bit-field is, so each is filled with ones in an object of its own."""
        probes = [f"{b.owner} probe{n} = {{ .{b.member} = -1 }};" for n, b in enumerate(self.bit_fields)]
        source = self.file.with_suffix(".bits.i")
        source.write_text("\n".join(text + probes) + "\n")
        objects = self.compiler.data_objects(source)
        wrong = []
        for n, claim in enumerate(self.bit_fields):
            step = -1 if self.compiler.config.little else 1
            bits = "".join(f"{byte:08b}"[::step] for byte in objects[f"probe{n}"])
            if (bits.find("1"), bits.count("1")) != (claim.offset, claim.width):
                wrong.append(f"{claim.owner}: {claim.member} is at bit {bits.find('1')}, not {claim.offset}")
        return wrong


def ask(class_path: str, files: dict[Path, Compiler]) -> list[Claims]:
    answers = {str(file): Claims(compiler, file) for file, compiler in files.items()}
    arguments = [word for file, c in files.items() for word in (c.config.triple, c.name, str(file))]
    command = ["java", "-cp", class_path, str(Path(__file__).with_name("Claims.java")), *arguments]
    for line in subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines():
        file, kind, *columns = line.split("\t")
        claims = answers[file]
        if kind == "assert":
            claims.conditions.append(columns[0])
        elif kind == "bits":
            claims.bit_fields.append(BitField(columns[0], columns[1], int(columns[2]), int(columns[3])))
        elif kind == "opaque":
            claims.opaque[columns[0]] = columns[1]
        else:
            claims.errors.append(columns[0])
    return list(answers.values())
