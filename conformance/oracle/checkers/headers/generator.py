"""Random macros, uses of them and conditions."""

import random

OBJECTS = ("A", "B", "C", "AB")
FUNCTIONS = {"F": ("x",), "G": ("x", "y"), "H": (), "V": ("x", "..."), "W": ("...",), "N": ("x", "rest...")}
WORDS = ("a", "b", "1", "20")
# GCC prints no space between a name and a number such as 1.e+3, whose text would then be read as other tokens.
OTHERS = ("+", "-", "<", "=", ".", ".5e+3", '"s\\n"', "'\\''", ";", "<:", "/* c */", "__LINE__")
OPERATORS = ("+", "-", "*", "/", "%", "<<", ">>", "<", ">", "<=", ">=", "==", "!=", "&", "^", "|", "&&", "||")
VALUES = ("0", "1", "2", "7u", "63", "-1", "0x8000000000000000", "9223372036854775807", "'a'", "'\\377'", "010", "none")


class Generator:
    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)

    def source(self) -> str:
        lines = [self.definition(name) for name in (*OBJECTS, *FUNCTIONS)]
        lines += ["#define S(...) #__VA_ARGS__", "#define X(...) S(__VA_ARGS__)"]
        for _ in range(3):
            # C leaves it open which line __LINE__ gives within a use that spans several.
            text = self.text(WORDS, 2).replace("\\\n", "")
            lines += [self.random.choice((text, f"X({text})")) + " ;"]
        lines += [f"#if {self.condition(3)}", "yes", f"#elif {self.condition(2)}", "maybe", "#else", "no", "#endif"]
        return "\n".join(lines) + "\n"

    def definition(self, name: str) -> str:
        if name in OBJECTS:
            return f"#define {name} {self.body((), variadic=False)}"
        written = FUNCTIONS[name]
        parameters = tuple("__VA_ARGS__" if each == "..." else each.removesuffix("...") for each in written)
        return f"#define {name}({', '.join(written)}) {self.body(parameters, '...' in written)}"

    def body(self, parameters: tuple[str, ...], variadic: bool) -> str:
        words = WORDS + parameters * 3
        parts = []
        for _ in range(self.random.randrange(4)):
            kind = self.random.randrange(12)
            if kind == 0:
                operands = ("a", "A", "B", *parameters * 2)
                parts.append(" ## ".join(self.random.choices(operands, k=self.random.randint(2, 3))))
            elif kind == 1 and parameters:
                parts.append("#" + self.random.choice(parameters))
            elif kind in (2, 3) and variadic:
                before = self.random.choice(("", "", "#", "a ## "))
                parts.append(f"{before}__VA_OPT__({self.text(words, 0)})")
            elif kind == 4 and variadic:
                parts.append(", ## __VA_ARGS__")
            else:
                parts.append(self.item(words, 1))
        return self.joined(parts)

    def text(self, words: tuple[str, ...], depth: int) -> str:
        return self.joined([self.item(words, depth) for _ in range(self.random.randrange(4))])

    def item(self, words: tuple[str, ...], depth: int) -> str:
        kind = self.random.randrange(10)
        if kind < 4 and depth > 0:
            name = self.random.choice(list(FUNCTIONS))
            variadic = any("..." in each for each in FUNCTIONS[name])
            count = len(FUNCTIONS[name]) + (self.random.randint(-1, 1) if variadic else 0)
            call = "(" + self.random.choice((",", ", ")).join(self.text(words, depth - 1) for _ in range(count)) + ")"
            return call if kind == 0 and self.random.random() < 0.3 else name + self.random.choice(("", " ")) + call
        return self.random.choice(self.random.choice((words, words, OBJECTS, OBJECTS, OTHERS, tuple(FUNCTIONS))))

    def joined(self, parts: list[str]) -> str:
        """With no space in some places where tokens cannot merge."""
        text = ""
        for part in parts:
            tight = text.endswith((")", ";")) and self.random.random() < 0.5
            text += ("" if tight or not text else self.random.choice((" ", " ", "  ", " \\\n"))) + part
        return text

    def condition(self, depth: int) -> str:
        kind = self.random.randrange(8) if depth else 0
        if kind == 0:
            return self.random.choice((*VALUES, "defined A", "defined(none)"))
        if kind == 1:
            return f"{self.random.choice('!~-+')} {self.condition(depth - 1)}"
        if kind == 2:
            return f"({self.condition(depth - 1)} ? {self.condition(depth - 1)} : {self.condition(depth - 1)})"
        text = f"{self.condition(depth - 1)} {self.random.choice(OPERATORS)} {self.condition(depth - 1)}"
        return f"({text})" if kind == 3 else text
