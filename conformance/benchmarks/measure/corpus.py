"""Real programs to time: the stb libraries, joined into one module for each target."""

import re
from dataclasses import dataclass
from pathlib import Path

from measure.tools import ORACLE, output


@dataclass(frozen=True)
class Corpus:
    """The two O32 modules have a `.bc` beside them."""

    optimised: Path
    debug: Path
    mir: Path


def build_corpus(folder: Path) -> Corpus:
    """Compiles the corpus, unless the folder has it already."""
    corpus = Corpus(folder / "o32-O2.ll", folder / "o32-O0-g.ll", folder / "hexagon-O2.mir")
    if corpus.mir.exists():
        return corpus
    for module, flags in ((corpus.optimised, ["-O2"]), (corpus.debug, ["-O0", "-g"])):
        parts = module.with_suffix("")
        output(ORACLE / "make-corpus", parts, "22", *flags)
        output("llvm-link-22", *sorted(parts.glob("*.o32.bc")), "-o", module.with_suffix(".bc"))
        output("llvm-dis-22", module.with_suffix(".bc"), "-o", module)
    joined = corpus.mir.with_suffix(".bc")
    output("llvm-link-22", *sorted(corpus.optimised.with_suffix("").glob("*.hexagon.bc")), "-o", joined)
    output("llc-22", "-stop-before=hexagon-bit-simplify", joined, "-o", corpus.mir)
    return corpus


def enlarge(source: Path, megabytes: int) -> Path:
    """A copy of a `.ll` or `.mir` file of at least this size, its functions repeated under new names."""
    text = source.read_text()
    definitions = "".join(re.findall(r"(?ms)^ *define .*?^ *}\n", text))
    documents = "".join(re.findall(r"(?ms)^---\nname:.*?^\.\.\.\n", text))
    copies = range(1 + (megabytes * 10**6 - len(text)) // (len(definitions) + len(documents)))
    more_definitions = "".join(re.sub(r"(?m)^( *define [^@]*@)", rf"\1copy{n}.", definitions) for n in copies)
    more_documents = "".join(re.sub(r"(?m)^(name: *)", rf"\1copy{n}.", documents) for n in copies)
    head, keyword, tail = text.partition(definitions[: definitions.index("\n")])
    large = source.with_stem(f"{source.stem}-{megabytes}MB")
    large.write_text(head + more_definitions + keyword + tail + more_documents)
    return large
