"""Draws chains, diamonds and loops."""

from collections.abc import Sequence

from checkers.bits.function import Block, Value
from checkers.bits.opcodes import BIT_MOVERS, OPCODES, PURE_OPCODES
from checkers.bits.special import SpecialBuilder


class FlowBuilder(SpecialBuilder):
    """Adds blocks, branches and PHIs."""

    def enter(self, block: Block) -> None:
        """Lay out `block` next, and sometimes fall into it rather than jump."""
        if self.block.branches[-1].startswith(f"J2_jump %bb.{block.number},") and self.chance(0.5):
            self.block.branches.pop()
        self.function.blocks.append(block)
        self.block = block

    def jump(self, target: Block) -> Block:
        self.block.branches.append(f"J2_jump %bb.{target.number}, implicit-def dead $pc")
        self.block.successors.append(target.number)
        return self.block

    def branch(self, condition: Value, if_true: Block, if_false: Block) -> Block:
        sense, taken, other = self.random.choice((("t", if_true, if_false), ("f", if_false, if_true)))
        hint = self.random.choice(("", "", "pt"))
        self.block.branches.append(f"J2_jump{sense}{hint} {condition.text}, %bb.{taken.number}, implicit-def dead $pc")
        self.block.successors.append(taken.number)
        return self.jump(other)

    def kinds(self) -> list[str]:
        return self.random.choices("RRRRDP", k=self.random.randint(1, 3))

    def chain(self, pool: Sequence[Value] = (), length: int = 6) -> list[Value]:
        values = list(pool)
        for _ in range(length):
            name = self.random.choice(BIT_MOVERS if self.chance(0.75) else PURE_OPCODES)
            values.append(self.apply(OPCODES[name], values, reuse=0.9))
        return values

    def region(self, pool: Sequence[Value], depth: int) -> list[Value]:
        if depth > 0 and self.chance(0.3):
            return self.random.choice((self.diamond, self.loop))(pool, depth - 1)
        return self.chain(pool, self.random.randint(0, 2))

    def diamond(self, pool: Sequence[Value] = (), depth: int = 1) -> list[Value]:
        values = self.chain(pool, 1)
        condition = self.predicate(values)
        kinds, join = self.kinds(), self.new_block()
        arms = [self.new_block(), self.new_block()]
        incoming: list[list[tuple[Value, Block]]] = []
        if self.chance(0.3):  # one side is empty
            arms.pop()
            incoming.append([(self.operand(kind, values, 0.8), self.block) for kind in kinds])
        self.branch(condition, *self.random.sample([*arms, join][:2], 2))
        for arm in arms:
            self.enter(arm)
            local = self.region(values, depth)
            incoming.append([(self.operand(kind, local, 0.8), self.block) for kind in kinds])
            self.jump(join)
        self.enter(join)
        for i, kind in enumerate(kinds):
            values += self.phi(kind, *(edge[i] for edge in incoming)).results
        return self.chain(values, 1)

    def loop(self, pool: Sequence[Value] = (), depth: int = 1) -> list[Value]:
        values, kinds = list(pool), self.kinds()
        for kind in kinds:
            values.append(self.operand(kind, values, 0.6))
        if self.chance(0.5):
            trips = self.constant("R", self.random.randint(1, 6))
        else:
            trips = self.emit("R", "A2_andir", self.unknown("R"), 7)
        header, after = self.new_block(), self.new_block()
        before = self.jump(header)
        self.enter(header)
        counter = self.phi("R", (trips, before))
        carried = [self.phi(value.kind, (value, before)) for value in values[-len(kinds) :]]
        if self.chance(0.5):  # an unknown that differs from one iteration to the next
            load = self.random.choice(("L4_loadrub_rr", "L4_loadrb_rr", "L4_loadri_rr"))
            values.append(self.emit("R", load, self.row(), counter.results[0], 2))
        values = self.region(values + [phi.results[0] for phi in carried], depth)
        updates = [self.operand(kind, values, 0.9) for kind in kinds]
        remaining = self.emit("R", "A2_addi", counter.results[0], -1)
        latch = self.branch(self.emit("P", "C2_cmpgti", remaining, 0), header, after)
        for phi, value in zip([counter, *carried], [remaining, *updates], strict=True):
            phi.operands.append(f"{value.text}, %bb.{latch.number}")
        self.enter(after)
        return self.chain(values, 1)
