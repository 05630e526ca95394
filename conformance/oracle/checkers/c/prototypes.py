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

    def text(self) -> str:
        extra = [] if self.unnamed is None else ["...", *(t.name for t in self.unnamed)]
        parameters = ", ".join([t.name for t in self.named] + extra)
        return f"{self.result.name if self.result else 'void'} {self.name}({parameters});"
