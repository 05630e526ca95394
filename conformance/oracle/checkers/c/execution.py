"""Builds a freestanding program and runs it under qemu. Code for Windows and macOS is put into ELF objects."""

import re
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from checkers.c import foreign
from checkers.c.configs import USUAL, Config, family_of, release_of
from checkers.c.machine import ROW, ROWS
from checkers.c.prototypes import Header, Prototype

REGISTER_BYTES, STACK_BYTES, BUFFER = ROW * ROWS, 4096, 1024
FLAGS = """-w -Wno-psabi -Wno-packed-bitfield-compat -ffreestanding -fno-pic -fno-stack-protector
    -fno-asynchronous-unwind-tables -ffunction-sections"""
# Clang 22 allocates without end on a struct of two kinds of vector for the Cortex-M4F.
MEMORY_CAP = ("prlimit", f"--as={2 << 30}", "--core=0")
CRASH_NOTICE = re.compile("PLEASE submit a bug report|internal compiler error|error in backend")

RUNTIME = """
typedef __SIZE_TYPE__ size_t;
typedef unsigned char byte;
#define SLOTS (GENERAL + STACK_BYTES / sizeof(machine_word))
void put(void), leave(void), give(void), enter(void), grab(void), escape(void);
byte tags[REGISTER_BYTES] __attribute__((aligned(32))), seen[REGISTER_BYTES] __attribute__((aligned(32)));
static byte stack[32768 + STACK_BYTES] __attribute__((aligned(64))), output[1 << 17];
static byte buffers[SLOTS][BUFFER] __attribute__((aligned(32)));
byte *text = output, *top = stack + 32768, *saved, *after, pops;
size_t length;
void (*callee)(void);
int _fltused;
void *memset(void *to, int c, size_t n) { volatile char *t = to; while (n--) *t++ = c; return to; }
void *memcpy(void *to, const void *from, size_t n) {
  volatile char *t = to; const char *f = from; while (n--) *t++ = *f++; return to;
}
#define COPIER(name) void name(void *to, const void *from, size_t n) { memcpy(to, from, n); }
#ifdef __arm__
COPIER(__aeabi_memcpy) COPIER(__aeabi_memcpy4) COPIER(__aeabi_memcpy8)
#define CLEARER(name) void name(void *to, size_t n) { memset(to, 0, n); }
CLEARER(__aeabi_memclr) CLEARER(__aeabi_memclr4) CLEARER(__aeabi_memclr8)
/* Unoptimised, Clang 14 and 15 move a _Float16 by way of a float. */
unsigned __gnu_h2f_ieee(unsigned half) { return half << 16; }
unsigned __gnu_f2h_ieee(unsigned single) { return single >> 16; }
#elif defined __hexagon__
COPIER(__hexagon_memcpy_likely_aligned_min32bytes_mult8bytes)
#elif defined __SSE2__
/* Unoptimised, Clang moves a __bf16 by way of a float. */
typedef unsigned words __attribute__((vector_size(16)));
words __truncsfbf2(float value) { unsigned bits; memcpy(&bits, &value, 4); return (words){bits >> 16}; }
#endif
__attribute__((noinline)) void emit(const void *value, size_t size) {
  output[length++] = size, output[length++] = size >> 8;
  memcpy(output + length, value, size), length += size;
}
static void emit_number(size_t n) { byte four[4]; for (int i = 0; i < 4; i++) four[i] = n >> 8 * i; emit(four, 4); }
/* Puts the address of a buffer of its own into a general register, or into a word of the stack. */
static void point(size_t slot) {
  byte *place = slot < GENERAL ? tags + slot * ROW : top + (slot - GENERAL) * sizeof(machine_word);
  *(machine_word *)place = (size_t)buffers[slot];
}
"""


class CompilerCrashError(Exception):
    """The compiler failed through a fault of its own, and not by rejecting the program."""


