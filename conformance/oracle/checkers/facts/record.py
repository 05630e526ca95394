"""Asks the compilers that are installed all that a plan lists."""

from concurrent.futures import Executor
from dataclasses import dataclass

from checkers.facts import headers
from checkers.facts.compiler import Runner
from checkers.facts.model import SAMPLED_CLANGS, VERSIONS, Facts, Key, Sections, changed, doubts, values
from checkers.facts.plan import COMMON, COMMON_OPTIONS, Options, Plan, Variant


@dataclass(frozen=True)
class Recorder:
    runner: Runner
    pool: Executor
    operators: list[str]
    questions: str

    def record(self, plan: Plan, family: str) -> Sections:
        jobs = [
            (variant, system, version, command)
            for variant in plan.variants
            for system in variant.systems
            for version in VERSIONS[family]
            if (command := variant.command(family, version, system))
        ]
        sections: Sections = {}
        results = self.pool.map(lambda job: self.platform(plan, family, *job), jobs)
        for (_, _, version, _), found in zip(jobs, results, strict=True):
            for key, facts in found.items():
                section = sections.setdefault(key, {})
                if facts is not None:
                    section[version] = facts
        return sections

    def facts(self, command: list[str], asks: bool) -> Facts | None:
        macros = self.runner.macros(command, self.operators)
        return macros | self.runner.answers(command, self.questions) if macros and asks else macros

    def platform(
        self, plan: Plan, family: str, variant: Variant, system: str, version: int, command: list[str]
    ) -> dict[Key, Facts | None]:
        """The sections of one compiler for one system."""
        command = [*command, "-std=gnu17"]
        base = self.facts(command, asks=True)
        if base is None:
            return {}
        folders = self.runner.header_folders(command)
        builtins = doubts(
            {f"{kind}:{name}" for name in plan.words("builtins") for kind in ("builtin", "constexpr_builtin")}
        )
        shipped = headers.shipped(family, folders)
        found: dict[Key, Facts | None] = {Key(variant.name, system): base | builtins | shipped}
        first = system == variant.systems[0]
        leads = first and variant is plan.variants[0]
        distinct = first or system in COMMON["distinct-systems"].split()
        groups = [
            group
            for group in COMMON_OPTIONS
            if leads or group.table.get("where") in ("everywhere", "distinct" * distinct)
        ]
        for group in plan.options:
            if variant.name in group.table.get("variants", plan.variants[0].name).split():
                groups += [group] * (first or system in group.table.get("systems", "").split())
        sampled = family == "gcc" or version in SAMPLED_CLANGS or plan.table.get("every-clang")
        for group in groups if sampled else []:
            for option, facts in self.group(group, family, command, leads and group.asks).items():
                found[Key("" if leads else variant.name, "" if first else system, option)] = facts
        for header in plan.words("headers") * leads:
            found[Key("", "", f"<{header}>")] = headers.macros_of(header, folders[0])
        return found

    def group(self, group: Options, family: str, command: list[str], asks: bool) -> dict[str, Facts | None]:
        """What each option changes. Where that depends on the other options, only the names are kept."""
        command = [*command, *group.against(family)]
        before = self.facts(command, asks)
        members = group.members(family)
        if before is None:
            return dict.fromkeys(members)
        after = {option: self.facts([*command, *flags], asks) for option, flags in members.items()}
        fixed = tuple("macro:" + name for name in group.table.get("fixed", "").split())
        names = {
            option: {name for name in changed(before, facts) if not name.startswith(fixed)}
            for option, facts in after.items()
            if facts
        }
        patterns = {"macro:" + name for name in group.table.get("patterns", "").split()}
        doubted = doubts({"macro:" + name for name in group.table.get("doubted", "").split()})
        every = set[str]().union(*names.values())
        found: dict[str, Facts | None] = {}
        for option, facts in after.items():
            if facts is None:
                found[option] = doubts(every) if group.exclusive else None
            elif group.table.get("uncertain"):
                found[option] = doubts(names[option] | patterns)
            else:
                found[option] = values(every if group.exclusive else names[option], facts) | doubted
        if group.others:
            found[group.others] = doubts(every | patterns)
        return found
