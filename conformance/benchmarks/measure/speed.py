"""The speed table: each piece of work beside what it is held against."""

import re
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from measure.corpus import Corpus, enlarge
from measure.tools import ABIKIT, CONFORMANCE, IMAGE, ORACLE, Command, median_seconds, output, warm_seconds

HEADINGS = ["Work", "abikit", "Against", "Its time", "Times as fast", "Goal"]
MINGW = Path("/usr/x86_64-w64-mingw32/include")
SSL = Path("/usr/include/openssl/ssl.h")
PARSE = "clang-22 -fsyntax-only"
CROSS_TARGETS = [
    "arm-linux-gnueabihf",
    *(f"{processor}-linux-gnu" for processor in ("aarch64", "i686", "powerpc64le", "riscv64", "s390x")),
]
JNA = "5.19.1"
ROUNDS = 5
DEBUG_LIBRARIES = [
    (Path("/usr/lib/x86_64-linux-gnu/libpython3.11d.so"), "PyLong_FromLong"),
    (Path("/usr/lib/x86_64-linux-gnu/debug/libstdc++.so.6"), "std::terminate"),
]


def spell(seconds: float) -> str:
    return f"{seconds * 1e9:.0f} ns" if seconds < 1e-4 else f"{seconds * 1e3:.1f} ms"


def row(work: str, ours: float, against: str, theirs: float, goal: float | None) -> list[str]:
    verdict = "" if goal is None else f"{goal:.3g}, {'met' if theirs / ours >= goal else 'MISSED'}"
    return [work, spell(ours), f"`{against}`", spell(theirs), f"{theirs / ours:.2f}", verdict]


def figure(pattern: str, text: str) -> float:
    return float(re.findall(pattern, text)[0])


def in_turns(ours: Callable[[], float], theirs: Callable[[], float]) -> tuple[float, float]:
    """The median of each. The two take turns, so that a slow spell of the machine falls on both."""
    rounds = [(ours(), theirs()) for _ in range(ROUNDS)]
    return median(own for own, _ in rounds), median(other for _, other in rounds)


def warm_rows(corpus: Corpus, java_25: Path) -> Iterator[list[str]]:
    warm = partial(warm_seconds, output(CONFORMANCE / "class-path", "benchmarks").strip())

    for header in (Path("/usr/include/sqlite3.h"), CONFORMANCE / "benchmarks/by-value.h"):
        count = len(re.findall(r"(?m)^function ", output(ABIKIT, "assign", "--format", "golden", header)))
        ours, theirs = in_turns(*(partial(warm, f"Prototypes.{who}", header, java_25) for who in ("abikit", "jdk")))
        yield row(f"A prototype of `{header.name}`", ours / count, "CallArranger.getBindings", theirs / count, 2)

    ours, theirs = in_turns(lambda: warm("HeaderReading", SSL), lambda: median_seconds([*PARSE.split(), SSL], 3))
    yield row("Reading `openssl/ssl.h`", ours, PARSE, theirs, 5)

    ours, theirs = in_turns(
        lambda: warm("BitTracking", corpus.mir),
        lambda: figure(r"([\d.]+) ms", output(ORACLE / "llvm-bits", "--time", "30", corpus.mir)) / 1e3,
    )
    yield row("Bit tracking", ours, "llvm-bits --time", theirs, 3.2)


def race(work: str, arguments: Command, against: str, peer: Command, goal: float | None, runs: int) -> list[str]:
    ours, theirs = in_turns(lambda: median_seconds([ABIKIT, *arguments], runs), lambda: median_seconds(peer, runs))
    return row(work, ours, against, theirs, goal)


