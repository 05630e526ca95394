"""Draws functions: one opcode at a time, chains, branches, loops, arguments, calls and addresses."""

from collections.abc import Callable, Sequence

from checkers.bits.function import Block, Function, Value
from checkers.bits.kinds import WIDTH_OF
from checkers.bits.numbers import signed
from checkers.bits.risc.machines import Machine
from checkers.bits.risc.values import ValueBuilder

EXTENDED = [(extension, bits) for extension in ("signext", "zeroext", "noundef") for bits in (1, 8, 16, 32)]
MOST_ROUNDS = 12


def callee_header(extension: str, bits: int) -> str:
    return f"{extension} i{bits} @get_{extension}_{bits}(ptr %row)"


class Builder(ValueBuilder):
    def kind(self) -> str:
        return self.random.choice(list(self.machine.integers))

    def jump_text(self, target: Block) -> str:
        return f"{self.machine.jump} %bb.{target.number}{self.machine.branch_clobber}"

    def enter(self, block: Block) -> None:
        """Lay out `block` next, and sometimes fall into it rather than jump."""
        if self.block.branches[-1] == self.jump_text(block) and self.chance(0.5):
            self.block.branches.pop()
        self.function.blocks.append(block)
        self.block = block

    def jump(self, target: Block) -> Block:
        self.block.branches.append(self.jump_text(target))
        self.block.successors.append(target.number)
        return self.block

    def branch(self, test: str, taken: Block, other: Block) -> Block:
        self.block.branches.append(f"{test}, %bb.{taken.number}{self.machine.branch_clobber}")
        self.block.successors.append(taken.number)
        return self.jump(other)

    def condition(self, left: Value, right: Value, pool: Sequence[Value], depth: int = 2) -> Value:
        """A register whose being zero depends on how the two values compare."""
        word, integers = self.machine.word, self.machine.integers[left.kind]
        logic = self.machine.integers[word]
        match self.random.randrange(7 if depth else 3):
            case 0:
                return self.emit(word, self.random.choice(integers.compare), *self.random.sample((left, right), 2))
            case 1:
                return self.emit(word, self.random.choice(integers.compare_immediate), left, self.number(12))
            case 2:
                difference = self.emit(left.kind, integers.xor, left, right)
                if self.chance(0.5):
                    return self.emit(word, integers.compare_immediate[1], difference, 1)
                return self.emit(word, integers.compare[1], integers.zero, difference)
            case 3:
                negation = self.random.choice((logic.xor_immediate, logic.and_immediate, logic.compare_immediate[1]))
                return self.emit(word, negation, self.condition(left, right, pool, depth - 1), 1)
            case 4:
                return self.operand(word, pool)
            case _:
                kind = self.kind()
                first = self.condition(left, right, pool, depth - 1)
                second = self.condition(self.operand(kind, pool), self.operand(kind, pool), pool, depth - 1)
                return self.emit(word, self.random.choice((logic.and_, logic.or_, logic.xor)), first, second)

    def test(self, left: Value, right: Value, pool: Sequence[Value]) -> str:
        """A branch without its target."""
        integers = self.machine.integers[left.kind]
        if self.chance(0.4):
            zero = self.machine.integers[self.machine.word].zero
            against = zero if self.chance(0.6) else self.constant(self.machine.word, self.random.randint(0, 1)).text
            return f"{self.random.choice(('BEQ', 'BNE'))} {self.condition(left, right, pool).text}, {against}"
        if integers.zero_branches and self.chance(0.3):
            return f"{self.random.choice(integers.zero_branches)} {left.text}"
        # A compact branch of MIPS on one register twice encodes another instruction.
        opcode = self.random.choice(integers.branches if left != right else integers.branches[:2])
        return f"{opcode} {', '.join(value.text for value in self.random.sample((left, right), 2))}"

    def chain(self, pool: Sequence[Value] = (), length: int = 8) -> list[Value]:
        values = list(pool)
        for _ in range(length):
            values.append(self.apply(self.random.choice(list(self.machine.opcodes.values())), values))
        return values

    def use(self, value: Value) -> Value:
        """Something that shows what is known about the value here."""
        opcode = self.machine.integers[value.kind].add_immediate
        return self.emit(value.kind, opcode, value, self.random.choice((1, -1, self.number(12))))

    def region(self, pool: Sequence[Value], depth: int) -> list[Value]:
        if depth > 0 and self.chance(0.5):
            return self.random.choice((self.diamond, self.diamond, self.loop))(pool, depth - 1)
        return self.chain(pool, self.random.randint(0, 2))

    def diamond(self, pool: Sequence[Value] = (), depth: int = 2) -> list[Value]:
        kind = self.kind()
        left = self.operand(kind, pool)
        right = self.operand(kind, pool, known=self.chance(0.5))
        values = [*pool, right, left]
        test = self.test(left, right, values)
        join, arms = self.new_block(), [self.new_block(), self.new_block()]
        incoming = []
        if self.chance(0.3):  # one side is empty
            arms.pop()
            incoming.append((self.random.choice((left, right)), self.block))
        self.branch(test, *self.random.sample([*arms, join][:2], 2))
        for arm in arms:
            self.enter(arm)
            self.use(right)
            local = self.region([*values, self.use(left)], depth)
            incoming.append((self.operand(kind, local), self.block))
            self.jump(join)
        self.enter(join)
        return self.chain([*values, *self.phi(kind, *incoming).results], 1)

    def loop(self, pool: Sequence[Value] = (), depth: int = 1) -> list[Value]:
        """A counter runs towards a limit under any test. A second counter ends the loop if that test does not."""
        kind, word = self.kind(), self.machine.word
        first, stride = self.number(WIDTH_OF[kind]), self.random.choice((1, 1, -1, 2, 4, -8, 3))
        start = self.constant(kind, first) if self.chance(0.7) else self.operand(kind, pool)
        last = signed(first + stride * self.random.randint(1, 8), WIDTH_OF[kind])
        limit = self.constant(kind, last) if self.chance(0.7) else self.operand(kind, pool)
        carried = self.operand(kind, pool)
        rounds = self.constant(word, MOST_ROUNDS if depth else 4)
        header, body, after = self.new_block(), self.new_block(), self.new_block()
        before = self.jump(header)
        self.enter(header)
        phis = [self.phi(value.kind, (value, before)) for value in (rounds, carried, start)]
        fuel, previous, counter = (phi.results[0] for phi in phis)
        values = [*pool, previous, counter]
        self.branch(f"BEQ {fuel.text}, {self.machine.integers[word].zero}", after, body)
        self.enter(body)
        local = self.region([*values, self.use(counter)], depth)
        narrow = "ADDIW" in self.machine.opcodes and self.chance(0.4)
        following = self.emit(kind, "ADDIW" if narrow else self.machine.integers[kind].add_immediate, counter, stride)
        updates = [self.emit(word, self.machine.integers[word].add_immediate, fuel, -1), self.operand(kind, local)]
        test = self.test(following if self.chance(0.7) else counter, limit, local)
        latch = self.branch(test, *self.random.sample((header, after), 2))
        for phi, value in zip(phis, [*updates, following], strict=True):
            phi.operands.append(f"{value.text}, %bb.{latch.number}")
        self.enter(after)
        return self.chain([*values, *self.phi(kind, (counter, header), (following, latch)).results], 1)

    def arguments(self) -> list[Value]:
        for index in range(1, 4):
            extension, bits = self.random.choice(EXTENDED)
            self.function.parameters.append(f"i{bits} {extension}")
            self.live_in(index, self.machine.pointer)
        return self.chain([value for _, value in self.function.live_ins[1:]], 2)

    def call(self) -> list[Value]:
        extension, bits = self.random.choice(EXTENDED)
        # MIPS64 returns in a word what is narrower than one.
        kind = self.machine.pointer if bits == 32 or self.chance(0.3) else self.machine.word
        stack = f"implicit-def dead {self.machine.stack_pointer}, implicit {self.machine.stack_pointer}"
        self.effect(f"ADJCALLSTACKDOWN 16, 0, {stack}")
        self.effect(f"{self.machine.argument(0, self.machine.pointer)} = COPY {self.row.text}")
        self.effect(self.machine.call(f"get_{extension}_{bits}", self.machine.result(kind)))
        self.effect(f"ADJCALLSTACKUP 16, 0, {stack}")
        return self.chain([self.emit(kind, "COPY", self.machine.result(kind))], 2)

    def address(self) -> list[Value]:
        kind, offset = self.machine.pointer, self.random.randrange(16)
        self.function.stack.append((16, 1 << self.random.randrange(7)))
        opcode = "ADDI" if self.machine.is_riscv else "LEA_ADDiu" + "64" * (kind == "L")
        values = [self.emit(kind, opcode, "%stack.0", offset)]
        if self.machine.is_riscv:
            values.append(self.emit(kind, self.random.choice(("PseudoLLA", "PseudoLGA")), "@row"))
            values.append(self.emit(kind, "PseudoLLA", f"@row + {offset}"))
            high = self.emit(kind, "LUI", f"target-flags(riscv-hi) @row + {offset}")
            values.append(self.emit(kind, "ADDI", high, f"target-flags(riscv-lo) @row + {offset}"))
        else:
            high = self.emit("W", "LUi", f"target-flags(mips-abs-hi) @row + {offset}")
            values.append(self.emit("W", "ADDiu", high, f"target-flags(mips-abs-lo) @row + {offset}"))
        return self.chain(values, 2)


# Each shape, and how many functions of it are drawn for each one of an opcode.
SHAPES: dict[str, tuple[Callable[[Builder], object], int]] = {
    "chain": (Builder.chain, 8),
    "diamond": (Builder.diamond, 12),
    "loop": (Builder.loop, 8),
    "arguments": (Builder.arguments, 2),
    "call": (Builder.call, 3),
    "address": (Builder.address, 1),
}


def generate(machine: Machine, seed: int, subjects: Sequence[str], per_opcode: int) -> list[Function]:
    functions = []
    for subject in subjects:
        for index in range(per_opcode * SHAPES[subject][1] if subject in SHAPES else per_opcode):
            builder = Builder(machine, seed, subject, index)
            if subject in SHAPES:
                SHAPES[subject][0](builder)
            else:
                opcode = machine.opcodes[subject]
                known = opcode.is_pure and index % 4 == 0
                result = builder.apply(opcode, [] if known else builder.chain(length=index % 2), known)
                builder.function.foldable = result if known else None
            functions.append(builder.finish())
    return functions
