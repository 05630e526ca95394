"""Draws whole functions, with their signatures and inputs, for each subject under test."""

import re
import struct
from collections.abc import Iterable, Sequence
from pathlib import Path

from checkers.bits.execution import LLC, run
from checkers.bits.function import ROW_SLOTS, RUNS, Function, bare_type
from checkers.bits.guards import GuardBuilder
from checkers.bits.opcodes import EXTRA_OPCODES, LOADS, OPCODES, STORES

# Parameter and return types for the functions that test formal arguments.
EXTENDED_PARAMETERS = [f"i{n} {how}ext" for n in (1, 8, 8, 16, 16, 24, 48) for how in ("sign", "zero")]
OTHER_PARAMETERS = [
    "i8",
    "i16",
    "i32",
    "i32 noundef",
    "i64",
    "i64",
    "i128",
    "float",
    "double",
    "ptr",
    "ptr byval([4 x i32]) align 4",
    "ptr byval(i32) align 4",
    "<4 x i8>",
    "<2 x i32>",
    "[2 x i32]",
]
RETURN_TYPES = ["void", "void", "i32", "i64", "{ i32, i32 }", "{ i32, i32, i32, i32 }", "i128"]
STRUCT_RETURN_PARAMETER = "ptr sret([4 x i32]) align 4"


class Builder(GuardBuilder):
    """Adds formal arguments, and the inputs of each run."""

    def choose_signature(self) -> None:
        parameters = [
            self.random.choice(EXTENDED_PARAMETERS if self.chance(0.5) else OTHER_PARAMETERS)
            for _ in range(self.random.randint(1, ROW_SLOTS - 1))
        ]
        self.function.returns = self.random.choice(RETURN_TYPES)
        if self.function.returns == "void" and self.chance(0.3):
            parameters.insert(0, STRUCT_RETURN_PARAMETER)
        self.function.parameters = parameters
        self.slots_used = len(parameters)

    def receive_arguments(self, physical: Sequence[str]) -> None:
        values = [self.live_in(name) for name in reversed(physical)]
        words = [value for value in values if value.kind == "R"]
        if words:
            # What holds for an argument does not hold for its register later on.
            name = self.random.choice([name for name in physical if name.startswith("$r")])
            inverted = self.emit("R", "A2_subri", -1, self.random.choice(words))
            self.emit("R", "COPY", self.set_physical(name, inverted))

    def finish(self) -> Function:
        self.block.branches.append("PS_jmpret $r31, implicit-def dead $pc")
        rows = [bytes(ROW_SLOTS * 8), b"\xff" * ROW_SLOTS * 8]
        while len(rows) < RUNS:
            slots = [self.random.getrandbits(64) for _ in range(ROW_SLOTS)]
            for i in range(min(self.slots_used, ROW_SLOTS)):
                if i > 0 and self.chance(0.1):
                    slots[i] = slots[i - 1]
                elif self.chance(0.75):
                    slots[i] = self.number(64)
            rows.append(struct.pack(f"<{ROW_SLOTS}Q", *slots))
        self.function.rows = b"".join(rows)
        return self.function


SPECIAL_OPCODES = {
    "PS_fi": Builder.frame_addresses,
    "LDriw_pred": Builder.predicate_reload,
    "COPY": Builder.copies,
    "REG_SEQUENCE": Builder.register_sequence,
    "INSERT_SUBREG": Builder.subregister_insert,
}
# Subjects that are a shape of function rather than an opcode, and how many
# opcodes' worth of functions each of them gets.
SHAPES = {"chain": 12, "diamond": 12, "loop": 16, "arguments": 12, "physical": 2}
SUBJECTS = [*OPCODES, *LOADS, *SPECIAL_OPCODES, *SHAPES]
EXTRA_SHAPES = {"guards": 40, "counter": 40, "symbols": 1}
EXTRA_SUBJECTS = [*EXTRA_OPCODES, *STORES, *EXTRA_SHAPES]


def build(seed: int, subject: str, index: int) -> Function:
    builder = Builder(seed, subject, index)
    builder.live_in("$r0")
    if opcode := OPCODES.get(subject) or EXTRA_OPCODES.get(subject):
        all_known = index % 4 == 0
        result = builder.apply(opcode, all_known=all_known)
        if all_known and opcode.is_pure:
            builder.function.foldable = result
    elif subject in LOADS:
        builder.load(subject)
    elif subject in STORES:
        builder.store(subject)
    elif subject in SPECIAL_OPCODES:
        SPECIAL_OPCODES[subject](builder)
    elif subject == "physical":
        builder.physical_operands()
    elif subject == "symbols":
        builder.symbols()
    elif subject == "guards":
        builder.guarded()
    elif subject == "counter":
        builder.counted_loop()
    elif subject == "chain":
        builder.chain()
    elif subject == "diamond":
        builder.diamond()
    else:
        builder.loop()
    return builder.finish()


def build_argument_functions(seed: int, count: int, directory: Path) -> list[Function]:
    """llc itself is asked which registers the arguments of each signature arrive in."""
    builders = [Builder(seed, "arguments", index) for index in range(count)]
    probes = ["@sink = external global [16 x i8], align 8"]
    for builder in builders:
        builder.choose_signature()
        function = builder.function
        probes.append(f"define {function.ir_header()} {{")
        probes += [f"  store volatile {bare_type(text)} %a{i}, ptr @sink" for i, text in enumerate(function.parameters)]
        result = "" if function.returns == "void" else " zeroinitializer"
        probes += [f"  ret {function.returns}{result}", "}"]
    (directory / "probes.ll").write_text("\n".join(probes) + "\n")
    run([*LLC, "-stop-after=finalize-isel", "probes.ll", "-o", "probes.mir"], directory)
    documents = (directory / "probes.mir").read_text().split("\nname:")[1:]
    for builder, document in zip(builders, documents, strict=True):
        builder.receive_arguments(re.findall(r"\{ reg: '(\$\w+)'", document))
    return [builder.finish() for builder in builders]


def generate(seed: int, subjects: Iterable[str], per_opcode: int, directory: Path) -> list[Function]:
    functions: list[Function] = []
    for subject in subjects:
        count = per_opcode * (SHAPES | EXTRA_SHAPES).get(subject, 1)
        if subject == "arguments":
            functions += build_argument_functions(seed, count, directory)
        else:
            count = (count + 3) // 4 if subject in LOADS else count  # loads vary little
            functions += [build(seed, subject, index) for index in range(count)]
    return functions
