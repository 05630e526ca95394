"""x86-64 and i386."""

from checkers.c.machines.machine import Machine, numbered


class X86(Machine):
    family = "x86"

    def __init__(self, word: int, avx: bool = False) -> None:
        self.word, self.avx = word, avx
        self.qemu = ["qemu-x86_64", "-cpu", "max"] if word == 8 else ["qemu-i386"]
        self.general = ["rdi", "rsi", "rdx", "rcx", "r8", "r9", "rax"] if word == 8 else ["eax", "edx", "ecx"]
        self.floating = [*numbered("xmm", word), "st0", "st1"]

    def canonical(self, name: str, byte: int) -> tuple[str, int]:
        name = name.lower().replace("(", "").replace(")", "")
        if name[1:3] == "mm":
            return "x" + name[1:], byte
        if any(letter.isdigit() for letter in name):
            return name.rstrip("bwd"), byte
        stem = name.lstrip("re").rstrip("lx")
        return ("r" if self.word == 8 else "e") + (stem + "x" if len(stem) == 1 else stem), byte

    def routines(self) -> str:
        wide = self.word == 8
        moves = [("mov", r, self.row(r)) for r in self.general]
        moves += [
            ("vmovups", f"y{r[1:]}", self.row(r)) if self.avx else ("movups", r, self.row(r))
            for r in self.floating[:-2]
        ]
        loads = "".join(f"{move} tags+{at}, %{r}\n" for move, r, at in moves)
        stores = "".join(f"{move} %{r}, seen+{at}\n" for move, r, at in moves)
        if wide:
            sp, kept = "%rsp", ["rbx", "rbp", "rsi", "rdi", "r12", "r13", "r14", "r15"]
            write = "mov $1, %edi\nmov text, %rsi\nmov length, %rdx\nmov $1, %eax\nsyscall\n"
            leave = "xor %edi, %edi\nmov $60, %eax\nsyscall\n"
        else:
            sp, kept = "%esp", ["ebx", "ebp", "esi", "edi"]
            write = "mov $1, %ebx\nmov text, %ecx\nmov length, %edx\nmov $4, %eax\nint $0x80\n"
            leave = "xor %ebx, %ebx\nmov $1, %eax\nint $0x80\n"
        push, pop = "".join(f"push %{r}\n" for r in kept), "".join(f"pop %{r}\n" for r in reversed(kept))
        vector_count = "mov $8, %eax\n" * wide
        return (
            f"put: {push}{write}{pop}ret\nleave: {leave}"
            f"give: {loads}fldt tags+{self.row('st1')}\nfldt tags+{self.row('st0')}\n"
            "cmpb $0, pops\nje 1f\nret $4\n1: ret\n"
            f"grab: add ${self.word}, {sp}\njmp 2f\n"
            f"enter: {push}mov {sp}, saved\nmov top, {sp}\n{loads}{vector_count}call *callee\n"
            f"2: mov {sp}, after\n{stores}escape: mov saved, {sp}\nfninit\n{pop}ret\n"
        )
