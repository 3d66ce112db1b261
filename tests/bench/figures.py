"""What the benchmarks share: running a program, and printing a figure beside its target."""
import subprocess
from pathlib import Path

SETS = Path(__file__).resolve().parent.parent / "sets"
Command = list[str | Path]


def output_of(command: Command, given: str = "") -> list[str]:
    """Status 3 is tempter-cli's for an undecided case, which the figures show."""
    done = subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True)
    if done.returncode not in (0, 3):
        done.check_returncode()
    return done.stdout.splitlines()


def report(what: str, value: float, unit: str, limit: float, at_least: bool = False) -> bool:
    met = value >= limit if at_least else value <= limit
    target = f"{'least' if at_least else 'limit'} {limit:<7,g}"
    print(f"{what:<88} {value:>9,.1f} {unit:<5} {target} {'ok' if met else 'MISSED'}", flush=True)
    return met
