"""Runs the programs that take the measurements."""

import json
import os
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

CONFORMANCE = Path(__file__).resolve().parents[2]
ORACLE = CONFORMANCE / "oracle"
IMAGE = CONFORMANCE.parent / "distribution/target/abikit"
ABIKIT = IMAGE / "bin/abikit"

Command = Sequence[str | Path]


def output(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def median_seconds(command: Command, runs: int) -> float:
    """The median time of a whole process, whose output is thrown away."""
    with tempfile.NamedTemporaryFile() as results:
        options = ["--shell=none", "--style=none", "--warmup=1", f"--runs={runs}", f"--export-json={results.name}"]
        done = subprocess.run(["hyperfine", *options, shlex.join(map(str, command))], stderr=subprocess.PIPE, text=True)
        if done.returncode:
            raise SystemExit(f"{shlex.join(map(str, command))}\n{done.stderr}")
        return float(json.load(results)["results"][0]["median"])


def seconds_and_mebibytes(command: Command, heap: str) -> tuple[float, float]:
    """The time and the peak resident memory of one run of abikit, which must succeed in that heap."""
    with tempfile.NamedTemporaryFile() as results:
        done = subprocess.run(
            ["time", "--format=%e %M", f"--output={results.name}", *command],
            env=os.environ | {"ABIKIT_OPTS": f"-Xmx{heap}"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        if done.returncode:
            raise SystemExit(f"{shlex.join(map(str, command))}\n{done.stderr[:2000]}")
        seconds, kibibytes = map(float, results.read().split())
        return seconds, kibibytes / 1024


def warm_seconds(class_path: str, benchmark: str, file: Path, java: str | Path = "java") -> float:
    """JMH's mean time for one call of a benchmark, on one thread."""
    with tempfile.NamedTemporaryFile() as results:
        plan = shlex.split("-f 1 -wi 4 -w 1s -i 3 -r 1s -bm avgt -tu s -foe true -rf json -jvmArgs=-XX:+UseSerialGC")
        output(
            java,
            "-cp",
            class_path,
            "org.openjdk.jmh.Main",
            benchmark,
            *plan,
            "-p",
            f"file={file}",
            "-rff",
            results.name,
        )
        return float(json.load(results)[0]["primaryMetric"]["score"])
