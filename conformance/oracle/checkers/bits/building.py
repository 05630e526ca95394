"""What the generators of random machine functions share."""

from random import Random

from checkers.bits.function import Block, Function, Instruction, Value


class FunctionBuilder:
    """The state of one random function while it is built."""

    def __init__(self, seed: str, subject: str, index: int) -> None:
        self.random = Random(f"{seed} {subject} {index}")
        self.function = Function(f"{subject}_{index}", subject)
        self.block = Block(0)
        self.function.blocks.append(self.block)
        self.block_count = 1

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def register(self, kind: str) -> Value:
        self.function.registers.append(Value(f"%{len(self.function.registers)}", kind))
        return self.function.registers[-1]

    def new_block(self) -> Block:
        self.block_count += 1
        return Block(self.block_count - 1)

    def phi(self, kind: str, *incoming: tuple[Value, Block]) -> Instruction:
        operands = [f"{value.text}, %bb.{block.number}" for value, block in incoming]
        self.block.phis.append(Instruction([self.register(kind)], "PHI", operands))
        return self.block.phis[-1]
