"""Command lines, and the macros on which abikit and the compiler differ under one."""

import re
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from checkers.facts.compiler import Runner
from checkers.facts.plan import COMMON_OPTIONS
from checkers.headers import probe

Option = tuple[str, ...]
"""Words that are added and taken away together."""

# The circumstances that abikit takes an option for, where they are not the option itself.
SPELLINGS = {"-Ofast": {"-ffast-math"}} | {
    flags[0]: {key, *["strict"] * ("gnu" not in key)}
    for group in COMMON_OPTIONS
    for key, flags in group.members("gcc").items()
    if flags[0].startswith("-std=")
}
# GCC for PowerPC lists its keywords for vectors as macros, though they are none to `#if`.
KEYWORDS = re.compile(r"_*(vector|pixel|bool|Bool)")


@dataclass(frozen=True)
class Line:
    program: str
    release: str
    triple: str
    options: tuple[Option, ...] = ()

    @staticmethod
    def of(runner: Runner, release: str, command: list[str]) -> "Line":
        program, *words = command
        target = words.pop(0).partition("=")[2] if release.startswith("clang") else None
        triple = target or runner.output([program, "-dumpmachine"]).split()[1]
        return Line(program, release, triple, tuple((word,) for word in words))

    @property
    def family(self) -> str:
        return self.release.partition("-")[0]

    @property
    def words(self) -> list[str]:
        return [word for option in self.options for word in option]

    def plus(self, *options: Option) -> "Line":
        return replace(self, options=(*self.options, *options))

    def without(self, option: Option) -> "Line":
        return replace(self, options=tuple(other for other in self.options if other != option))

    def on_linux(self) -> "Line":
        """For Clang, which has every system."""
        suffix = re.search(r"(eabi(hf)?)?$", self.triple)
        return replace(self, triple=f"{self.triple.partition('-')[0]}-unknown-linux-gnu{suffix and suffix[0]}")

    def __str__(self) -> str:
        return " ".join([self.release, self.triple, *self.words])


def meaning(text: str | None) -> object:
    """What is left of a definition without the spelling of its integer or its type."""
    if text and (number := re.fullmatch(r" (0x[\da-f]+|[1-9]\d*|0)([UL]*)", text)):
        return int(number[1], 0), number[2]
    if text and re.fullmatch(r"( (signed|unsigned|short|int|long))+", text):
        return sorted(word for word in text.split() if word != "int")
    return text and text.replace(" ", "")


@dataclass(frozen=True)
class Judge:
    runner: Runner
    abikit: probe.Session

    def ask(self, line: Line, mode: str, file: str = "") -> list[str] | None:
        reply = self.abikit.ask("\t".join([line.triple, line.release, "", "", "", mode, file, *line.words]))
        return None if reply and reply[0].startswith("#") else reply

    def circumstances(self, line: Line, more: Iterable[str] = ()) -> set[str]:
        """What `Interactions` in abikit goes by, or nothing if abikit refuses the line."""
        words = [word for word in [*line.words, *more] if not word.startswith(("-m", "-E", "-G"))]
        options = " ".join(each for word in words for each in SPELLINGS.get(word, {word}))
        return set(self.ask(line, "circumstances", options) or [])

    def wrong(self, line: Line) -> set[str] | None:
        """None if either side rejects the line."""
        reply = self.ask(line, "macros")
        target = [f"--target={line.triple}"] * (line.family == "clang")
        facts = reply and self.runner.macros([line.program, *target, *line.words], [])
        if not reply or not facts:
            return None
        ours = dict(each.split("\t") for each in reply)
        theirs = {name.partition(":")[2]: text for name, text in facts.items()}
        differing = {
            name
            for name, _ in ours.items() ^ theirs.items()
            if ours.get(name) != "?" and meaning(ours.get(name)) != meaning(theirs.get(name))
        }
        missing = differing - ours.keys()
        return {name for name in differing - self.settled(line, missing) if not KEYWORDS.fullmatch(name)}

    def settled(self, line: Line, names: set[str]) -> set[str]:
        """abikit does not list the macros that it computes, or those that only a pattern puts in doubt."""
        if not names:
            return set()
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "names.h")
            file.write_text("".join(f"#ifdef {name}\nvoid has{name}(void);\n#endif\n" for name in names))
            return {each.split()[0].removeprefix("has") for each in self.ask(line, "functions", str(file)) or []}
