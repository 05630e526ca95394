"""The targets that C placement is checked on, and the registers of each that may carry a value."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Config:
    triple: str
    abi: str
    qemu: str
    soft: bool = False

    @property
    def little(self) -> bool:
        return self.abi == "hexagon" or self.qemu.endswith("el")

    @property
    def word(self) -> int:
        return 8 if self.abi in ("n32", "64") else 4

    def registers(self, result: bool) -> list[str]:
        if self.abi == "hexagon":
            return [f"r{n}" for n in range(6)]
        if result:
            general, floating = ["$v0", "$v1", "$a0", "$a1"], [0, 1, 2] if self.word == 8 else [0, 2]
        else:
            general = [f"$a{n}" for n in range(self.word)]
            floating = list(range(12, 20)) if self.word == 8 else [12, 14]
        return general + [f"$f{n}" for n in floating if not self.soft]

    def width(self, register: str) -> int:
        return 8 if register.startswith("$f") else self.word


USUAL = {
    "o32": Config("mips-unknown-linux-gnu", "32", "mips"),
    "o32-el": Config("mipsel-unknown-linux-gnu", "32", "mipsel"),
    "o32-soft": Config("mipsel-unknown-linux-gnu", "32", "mipsel", soft=True),
    "n32": Config("mips64-unknown-linux-gnuabin32", "n32", "mipsn32"),
    "n32-el": Config("mips64el-unknown-linux-gnuabin32", "n32", "mipsn32el"),
    "n64": Config("mips64-unknown-linux-gnuabi64", "64", "mips64"),
    "n64-el": Config("mips64el-unknown-linux-gnuabi64", "64", "mips64el"),
    "n64-soft": Config("mips64-unknown-linux-gnuabi64", "64", "mips64", soft=True),
    "hexagon": Config("hexagon-unknown-unknown-elf", "hexagon", "hexagon"),
    "hexagon-musl": Config("hexagon-unknown-linux-musl", "hexagon", "hexagon"),
}
CONFIGS = USUAL | {
    "o32-soft-eb": Config("mips-unknown-linux-gnu", "32", "mips", soft=True),
    "n32-soft": Config("mips64-unknown-linux-gnuabin32", "n32", "mipsn32", soft=True),
    "n64-soft-el": Config("mips64el-unknown-linux-gnuabi64", "64", "mips64el", soft=True),
}
