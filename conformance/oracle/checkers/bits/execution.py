"""Runs generated functions under qemu, and records every virtual register."""

import re
import shlex
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from checkers.bits.errors import SetupError
from checkers.bits.function import ROW_SLOTS, RUNS, Function, bare_type
from checkers.bits.mir import CPU, mir_text
from checkers.paths import ORACLE

# At -O0, and entered after instruction selection, llc runs no pass that folds
# or simplifies: it allocates registers and expands pseudo-instructions.
LLC = ["llc-22", "-O0", "-mtriple=hexagon", f"-mcpu={CPU}", "-mattr=+reserved-r19,-small-data"]
ASSEMBLE = ["llvm-mc-22", "-triple=hexagon", f"-mcpu={CPU}", "-filetype=obj"]
END_OF_RUN = 0xFFFFFFFF
FREESTANDING = ORACLE / "freestanding"
# What Clang needs to link a program with our own small runtime.
LINK = [
    "-O1",
    "-ffreestanding",
    "-nostdlib",
    "-static",
    "-fuse-ld=lld",
    "-Wl,-e,start",
    str(FREESTANDING / "runtime.c"),
]

DRIVER = f"""
    .text
    .globl _start, row
_start:
    r16 = ##entries
    r17 = ##inputs
    r20 = and(r29, #-256)
next_function:
    r21 = memw(r16++#4)
    p0 = cmp.eq(r21, #0)
    if (p0) jump finished
    r18 = #{RUNS}
    r19 = ##trace
next_run:
    r0 = #0                 // QEMU 7.2 adds gp even to absolute addresses
    gp = r0
    r0 = ##row
    cs0 = r0
    r1 = r0
    .rept {ROW_SLOTS}
    r3:2 = memd(r17++#8)
    memd(r1++#8) = r3:2
    .endr
    r1 = asl(r18, #3)       // vary the stack pointer, which is only 8-aligned
    r29 = sub(r20, r1)
    callr r21
    memw(r19+#0) = #-1      // END_OF_RUN
    r19 = add(r19, #8)
    r18 = add(r18, #-1)
    p0 = cmp.gt(r18, #0)
    if (p0) jump next_run
    r0 = #1                 // write(1, trace, r19 - trace)
    r1 = ##trace
    r2 = sub(r19, r1)
    r6 = #64
    trap0(#1)
    jump next_function
finished:
    r0 = #0                 // exit(0)
    r6 = #93
    trap0(#1)

    .bss
    .p2align 16             // bit-reversed addressing reverses the low 16 bits
row:
    .space {ROW_SLOTS * 8}
trace:
    .space 1 << 22

    .data
    .p2align 3
inputs:
    .incbin "inputs.bin"
entries:
"""


def run(command: Sequence[str], directory: Path, timeout: int = 1800) -> bytes:
    try:
        done = subprocess.run(command, cwd=directory, capture_output=True, timeout=timeout, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SetupError(f"cannot run {command[0]}: {error}") from None
    if done.returncode != 0:
        details = done.stderr.decode(errors="replace")[:2000]
        raise SetupError(f"{shlex.join(command)} exited with {done.returncode}\n{details}")
    return done.stdout


def caller_lines(function: Function, first: str | None = None) -> Iterator[str]:
    """IR that passes slots of the row as arguments, by the real calling convention. `first` replaces the first."""
    yield f"declare {function.ir_header()}"
    yield f"define void @call_{function.name}() nounwind {{"
    arguments = []
    for i, parameter in enumerate(function.parameters):
        if i == 0 and first:
            arguments.append(first)
            continue
        if "(" in parameter:  # byval or sret: must point at memory
            arguments.append(f"{parameter} @row")
            continue
        kind = bare_type(parameter)
        yield f"  %p{i} = getelementptr i64, ptr @row, i32 {i}"
        if re.fullmatch(r"i(1|8|16|24|48)", kind):  # leaves rubbish in the unused upper bits
            yield f"  %w{i} = load volatile i64, ptr %p{i}"
            yield f"  %v{i} = trunc i64 %w{i} to {kind}"
        else:
            yield f"  %v{i} = load {kind}, ptr %p{i}"
        arguments.append(f"{parameter} %v{i}")
    yield f"  call {function.returns} @{function.name}({', '.join(arguments)})"
    yield from ("  ret void", "}")


Trace = tuple[int, ...]


def execute(functions: Sequence[Function], directory: Path) -> list[int]:
    """Run every function RUNS times and return the slots of the trace."""
    directory.mkdir(exist_ok=True)
    callers = [f"@row = external global [{ROW_SLOTS} x i64]"]
    entries = []
    for function in functions:
        if function.subject == "arguments":
            callers += caller_lines(function)
        entries.append(f"    .word {'call_' * (function.subject == 'arguments')}{function.name}\n")
    (directory / "traced.mir").write_text(mir_text(functions, traced=True))
    (directory / "callers.ll").write_text("\n".join(callers) + "\n")
    (directory / "driver.s").write_text(DRIVER + "".join(entries) + "    .word 0\n")
    (directory / "inputs.bin").write_bytes(b"".join(function.rows for function in functions))
    # Some pseudo-instructions are expanded only by the assembler, hence the text.
    run([*LLC, "-start-after=finalize-isel", "traced.mir", "-o", "traced.s"], directory)
    run([*LLC, "-filetype=obj", "callers.ll", "-o", "callers.o"], directory)
    for stem in ("traced", "driver"):
        run([*ASSEMBLE, f"{stem}.s", "-o", f"{stem}.o"], directory)
    run(["ld.lld-22", "driver.o", "traced.o", "callers.o", "-o", "program"], directory)
    return memoryview(run(["qemu-hexagon", "./program"], directory)).cast("Q").tolist()
