"""Draws code that uses a register where a comparison has bounded it."""

from collections.abc import Sequence

from checkers.bits.flow import FlowBuilder
from checkers.bits.function import Value
from checkers.bits.opcodes import OPCODES, expand

WORD_TESTS = list(expand("C2_cmp{eq,gt,gtu}{,i} C4_cmp{neq,lte,lteu}{,i}"))
PAIR_TESTS = list(expand("C2_cmp{eq,gt,gtu}p"))
CONNECTIVES = list(expand("C2_{not,not,not,and,andn,or,orn,xor,pxfer_map} C4_{and,or}_{and,andn,or,orn}"))
# Opcodes whose results depend on the bounds of their operands.
ARITHMETIC = list(
    expand("""
    A2_{add,addi,addi,sub,subri,min,max,minu,maxu,abs,sxtw,satub,addp,subp,negp} A4_rcmpeqi
    M2_{mpyi,mpysmi,dpmpyuu_s0} S2_{cl0,clb,lsr_r_r,asl_r_r,asr_i_r,asl_i_r} F2_conv_{w2sf,uw2sf,w2df}
""")
)
TRIPS = 40


class GuardBuilder(FlowBuilder):
    """Adds branches and muxes on live registers, and counted loops."""

    def test(self, pool: Sequence[Value], depth: int = 2) -> Value:
        if depth > 0 and self.chance(0.4):
            opcode = OPCODES[self.random.choice(CONNECTIVES)]
            return self.emit("P", opcode.name, *[self.test(pool, depth - 1) for _ in opcode.operands])
        subject = self.random.choice(pool)
        opcode = OPCODES[self.random.choice(WORD_TESTS if subject.kind == "R" else PAIR_TESTS)]
        if (spec := opcode.operands[1]).islower():
            return self.emit("P", opcode.name, subject, self.immediate(spec))
        return self.emit("P", opcode.name, *self.random.sample((subject, self.operand(spec, pool)), 2))

    def uses(self, pool: Sequence[Value]) -> list[Value]:
        values = [self.apply(OPCODES[self.random.choice(ARITHMETIC)], pool, reuse=0.9) for _ in range(2)]
        mux = self.emit("R", "C2_mux", self.test(pool), self.operand("R", pool, 0.9), self.operand("R", pool, 0.6))
        return [*values, mux]

    def guarded(self, pool: Sequence[Value] = (), depth: int = 2) -> Value:
        pool = pool or [self.unknown("R"), self.operand("R"), self.operand(self.random.choice("RRD"))]
        arms, join = [self.new_block(), self.new_block()], self.new_block()
        incoming = []
        condition = self.test(pool)
        if self.chance(0.3):  # one side is empty
            arms.pop()
            incoming.append((self.operand("R", pool, 0.9), self.block))
        self.branch(condition, *self.random.sample([*arms, join][:2], 2))
        for arm in arms:
            self.enter(arm)
            local = [self.guarded(pool, depth - 1)] if depth > 0 and self.chance(0.4) else self.uses(pool)
            incoming.append((self.operand("R", [*pool, local[0]], 0.9), self.block))
            self.jump(join)
        self.enter(join)
        merged = self.phi("R", *incoming).results[0]
        self.uses([*pool, merged])
        return merged

    def counted_loop(self) -> None:
        """The test may never end the loop, so a second counter does after TRIPS rounds."""
        stride = self.random.choice((1, 1, -1, -1, 2, 3, 4, -8, 1 << 28, self.random.randint(-300, 300)))
        first = self.random.choice((0, 0, 1, 64, -9, 2**31 - 9, -(2**31) + 9, self.random.randint(-300, 300)))
        start = self.constant("R", first) if self.chance(0.7) else self.operand("R")
        last = first + stride * self.random.randint(1, TRIPS) + self.random.choice((0, 0, 0, 1, -1))
        limit = self.constant("R", last) if self.chance(0.7) else self.operand("R")
        trips = self.constant("R", TRIPS)
        header, latch, after = self.new_block(), self.new_block(), self.new_block()
        before = self.jump(header)
        self.enter(header)
        counter, fuel = self.phi("R", (start, before)), self.phi("R", (trips, before))
        stepped = self.emit("R", "A2_addi", counter.results[0], stride)
        remaining = self.emit("R", "A2_addi", fuel.results[0], -1)
        self.branch(self.emit("P", "C2_cmpgti", remaining, 0), latch, after)
        self.enter(latch)
        pool = [limit, counter.results[0], stepped]
        self.uses(pool)
        name = self.random.choice([name for name in WORD_TESTS if not name.endswith("i")])
        condition = self.emit("P", name, *self.random.sample((self.random.choice(pool[1:]), limit), 2))
        self.branch(condition, *self.random.sample((header, after), 2))
        counter.operands.append(f"{stepped.text}, %bb.{latch.number}")
        fuel.operands.append(f"{remaining.text}, %bb.{latch.number}")
        self.enter(after)
        self.uses(pool)
