"""Check a Hexagon bit analysis for soundness and for precision.

The analysis is any command that takes a MIR file and prints

    function NAME
    %4 32 0*4 %1[0..11] %4[7]*8 ?*8
    unreached bb.3

`sound` generates MIR functions, runs them under qemu-hexagon while recording
every virtual register, and holds each printed claim against the recording.
It needs llc-22, llvm-mc-22, ld.lld-22 and qemu-hexagon.

`compare` holds one such listing against another, bit by bit.

"Bit i of %A is a copy of bit j of %B" means: whenever %A has just been defined,
that bit equals bit j of the latest value of %B. The PHIs of a block are defined
together. A predicate has 8 bits; it may be listed as 8 or 32 wide, claims about
its bits 8 to 31 are ignored, and a copy taken from those bits must be zero.

Exit status: 0 passed, 1 failed, 2 the check could not be carried out.
"""

import argparse
import shlex
import sys
from pathlib import Path

from checkers.bits.errors import AnalysisError, SetupError
from checkers.bits.generator import EXTRA_SHAPES, EXTRA_SUBJECTS, SHAPES, SUBJECTS
from checkers.bits.precision import compare
from checkers.bits.soundness import sound


def subject_list(text: str) -> list[str]:
    names = list(dict.fromkeys(text.split(",")))
    if unknown := [name for name in names if name not in SUBJECTS + EXTRA_SUBJECTS]:
        raise argparse.ArgumentTypeError(f"no generator for '{unknown[0]}'")
    return names


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def command_line(text: str) -> list[str]:
    if not (words := shlex.split(text)):
        raise argparse.ArgumentTypeError("must not be empty")
    return words


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)

    sub = commands.add_parser("sound", help="check claims against execution")
    sub.set_defaults(action=sound)
    sub.add_argument(
        "--tool",
        required=True,
        type=command_line,
        metavar="CMD",
        help="the analysis; the name of a MIR file is appended",
    )
    sub.add_argument("--seed", type=int, default=1, metavar="S", help="for the random generator (default 1)")
    sub.add_argument(
        "--per-opcode", type=positive, default=32, metavar="N", help="functions for each opcode (default 32)"
    )
    sub.add_argument(
        "--opcodes",
        type=subject_list,
        default=SUBJECTS,
        metavar="A,B",
        help=f"only these opcodes or shapes; the shapes are {', '.join(SHAPES | EXTRA_SHAPES)}",
    )
    sub.add_argument(
        "--extended",
        dest="opcodes",
        action="store_const",
        const=SUBJECTS + EXTRA_SUBJECTS,
        help="also draw further opcodes, aligned symbols, guarded uses and counted loops",
    )
    sub.add_argument("--skip", type=subject_list, default=[], metavar="A,B", help="leave these out")
    sub.add_argument("--keep", type=Path, metavar="DIR", help="leave cases.mir, claims.txt and the rest here")
    sub.add_argument(
        "--timeout", type=positive, default=300, metavar="SECONDS", help="for one run of the analysis (default 300)"
    )

    sub = commands.add_parser("compare", help="check that a listing knows all that a reference does")
    sub.set_defaults(action=compare)
    sub.add_argument("reference", type=Path)
    sub.add_argument("ours", type=Path)
    sub.add_argument(
        "--mir",
        type=Path,
        metavar="FILE",
        help="the file both describe: tells which registers are predicates, and which "
        "may be absent because their block is unreached",
    )
    sub.add_argument("--tolerate", type=int, default=0, metavar="N", help="lost bits to allow (default 0)")
    sub.add_argument("--show", type=int, default=20, metavar="N", help="findings of each kind to print (default 20)")

    options = parser.parse_args()
    try:
        return int(options.action(options))
    except (AnalysisError, SetupError, OSError) as error:
        print(f"check-bits: {error}", file=sys.stderr)
        return 1 if isinstance(error, AnalysisError) else 2
