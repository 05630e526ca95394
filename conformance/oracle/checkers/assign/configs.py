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
}
BUILT_IN = [config for config in CONFIGS if config != "lanai"]
