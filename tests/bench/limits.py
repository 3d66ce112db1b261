"""How closely the exact engine keeps to --timeout and --memory."""
import random
import sys
import tempfile
from pathlib import Path

from engine import Case, corner_to_corner, solve
from figures import cost_of, report

SIDE = 1024


def scattered(rows: int, walls: float) -> list[str]:
    chance = random.Random(1)
    return ["".join("X" if 2 < column < SIDE - 3 and chance.random() < walls else "." for column in range(SIDE))
            for _ in range(rows)]


def chain_of_rooms() -> list[str]:
    """A winding row of 65,280 rooms of 3x3, each a block."""
    rooms = ["." * SIDE, *["...X" * (SIDE // 4)] * 2]
    return ([*rooms, "..".rjust(SIDE, "X"), *rooms, ".".ljust(SIDE, "X")] * (SIDE // 8))[:-4]


def lateness(programs: Path, case: Case, timeouts: list[float]) -> float:
    """In milliseconds, of the runs that the timeout stopped."""
    late = [seconds - timeout for timeout in timeouts
            for verdict, seconds in solve(programs, [case], timeout) if verdict == "UNKNOWN"]
    if not late:
        sys.exit("no timeout stopped the engine, so the benchmark needs a harder maze")
    return 1000 * max(late)


def megabytes_to_count(programs: Path, rows: list[str]) -> float:
    """Beyond what the program takes to start."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(corner_to_corner(rows, 1).text())
        file.flush()
        cost = cost_of([programs / "tempter-cli", "lengths", "--count", "--memory", "100", "--timeout", "8", file.name])
    if cost.status != 3:
        sys.exit("the count was not stopped, so the benchmark needs a harder maze")
    return cost.megabytes - cost_of([programs / "tempter-cli", "--version"]).megabytes


def limits(programs: Path) -> list[bool]:
    megabytes = max(megabytes_to_count(programs, rows)
                    for rows in (scattered(8, 0), scattered(8, 0.1), ["." * 14] * 14))
    timeouts = [0.01, 0.02, 0.03, 0.1, 0.2, 0.3, 1]
    return [report("lengths --count --memory 100 on 8x1024 and 14x14: the most memory", megabytes, "MB", 100),
            report("1024x1024 with 20% walls: the latest UNKNOWN",
                   lateness(programs, corner_to_corner(scattered(SIDE, 0.2), 740_000), timeouts), "ms", 100),
            report("a chain of 65,280 blocks, just past its longest walk: the latest UNKNOWN",
                   lateness(programs, corner_to_corner(chain_of_rooms(), 653_056), timeouts), "ms", 100)]
