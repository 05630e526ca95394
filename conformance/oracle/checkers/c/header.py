"""Finds the prototypes of a C file, so that a written case can be traced like a drawn one.

Clang's syntax tree spells each type, and its debug information lists the members of each.
"""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from checkers.c.configs import CONFIGS, Config
from checkers.c.prototypes import CType, Header, Prototype

# As a parameter, this type keeps the place of an ellipsis that other types follow, which C does not allow.
ELLIPSIS = "traced_ellipsis"
QUALIFIER = re.compile(r"\b(const|volatile|restrict)\b")
CONVENTION = re.compile(r" __attribute__\(\((.*)\)\)$")


def config_of(file: Path) -> str:
    """The configuration that a file names, in a first line `// NAME: ...` or as a table's input does."""
    text = file.read_text()
    if (name := text.removeprefix("// ").partition(":")[0]) in CONFIGS:
        return name
    stated = dict(re.findall(r"^// (target|abi|cpu|features): *(\S+)", text, re.MULTILINE))
    for name, config in CONFIGS.items():
        settings = {"target": config.triple, "abi": config.abi, "cpu": config.cpu, "features": config.features}
        if stated == {key: value for key, value in settings.items() if value}:
            return name
    raise SystemExit(f"{file}: its target, abi, cpu and features must be those of a configuration of check-c")


def clang(config: Config, source: str, *flags: str) -> str:
    command = [*config.command("clang"), "-w", "-ffreestanding", *flags, "-x", "c", "-"]
    return subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True).stdout


def spell_functions(config: Config, source: str) -> dict[str, list[str]]:
    """The result and parameter types of each function, in order of first declaration."""
    functions: dict[str, list[str]] = {}
    for node in json.loads(clang(config, source, "-fsyntax-only", "-Xclang", "-ast-dump=json"))["inner"]:
        if node["kind"] == "FunctionDecl" and not node.get("isImplicit"):
            parameters = [p["type"]["qualType"] for p in node.get("inner", []) if p["kind"] == "ParmVarDecl"]
            result = node["type"]["qualType"].partition(f"({', '.join(parameters) or 'void'})")
            functions.setdefault(node["name"], [(result[0] + result[2]).strip(), *parameters])
    return functions


class DebugInfo:
    """The metadata nodes of a module in LLVM text."""

    def __init__(self, module: str) -> None:
        self.nodes: dict[str, str] = dict(re.findall(r"^(!\d+) = (?:distinct )?(.*)$", module, re.MULTILINE))

    def field(self, node: str, name: str) -> str:
        found = re.search(rf'[( ]{name}: "?([^,")]*)', self.nodes.get(node, ""))
        return found[1] if found else ""

    def elements(self, node: str) -> list[str]:
        return re.findall(r"!\d+", self.nodes.get(self.field(node, "elements"), ""))

    def type_of(self, variable: str) -> str:
        return next(self.field(node, "type") for node in self.nodes if self.field(node, "name") == variable)

    def leaves(self, node: str, path: str = "") -> Iterator[tuple[str, bool]]:
        tag = self.field(node, "tag").removeprefix("DW_TAG_")
        if tag in ("typedef", "const_type", "volatile_type"):
            yield from self.leaves(self.field(node, "baseType"), path)
        elif tag in ("structure_type", "union_type"):
            for member in self.elements(node):
                name = self.field(member, "name")
                if "DIFlagBitField" not in self.nodes[member]:
                    yield from self.leaves(self.field(member, "baseType"), f"{path}.{name}" if name else path)
                elif name:
                    yield f"{path}.{name}", True
        elif tag == "array_type" and "DIFlagVector" not in self.nodes[node]:
            paths = [path]
            for extent in self.elements(node):
                paths = [f"{p}[{i}]" for p in paths for i in range(int(self.field(extent, "count") or 0))]
            for element in paths:
                yield from self.leaves(self.field(node, "baseType"), element)
        else:
            yield path, False


def read_header(config: Config, text: str) -> Header:
    source = f"typedef int {ELLIPSIS};\n" + text.replace("...", ELLIPSIS)
    functions = spell_functions(config, source)
    conventions = {name: "".join(CONVENTION.findall(kinds[0])) for name, kinds in functions.items()}
    functions = {name: [CONVENTION.sub("", result), *rest] for name, (result, *rest) in functions.items()}
    spellings = dict.fromkeys(kind for kinds in functions.values() for kind in kinds if kind not in ("void", ELLIPSIS))
    aliases = {spelling: f"traced_type{number}" for number, spelling in enumerate(spellings)}
    types = [source] + [f"typedef __typeof__({QUALIFIER.sub('', kind)}) {alias};" for kind, alias in aliases.items()]
    variables = [f"{alias} {alias}_value;" for alias in aliases.values()]
    info = DebugInfo(clang(config, "\n".join(types + variables), "-g", "-S", "-emit-llvm", "-o", "-"))

    def described(kinds: list[str]) -> list[CType]:
        return [CType(aliases[kind], list(info.leaves(info.type_of(f"{aliases[kind]}_value")))) for kind in kinds]

    header = Header(types, [])
    for name, (result, *parameters) in functions.items():
        dots = parameters.index(ELLIPSIS) if ELLIPSIS in parameters else None
        unnamed = None if dots is None else described(parameters[dots + 1 :])
        returned = None if result == "void" else described([result])[0]
        header.prototypes.append(Prototype(name, returned, described(parameters[:dots]), unnamed, conventions[name]))
    return header
