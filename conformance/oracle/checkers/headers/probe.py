"""Asks the library itself, through Probe.java, for what no command prints."""

import argparse
import subprocess
import threading
from pathlib import Path

from checkers.c.configs import Config, release_of
from checkers.stubs import JARS


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--class-path", default=JARS, help="abikit's jars; default: those of the checkout's image")


def request(config: Config, compiler: str, file: Path, mode: str = "tokens", *flags: str) -> str:
    return "\t".join(
        [config.triple, release_of(compiler), config.abi, config.cpu, config.features, mode, str(file), *flags]
    )


class Session:
    """One JVM, which answers a request at a time."""

    def __init__(self, class_path: str) -> None:
        command = ["java", "-XX:TieredStopAtLevel=1", "-cp", class_path, str(Path(__file__).with_name("Probe.java"))]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.turn = threading.Lock()

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.communicate()

    def ask(self, request: str) -> list[str]:
        """The lines of the reply."""
        reply: list[str] = []
        with self.turn:
            print(request, file=self.process.stdin, flush=True)
            for line in self.process.stdout or []:
                if line == "\n":
                    return reply
                reply.append(line.removesuffix("\n"))
        raise SystemExit(f"Probe.java stopped at the request {request}")


def ask(class_path: str, requests: list[str]) -> list[list[str]]:
    with Session(class_path) as session:
        return [session.ask(request) for request in requests]
