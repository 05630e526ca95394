"""Records what GCC and Clang predefine, answer to `__has_...` and ship, in each plugin's resources.

The versions of GCC and Clang that install-tools names must be there. What other versions do is inferred.
"""

import argparse
import fnmatch
import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from checkers.facts import inference, writer
from checkers.facts.compiler import Runner
from checkers.facts.model import UNDEFINED, VERSIONS, Key, Sections, changed, doubts, names_in
from checkers.facts.plan import COMMON_OPTIONS, Plan
from checkers.facts.questions import Questions
from checkers.facts.record import Recorder
from checkers.paths import CHECKOUT

RESOURCES = Path("src/main/resources/compiler-facts")
# The targets by which the others' missing compilers are inferred. The first two have newer GCCs.
WITNESSES = ("x86", "aarch64", "arm", "riscv", "mips")
# The variants whose GCC is recorded both for Linux and for no system.
BARE_METAL = (("arm", "arm"), ("riscv", "riscv32"))
LIBRARY_BUILTIN = re.compile(r"builtin:[a-z]")
# -fno-builtin takes these too, which ISO C leaves alone.
ANY_LIBRARY_BUILTIN = re.compile(r"builtin:(_?[a-z]|_Block_)")
# -fms-extensions adds these, unless -fno-builtin is given too.
MICROSOFT_LIBRARY_BUILTIN = re.compile(r"builtin:(_byteswap_|_setjmpex)")


def plans_in_checkout() -> list[Path]:
    return sorted(CHECKOUT.glob("plugins/*/recording.toml"))


def find_questions(runner: Runner, plans: list[Plan]) -> Questions:
    """Searches each target's compilers. Older Clangs are searched only for the first target."""
    questions = Questions(runner, tuple(name.rstrip("*") for plan in plans for name in plan.words("builtins")))
    for plan in plans:
        variant = plan.variants[0]
        for family, versions in VERSIONS.items():
            for version in versions if family == "gcc" or plan is plans[0] else versions[-1:]:
                for system in {variant.systems[0], "mingw" if family == "gcc" else "msvc"} & set(variant.systems):
                    if command := variant.command(family, version, system):
                        questions.search(family, command)
    return questions


def add_unrecorded_options(plan: Plan, sections: Sections) -> None:
    """An option of the machine that is not recorded may change what any recorded one does."""
    common = {option for group in COMMON_OPTIONS for option in [*group.members("gcc"), group.others]}
    own = {
        key: section
        for key, section in sections.items()
        if key.option and key.option not in common and key.option[0] != "<"
    }
    fixed = tuple("macro:" + name for name in plan.words("fixed"))
    features = {key: section for key, section in own.items() if key.option.startswith(("feature=", "cpu="))}
    patterns = {"macro:" + name for name in plan.words("patterns")}
    versions = {version for section in sections.values() for version in section}
    for option, changers in (("feature=*", features), ("-m*", own)):
        names = {name for name in names_in(changers) if name.startswith("macro:") and not name.startswith(fixed)}
        sections[Key("", "", option)] = dict.fromkeys(versions, doubts(names | patterns))
    for option in plan.words("neutral"):
        sections[Key("", "", option)] = {version: {} for version in versions}
    sections[Key("", "", "-fsanitize=*")] = dict.fromkeys(
        versions, doubts({"feature:*sanitize*", "extension:*sanitize*"})
    )


def doubt_library_builtins(sections: Sections) -> None:
    """An option that takes the C library's functions from the builtins was recorded where some are none anyway."""
    first, *others = (section for key, section in sections.items() if not key.option)
    for version, known in first.items():
        elsewhere = {name for section in others for name in section.get(version, {})} - known.keys()
        for key, section in sections.items():
            facts = section.get(version, {})
            if key.option and any(facts[name] == UNDEFINED for name in filter(LIBRARY_BUILTIN.match, facts)):
                taken = ANY_LIBRARY_BUILTIN if "builtin:memcpy" in facts else LIBRARY_BUILTIN
                twins = {name.replace("__builtin_", "") for name in elsewhere if "__builtin_" in name}
                section[version] = doubts(set(filter(taken.match, elsewhere)) | (twins & elsewhere)) | facts
    extensions = sections.get(Key("", "", "-fms-extensions"), {})
    for version, facts in extensions.items():
        extensions[version] = facts | doubts(set(filter(MICROSOFT_LIBRARY_BUILTIN.match, facts)))


