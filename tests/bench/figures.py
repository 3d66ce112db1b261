"""What the benchmarks share: running a program, and printing a figure beside its target."""
import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

SETS = Path(__file__).resolve().parent.parent / "sets"
Command = list[str | Path]


def output_of(command: Command, given: str = "") -> list[str]:
    """Status 3 is tempter-cli's for an undecided case, which the figures show."""
    done = subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True)
    if done.returncode not in (0, 3):
        done.check_returncode()
    return done.stdout.splitlines()


@dataclass
class Cost:
    status: int
    milliseconds: float
    megabytes: float


def cost_of(command: Command) -> Cost:
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    return Cost(os.waitstatus_to_exitcode(status), 1000 * (time.perf_counter() - began), usage.ru_maxrss / 1024)


def report(what: str, value: float, unit: str, limit: float, at_least: bool = False) -> bool:
    met = value >= limit if at_least else value <= limit
    target = f"{'least' if at_least else 'limit'} {limit:<7,g}"
    print(f"{what:<88} {value:>9,.1f} {unit:<5} {target} {'ok' if met else 'MISSED'}", flush=True)
    return met
