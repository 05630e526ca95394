"""Draws the types that even `--exotic` leaves out.

These are more vectors, _Bool, complex integers, typedefs that change an alignment, transparent unions, zero-width
bit-fields, zero-length and flexible arrays, aligned and packed members, large structs and `#pragma pack`.
"""

from dataclasses import replace

from checkers.c.generator import SCALARS, Generator
from checkers.c.prototypes import CType, Prototype

FLOATS = ["float", "double", "double", "long double"]
VECTOR_SIZES = {
    "char": [2, 4, 8, 16],
    "short": [4, 8, 16],
    "int": [4, 8, 16, 32],
    "long long": [8, 16],
    "float": [4, 8, 16],
    "double": [8, 16],
}
REALIGNED = [("int", 8), ("int", 16), ("long long", 4), ("double", 4), ("double", 16), ("float", 8)]


class WideGenerator(Generator):
    def __init__(self, seed: int, name: str) -> None:
        super().__init__(seed, name, True)
        self.rare += ["_Complex char", "_Complex short", "_Complex int", "_Complex long long"]
        self.rare += [self.typedef(kind, "vector_size", n) for kind, sizes in VECTOR_SIZES.items() for n in sizes]
        self.realigned = [self.typedef(kind, "aligned", n) for kind, n in REALIGNED]
        # abikit refuses a realigned float in O32's $f14.
        self.lone = ["_Bool", *(self.realigned[:3] if name.startswith("o32") else self.realigned)]
        # A result with a byte that carries no tag would cost the arguments' trace too.
        self.untraceable_results = {"_Bool"}

    def typedef(self, kind: str, attribute: str, size: int) -> str:
        name = f"{kind}_{attribute}_{size}".replace(" ", "_")
        self.types.append(f"typedef {kind} {name} __attribute__(({attribute}({size})));")
        return name

    def scalar(self, common: list[str]) -> CType:
        return CType(self.random.choice(self.rare if self.random.random() < 0.2 else common))

    def member(self, name: str, pool: list[str]) -> tuple[str, list[tuple[str, bool]]]:
        roll = self.random.random()
        if roll < 0.15:
            return self.random.choice(["int : 0;", "long long : 0;", f"double {name}[0];", f"char {name}[0];"]), []
        if roll < 0.2:
            return f"unsigned long long {name} : {self.random.randint(1, 64)};", [(f".{name}", True)]
        if roll < 0.23:
            return f"char {name}[{self.random.randint(5, 200)}];", [(f".{name}", False)]
        kind = self.random.choice(self.realigned if roll < 0.3 else pool)
        attribute = self.random.choice([""] * 9 + [" __attribute__((aligned(8)))", " __attribute__((packed))"])
        return f"{kind} {name}{attribute};", [(f".{name}", False)]

    def odd_record(self) -> CType:
        pool = self.random.choice([FLOATS, [*SCALARS, "_Bool"]])
        members = [self.member(f"m{n}", pool) for n in range(self.random.choice([1, 1, 2, 2, 3]))]
        leaves = [leaf for _, found in members for leaf in found]
        flexible = " char rest[];" if leaves and self.random.random() < 0.08 else ""
        attribute = self.random.choice([""] * 9 + [f" __attribute__((aligned({n})))" for n in (8, 32)])
        name = f"struct t{len(self.types)}"
        text = f"{name} {{ {' '.join(text for text, _ in members)}{flexible} }}{attribute};"
        if self.random.random() < 0.1:
            text = f"#pragma pack(push, {self.random.choice([1, 2, 4])})\n{text}\n#pragma pack(pop)"
        self.types.append(text)
        # Clang loses bytes of a result whose two floats are not where their types alone would put them.
        if len(members) == 2 and ("pack" in text or "aligned" in text):
            self.untraceable_results.add(name)
        return CType(name, leaves)

    def transparent_union(self) -> CType:
        first, second = self.random.choice([("int *", "char *"), ("int", "unsigned"), ("short", "unsigned short")])
        name = f"union t{len(self.types)}"
        self.types.append(f"{name} {{ {first} a; {second} b; }} __attribute__((transparent_union));")
        return CType(name)

    def value(self, common: list[str]) -> CType:
        roll = self.random.random()
        if roll < 0.25:
            return self.odd_record()
        if roll < 0.33 and common is SCALARS:
            return self.transparent_union() if roll < 0.27 else CType(self.random.choice(self.lone))
        return super().value(common)

    def prototype(self, name: str) -> Prototype:
        drawn = super().prototype(name)
        if drawn.result and drawn.result.name in self.untraceable_results:
            return replace(drawn, result=None)
        return drawn
