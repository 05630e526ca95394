"""Runs GCC or Clang for one configuration."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from checkers.c.configs import CONFIGS, Config


@dataclass(frozen=True)
class Compiler:
    name: str
    config_name: str

    def __str__(self) -> str:
        return f"{self.config_name}-{self.name}"

    @property
    def config(self) -> Config:
        return CONFIGS[self.config_name]

    def run(self, *arguments: str | Path, check: bool = True) -> subprocess.CompletedProcess[str]:
        config = self.config
        if self.name == "clang":
            command = ["clang-22", f"--target={config.triple}", "-ferror-limit=0", "-fno-caret-diagnostics"]
        else:
            driver = "mips64-linux-gnuabi64-gcc" if config.word == 8 else "mips-linux-gnu-gcc"
            command = [driver, f"-mabi={config.abi}", "-EL" if config.little else "-EB", "-fno-diagnostics-show-caret"]
        return subprocess.run([*command, "-w", *arguments], capture_output=True, text=True, check=check)

    def rejected_lines(self, file: Path) -> set[int]:
        """The physical lines, from 1, that have an error. The file must have no line markers."""
        result = self.run("-fsyntax-only", file, check=False)
        lines = {int(line) for line in re.findall(rf"{re.escape(file.name)}:(\d+):\d+: error", result.stderr)}
        if result.returncode and not lines:
            raise RuntimeError(f"{self} failed on {file}: {result.stderr}")
        return lines

    def data_objects(self, file: Path) -> dict[str, bytes]:
        """The content of each initialised, writable object that a file defines."""
        compiled, data = file.with_suffix(".o"), file.with_suffix(".data")
        self.run("-c", "-G0", "-fno-pic", *["-mno-abicalls"] * (self.config.abi != "hexagon"), file, "-o", compiled)
        subprocess.run(["llvm-objcopy-22", "-O", "binary", "-j", ".data", compiled, data], check=True)
        listing = subprocess.run(["llvm-nm-22", "-P", compiled], capture_output=True, text=True, check=True).stdout
        content = data.read_bytes()
        symbols = [row for row in map(str.split, listing.splitlines()) if row[1] == "D"]
        return {name: content[int(start, 16) :][: int(size, 16)] for name, _, start, size in symbols}
