"""The configurations under test, and the few instructions with which generated code is held together."""

from dataclasses import dataclass
from typing import NamedTuple

from checkers.bits.risc import opcodes
from checkers.bits.risc.opcodes import Opcode, parse


class Integers(NamedTuple):
    """The opcodes for one kind of integer register."""

    zero: str
    load: str
    add: str
    add_immediate: str
    and_: str
    and_immediate: str
    or_: str
    xor: str
    xor_immediate: str
    shift_right: str
    compare: list[str]
    compare_immediate: list[str]
    branches: list[str]  # on two registers
    zero_branches: list[str]  # on one


def riscv_integers(load: str) -> Integers:
    logic = ("ADD", "ADDI", "AND", "ANDI", "OR", "XOR", "XORI", "SRAI")
    branches = ["BEQ", "BNE", "BLT", "BGE", "BLTU", "BGEU"]
    return Integers("$x0", load, *logic, ["SLT", "SLTU"], ["SLTI", "SLTIU"], branches, [])


def mips_integers(wide: bool, r6: bool) -> Integers:
    d, suffix = ("D", "64") if wide else ("", "")

    def named(names: str) -> list[str]:
        return [name + suffix for name in names.split()]

    and_, and_immediate, or_, xor, xor_immediate = named("AND ANDi OR XOR XORi")
    return Integers(
        *("$zero_64", "LD") if wide else ("$zero", "LW"),
        add=f"{d}ADDu",
        add_immediate=f"{d}ADDiu",
        and_=and_,
        and_immediate=and_immediate,
        or_=or_,
        xor=xor,
        xor_immediate=xor_immediate,
        shift_right=f"{d}SRA",
        compare=named("SLT SLTu"),
        compare_immediate=named("SLTi SLTiu"),
        branches=named("BEQ BNE" + " BEQC BNEC BLTC BGEC BLTUC BGEUC" * r6),
        zero_branches=named("BLTZ BLEZ BGTZ BGEZ" + " BEQZC BNEZC BLTZC BLEZC BGTZC BGEZC" * r6),
    )


@dataclass(frozen=True)
class Machine:
    name: str
    triple: str
    cpu: str
    features: str
    qemu: list[str]
    opcodes: dict[str, Opcode]
    integers: dict[str, Integers]  # by kind, the narrowest first; the last holds an address

    @property
    def is_riscv(self) -> bool:
        return self.name.startswith("riscv")

    @property
    def abi(self) -> str:
        return {"X": "lp64d", "Y": "ilp32d", "L": "n64", "W": "o32"}[self.pointer]

    @property
    def clang(self) -> list[str]:
        """Compiles for a part of the machine that qemu has."""
        extensions = [f"-march=rv{self.name[-2:]}imafd_zba_zbb_zbs"]
        options = extensions if self.is_riscv else [f"-march={self.cpu}", "-mno-abicalls", "-mno-gpopt", "-G0"]
        return ["clang-22", f"--target={self.triple}", f"-mabi={self.abi}", "-fno-pic", *options]

    @property
    def word(self) -> str:
        """The kind of a condition."""
        return next(iter(self.integers))

    @property
    def pointer(self) -> str:
        return list(self.integers)[-1]

    def argument(self, index: int, kind: str) -> str:
        return f"$x{10 + index}" if self.is_riscv else f"$a{index}" + "_64" * (kind == "L")

    def result(self, kind: str) -> str:
        return "$x10" if self.is_riscv else "$v0" + "_64" * (kind == "L")

    def call(self, callee: str, result: str) -> str:
        uses = f"implicit {self.argument(0, self.pointer)}, implicit-def {result}"
        if self.is_riscv:
            return f"PseudoCALL target-flags(riscv-call) @{callee}, csr_ilp32_lp64, implicit-def dead $x1, {uses}"
        return f"JAL @{callee}, csr_{'n64' if self.pointer == 'L' else 'o32'}, implicit-def dead $ra, {uses}"

    @property
    def stack_pointer(self) -> str:
        return "$x2" if self.is_riscv else "$sp"

    @property
    def branch_clobber(self) -> str:
        return "" if self.is_riscv else ", implicit-def dead $at"

    @property
    def jump(self) -> str:
        return "PseudoBR" if self.is_riscv else "B"

    @property
    def ret(self) -> str:
        return "PseudoRET" if self.is_riscv else "RetRA"


def riscv(xlen: int) -> Machine:
    kind = "X" if xlen == 64 else "Y"
    return Machine(
        f"riscv{xlen}",
        f"riscv{xlen}-unknown-linux-gnu",
        f"generic-rv{xlen}",
        "+m,+a,+f,+d,+zfh,+zba,+zbb,+zbs,+zbkb,+zicond",
        [f"qemu-riscv{xlen}", "-cpu", f"rv{xlen},zba=true,zbb=true,zbs=true,zbkb=true,Zfh=true"],
        parse(opcodes.RISCV, opcodes.RV64 if xlen == 64 else opcodes.RV32, word=kind),
        {kind: riscv_integers("LD" if xlen == 64 else "LW")},
    )


def mips(bits: int, release: int) -> Machine:
    r6 = release == 6
    tables = [opcodes.MIPS32, opcodes.MIPS32_R6 if r6 else opcodes.MIPS32_R2]
    integers = {"W": mips_integers(wide=False, r6=r6)}
    if bits == 64:
        tables += [opcodes.MIPS64, opcodes.MIPS64_R6 if r6 else opcodes.MIPS64_R2]
        integers["L"] = mips_integers(wide=True, r6=r6)
        qemu = ["qemu-mips64el", "-cpu", "I6400" if r6 else "MIPS64R2-generic"]
    else:
        tables.append(opcodes.O32)
        qemu = ["qemu-mipsel", "-cpu", "mips32r6-generic" if r6 else "24Kf"]
    name = f"mips{bits}r{release}"
    triple = "mips64el-unknown-linux-gnuabi64" if bits == 64 else "mipsel-unknown-linux-gnu"
    return Machine(name, triple, name, "+noabicalls", qemu, parse(*tables), integers)


MACHINES = {
    machine.name: machine for machine in (riscv(32), riscv(64), mips(32, 2), mips(32, 6), mips(64, 2), mips(64, 6))
}
