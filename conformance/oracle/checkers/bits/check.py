"""Check a bit analysis for soundness and for precision.

The analysis is any command that takes a MIR file and prints

    function NAME
    %4 32 0*4 %1[0..11] %4[7]*8 ?*8
    unreached bb.3

`sound` generates MIR functions, runs them under qemu while recording
every virtual register, and holds each printed claim against the recording.
It needs LLVM 22, Clang 22 and qemu.

`forced` builds a real program from its MIR with every claim forced to hold,
and checks that it prints what it printed before.

`extensions` checks that each sext.w which LLVM removes as redundant is a
finding. Here the command must print the JSON of `abikit bits`.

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
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from checkers.bits.errors import AnalysisError, SetupError
from checkers.bits.execution import FREESTANDING
from checkers.bits.extensions import check_extensions
from checkers.bits.forcing import check_forced
from checkers.bits.generator import EXTRA_SHAPES, SHAPES
from checkers.bits.precision import compare
from checkers.bits.soundness import TARGETS, check_soundness

Check = Callable[[argparse.Namespace, Path], int]


def in_directory(check: Check, options: argparse.Namespace) -> int:
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
        return check(options, options.keep.resolve())
    with tempfile.TemporaryDirectory(prefix="check-bits-") as directory:
        return check(options, Path(directory))


def subject_list(text: str) -> list[str]:
    return list(dict.fromkeys(text.split(",")))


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

    def add_check(name: str, check: Check, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary)
        sub.set_defaults(action=partial(in_directory, check))
        sub.add_argument(
            "--tool", required=True, type=command_line, metavar="CMD", help="the analysis; a MIR file is appended"
        )
        sub.add_argument("--keep", type=Path, metavar="DIR", help="leave the MIR and the rest here")
        return sub

    sub = add_check("forced", check_forced, "run a real program with every claim forced to hold")
    sub.add_argument("--target", choices=TARGETS, default="hexagon", help="the machine (default hexagon)")
    sub.add_argument("--program", type=Path, default=FREESTANDING / "images.c", help="C for the runtime beside it")
    sub.add_argument("--timeout", type=positive, default=300, metavar="SECONDS", help="for the forced program")

    sub = add_check("extensions", check_extensions, "check that each sext.w that LLVM finds redundant is reported")
    sub.add_argument("--march", default="rv64gc", help="for Clang (default rv64gc)")
    sub.add_argument("libraries", nargs="*", help="of stb, such as stb_sprintf (default: five)")

    sub = add_check("sound", check_soundness, "check claims against execution")
    sub.add_argument("--target", choices=TARGETS, default="hexagon", help="the machine (default hexagon)")
    sub.add_argument("--seed", type=int, default=1, metavar="S", help="for the random generator (default 1)")
    sub.add_argument(
        "--per-opcode", type=positive, default=32, metavar="N", help="functions for each opcode (default 32)"
    )
    sub.add_argument(
        "--opcodes",
        type=subject_list,
        metavar="A,B",
        help=f"only these opcodes or shapes; the shapes for Hexagon are {', '.join(SHAPES | EXTRA_SHAPES)}",
    )
    sub.add_argument(
        "--extended",
        action="store_true",
        help="for Hexagon, also draw further opcodes, aligned symbols, guarded uses and counted loops",
    )
    sub.add_argument("--skip", type=subject_list, default=[], metavar="A,B", help="leave these out")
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