class Output:
    """The values that a program emitted before it ended or crashed."""

    def __init__(self, raw: bytes) -> None:
        self.values: deque[bytes] = deque()
        at = 0
        while at < len(raw):
            end = at + 2 + int.from_bytes(raw[at : at + 2], "little")
            self.values.append(raw[at + 2 : end])
            at = end

    def value(self) -> bytes:
        return self.values.popleft()

    def number(self) -> int:
        return int.from_bytes(self.value(), "little", signed=True)


def source(config: Config, definitions: list[str], steps: list[str]) -> str:
    """A program that runs each step, and writes out what it emitted before the next one can crash."""
    machine = config.machine
    constants = {
        "ROW": ROW,
        "BUFFER": BUFFER,
        "REGISTER_BYTES": REGISTER_BYTES,
        "STACK_BYTES": STACK_BYTES,
        "GENERAL": len(machine.general),
    }
    aligned = "__attribute__((force_align_arg_pointer))" * (machine.family == "x86")
    lines = [f"#define {name} {value}" for name, value in constants.items()]
    lines += [f"typedef {'long long' if machine.word == 8 else 'int'} machine_word;", RUNTIME, *definitions]
    lines += [
        f"__attribute__((noinline)) void step{n}(void) {{ {step} put(); length = 0; }}" for n, step in enumerate(steps)
    ]
    return "\n".join(
        [*lines, f"{aligned} void _start(void) {{", *(f"step{n}();" for n in range(len(steps))), "leave(); }"]
    )


def execute(config: Config, compiler: str, program: str, optimisation: str) -> Output:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "main.c").write_text(program)
        (folder / "glue.s").write_text(config.machine.assembly())

        def run(*command: str) -> str:
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
            if done.returncode and CRASH_NOTICE.search(done.stderr):
                raise CompilerCrashError(done.stderr)
            sys.stderr.write(done.stderr)
            done.check_returncode()
            return done.stdout

        command = [*MEMORY_CAP, *config.command(compiler), optimisation, *FLAGS.split()]
        command += ["-fno-crash-diagnostics"] * (family_of(compiler) == "clang")
        native = re.sub("-(pc|w64|apple)-.*", "-linux-gnu", config.triple)
        if family_of(compiler) == "gcc" and config.assembler:
            assembly = run(*command, "-fno-leading-underscore", "-S", "main.c", "-o-")
            (folder / "main.s").write_text(foreign.from_gcc(assembly))
            run(*config.assembler.split(), "-c", "main.s", "glue.s")
        elif release_of(compiler) != USUAL["clang"] and re.search("apple|aarch64.*windows", config.triple):
            # Older versions cannot put code for these systems into an ELF object.
            assembly = run(*command, "-fno-verbose-asm", "-S", "main.c", "-o-")
            (folder / "main.s").write_text(foreign.from_clang(assembly))
            run("clang-22", f"--target={native}", "-c", "main.s", "glue.s")
        elif native != config.triple:
            run(*command, f"--target={config.triple}-elf", "-c", "main.c")
            run("clang-22", f"--target={native}", "-c", "glue.s")
        else:
            run(*command, "-c", "main.c", "glue.s")
        run(*config.linker.split(), "-static", "--gc-sections", "-e", "_start", "main.o", "glue.o", "-o", "main")
        return Output(subprocess.run([*config.machine.qemu, "./main"], cwd=folder, capture_output=True).stdout)


def survivors(header: Header, run: Callable[[Header], Output]) -> Iterator[tuple[Prototype, Output]]:
    """Each prototype with the output of its step, but for those that crash the compiler or its code."""
    rest = deque(header.prototypes)
    while rest:
        try:
            output = run(Header(header.types, list(rest)))
        except CompilerCrashError:
            suspects, middle = list(rest), len(rest) // 2
            for half in (suspects[:middle], suspects[middle:]) if middle else ():
                yield from survivors(Header(header.types, half), run)
            return
        while rest and output.values:
            yield rest.popleft(), output
        if rest:
            rest.popleft()
