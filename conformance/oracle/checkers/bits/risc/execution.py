"""Prints generated functions as MIR, runs them under qemu, and records every virtual register.

The text that runs is the plain one plus stores: each block appends its number and then every value it defines, in
8-byte slots, to the trace. The end of the trace is kept just below the row of inputs.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from checkers.bits.execution import FREESTANDING, LINK, caller_lines, run
from checkers.bits.function import ROW_SLOTS, RUNS, Block, Function, Value
from checkers.bits.kinds import CLASS_OF, WIDTH_OF
from checkers.bits.risc.generator import EXTENDED, callee_header
from checkers.bits.risc.machines import Machine
from checkers.bits.risc.values import ACCUMULATORS

STORE_OF = {"X": "SD", "Y": "SW", "W": "SW", "L": "SD", "H": "FSH", "S": "FSW", "F": "FSD", "G": "SWC1"}

# QEMU 7.2 lacks Zicond, so its two instructions are spelled out as the specification defines them.
ZICOND = "".join(
    f".macro czero.{name} rd, value, test\n{branch} \\test, 1f\nmv \\rd, \\value\nj 2f\n1: li \\rd, 0\n2:\n.endm\n"
    for name, branch in (("eqz", "beqz"), ("nez", "bnez"))
)
# Its ctzw reads all 64 bits, where the specification has only the low word. So the high one is cleared first.
CTZW = ".macro ctzw rd, value\nslli \\rd, \\value, 32\nsrli \\rd, \\rd, 32\n.insn i 0x1b, 1, \\rd, \\rd, 0x601\n.endm\n"


def stores(value: Value, cursor: str, offset: int) -> Iterator[str]:
    if value.kind not in ACCUMULATORS:
        yield f"{STORE_OF[value.kind]} {value.text}, {cursor}, {offset}"
        return
    kind, suffix = ACCUMULATORS[value.kind]
    for index, half in enumerate(("LO", "HI")):
        part = Value(f"%{half.lower()}{value.text[1:]}", kind)
        yield f"{part.text}:{CLASS_OF[kind]} = PseudoMF{half}{suffix} {value.text}"
        yield from stores(part, cursor, offset + index * WIDTH_OF[kind] // 8)


def traced_lines(machine: Machine, block: Block) -> Iterator[str]:
    """The PHIs and the body, with each value stored as soon as it can be.

    Few values are then live at once. With no free register on MIPS64, llc spills an accumulator through a live one, of
    which it saves only the low word.
    """
    pointer, word = machine.pointer, machine.word
    cursor, number = f"%cursor{block.number}", Value(f"%number{block.number}", word)
    # Nothing may precede the PHIs, or the instruction that gives the entry block the address of the row.
    first, rest = (block.body[:1], block.body[1:]) if block.number == 0 else (block.phis, block.body)
    yield from map(str, first)
    yield f"{cursor}:{CLASS_OF[pointer]} = {machine.integers[pointer].load} %0, -8"
    integers = machine.integers[word]
    yield f"{number.text}:{CLASS_OF[word]} = {integers.add_immediate} {integers.zero}, {block.number}"
    yield from stores(number, cursor, 0)
    offset = 8
    for index, instruction in enumerate(first + rest):
        if index >= len(first):
            yield str(instruction)
        for value in instruction.results:
            yield from stores(value, cursor, offset)
            offset += max(8, WIDTH_OF[value.kind] // 8)
    yield f"{cursor}end:{CLASS_OF[pointer]} = {machine.integers[pointer].add_immediate} {cursor}, {offset}"
    yield f"{STORE_OF[pointer]} {cursor}end, %0, -8"


def function_lines(machine: Machine, function: Function, traced: bool) -> Iterator[str]:
    yield from ("---", f"name: {function.name}", "tracksRegLiveness: true")
    if function.subject == "call":
        yield "frameInfo: { hasCalls: true, adjustsStack: true }"
    for size, alignment in function.stack:
        yield f"stack: [ {{ id: 0, size: {size}, alignment: {alignment} }} ]"
    yield "body: |"
    for block in function.blocks:
        yield f"  bb.{block.number}:"
        if block.successors:
            yield "    successors: " + ", ".join(f"%bb.{number}" for number in block.successors)
        if block.number == 0:
            yield "    liveins: " + ", ".join(name for name, _ in function.live_ins)
        code = traced_lines(machine, block) if traced else map(str, block.phis + block.body)
        yield from (f"    {line}" for line in (*code, *block.branches))
    yield "..."


def mir_text(machine: Machine, functions: Sequence[Function], traced: bool = False) -> str:
    lines = ["--- |", f'  target triple = "{machine.triple}"']
    lines.append(f"  @row = external dso_local global [{ROW_SLOTS} x i64], align 16")
    lines += [f"  declare {callee_header(*callee)}" for callee in EXTENDED]
    lines += [f"  define {function.ir_header()} #0 {{ unreachable }}" for function in functions]
    lines += [f'  attributes #0 = {{ nounwind "target-cpu"="{machine.cpu}" "target-features"="{machine.features}" }}']
    lines.append("...")
    for function in functions:
        lines += function_lines(machine, function, traced)
    return "\n".join(lines) + "\n"


def callers_text(functions: Sequence[Function]) -> str:
    """IR for what LLVM's own calling convention must do: pass arguments, return results, and list the functions."""
    lines = [f"@row = external global [{ROW_SLOTS} x i64]"]
    for extension, bits in EXTENDED:
        lines += [f"define {callee_header(extension, bits)} nounwind {{", "  %wide = load volatile i64, ptr %row"]
        lines += [f"  %result = trunc i64 %wide to i{bits}", f"  ret i{bits} %result", "}"]
    entries = []
    for function in functions:
        if function.subject == "arguments":
            lines += caller_lines(function, first="ptr @row")
        else:
            lines.append(f"declare {function.ir_header()}")
        entries.append(f"ptr @{'call_' * (function.subject == 'arguments')}{function.name}")
    lines.append(f"@entries = global [{len(entries) + 1} x ptr] [{', '.join(entries)}, ptr null]")
    return "\n".join(lines) + "\n"


