"""The targets, CPUs and features that assignments are checked on."""

# name: (triple, CPU, features)
CONFIGS: dict[str, tuple[str, str, str]] = {
    "o32": ("mips-unknown-linux-gnu", "mips32r2", ""),
    "o32-el": ("mipsel-unknown-linux-gnu", "mips32r2", ""),
    "o32-soft": ("mips-unknown-linux-gnu", "mips32r2", "+soft-float"),
    "o32-single": ("mipsel-unknown-linux-gnu", "mips32r2", "+single-float"),
    "o32-fpxx": ("mipsel-unknown-linux-gnu", "mips32r2", "+fpxx,+nooddspreg"),
    "o32-fp64": ("mips-unknown-linux-gnu", "mips32r2", "+fp64"),
    "o32-fp64-nooddspreg": ("mipsel-unknown-linux-gnu", "mips32r2", "+fp64,+nooddspreg"),
    "o32-r6": ("mipsisa32r6-unknown-linux-gnu", "mips32r6", ""),
    "o32-msa": ("mipsel-unknown-linux-gnu", "mips32r5", "+fp64,+msa"),
    "n32": ("mips64-unknown-linux-gnuabin32", "mips64r2", ""),
    "n32-el": ("mips64el-unknown-linux-gnuabin32", "mips64r2", ""),
    "n32-soft": ("mips64-unknown-linux-gnuabin32", "mips64r2", "+soft-float"),
    "n64": ("mips64-unknown-linux-gnuabi64", "mips64r2", ""),
    "n64-el": ("mips64el-unknown-linux-gnuabi64", "mips64r2", ""),
    "n64-soft": ("mips64el-unknown-linux-gnuabi64", "mips64r2", "+soft-float"),
    "n64-msa": ("mips64-unknown-linux-gnuabi64", "mips64r5", "+msa"),
    "hexagon": ("hexagon-unknown-unknown-elf", "hexagonv68", ""),
    "hexagon-musl": ("hexagon-unknown-linux-musl", "hexagonv68", ""),
    "hexagon-hvx64": ("hexagon-unknown-unknown-elf", "hexagonv66", "+hvxv66,+hvx-length64b"),
    "hexagon-hvx128": ("hexagon-unknown-unknown-elf", "hexagonv68", "+hvxv68,+hvx-length128b"),
    "lanai": ("lanai", "generic", ""),
    "x86-sysv": ("x86_64-unknown-linux-gnu", "x86-64", ""),
    "x86-sysv-avx2": ("x86_64-unknown-linux-gnu", "x86-64-v3", ""),
    "x86-sysv-avx512": ("x86_64-unknown-linux-gnu", "x86-64", "+avx512f,+avx512bw,+avx512dq,+avx512vl"),
    "x86-darwin": ("x86_64-apple-macosx", "penryn", ""),
    "x86-win64": ("x86_64-pc-windows-msvc", "x86-64", ""),
    "x86-i386": ("i686-unknown-linux-gnu", "pentium4", ""),
    "x86-win32": ("i686-pc-windows-msvc", "pentium4", ""),
    "aarch64-linux": ("aarch64-unknown-linux-gnu", "generic", ""),
    "aarch64-darwin": ("arm64-apple-macosx", "apple-m1", ""),
    "aarch64-windows": ("aarch64-pc-windows-msvc", "generic", ""),
    "arm-hard": ("armv7-unknown-linux-gnueabihf", "cortex-a9", "+neon"),
    "arm-softfp": ("armv7-unknown-linux-gnueabi", "cortex-a9", "+neon"),
    "arm-m3": ("thumbv7m-unknown-none-eabi", "cortex-m3", "+soft-float"),
    "arm-m4f": ("thumbv7em-unknown-none-eabihf", "cortex-m4", ""),
    "riscv-lp64d": ("riscv64-unknown-linux-gnu", "generic-rv64", "+m,+a,+f,+d,+c"),
    "riscv-lp64f": ("riscv64-unknown-linux-gnu", "generic-rv64", "+m,+a,+f,+d,+c"),
    "riscv-lp64": ("riscv64-unknown-elf", "generic-rv64", "+m,+a,+c"),
    "riscv-ilp32d": ("riscv32-unknown-linux-gnu", "generic-rv32", "+m,+a,+f,+d,+c"),
    "riscv-ilp32f": ("riscv32-unknown-elf", "generic-rv32", "+m,+a,+f,+c"),
    "riscv-ilp32": ("riscv32-unknown-elf", "generic-rv32", "+m,+a,+f,+d,+c"),
    "riscv-ilp32e": ("riscv32-unknown-elf", "generic-rv32", "+e,+m,+c"),
}
FAMILIES = {
    name: "mips" if triple.startswith("mips") else name.split("-")[0] for name, (triple, _, _) in CONFIGS.items()
}
BUILT_IN = ["mips", "hexagon", "x86", "aarch64", "arm", "riscv"]
# What a function that is not variadic may have in place of the C convention.
CONVENTIONS = {
    "x86-sysv": ["fastcc", "win64cc"],
    "x86-win64": ["fastcc", "x86_64_sysvcc"],
    "x86-i386": ["fastcc", "x86_stdcallcc", "x86_fastcallcc"],
    "x86-win32": ["fastcc", "x86_stdcallcc", "x86_fastcallcc"],
    "arm-hard": ["fastcc", "arm_aapcscc"],
    "arm-softfp": ["fastcc", "arm_aapcs_vfpcc"],
}


def named_abi(config: str) -> str:
    """The ABI, where the triple does not settle it."""
    return config.removeprefix("riscv-") if FAMILIES[config] == "riscv" else ""


def module(config: str, functions: list[str]) -> str:
    """A module in which the attribute group #0 stands for the configuration."""
    triple, cpu, features = CONFIGS[config]
    lines = [f'target triple = "{triple}"', *functions]
    lines.append(f'attributes #0 = {{ "target-cpu"="{cpu}" "target-features"="{features}" }}')
    if abi := named_abi(config):
        lines += ["!llvm.module.flags = !{!0}", f'!0 = !{{i32 1, !"target-abi", !"{abi}"}}']
    return "\n".join(lines) + "\n"
