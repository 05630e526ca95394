"""The kinds of register in generated code, each named by a letter."""

HEXAGON = {"R": ("intregs", 32), "D": ("doubleregs", 64), "P": ("predregs", 8)}
RISCV = {"X": ("gprnox0", 64), "Y": ("gprnox0", 32), "H": ("fpr16", 16), "S": ("fpr32", 32), "F": ("fpr64", 64)}
MIPS = {"W": ("gpr32", 32), "L": ("gpr64", 64), "A": ("acc64", 64), "B": ("acc128", 128), "G": ("fgr32", 32)}

CLASS_OF = {kind: name for kind, (name, _) in (HEXAGON | RISCV | MIPS).items()}
WIDTH_OF = {kind: width for kind, (_, width) in (HEXAGON | RISCV | MIPS).items()}
