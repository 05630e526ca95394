"""Reads the configurations that a target describes in its checkers.toml. docs/checking-a-target.md has the format."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Generic, NoReturn, Protocol, TypeVar

from checkers.paths import CHECKOUT

BUILT_IN = sorted(CHECKOUT.glob("plugins/*/checkers.toml"))
HELP = "a configuration, a family, FILE.toml or FILE.toml:NAME; default: all that are built in"
COMMON_KEYS = "like variables family rust_triples triple abi cpu features conventions"
KEYS = {
    "ir": "scalars vectors array_elements only_those_arrays without not_members saving_conventions",
    "c": """clang gcc other_gcc oldest_clang assembler linker sysroot libc qemu word pointer big_endian entry aliases
        wider narrow_floats
        general load_general store_general floating float_bytes load_floating store_floating
        vector vector_bytes load_vector store_vector""",
}

Table = dict[str, Any]
Value = TypeVar("Value")


def fill(text: str, values: Mapping[str, object]) -> str:
    """Replaces each {name} that has a value. Other braces stay, since assembly languages use them."""
    return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), text)


class Settings:
    """The keys of one configuration, with those that it inherits."""

    def __init__(self, place: str, values: Table) -> None:
        self.place, self.values = place, values

    def fail(self, message: str) -> NoReturn:
        raise SystemExit(f"{self.place}: {message}")

    def need(self, key: str, kind: type[Value]) -> Value:
        """A key's value, with variables filled in."""
        if key not in self.values:
            self.fail(f"the key '{key}' is missing")
        if not isinstance(value := self.filled(self.values[key]), kind):
            self.fail(f"the key '{key}' must be of type {kind.__name__}")
        return value

    def get(self, key: str, default: Value) -> Value:
        return self.need(key, type(default)) if key in self.values else default

    def optional(self, key: str) -> str | None:
        return None if self.values.get(key, False) is False else self.need(key, str)

    def filled(self, value: object) -> object:
        if isinstance(value, list):
            return [self.filled(item) for item in value]
        return fill(value, self.values["variables"]) if isinstance(value, str) else value


def load(file: Path) -> Table:
    try:
        return tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise SystemExit(f"{file}: {error}") from None


def merge(tables: Iterable[Table]) -> Table:
    """Later keys replace earlier ones, but variables add up."""
    merged: Table = {"variables": {}}
    for table in tables:
        merged = merged | table | {"variables": merged["variables"] | table.get("variables", {})}
    return merged


def read(file: Path, section: str) -> Iterator[tuple[str, Settings]]:
    document = load(file)
    everywhere = {key: value for key, value in document.items() if key not in (*KEYS, "shared")}
    entries: Table = document.get(section, {})
    named = {name: table for name, table in entries.items() if isinstance(table, dict) and name != "variables"}
    defaults = {key: value for key, value in entries.items() if key not in named}
    parents = document.get("shared", {}) | named

    def lineage(path: tuple[str, ...]) -> Iterator[Table]:
        if path[-1] not in parents or path[-1] in path[:-1]:
            raise SystemExit(f"{file}: '{path[-2]}' cannot be like '{path[-1]}', which is undefined or is like it")
        for parent in parents[path[-1]].get("like", "").split():
            yield from lineage((*path, parent))
        yield parents[path[-1]]

    for name in named:
        settings = Settings(f"{file}: {section}.{name}", merge([everywhere, defaults, *lineage((name,))]))
        if unknown := settings.values.keys() - {*COMMON_KEYS.split(), *KEYS[section].split()}:
            settings.fail(f"unknown key '{min(unknown)}'")
        yield name, settings


class InFamily(Protocol):
    @property
    def family(self) -> str: ...


Config = TypeVar("Config", bound=InFamily)


class Catalogue(dict[str, Config], Generic[Config]):
    """The configurations of one section by name: those of our plugins, and of each file that `select` is given."""

    def __init__(self, section: str, parse: Callable[[Settings], Config]) -> None:
        self.section, self.parse = section, parse
        for file in BUILT_IN:
            self.add(file)

    def add(self, file: Path) -> list[str]:
        found = {name: self.parse(settings) for name, settings in read(file, self.section)}
        self.update(found)
        return list(found)

    def select(self, words: Iterable[str] | None) -> list[str]:
        """The names that the words of --config stand for, or with no words all of them."""
        return [name for word in words for name in self.named(word)] if words else list(self)

    def named(self, word: str) -> list[str]:
        names = list(self)
        if file := re.fullmatch(r"(.*\.toml)(?::(.*))?", word):
            if not (names := self.add(Path(file[1]))):
                raise SystemExit(f"{file[1]}: there is no configuration under [{self.section}]")
            if not (word := file[2]):
                return names
        if chosen := [name for name in names if word in (name, self[name].family)]:
            return chosen
        known = dict.fromkeys([*(self[name].family for name in names), *names])
        raise SystemExit(f"unknown configuration '{word}'; give a .toml file or one of: {' '.join(known)}")
