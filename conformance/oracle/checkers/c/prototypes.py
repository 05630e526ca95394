"""C prototypes, as far as tracing needs to know them."""

from dataclasses import dataclass, field


@dataclass
class CType:
    """A type, with the path to each of its leaves; `True` marks a bit-field."""

    name: str
    leaves: list[tuple[str, bool]] = field(default_factory=lambda: [("", False)])


@dataclass
class Prototype:
    name: str
    result: CType | None
    named: list[CType]
    unnamed: list[CType] | None
    convention: str = ""

    @property
    def arguments(self) -> list[CType]:
        return self.named + (self.unnamed or [])

    def head(self) -> str:
        """What a declaration has before the name."""
        attribute = self.convention and f"__attribute__(({self.convention})) "
        return attribute + (self.result.name if self.result else "void")

    def parameters(self) -> str:
        """The list of a definition, which calls them a0, a1 and so on."""
        named = [f"{kind.name} a{index}" for index, kind in enumerate(self.named)]
        return ", ".join(named + ["..."] * (self.unnamed is not None)) or "void"

    def text(self) -> str:
        extra = [] if self.unnamed is None else ["...", *(t.name for t in self.unnamed)]
        return f"{self.head()} {self.name}({', '.join([t.name for t in self.named] + extra)});"


@dataclass
class Header:
    """The lines that define types, and the prototypes that use them."""

    types: list[str]
    prototypes: list[Prototype]

    def text(self) -> str:
        return "\n".join(self.types + [p.text() for p in self.prototypes]) + "\n"
