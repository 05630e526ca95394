"""Compares each macro that abikit predefines with the compiler's `-dM -E`, in every configuration."""

import argparse
import re
import subprocess
from collections.abc import Iterable
from dataclasses import replace

from checkers import tally
from checkers.c import configs
from checkers.headers import probe


def table(lines: Iterable[str]) -> dict[str, str]:
    """What follows each name."""
    found = (re.fullmatch(r"#define (\w+)(.*)", line) for line in lines)
    return {match[1]: match[2].rstrip() for match in found if match}


def as_built(config: configs.Config, compiler: str) -> configs.Config:
    """Some configurations borrow a GCC for Linux, whose macros are those of Linux, or give a choice only in a flag."""
    command = config.command(compiler)
    if compiler == "gcc" and "linux" in command[0] and "linux" not in config.triple:
        config = replace(config, triple=config.triple.partition("-")[0] + "-unknown-linux-gnu")
    if "-mno-abicalls" in command:
        config = replace(config, features=",".join(filter(None, [config.features, "+noabicalls"])))
    return replace(config, cpu="hexagonv67") if "-mv67" in command else config


def unlisted(command: list[str], names: set[str]) -> dict[str, str]:
    """The values of those macros that are built in, as Clang's __FLT_EVAL_METHOD__ is, and that -dM leaves out."""
    source = "".join(f'#ifdef {name}\n"{name}" {name}\n#endif\n' for name in names)
    output = subprocess.check_output([*command, "-P"], input=source, text=True) if names else ""
    return dict(re.findall(r'^"(\w+)"(.*)', output, re.MULTILINE))


def compare(name: str, compiler: str, reply: list[str], list_absent: bool) -> tally.Tally:
    command = [*configs.CONFIGS[name].command(compiler), "-w", "-fno-pic", "-dM", "-E", "-xc", "-"]
    theirs, ours = table(subprocess.check_output(command, input="", text=True).splitlines()), table(reply)
    theirs |= unlisted([word for word in command if word != "-dM"], ours.keys() - theirs.keys())
    result = tally.Tally(f"{name} {compiler}", refused=[line for line in reply if line.startswith("#refused")])
    for macro, text in sorted(ours.items()):
        if theirs.get(macro) == text:
            result.match += 1
        else:
            result.wrong.append(f"  {macro}{text}, but the compiler has{theirs.get(macro, ' none')}")
    if list_absent:
        result.note = "; not predefined: " + " ".join(sorted(theirs.keys() - ours.keys()))
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--config", action="append", help="a configuration or family; default: all")
    parser.add_argument("--absent", action="store_true", help="list the compiler's macros that abikit leaves out")
    probe.add_option(parser)
    tally.add_options(parser)
    options = parser.parse_args()
    jobs = [(name, compiler) for name in configs.select(options.config) for compiler in configs.CONFIGS[name].compilers]
    requests = [probe.request(as_built(configs.CONFIGS[name], compiler), compiler) for name, compiler in jobs]
    replies = dict(zip(jobs, probe.ask(options.class_path, requests), strict=True))
    return tally.judge(lambda job: compare(*job, replies[job], options.absent), jobs, options, "macros")
