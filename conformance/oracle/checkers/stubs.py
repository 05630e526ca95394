"""Call GCC-compiled functions through the stubs of the library example, on an x86-64 machine.

Each function of a random prototype compares what it receives with what the stub was given, and the program compares
the result.
"""

import argparse
import re
import subprocess
import tempfile
from pathlib import Path

from checkers import tally
from checkers.c.generator import Generator
from checkers.c.prototypes import CType, Header, Prototype
from checkers.paths import CHECKOUT
from checkers.tally import Tally

EXAMPLE = CHECKOUT / "docs/examples/library/src/main/java/org/example/app/CallStub.java"
JARS = ":".join(str(CHECKOUT / "distribution/target/linker" / folder / "*") for folder in ("modules", "targets"))
RUNTIME = """
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static int calls, wrong;
static void fill(void *value, size_t size) { for (unsigned char *at = value; size--;) *at++ = rand(); }
static void same(const char *one, const char *other, size_t size, int x87) {
  for (size_t at = 0; at < size; at++) wrong |= one[at] != other[at] && !(x87 && at % 16 >= 10);
}
#define X87(leaf) _Generic(leaf, long double: 1, _Complex long double: 1, default: 0)
#define SAME(one, other) same((char *)&one, (char *)&other, sizeof one, X87(one));
#define SAME_BITS(one, other) wrong |= one != other;
"""


def comparison(kind: CType, one: str, other: str) -> str:
    return " ".join(f"SAME{'_BITS' * bits}({one}{path}, {other}{path})" for path, bits in kind.leaves)


def test_of(p: Prototype) -> str:
    given = [f"{p.name}_{index}" for index in range(len(p.arguments))]
    lines = [f"static {kind.name} {name};" for kind, name in zip(p.arguments, given, strict=True)]
    body = [f"va_list rest; va_start(rest, a{len(p.named) - 1});"] * (p.unnamed is not None)
    for index, kind in enumerate(p.arguments):
        body += [f"{kind.name} a{index} = va_arg(rest, {kind.name});"] * (index >= len(p.named))
        body.append(comparison(kind, f"a{index}", given[index]))
    result = p.result or CType("int", [])
    ending = f"return {p.name}_result;" * (p.result is not None)
    fills = " ".join(f"fill(&{name}, sizeof {name});" for name in [*given, f"{p.name}_result"])
    return "\n".join([
        *lines,
        f"static {result.name} {p.name}_result; void call_{p.name}(void **, void *);",
        f"{p.head()} {p.name}({p.parameters()}) {{ calls++; {' '.join(body)} {ending} }}",
        f"static void test_{p.name}(void) {{ {result.name} got; {fills} calls = wrong = 0;",
        f"  call_{p.name}((void *[]){{{', '.join('&' + name for name in given)}}}, &got);",
        f'  {comparison(result, "got", p.name + "_result")} if (calls == 1 && !wrong) puts("{p.name}"); }}',
    ])  # fmt: skip


def text_of(p: Prototype, definitions: dict[str, str]) -> str:
    """The prototype after the types that it needs, each once."""
    needed: dict[str, None] = {}

    def need(text: str) -> None:
        for word in re.findall(r"\w+", text):
            if word in definitions and definitions[word] != text and definitions[word] not in needed:
                need(definitions[word])
                needed[definitions[word]] = None

    need(p.text())
    return " ".join([*needed, p.text()])


def check(header: Header, class_path: str) -> Tally:
    definitions = {re.findall(r"(\w+) (?:\{|__attribute__)", line)[0]: line for line in header.types}
    texts = [text_of(p, definitions) for p in header.prototypes]
    stubs = subprocess.run(["java", "-cp", class_path, EXAMPLE, *texts], stdout=subprocess.PIPE, text=True, check=True)
    steps = " ".join(f"test_{p.name}();" for p in header.prototypes)
    source = [
        RUNTIME,
        *header.types,
        *map(test_of, header.prototypes),
        f"int main(void) {{ setbuf(stdout, 0); {steps} }}",
    ]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "main.c").write_text("\n".join(source))
        Path(folder, "stubs.s").write_text(stubs.stdout + '.section .note.GNU-stack,""\n')
        flags = ["-w", "-Wno-psabi", "-Wno-packed-bitfield-compat"]
        subprocess.run(["gcc", *flags, "main.c", "stubs.s", "-o", "main"], cwd=folder, check=True)
        right = subprocess.run(["./main"], cwd=folder, stdout=subprocess.PIPE, text=True).stdout.split()
    wrong = [text for p, text in zip(header.prototypes, texts, strict=True) if p.name not in right]
    variadic = sum(p.unnamed is not None for p in header.prototypes)
    return Tally("stubs", len(right), wrong=wrong, note=f", {variadic} variadic")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=500, help="prototypes")
    parser.add_argument("--exotic", action="store_true", help="also vectors, 128-bit integers and empty structs")
    parser.add_argument("--class-path", default=JARS, help="abikit's jars; default: those of the checkout's image")
    tally.add_options(parser)
    options = parser.parse_args()
    header = Generator(options.seed, "x86-sysv", options.exotic).header(options.count)
    return tally.judge(lambda drawn: check(drawn, options.class_path), [header], options, "calls")
