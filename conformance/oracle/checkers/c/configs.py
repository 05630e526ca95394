"""The configurations that C is checked on: how to compile for each, and how to ask abikit about it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from checkers import tally
from checkers.c.machines.aarch64 import AArch64
from checkers.c.machines.arm import Arm
from checkers.c.machines.hexagon import Hexagon
from checkers.c.machines.machine import Machine
from checkers.c.machines.mips import Mips, MipsEabi
from checkers.c.machines.riscv import RiscV
from checkers.c.machines.x86 import X86


@dataclass(frozen=True)
class Config:
    """`clang` has Clang's flags and `gcc` GCC's command. Either is None where that compiler has no such target.

    Where qemu cannot run GCC's kind of object, `assembler` makes one for Linux from the same code.
    """

    machine: Machine
    triple: str
    clang: str | None = ""
    gcc: str | None = None
    abi: str = ""
    cpu: str = ""
    features: str = ""
    conventions: tuple[str, ...] = ()
    assembler: str = ""

    @property
    def word(self) -> int:
        return self.machine.word

    @property
    def little(self) -> bool:
        return self.machine.little

    @property
    def compilers(self) -> tuple[str, ...]:
        return tuple(name for name, setting in (("gcc", self.gcc), ("clang", self.clang)) if setting is not None)

    def command(self, compiler: str) -> list[str]:
        if compiler == "gcc":
            return (self.gcc or "").split()
        return ["clang-22", f"--target={self.triple}", *(self.clang or "").split()]

    def options(self, compiler: str) -> list[str]:
        """What abikit is told."""
        settings = {
            "target": self.triple,
            "compiler": compiler,
            "abi": self.abi,
            "cpu": self.cpu,
            "features": self.features,
        }
        return [word for name, value in settings.items() if value for word in (f"--{name}", value)]


def mips(abi: str, little: bool = False, soft: bool = False) -> Config:
    architecture, environment = ("mips", "gnu") if abi == "32" else ("mips64", f"gnuabi{abi}")
    flags = f"-mabi={abi} -mno-abicalls -G0" + " -msoft-float" * soft
    driver = "mips-linux-gnu-gcc" if abi == "32" else "mips64-linux-gnuabi64-gcc"
    triple = f"{architecture}{'el' * little}-unknown-linux-{environment}"
    gcc = f"{driver} {'-EL' if little else '-EB'} {flags}"
    return Config(Mips(abi, little, soft), triple, flags, gcc, features="+soft-float" * soft)


def eabi(bits: int, little: bool, floats: str) -> Config:
    order, feature = "-EL" if little else "-EB", "" if floats == "hard" else f"+{floats}-float"
    common = f"{order} -march=mips{bits}r2 -mno-abicalls -G0"
    fpu = f"-mfp{bits}" if floats == "hard" else f"-m{floats}-float" + " -mfp32" * (bits == 32)
    gcc = f"mips-linux-gnu-gcc {common} -mabi=eabi -mgp{bits} {fpu}"
    assembler = f"mips64-linux-gnuabi64-gcc {common} -mabi={bits} -mfp{bits} -fno-pic"
    triple = f"mips{'64' * (bits == 64)}{'el' * little}"
    return Config(MipsEabi(bits, little, floats), triple, None, gcc, "eabi", features=feature, assembler=assembler)


def riscv(abi: str, march: str) -> Config:
    bits, flags = int(march[2:4]), f"-march={march} -mabi={abi} -mno-relax"
    machine = RiscV(bits // 8, {"d": 8, "f": 4}.get(abi[-1], 0), embedded=abi.endswith("e"))
    triple = f"riscv{bits}-unknown-{'linux-gnu' if abi == 'lp64d' else 'elf'}"
    return Config(machine, triple, flags, f"riscv64-linux-gnu-gcc -msmall-data-limit=0 {flags}", abi)


def arm_linux(environment: str, float_abi: str) -> Config:
    gcc = f"arm-linux-gnueabihf-gcc -marm -mfpu=neon -mfloat-abi={float_abi}"
    return Config(Arm(), f"armv7-unknown-linux-{environment}", "-mfpu=neon", gcc, features="+neon")


def cortex_m(triple: str, cpu: str, float_abi: str) -> Config:
    flags = f"-mcpu={cpu} -mfloat-abi={float_abi}"
    return Config(Arm(), triple, flags, f"arm-none-eabi-gcc -mthumb {flags}", cpu=cpu)


NO_PROBES = "-mno-stack-arg-probe"
I386 = ("stdcall", "fastcall", "thiscall", "regparm(3)", "regparm(2)", "regparm(1)")
CONFIGS = {
    "o32": mips("32"),
    "o32-el": mips("32", little=True),
    "o32-soft": mips("32", little=True, soft=True),
    "o32-soft-eb": mips("32", soft=True),
    "n32": mips("n32"),
    "n32-el": mips("n32", little=True),
    "n32-soft": mips("n32", soft=True),
    "n64": mips("64"),
    "n64-el": mips("64", little=True),
    "n64-soft": mips("64", soft=True),
    "n64-soft-el": mips("64", little=True, soft=True),
    **{
        f"eabi{bits}{'' if floats == 'hard' else '-' + floats}{'-el' * little}": eabi(bits, little, floats)
        for bits in (32, 64)
        for floats in ("hard", "single", "soft")
        for little in (False, True)
    },
    "hexagon": Config(Hexagon(), "hexagon-unknown-unknown-elf", "-mv67 -G0"),
    "hexagon-musl": Config(Hexagon(), "hexagon-unknown-linux-musl", "-mv67 -G0"),
    "x86-sysv": Config(X86(8), "x86_64-unknown-linux-gnu", gcc="gcc"),
    "x86-sysv-avx": Config(
        X86(8, avx=True), "x86_64-unknown-linux-gnu", "-mavx", "gcc -mavx", features="+avx", conventions=("ms_abi",)
    ),
    "x86-darwin": Config(X86(8), "x86_64-apple-macosx", conventions=("ms_abi", "preserve_most", "preserve_all")),
    "x86-msvc": Config(X86(8), "x86_64-pc-windows-msvc", NO_PROBES, conventions=("sysv_abi",)),
    "x86-mingw": Config(
        X86(8),
        "x86_64-w64-windows-gnu",
        NO_PROBES,
        f"x86_64-w64-mingw32-gcc {NO_PROBES} -mcmodel=small",
        conventions=("sysv_abi",),
        assembler="gcc",
    ),
    "x86-i386": Config(
        X86(4),
        "i686-unknown-linux-gnu",
        "-msse2",
        "i686-linux-gnu-gcc -msse2 -mno-mmx",
        features="+sse2,-mmx",
        conventions=I386,
    ),
    "x86-win32": Config(X86(4), "i686-pc-windows-msvc", f"-msse2 {NO_PROBES}", conventions=I386),
    "x86-mingw32": Config(
        X86(4),
        "i686-w64-windows-gnu",
        f"-msse2 {NO_PROBES}",
        f"i686-w64-mingw32-gcc -msse2 -mno-mmx {NO_PROBES}",
        features="+sse2,-mmx",
        conventions=I386,
        assembler="i686-linux-gnu-gcc",
    ),
    "aarch64-linux": Config(AArch64(), "aarch64-unknown-linux-gnu", gcc="aarch64-linux-gnu-gcc"),
    "aarch64-darwin": Config(AArch64(), "arm64-apple-macosx"),
    "aarch64-windows": Config(AArch64(), "aarch64-pc-windows-msvc", NO_PROBES),
    "arm-hard": arm_linux("gnueabihf", "hard"),
    "arm-soft": arm_linux("gnueabi", "softfp"),
    "arm-m3": cortex_m("thumbv7m-unknown-none-eabi", "cortex-m3", "soft"),
    "arm-m4f": cortex_m("thumbv7em-unknown-none-eabihf", "cortex-m4", "hard"),
    "riscv-lp64d": riscv("lp64d", "rv64gc"),
    "riscv-lp64f": riscv("lp64f", "rv64imafc"),
    "riscv-lp64": riscv("lp64", "rv64imac"),
    "riscv-ilp32d": riscv("ilp32d", "rv32gc"),
    "riscv-ilp32f": riscv("ilp32f", "rv32imafc"),
    "riscv-ilp32": riscv("ilp32", "rv32imac"),
    "riscv-ilp32e": riscv("ilp32e", "rv32emc"),
    "riscv-lp64e": replace(riscv("lp64e", "rv64emc"), gcc=None),
}
FAMILIES = list(dict.fromkeys(config.machine.family for config in CONFIGS.values()))


def select(words: Iterable[str] | None) -> list[str]:
    """The configurations with these names or of these families, or all of them."""
    return tally.select(words or FAMILIES, {name: config.machine.family for name, config in CONFIGS.items()})
