"""Writes the C and assembly of a program that shows where each byte of a value comes from."""

from checkers.c.configs import Config
from checkers.c.prototypes import CType, Prototype

STACK_BYTES = 4096
PASSES = 3  # a tag's low byte, its high byte, and a check byte

RUNTIME = """
typedef __SIZE_TYPE__ size_t;
void put(const void *, size_t), leave(void), give(void), enter(void (*)(void), void *);
unsigned char tags[256] __attribute__((aligned(16)));
static unsigned char stack[16384 + STACK_BYTES] __attribute__((aligned(64)));
void (*volatile giver)(void) = give;
void *memset(void *to, int c, size_t n) { volatile char *t = to; while (n--) *t++ = c; return to; }
void *memcpy(void *to, const void *from, size_t n) {
  volatile char *t = to; const char *f = from; while (n--) *t++ = *f++; return to;
}
#ifdef __hexagon__
void __hexagon_memcpy_likely_aligned_min32bytes_mult8bytes(void *t, void *f, size_t n) { memcpy(t, f, n); }
#endif
void show(const void *value, size_t size) {
  unsigned char length[2] = {size, size >> 8};
  put(length, 2); put(value, size);
}
static void run(void (*function)(void)) {
  for (int pass = 0; pass < 3; pass++) {
    memset(stack + 12288, 0, 4096);
    for (unsigned i = 0; i < 256 + STACK_BYTES; i++)
      *(i < 256 ? tags + i : stack + 16384 + i - 256) = pass == 0 ? i : pass == 1 ? (i >> 8) + 1 : i * 7 + 90;
    enter(function, stack + 16384);
  }
}
"""


def program(types: list[str], prototypes: list[Prototype]) -> str:
    """Per prototype it shows the arguments' leaf masks, their tags, then the same for the result."""
    lines, main = [f"#define STACK_BYTES {STACK_BYTES}", RUNTIME, *types], []

    def mask(kind: CType) -> str:
        sets = [f"m{path} = -1;" if bits else f"memset(&m{path}, 255, sizeof m{path});" for path, bits in kind.leaves]
        return f"{{ static {kind.name} m; {' '.join(sets)} show(&m, sizeof m); }}"

    for p in prototypes:
        parameters = [f"{t.name} a{i}" for i, t in enumerate(p.named)]
        body = [f"show(&a{i}, sizeof a{i});" for i in range(len(p.named))]
        if p.unnamed is not None:
            parameters.append("...")
            body.append(f"__builtin_va_list rest; __builtin_va_start(rest, a{len(p.named) - 1});")
            body += [f"{{ {t.name} v = __builtin_va_arg(rest, {t.name}); show(&v, sizeof v); }}" for t in p.unnamed]
        result = p.result.name if p.result else "void"
        # No return statement: a hidden result pointer holds a tag, not an address.
        lines.append(f"{result} {p.name}({', '.join(parameters)}) {{ {' '.join(body)} }}")
        main += [*map(mask, p.named + (p.unnamed or [])), f"run((void (*)(void)){p.name});"]
        if p.result:
            lines.append(
                f"void {p.name}_result(void) {{ {result} v = (({result} (*)(void))giver)(); show(&v, sizeof v); }}"
            )
            main += [mask(p.result), f"run({p.name}_result);"]
    return "\n".join([*lines, "void _start(void) {", *main, "leave(); }"])


def assembly(config: Config) -> str:
    """enter(f, sp) calls f with tagged argument registers; give() returns tagged result registers."""
    head = ".globl put, leave, give, enter\n.text\n"
    if config.abi == "hexagon":
        loads = "r7 = ##tags\n" + "".join(f"r{n} = memw(r7+#{8 * n})\n" for n in range(6))
        return (
            f"{head}put: r2 = r1\nr1 = r0\nr0 = #1\nr6 = #64\ntrap0(#1)\njumpr r31\n"
            f"leave: r0 = #0\nr6 = #93\ntrap0(#1)\ngive: {loads}jumpr r31\n"
            f"enter: allocframe(#8)\nmemw(r29+#0) = r16\nr16 = r29\nr29 = r1\nr8 = r0\n{loads}callr r8\n"
            "r29 = r16\nr16 = memw(r29+#0)\ndealloc_return\n"
        )
    load, store = ("ld", "sd") if config.word == 8 else ("lw", "sw")
    address, add = ("dla", "daddiu") if config.abi == "64" else ("la", "addiu")
    write, leave = {"32": (4004, 4001), "n32": (6001, 6058), "64": (5001, 5058)}[config.abi]

    def tagged(result: bool) -> str:
        rows = [
            f"{'ldc1' if r.startswith('$f') else load} {r}, {8 * n}($24)\n"
            for n, r in enumerate(config.registers(result))
        ]
        return f"{address} $24, tags\n" + "".join(rows)

    return (
        f"{head}put: move $6, $5\nmove $5, $4\nli $4, 1\nli $2, {write}\nsyscall\njr $31\n"
        f"leave: li $4, 0\nli $2, {leave}\nsyscall\ngive: {tagged(True)}jr $31\n"
        f"enter: {add} $sp, $sp, -16\n{store} $31, 0($sp)\n{store} $16, 8($sp)\nmove $16, $sp\nmove $sp, $5\n"
        f"move $25, $4\n{tagged(False)}jalr $25\nmove $sp, $16\n{load} $31, 0($sp)\n{load} $16, 8($sp)\n"
        f"{add} $sp, $sp, 16\njr $31\n"
    )
