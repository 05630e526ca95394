"""The names of the headers that a compiler ships, and of the macros in those of which abikit has only the types."""

import re
from collections import Counter
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from checkers.facts.model import ONE, Facts, doubts
from checkers.facts.plan import COMMON

STANDARD = re.compile(r"std|float|limits|inttypes|__std")
MANY = 8


def shipped(family: str, folders: list[Path]) -> Facts:
    optional = COMMON["optional-headers"][family].split()
    names = (str(file.relative_to(folder)) for folder in folders for file in folder.rglob("*.h"))
    certain = (name for name in names if not any(fnmatch(name, pattern) for pattern in ["c++/*", *optional]))
    return {f"header:{name}": ONE for name in certain} | doubts({f"header:{name}" for name in optional})


@cache
def directives(file: Path) -> tuple[list[str], list[str]]:
    text = file.read_text(errors="replace")
    return re.findall(r"# *define +(\w+)", text), re.findall(r'# *include *[<"]([\w.]+)', text)


def macros_of(header: str, folder: Path) -> Facts:
    """Every name that a header or one that it includes can define. A pattern stands for many that start alike."""
    names: set[str] = set()
    unread, seen = [header], {header}
    while unread:
        file = folder / unread.pop()
        if file.exists() and not STANDARD.match(file.name):
            defined, included = directives(file)
            names.update(defined)
            unread += set(included) - seen
            seen.update(included)
    starts = Counter(map(start, names))
    return doubts(
        {"macro:" + (start(name) + "*" if start(name) and starts[start(name)] >= MANY else name) for name in names}
    )


def start(name: str) -> str:
    """The first word of a name, unless other headers could well use it too."""
    found = re.match(r"_*[A-Za-z][A-Za-z0-9]+_|v[a-z]{3}|sv[a-z]{2}", name)
    return found[0] if found and not found[0].upper().startswith(("__ARM_", "__HEXAGON_", "__AVX", "__DEFAULT")) else ""