def execute(machine: Machine, functions: Sequence[Function], directory: Path) -> list[int]:
    """Run every function RUNS times and return the slots of the trace."""
    directory.mkdir(exist_ok=True)
    (directory / "traced.mir").write_text(mir_text(machine, functions, traced=True))
    (directory / "callers.ll").write_text(callers_text(functions))
    (directory / "inputs.bin").write_bytes(b"".join(function.rows for function in functions))
    target = [f"-mtriple={machine.triple}", f"-mcpu={machine.cpu}", f"-mattr={machine.features}"]
    llc = ["llc-22", "-O0", "-relocation-model=static", f"-target-abi={machine.abi}", *target]
    run([*llc, "-fast-isel=false", "-filetype=obj", "callers.ll", "-o", "callers.o"], directory)
    traced = [*llc, "-start-after=finalize-isel", "traced.mir"]
    if machine.is_riscv:
        (directory / "traced.s").write_text(ZICOND + CTZW + run([*traced, "-o", "-"], directory).decode())
        assemble = ["llvm-mc-22", f"-triple={machine.triple}", f"-mattr={machine.features}", "-target-abi"]
        run([*assemble, machine.abi, "-filetype=obj", "traced.s", "-o", "traced.o"], directory)
    else:
        run([*traced, "-filetype=obj", "-o", "traced.o"], directory)
    sizes = [f"-DRUNS={RUNS}", f"-DROW_SLOTS={ROW_SLOTS}"]
    driver = str(FREESTANDING / "trace-driver.c")
    run([*machine.clang, *LINK, *sizes, driver, "traced.o", "callers.o", "-o", "program"], directory)
    return memoryview(run([*machine.qemu, "./program"], directory)).cast("Q").tolist()
