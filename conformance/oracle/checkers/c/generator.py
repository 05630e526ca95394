"""Draws random C types and prototypes."""

import random

from checkers.c.configs import CONFIGS
from checkers.c.prototypes import CType, Header, Prototype

PROMOTED = ["int", "unsigned", "long", "unsigned long long", "void *", "double", "double", "long double"]
SCALARS = PROMOTED + ["char", "unsigned char", "short", "unsigned short", "float", "float", "enum color"]
# Conventions single out records of few kinds of member.
MEMBER_POOLS = [SCALARS] * 4 + [
    ["float"],
    ["double"],
    ["float", "double", "int", "char"],
    ["float", "double", "long double"],
]
BIT_FIELDS = [("unsigned", 31), ("unsigned", 31), ("unsigned char", 8), ("long long", 60)]


class Generator:
    def __init__(self, seed: int, name: str, exotic: bool) -> None:
        self.random = random.Random(f"{seed} {name} {exotic}")
        self.config, self.exotic = CONFIGS[name], exotic
        self.types = ["enum color { RED, GREEN, BLUE };"]
        self.rare = ["_Complex float", "_Complex double"]
        if exotic:
            self.rare += ["_Complex long double"] + ["__int128"] * (self.config.word == 8)
            for vector, kind, size in self.vectors():
                self.types.append(f"typedef {kind} {vector} __attribute__((vector_size({size})));")
                self.rare.append(vector)

    def vectors(self) -> list[tuple[str, str, int]]:
        vectors = [("float4", "float", 16), ("double2", "double", 16), ("int4", "int", 16)]
        vectors += [("float2", "float", 8), ("short4", "short", 8)] * (not self.config.triple.startswith("i686"))
        return vectors + [("float8", "float", 32)] * ("+avx" in self.config.features)

    def scalar(self, common: list[str]) -> CType:
        return CType(self.random.choice(self.rare if self.random.random() < 0.06 * (1 + self.exotic) else common))

    def record(self, depth: int = 0, pool: list[str] | None = None) -> CType:
        members, leaves = [], []
        pool = pool or self.random.choice([*MEMBER_POOLS, [self.random.choice(self.rare)]])
        empty = self.exotic and self.random.random() < 0.05
        for number in range(0 if empty else self.random.choice([1, 1, 2, 2, 2, 3, 4])):
            roll, name = self.random.random(), f"m{number}"
            if roll < 0.08:
                kind, width = self.random.choice(BIT_FIELDS)
                members.append(f"{kind} {name} : {self.random.randint(1, width)};")
                leaves.append((f".{name}", True))
                continue
            if roll < 0.11 and self.exotic and members:
                members.append("int : 0;")
            member = self.record(depth + 1, pool) if roll < 0.22 and depth < 2 else self.scalar(pool)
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
        return self.record() if self.random.random() < 0.4 else self.scalar(common)

    def prototype(self, name: str) -> Prototype:
        named = [self.value(SCALARS) for _ in range(self.random.randint(1, self.random.choice([3, 6, 14, 22])))]
        unnamed, convention = None, ""
        if self.random.random() < 0.2:
            named[-1] = CType(self.random.choice(PROMOTED))
            unnamed = [self.value(PROMOTED) for _ in range(self.random.randint(1, 6))]
        elif self.config.conventions and self.random.random() < 0.4:
            convention = self.random.choice(self.config.conventions)
            if convention == "thiscall":
                named[0] = CType("void *")
        return Prototype(name, None if self.random.random() < 0.15 else self.value(SCALARS), named, unnamed, convention)

    def header(self, count: int) -> Header:
        return Header(self.types, [self.prototype(f"f{n}") for n in range(count)])
