"""Compare a command's placement of C arguments with where compiled calls really put them.

check-c shows where a function reads. This is the other side: each prototype is called with random bytes, and the
callee shows its registers and stack. It also checks how small integers are extended, and the places that the command
gives for arguments that a compiler's calls misplace. The command is run as check-c runs it, and must print JSON.
"""

import argparse
import json
import random
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from checkers.c.check import compare, draw
from checkers.c.configs import CONFIGS, Config
from checkers.c.program import RUNTIME, STACK_BYTES, assembly
from checkers.c.prototypes import Prototype
from checkers.c.tracing import execute

CALLEE = """
void grab(void), (*volatile grabber)(void) = grab;
unsigned char *caller_stack, noise[] = {NOISE};
void dump(void) { show(tags, sizeof tags); show(caller_stack, STACK_BYTES); }
"""


def program(types: list[str], prototypes: list[Prototype], noise: bytes) -> str:
    """Per prototype it shows each argument, then the registers and the stack that the call left."""
    lines = [f"#define STACK_BYTES {STACK_BYTES}", RUNTIME, CALLEE.replace("NOISE", str(list(noise))[1:-1]), *types]
    for number, p in enumerate(prototypes):
        kinds = p.named + (p.unnamed or [])
        body = [
            f"static {t.name} a{i}; memcpy(&a{i}, noise + {number % 256 + 61 * i}, sizeof a{i});"
            + (f"*(char *)&a{i} &= 1;" if t.name == "_Bool" else "")
            + f"show(&a{i}, sizeof a{i});"
            for i, t in enumerate(kinds)
        ]
        parameters = ", ".join([t.name for t in p.named] + ["..."] * (p.unnamed is not None))
        arguments = ", ".join(f"a{i}" for i in range(len(kinds)))
        call = f"(({p.result.name if p.result else 'void'} (*)({parameters}))grabber)({arguments});"
        lines.append(f"void call_{p.name}(void) {{ {' '.join(body)} {call} }}")
    main = [f"enter(call_{p.name}, stack + 16384);" for p in prototypes]
    return "\n".join([*lines, "void _start(void) {", *main, "leave(); }"])


def grab(config: Config) -> str:
    """Stores the argument registers in `tags`, notes the stack pointer, and goes on to dump()."""
    registers = list(enumerate(config.registers(False)))
    if config.abi == "hexagon":
        stores = "".join(f"memw(r7+#{8 * n}) = {r}\n" for n, r in registers)
        return f".globl grab\ngrab: r7 = ##tags\n{stores}r7 = ##caller_stack\nmemw(r7+#0) = r29\njump dump\n"
    store = "sd" if config.word == 8 else "sw"
    address, pointer = ("dla", "sd") if config.abi == "64" else ("la", "sw")
    stores = "".join(f"{'sdc1' if r.startswith('$f') else store} {r}, {8 * n}($24)\n" for n, r in registers)
    return (
        f".globl grab\ngrab: {address} $24, tags\n{stores}{address} $24, caller_stack\n{pointer} $sp, 0($24)\nj dump\n"
    )


def holds(
    config: Config, run: dict[str, Any], value: bytes, argument: dict[str, Any], registers: bytes, stack: bytes
) -> bool:
    """Whether a run of a value is in its place, with its extension if it has one."""
    data = value[run["offset"] :][: run["size"]]
    before = 0
    if "extendedSize" in argument:
        negative = argument["extension"] == "sign" and data[-1 if config.little else 0] >= 0x80
        fill = (b"\xff" if negative else b"\0") * (argument["extendedSize"] - len(data))
        data, before = (data + fill, 0) if config.little else (fill + data, len(fill))
    if "stackOffset" in run:
        return stack[run["stackOffset"] - before :].startswith(data)
    below = run["bit"] // 8
    start = below if config.little else config.width(run["register"]) - below - len(data)
    return registers[8 * config.registers(False).index(run["register"]) + start :].startswith(data)


def check(name: str, compiler: str, options: argparse.Namespace, folder: Path) -> tuple[int, int]:
    config = CONFIGS[name]
    types, prototypes, command = draw(name, compiler, options, folder)
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout
    answers = json.loads(output)["inputs"][0]["functions"]
    source = program(types, prototypes, random.Random(options.seed).randbytes(8192))
    wrong, refused = [], 0
    with tempfile.TemporaryDirectory() as scratch:
        shown = execute(config, compiler, source, assembly(config) + grab(config), Path(scratch))
        for p, answer in zip(prototypes, answers, strict=True):
            *values, registers, stack = (next(shown) for _ in range(len(p.named) + len(p.unnamed or []) + 2))
            refused += "unsupported" in answer
            missed = [
                index
                for index, argument in enumerate(answer.get("arguments", []))
                for run in argument.get("misplacedByCalls", argument["runs"])
                if not holds(config, run, values[index], argument, registers, stack)
            ]
            if missed:
                wrong.append(f"{name} {compiler}: {p.text()}\n    argument {missed[0]} is elsewhere")
    total = len(prototypes) - refused
    print(
        *wrong[: options.show], f"{name} {compiler}: {total - len(wrong)} of {total} match, {refused} refused", sep="\n"
    )
    return total - len(wrong), total


def main() -> int:
    return compare(check, __doc__, "json")
