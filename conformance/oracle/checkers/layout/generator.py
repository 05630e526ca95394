"""Random C types and constant expressions, one declaration on each line."""

import random

INTEGERS = {"_Bool": 1, "char": 8, "signed char": 8, "unsigned char": 8, "short": 16, "unsigned short": 16, "int": 32}
INTEGERS |= {"unsigned": 32, "long": 32, "unsigned long": 32, "long long": 64, "unsigned long long": 64}
OTHERS = ["float", "double", "long double", "void *", "_Complex float", "_Complex double", "__builtin_va_list"]
BOUNDS = [0, 1, 2, 3, 7, 31, 127, 128, 255, 256, 32767, 32768, 65535, 65536, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**63]
BINARY = ["+", "-", "*", "/", "%", "&", "|", "^", "<", ">", "<=", ">=", "==", "!=", "&&", "||"]
CHARACTERS = ["'a'", r"'\n'", r"'\377'", r"'\x80'", "'ab'", "L'z'", r"u'\xffff'", r"U'\u00e9'", r"'\''"]
OPERANDS = ['"abc"', 'L"ab" "c"', r'u"\U0001F600"', r'"\u00e9\0"', "1.5f", "1.0L + 1", "2.f * 3LL", "1 ? 1.f : 2.0"]
OPERANDS += ["object.b", "&object", "pointer->c[1]", "*pointer", "object.c + 1", "pointer - pointer", "call(1)"]
PRELUDE = "struct sample { char a; long b; short c[5]; union { int d; }; } object, *pointer; long long call(int);"
OFFSETS = ["__builtin_offsetof(struct sample, c[3])", "__builtin_offsetof(struct sample, d)"]
OFFSETS += ["(unsigned long) &((struct sample *) 0)->c[2]", "(int) 2.9", "(_Bool) 0.5"]
RARE = ["_Float16", "__fp16", "__bf16", "__float80", "__float128", "_Float64x", "_Float128", "_Complex long double"]
RARE += ["_BitInt(7)", "unsigned _BitInt(24)", "_BitInt(33)", "unsigned _BitInt(65)", "_BitInt(128)", "_BitInt(200)"]
# What only some compilers have on some targets, each with a line that tells whether this one has it.
OPTIONAL = {name: f"{name} trial{n};" for n, name in enumerate([*RARE, "__int128"])}
OPTIONAL["gcc_struct"] = "char trial_gcc[sizeof(struct __attribute__((gcc_struct)) { int a; })];"
OPTIONAL["__declspec"] = "char trial_ms[_Alignof(struct __declspec(align(8)) { char a; }) == 8 ? 1 : -1];"
OPTIONAL["[["] = "struct [[gnu::packed]] trial_c23 { int a; };"


