"""Reads a plugin's recording.toml, which says what to ask of which compilers. docs/macros.md has the format."""

import re
import shutil
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from checkers.facts.model import VERSIONS

COMMON = tomllib.loads(Path(__file__).with_name("common.toml").read_text())


@dataclass(frozen=True)
class Variant:
    """A processor with one data model. The first of its systems stands for the others where options are recorded."""

    name: str
    systems: list[str]
    table: dict[str, Any]

    def command(self, family: str, version: int, system: str) -> list[str] | None:
        """None if that compiler is not to be had."""
        if family == "clang":
            program = shutil.which(f"clang-{version}")
            if not program or "clang" not in self.table:
                return None
            architecture, *flags = self.table["clang"].split()
            rest = self.table.get("triples", {}).get(system, COMMON["triples"][system])
            return [program, f"--target={architecture}-{rest}", *flags]
        newer = self.table.get("newer-gcc", "") if system == self.systems[0] else ""
        oldest = self.table.get("gcc", {}).get(system, "")
        words: list[str] = (oldest if version == VERSIONS["gcc"][0] else newer.format(version)).split()
        return words if words and shutil.which(words[0]) else None


@dataclass(frozen=True)
class Options:
    """Options that are recorded alike. In an exclusive group, each undoes what the others did."""

    table: dict[str, Any]

    def members(self, family: str) -> dict[str, list[str]]:
        """The compiler's flags for each key. The value `a:b` is spelled `a` in the key and `b` in the flags."""
        found = {}
        for value in self.table["values"].split():
            own, _, spelled = value.partition(":")
            flags = self.table.get(family, self.table.get("flags", self.table.get("key", "{}")))
            for mode, more in self.table.get("modes", {"": ""}).items():
                words = f"{flags.format(spelled or own)} {more}".replace(";", " ").split()
                found[self.table.get("key", "{}").format(own) + mode] = words
        return found

    def against(self, family: str) -> list[str]:
        """The flags to which each option is added, and with which it is compared."""
        return str(self.table.get(f"{family}-against", self.table.get("against", ""))).split()

    @property
    def others(self) -> str:
        """The pattern for the members of an exclusive group that are not recorded."""
        return str(self.table.get("others", ""))

    @property
    def exclusive(self) -> bool:
        return bool(self.table.get("exclusive", self.others))

    @property
    def asks(self) -> bool:
        """Whether the options can change an answer to `__has_...`."""
        return bool(self.table.get("asks"))


@dataclass(frozen=True)
class Plan:
    folder: Path
    variants: list[Variant]
    options: list[Options]
    table: dict[str, Any]

    @staticmethod
    def read(file: Path) -> "Plan":
        table = tomllib.loads(file.read_text())
        variants = [Variant(name, entry["systems"].split(), entry) for name, entry in table["variant"].items()]
        return Plan(file.resolve().parent, variants, [Options(entry) for entry in table.get("options", [])], table)

    @property
    def name(self) -> str:
        return self.folder.name

    def words(self, key: str) -> list[str]:
        return str(self.table.get(key, "")).split()

    def builds(self, configuration: str) -> list[str]:
        """The machine's options in real builds for one of the checkers' configurations."""
        table = self.table.get("builds", {})
        return [choice for pattern, choices in table.items() if re.match(pattern, configuration) for choice in choices]


COMMON_OPTIONS = [Options(entry) for entry in COMMON["options"]]
