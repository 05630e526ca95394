"""Emits the opcodes that the opcode table cannot describe."""

from checkers.bits.function import ROW_SLOTS
from checkers.bits.opcodes import LOADS, STORES
from checkers.bits.operands import OperandBuilder


class SpecialBuilder(OperandBuilder):
    """Adds loads, stack objects, copies and physical registers."""

    def load(self, opcode: str) -> None:
        size, kind, mode = LOADS[opcode]
        shifted_in = [self.operand("D")] if "align" in opcode else []
        offset = self.random.randrange(0, ROW_SLOTS * 8, size)
        stride = self.random.randint(-8, 7) * size
        address = f"@row + {offset}" if offset else "@row"
        shift = size.bit_length() - 1
        if mode == "io":
            self.emit(kind, opcode, *shifted_in, self.row(), offset)
        elif mode == "gp":
            self.emit_many("", "$gp = A2_tfrrcr", self.row())
            self.emit(kind, opcode, offset, "implicit $gp")
        elif mode == "abs":
            self.emit(kind, opcode, address)
        elif mode == "locked":
            self.emit(kind, opcode, self.row())
        elif mode == "rr":
            self.emit(kind, opcode, self.row(), self.constant("R", offset >> shift), shift)
        elif mode == "ur":
            self.emit(kind, opcode, self.constant("R", offset >> shift), shift, "@row")
        elif mode == "ap":
            self.emit_many(kind + "R", opcode, address)
        else:
            # Masking the aligned address makes low bits of the base known, so
            # that there is something to claim about the updated base as well.
            base = self.emit("R", "A2_andir", self.row(), -1 << self.random.randrange(8))
            operands: list[int | str] = [stride] if mode in ("pi", "pci") else []
            circular = mode in ("pci", "pcr")
            if mode != "pi":
                operands.append(self.set_physical("$m0", self.constant("R", 64 if circular else stride)))
            self.emit_many(kind + "R", opcode, *shifted_in, base, *operands, *["implicit $cs"] * circular)

    def store(self, opcode: str) -> None:
        size, kind = STORES[opcode]
        value = self.operand(kind)
        base = self.emit("R", "A2_andir", self.row(), -1 << self.random.randrange(8))
        self.emit("R", opcode, base, self.random.randint(-8, 7) * size, value)

    def symbols(self) -> None:
        address = f"@row + {self.random.randrange(ROW_SLOTS * 8)}"
        self.emit("R", "A2_tfrsi", address)
        self.emit("R", self.random.choice(("A2_addi", "A2_andir", "A2_orir")), self.operand("R"), address)

    def stack_object(self, size: int, alignment: int) -> str:
        self.function.stack.append((size, alignment))
        return f"%stack.{len(self.function.stack) - 1}"

    def frame_addresses(self) -> None:
        for _ in range(3):
            alignment = 1 << self.random.randrange(6)
            offset = self.random.choice((0, 1, alignment, -alignment, 3 * alignment, self.random.randint(-16, 64)))
            slot = self.stack_object(self.random.randint(1, 70), alignment)
            self.emit("R", "PS_fi", slot, offset)

    def predicate_reload(self) -> None:
        slot = self.stack_object(4, 4)
        self.emit_many("", "S2_storeri_io", slot, 0, self.operand("R"))
        self.emit("R", "C2_tfrpr", self.emit("P", "LDriw_pred", slot, 0))

    def copies(self) -> None:
        for kinds in ("RRR", "DDD", "PPR", "RPR", "PRP"):
            value = self.predicate(()) if kinds[0] == "P" else self.operand(kinds[0])
            for kind in kinds[1:]:
                value = self.emit(kind, "COPY", value)

    def halves(self) -> list[str]:
        return self.random.sample(("%subreg.isub_lo", "%subreg.isub_hi"), 2)

    def register_sequence(self) -> None:
        first, second = self.halves()
        value = self.operand("R")
        self.emit("D", "REG_SEQUENCE", value, first, self.operand("R", [value]), second)

    def subregister_insert(self) -> None:
        self.emit("D", "INSERT_SUBREG", self.operand("D"), self.operand("R"), self.halves()[0])

    def physical_operands(self) -> None:
        first, second = self.operand("R"), self.operand("R")
        self.emit(
            "R",
            self.random.choice(("A2_xor", "A2_sub", "A2_and", "A2_or", "A2_combine_ll")),
            self.set_physical("$r2", first),
            self.set_physical("$r3", second),
        )