def doubt_optional_builtins(plan: Plan, family: str, sections: Sections) -> None:
    """The machine's options are not asked about builtins, and some exist only under one, as GCC's for `_Float16`."""
    patterns = ["builtin:" + pattern for pattern in plan.words(f"optional-{family}-builtins")]
    optional = doubts(
        {name for pattern in patterns for name in [pattern, *fnmatch.filter(names_in(sections), pattern)]}
    )
    for key, section in sections.items():
        for version, facts in section.items():
            gained = {name for name in optional if facts.get(name, UNDEFINED) != UNDEFINED}
            section[version] = facts | (doubts(gained) if key.option else optional)


def doubt_what_variants_differ_in(plan: Plan, sections: Sections) -> None:
    """Microsoft's extensions are recorded on one variant, and with -m32 a GCC brings another variant's headers."""
    extensions = sections.get(Key("", "", "-fms-extensions"), {})
    for system in ("linux", "msvc"):
        alike = [sections[key] for variant in plan.variants if (key := Key(variant.name, system)) in sections]
        for version in alike[0] if alike else []:
            differing = {name for section in alike for name in changed(alike[0][version], section[version])}
            if system == "linux":
                for section in alike:
                    section[version] = section[version] | doubts(set(fnmatch.filter(differing, "header:*")))
            elif any(name.startswith("builtin:") for name in extensions.get(version, {})):
                extensions[version] = extensions[version] | doubts(set(fnmatch.filter(differing, "builtin:*")))


def complete(plans: list[Plan], gcc: dict[str, Sections], clang: dict[str, Sections]) -> None:
    whole, second, *others = WITNESSES
    of_clang = names_in(clang[whole])
    own_names = of_clang.difference(*(names_in(clang[name]) for name in (second, *others)))
    witnesses = inference.Witnesses(gcc[whole], gcc[second], own_names, of_clang)
    oldest = VERSIONS["gcc"][0]
    pairs = [
        [gcc[name][Key(variant, system)][oldest] for system in ("linux", "none")]
        for name, variant in BARE_METAL
        if name in gcc
    ]
    bare_metal = {name for name in set.intersection(*(changed(*pair) for pair in pairs)) if name.startswith("macro:")}
    for plan in plans:
        inference.fill_clang(clang[plan.name])
        gcc[plan.name] = inference.fill_gcc_versions(gcc[plan.name], clang[plan.name], witnesses, plan.name == whole)
        inference.fill_gcc_systems(plan, gcc[plan.name], clang[plan.name], bare_metal)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plan", type=Path, nargs="*", help="a plugin's recording.toml; default: all in the checkout")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the compilers' output for the next run")
    options = parser.parse_args()
    chosen = [Plan.read(file) for file in options.plan or plans_in_checkout()]
    witnesses = [Plan.read(CHECKOUT / "plugins" / name / "recording.toml") for name in WITNESSES]
    plans = list({plan.name: plan for plan in [*witnesses, *chosen]}.values())
    if options.cache:
        options.cache.mkdir(parents=True, exist_ok=True)
    runner = Runner(options.cache)
    with ThreadPoolExecutor(3 * len(os.sched_getaffinity(0))) as pool:
        gcc, clang = dict[str, Sections](), dict[str, Sections]()
        common = find_questions(runner, witnesses)
        for plan in plans:
            questions = common if plan.name in WITNESSES else find_questions(runner, [*witnesses, plan])
            recorder = Recorder(runner, pool, sorted(questions.operators), questions.text())
            gcc[plan.name], clang[plan.name] = (recorder.record(plan, family) for family in ("gcc", "clang"))
            print(f"{plan.name}: {len(gcc[plan.name])} sections for GCC, {len(clang[plan.name])} for Clang", flush=True)
    complete(plans, gcc, clang)
    for family, recordings in (("gcc", gcc), ("clang", clang)):
        if not options.plan:
            shared = inference.for_any_target([recordings[name] for name in WITNESSES])
            writer.write(CHECKOUT / "modules/formats" / RESOURCES / "any", family, shared)
        for plan in chosen:
            if recordings[plan.name]:
                doubt_library_builtins(recordings[plan.name])
                doubt_what_variants_differ_in(plan, recordings[plan.name])
                doubt_optional_builtins(plan, family, recordings[plan.name])
                add_unrecorded_options(plan, recordings[plan.name])
                writer.write(plan.folder / RESOURCES / plan.name, family, recordings[plan.name])
    return 0