def process_rows(corpus: Corpus) -> Iterator[list[str]]:
    select = "llc-22 -stop-after=finalize-isel"
    load = "opt-22 -disable-output -disable-verify"
    small, large = corpus.optimised, enlarge(corpus.optimised, 6)
    output("llvm-as-22", large)

    for module, against, goal in (
        (small, select, 10),
        (large, load, 1.25),
        (large.with_suffix(".bc"), load, 0.75),
        (corpus.debug, load, None),
    ):
        work = f"`assign --calls {module.name}`, {module.stat().st_size / 1e6:.1f} MB"
        peer: Command = [*against.split(), module, *(["-o", "-"] if against == select else [])]
        yield race(work, ["assign", "--calls", module], against, peer, goal, 2)

    windows: Command = ["--target=x86_64-w64-mingw32", "-isystem", MINGW, MINGW / "windows.h"]
    work = "assign --function CreateFileW"
    yield race(f"`{work} windows.h`", [*work.split(), *windows], PARSE, [*PARSE.split(), *windows], 2, 2)
    gtk: Command = [*output("pkg-config", "--cflags", "gtk+-3.0").split(), "/usr/include/gtk-3.0/gtk/gtk.h"]
    work = "assign --function gtk_init"
    yield race(f"`{work} gtk/gtk.h`", [*work.split(), *gtk], PARSE, [*PARSE.split(), *gtk], 1, 2)
    yield race("`assign --all openssl/ssl.h`", ["assign", "--all", SSL], PARSE, [*PARSE.split(), SSL], 0.4, 3)

    yield releases_row(corpus.mir.parent)
    yield bindings_row(corpus.mir.parent)

    question = ["assign", "-e", "long f(int, double)"]
    yield race("`assign -e`", question, "java -version", [IMAGE / "bin/java", "-version"], 0.59, 8)
    bits: Command = ["bits", "--format", "golden", corpus.mir]
    yield race(f"`bits {corpus.mir.name}`", bits, "llvm-bits", [ORACLE / "llvm-bits", corpus.mir], None, 1)
    yield from binary_rows()


def releases_row(folder: Path) -> list[str]:
    """Two copies of OpenSSL's headers. Clang parses each copy once for each target."""
    copies = [folder / name for name in ("openssl-old", "openssl-new")]
    for copy in copies:
        for headers in (SSL.parent, Path("/usr/include/x86_64-linux-gnu/openssl")):
            shutil.copytree(headers, copy / "openssl", dirs_exist_ok=True)
    old, new = copies
    diff: list[str | Path] = ["diff", old / "openssl/ssl.h", new / "openssl/ssl.h"]
    diff += [f"--old-flags=-I{old}", f"--new-flags=-I{new}"]
    parses = []
    for triple in CROSS_TARGETS:
        diff += ["-t", triple, f"--sysroot={triple}=/usr/{triple}"]
        parses += [
            f"{PARSE} --target={triple} --sysroot=/usr/{triple} -I{copy} {copy}/openssl/ssl.h" for copy in copies
        ]
    return race(
        "`diff` of `openssl/ssl.h`, six targets", diff, f"{PARSE}, 12 times", ["sh", "-ec", ";".join(parses)], 2, 1
    )


def bindings_row(folder: Path) -> list[str]:
    """JNA's Kernel32 has faults, so the check exits with 3. Clang parses the header once for each target."""
    artifact = f"-Dartifact=net.java.dev.jna:jna-platform:{JNA}"
    output("mvn", "--batch-mode", "--non-recursive", "dependency:copy", artifact, f"-DoutputDirectory={folder}")
    triples = [f"{processor}-w64-mingw32" for processor in ("x86_64", "i686", "aarch64")]
    header = f"-isystem {MINGW} {MINGW}/windows.h"
    check = f"{ABIKIT} mismatch {header} {folder}/jna-platform-{JNA}.jar --class Kernel32 -t {' -t '.join(triples)}"
    parses = ";".join(f"{PARSE} --target={triple} {header}" for triple in triples)
    ours, theirs = in_turns(
        lambda: median_seconds(["sh", "-c", f"{check}; [ $? = 3 ]"], 1),
        lambda: median_seconds(["sh", "-ec", parses], 1),
    )
    return row("`mismatch` of JNA's `Kernel32`, three targets", ours, f"{PARSE}, 3 times", theirs, 1)


def binary_rows() -> Iterator[list[str]]:
    """`diff` compares a library with itself, so that all of it is read and judged."""
    for library, function in DEBUG_LIBRARIES:
        name = library.name
        # One transactional clone in libstdc++ has no debug entry.
        diff: Command = ["diff", library, library, *["--ignore", "_ZGTt*"] * ("++" in name)]
        yield race(f"`diff {name} {name}`", diff, "abidiff", ["abidiff", library, library], 2, 1)
        gdb: Command = ["gdb", "-batch", "-ex", f"ptype {function}", library]
        yield race(f"`assign --function {name}`", ["assign", "--function", function, library], "gdb", gdb, 0.5, 1)
        yield race(f"`layout --all {name}`", ["layout", "--all", library], "pahole", ["pahole", library], 0.5, 1)
