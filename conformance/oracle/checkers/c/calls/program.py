"""Writes a program that calls each prototype and returns from it, and shows the registers and the stack each time.

It is optimised, and small integers are cut from a register full of noise, so that no load extends one by chance.
"""

import random
from dataclasses import dataclass

from checkers.c.configs import Config
from checkers.c.execution import Output, source
from checkers.c.program import MARK, mask
from checkers.c.prototypes import Header, Prototype

SENDER = """
void (*volatile grabber)(void) = grab, (*volatile giver)(void) = give;
static inline __attribute__((always_inline)) machine_word noisy(int at) {
  machine_word word = ((machine_word *)noise)[at];
  __asm__ volatile("" : "+r"(word));
  return word;
}
#define CUT(type, at) signed type: (signed type)noisy(at), unsigned type: (unsigned type)noisy(at)
/* When Clang 22 spills on MIPS64, it takes the instruction that cuts an int for a copy, and drops it. */
#if defined __clang__ && defined __mips64
#define CUT_INT(at)
#else
#define CUT_INT(at) CUT(int, at),
#endif
#define SENT(v, at) _Generic(v, _Bool: (_Bool)(noisy(at) & 1), char: (char)noisy(at), \\
  CUT(char, at), CUT(short, at), CUT_INT(at) default: v)
#define DRAW(type, v, at) { memcpy(&v, noise + at, sizeof v); type sent = SENT(v, at); memcpy(&v, &sent, sizeof v); }
/* A small integer as the receiver widens it, which shows whether it trusts the bits above. */
#define WIDENED(v) _Generic(v, _Bool: v, char: v, signed char: v, unsigned char: v, short: v, unsigned short: v, \\
  int: v, unsigned: (int)_Generic(v, unsigned: v, default: 0), default: 0)
__attribute__((noinline)) void emit_word(machine_word word) { emit(&word, sizeof word); }
static void run(void (*function)(void), int with_pointers) {
  memset(tags, 0xA5, sizeof tags), memset(top - 8192, 0xA5, 8192 + STACK_BYTES);
  for (size_t slot = 0; with_pointers && slot < SLOTS; slot++) point(slot);
  callee = function;
  enter();
}
"""


@dataclass
class Value:
    """An argument or a result: its bytes, which of them are data, and what its receiver made of noise."""

    data: bytes
    mask: bytes
    address: int
    widened: bytes = b""


@dataclass
class Moment:
    """The registers, in rows, and the stack pointer."""

    registers: bytes
    stack_pointer: int


@dataclass
class Observation:
    arguments: list[Value]
    call: Moment
    stack: bytes
    result: Value | None
    back: Moment
    top: int
    buffers: int


def functions(number: int, p: Prototype) -> tuple[list[str], str]:
    """The definitions for one prototype, and the step that emits what `read_observation` reads."""
    kinds = p.arguments + ([p.result] if p.result else [])
    names = [(f"v{number}_{i}", number % 256 + 11 * i) for i in range(len(kinds))]
    sent = [f"SENT({name}, {at})" for name, at in names]
    trusted = "".join(f"emit_word(WIDENED(a{i}));" for i in range(len(p.named)))
    call = f"((kind{number} *)%s)({', '.join(sent[: len(p.arguments)])})"
    lines = [f"{kind.name} {name};" for kind, (name, _) in zip(kinds, names, strict=True)] + [
        f"typedef {p.head()} kind{number}({p.parameters()});",
        f"void call{number}(void) {{ {call % 'grabber'}; escape(); }}",
        f"{p.head()} back{number}({p.parameters()}) {{ return {sent[-1] if p.result else ''}; }}",
        f"{p.head()} trust{number}({p.parameters()}) {{ {trusted} escape(); __builtin_unreachable(); }}",
    ]
    step = [
        f"DRAW({kind.name}, {name}, {at}) emit(&{name}, sizeof {name}); {mask(kind)} emit_number((size_t)&{name});"
        for kind, (name, at) in zip(kinds, names, strict=True)
    ]
    moment = "emit(seen, sizeof seen), emit_number((size_t)after);"
    step += [f"run(call{number}, 0); {moment} emit(after, top - after);"]
    step += [f"run((void (*)(void))back{number}, 1); {moment} emit_number((size_t)top), emit_number((size_t)buffers);"]
    step += [f"run((void (*)(void))trust{number}, 0);"]
    if p.result:
        lines += [
            f"void take{number}(void) {{ {p.result.name} r = {call % 'giver'}; emit_word(WIDENED(r)); escape(); }}"
        ]
        step += [f"run(take{number}, 0);"]
    return lines, " ".join(step)


def read_observation(p: Prototype, output: Output) -> Observation:
    values = [Value(output.value(), output.value(), output.number()) for _ in range(len(p.arguments) + bool(p.result))]
    call, stack = Moment(output.value(), output.number()), output.value()
    back, top, buffers = Moment(output.value(), output.number()), output.number(), output.number()
    result = values.pop() if p.result else None
    for value in values[: len(p.named)] + ([result] if result else []):
        value.widened = output.value()
    return Observation(values, call, stack, result, back, top, buffers)


def program(config: Config, header: Header) -> str:
    # No float is a NaN, which the x87 would change as it copies it.
    noise = random.Random(0).choices([byte for byte in range(1, 255) if byte != 0x7F], k=8192)
    lines = [f"byte noise[] __attribute__((aligned(8))) = {{{str(noise)[1:-1]}}};", MARK, SENDER, *header.types]
    parts = [functions(number, p) for number, p in enumerate(header.prototypes)]
    return source(
        config, lines + [line for definitions, _ in parts for line in definitions], [step for _, step in parts]
    )
