"""Draws random C types and prototypes."""

import random

from checkers.c.configs import CONFIGS
from checkers.c.prototypes import CType, Prototype

PROMOTED = ["int", "unsigned", "long", "unsigned long long", "void *", "double", "double", "long double"]
SCALARS = PROMOTED + ["char", "unsigned char", "short", "unsigned short", "float", "float", "enum color"]


class Generator:
    def __init__(self, seed: int, name: str, exotic: bool) -> None:
        self.random = random.Random(f"{seed} {name} {exotic}")
        self.exotic = exotic
        self.types = ["enum color { RED, GREEN, BLUE };"]
        self.rare = ["_Complex float", "_Complex double"]
        if exotic:
            self.rare += ["_Complex long double", "_Complex short"] + ["__int128"] * (CONFIGS[name].word == 8)

    def scalar(self, common: list[str]) -> CType:
        return CType(self.random.choice(self.rare if self.random.random() < 0.06 else common))

    def record(self, depth: int = 0) -> CType:
        members, leaves = [], []
        pool = ["float", "double", "double", "long double"] if self.random.random() < 0.25 else SCALARS
        empty = self.exotic and self.random.random() < 0.05
        for number in range(0 if empty else self.random.choice([1, 1, 2, 2, 3, 4])):
            roll, name = self.random.random(), f"m{number}"
            if roll < 0.08:
                members.append(f"unsigned {name} : {self.random.randint(1, 31)};")
                leaves.append((f".{name}", True))
                continue
            member = self.record(depth + 1) if roll < 0.2 and depth < 2 else self.scalar(pool)
            length = self.random.randint(1, 3) if self.random.random() < 0.15 else 0
            members.append(f"{member.name} {name}{f'[{length}]' if length else ''};")
            for index in [f"[{i}]" for i in range(length)] or [""]:
                leaves += [(f".{name}{index}{path}", bits) for path, bits in member.leaves]
        roll = self.random.random()
        attribute = "packed" if roll < 0.08 else "aligned(16)" if roll < 0.14 and self.exotic else ""
        name = f"{'union' if self.random.random() < 0.12 else 'struct'} t{len(self.types)}"
        self.types.append(f"{name} {{ {' '.join(members)} }}{attribute and f' __attribute__(({attribute}))'};")
        return CType(name, leaves)

    def value(self, common: list[str]) -> CType:
        return self.record() if self.random.random() < 0.35 else self.scalar(common)

    def prototype(self, name: str) -> Prototype:
        named = [self.value(SCALARS) for _ in range(self.random.randint(1, self.random.choice([3, 6, 11])))]
        unnamed = None
        if self.random.random() < 0.2:
            named[-1] = CType(self.random.choice(PROMOTED))
            unnamed = [self.value(PROMOTED) for _ in range(self.random.randint(1, 6))]
        return Prototype(name, None if self.random.random() < 0.15 else self.value(SCALARS), named, unnamed)