class Generator:
    def __init__(self, seed: str, available: set[str]) -> None:
        self.random = random.Random(seed)
        self.available = available
        self.integers = INTEGERS | ({"__int128": 128} if "__int128" in available else {})
        self.scalars = [*self.integers, *OTHERS]
        self.rare = [name for name in RARE if name in available] or ["double"]
        self.bit_field_types = dict(self.integers)
        self.types: list[str] = []
        self.enumerators: list[str] = []
        self.lines = [PRELUDE]
        self.names = 0

    def program(self, count: int) -> list[str]:
        for _ in range(count):
            kinds = [self.record, self.typedef, self.enum, self.constant]
            self.random.choices(kinds, weights=[10, 3, 2, 5])[0]()
        return self.lines

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def type(self) -> str:
        if self.chance(0.04):
            return self.random.choice(self.rare)
        return self.random.choice(self.types[-30:] if self.types and self.chance(0.25) else self.scalars)

    def aligned(self) -> str:
        return "aligned" if self.chance(0.1) else f"aligned({1 << self.random.randint(0, 5)})"

    def attributes(self, probability: float) -> str:
        chosen = [attribute for attribute in ("packed", self.aligned()) if self.chance(probability)]
        return f" __attribute__(({', '.join(chosen)}))" if chosen else ""

    def record_attributes(self) -> str:
        """Those that stand between a record's keyword and its tag."""
        forms = {
            "ms_struct": "__attribute__((ms_struct))",
            "gcc_struct": "__attribute__((gcc_struct))",
            "__declspec": f"__declspec(align({1 << self.random.randint(0, 5)}))",
            "[[": self.random.choice(["[[gnu::packed]]", f"[[gnu::{self.aligned()}]]"]),
        }
        feature = self.random.choice([*forms, "ms_struct"])
        usable = feature == "ms_struct" or feature in self.available
        return f" {forms[feature]}" if usable and self.chance(0.3) else self.attributes(0.05)

    def member(self, depth: int) -> str:
        if self.chance(0.45):
            holder, most = self.random.choice(list(self.bit_field_types.items()))
            width = min(most, self.random.choice([0, 1, 3, 8, 16, 32, most, self.random.randint(1, most)]))
            name = "" if width == 0 or self.chance(0.15) else self.name("m")
            return f"{holder} {name} : {width}{self.attributes(0.08)};"
        if depth < 2 and self.chance(0.1):
            return f"{self.random.choice(['struct', 'union'])} {self.body(depth + 1)}{self.attributes(0.1)};"
        before = f"_Alignas({self.random.choice(['0', '32', '64'])}) " if self.chance(0.03) else self.attributes(0.02)
        length = f"[{self.random.randint(0, 3)}]" if self.chance(0.15) else ""
        atomic = " _Atomic" * self.chance(0.02)
        return f"{before}{atomic} {self.type()} {self.name('m')}{length}{self.attributes(0.08)};"

    def body(self, depth: int, tail: str = "") -> str:
        return f"{{ {' '.join(self.member(depth) for _ in range(self.random.randint(0, 6)))} {tail} }}"

    def record(self) -> None:
        keyword, tag = "union" if self.chance(0.15) else "struct", self.name("r")
        flexible = keyword == "struct" and self.chance(0.05)
        tail = f"char {self.name('m')}; {self.type()} {self.name('m')}[];" if flexible else ""
        line = f"{keyword}{self.record_attributes()} {tag} {self.body(0, tail)}{self.attributes(0.12)};"
        if self.chance(0.25):
            self.lines += [f"#pragma pack(push, {1 << self.random.randint(0, 4)})", line, "#pragma pack(pop)"]
        else:
            self.lines.append(line)
        if not flexible:
            self.types.append(f"{keyword} {tag}")

    def typedef(self) -> None:
        name, integer = self.name("t"), self.random.choice(list(self.integers)[1:])
        if self.chance(0.2):
            size = 1 << self.random.randint(1, 6)
            self.lines.append(f"typedef {integer} {name} __attribute__((vector_size({size})));")
        elif self.chance(0.2):
            mode = self.random.choice(["QI", "HI", "SI", "DI", "word", "pointer"])
            self.lines.append(f"typedef {integer} {name} __attribute__((mode({mode})));")
        elif self.chance(0.5):
            self.lines.append(f"typedef {integer} {name} __attribute__(({self.aligned()}));")
            self.bit_field_types = dict(self.integers) | dict(list(self.bit_field_types.items())[-4:])
            self.bit_field_types[name] = self.integers[integer]
        else:
            self.lines.append(f"typedef {self.type()} {name}{self.attributes(0.5)};")
        self.types.append(name)

    def enum(self) -> None:
        tag, names = self.name("e"), [self.name("E") for _ in range(self.random.randint(1, 3))]
        values = [f" = {'-' * self.chance(0.2)}{self.number()}" if self.chance(0.7) else "" for _ in names]
        attribute = self.random.choice(["", "", "", "__attribute__((packed))", "__attribute__((mode(DI)))"])
        self.lines.append(f"enum {attribute} {tag} {{ {', '.join(map(str.__add__, names, values))} }};")
        self.types.append(f"enum {tag}")
        self.bit_field_types[f"enum {tag}"] = 8
        self.enumerators = self.enumerators[-20:] + names

    def constant(self) -> None:
        """Shows an expression's type as a typedef, and its value as the lengths of arrays."""
        name, expression = self.name("c"), self.expression(self.random.randint(0, 4))
        parts = [f"{name}_{shift}" for shift in range(0, 64, 16)]
        values = [f"{part} = (unsigned long long) ({expression}) >> {16 * n} & 0xffff" for n, part in enumerate(parts)]
        arrays = ", ".join(f"{part}_bytes[{part}]" for part in parts)
        self.lines.append(
            f"typedef __typeof__({expression}) {name}; enum {{ {', '.join(values)} }}; typedef char {arrays};"
        )

    def number(self) -> str:
        form = self.random.choice(["{}", "{}", "{:#x}", "0{:o}", "{:#b}"])
        suffix = self.random.choice(["", "", "", "", "u", "L", "UL", "ll", "ull"])
        value = self.random.choice(BOUNDS)
        return form.format(value) + ("u" if value == 2**63 else suffix)

    def expression(self, depth: int) -> str:
        if depth == 0:
            measured = f"{self.random.choice(['sizeof', '__alignof__'])}({self.type()})"
            leaves = [self.number(), self.number(), measured, f"sizeof({self.random.choice(OPERANDS)})"]
            return self.random.choice(
                leaves + [self.random.choice(pool) for pool in (CHARACTERS, OFFSETS, self.enumerators or ["1"])]
            )
        a, b, c = (self.expression(self.random.randrange(depth)) for _ in range(3))
        binary = f"{a} {self.random.choice(BINARY)} {b}"
        forms = [binary, f"({binary})", f"({binary})", f"({a} ? {b} : {c})", f"{self.random.choice('+-~!')} {a}"]
        shift = f"(({a}) {self.random.choice(['<<', '>>'])} {self.random.randint(0, 31)})"
        return self.random.choice([*forms, shift, f"({self.random.choice(list(self.integers))}) {a}"])
