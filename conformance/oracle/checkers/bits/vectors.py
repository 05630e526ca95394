"""Print what each Hexagon opcode makes of known operands under qemu, for the evaluator's unit test.

A line is an opcode, its operands and its result, in hexadecimal. An equals sign stands before a result that the
operands decide, and a tilde before one that also depends on the rounding mode or the program counter.
"""

import argparse
import tempfile
from pathlib import Path

from checkers.bits.claims import split_runs
from checkers.bits.execution import execute
from checkers.bits.function import Function
from checkers.bits.generator import Builder
from checkers.bits.opcodes import EXTRA_OPCODES, IMPLICIT, OPCODES, Opcode

SAMPLES = 6


def sample(opcode: Opcode, index: int) -> Function:
    builder = Builder(0, opcode.name, index)
    builder.live_in("$r0")
    builder.apply(opcode, all_known=True)
    return builder.finish()


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    opcodes = OPCODES | EXTRA_OPCODES
    functions = [sample(opcode, index) for opcode in opcodes.values() for index in range(SAMPLES)]
    with tempfile.TemporaryDirectory(prefix="trace-opcodes-") as directory:
        slots = iter(execute(functions, Path(directory)))
    lines = []
    for function in functions:
        trace = split_runs(function, slots)[0]
        values = {register.text: value for register, value in zip(function.registers, trace[1:], strict=True)}
        operands = [text for text in function.blocks[0].body[-1].operands if text not in IMPLICIT.values()]
        numbers = [f"{values[text] if text in values else int(text):x}" for text in operands]
        sign = "=" if opcodes[function.subject].is_pure else "~"
        lines.append(" ".join([function.subject, *numbers, sign, f"{trace[-1]:x}"]))
    print("# Written by conformance/oracle/trace-opcodes, which describes the format.")
    print("\n".join(dict.fromkeys(lines)))
    return 0
