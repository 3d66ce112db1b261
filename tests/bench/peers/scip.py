"""The strongest general solver found: branch and cut on SCIP.

Reads judge cases, and prints "YES seconds", "NO seconds" or "UNKNOWN seconds" for each. Its one argument is the time
limit. The times include building the model.
"""
import sys
import time
from collections.abc import Iterator
from typing import Any

from pyscipopt import SCIP_RESULT, Conshdlr, Model, quicksum  # type: ignore[import]

Cell = tuple[int, int]
Edge = tuple[Cell, Cell]


def neighbours(cell: Cell) -> list[Cell]:
    r, c = cell
    return [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]


def edge_between(one: Cell, other: Cell) -> Edge:
    return min(one, other), max(one, other)


class NoIslands(Conshdlr):  # type: ignore[misc]
    """A used cell must be joined to S or D, so every island gets a cut. SCIP names the methods."""

    def __init__(self, ends: set[Cell], used: dict[Cell, Any], edges: dict[Edge, Any]) -> None:
        self.ends, self.used, self.edges = ends, used, edges

    def cuts(self, solution: Any, threshold: float) -> Iterator[Any]:
        value = {edge: self.model.getSolVal(solution, x) for edge, x in self.edges.items()}
        left = {cell for edge, x in value.items() if x > threshold for cell in edge}
        while left:
            island = [left.pop()]
            for v in island:
                for w in neighbours(v):
                    if w in left and value.get(edge_between(v, w), 0) > threshold:
                        left.remove(w)
                        island.append(w)
            inside = set(island)
            if inside & self.ends:
                continue
            rim = [edge for v in island for w in neighbours(v)
                   if w not in inside and (edge := edge_between(v, w)) in value]
            crossing = sum(value[edge] for edge in rim)
            for v in island[:: max(1, len(island) // 4)]:
                if crossing < 2 * self.model.getSolVal(solution, self.used[v]) - 1e-3:
                    yield quicksum(self.edges[edge] for edge in rim) >= 2 * self.used[v]

    def add(self, thresholds: list[float], otherwise: int) -> dict[str, int]:
        cuts = [cut for threshold in thresholds for cut in self.cuts(None, threshold)]
        for cut in cuts:
            self.model.addCons(cut, removable=True)
        return {"result": SCIP_RESULT.CONSADDED if cuts else otherwise}

    def conscheck(self, constraints: object, solution: Any, *flags: object) -> dict[str, int]:
        has_island = any(True for _ in self.cuts(solution, 0.5))
        return {"result": SCIP_RESULT.INFEASIBLE if has_island else SCIP_RESULT.FEASIBLE}

    def consenfolp(self, *unused: object) -> dict[str, int]:
        return self.add([0.5], SCIP_RESULT.FEASIBLE)

    consenfops = consenfolp

    def conssepalp(self, *unused: object) -> dict[str, int]:
        return self.add([1e-4, 0.51], SCIP_RESULT.DIDNOTFIND)

    def conslock(self, constraint: object, kind: object, positive: int, negative: int) -> None:
        for x in (*self.edges.values(), *self.used.values()):
            self.model.addVarLocks(x, positive + negative, positive + negative)


def solve(rows: list[str], steps: int, timeout: float) -> str:
    cells = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "X"}
    start, door = (next(v for v in cells if rows[v[0]][v[1]] == mark) for mark in "SD")
    odd = (sum(start) + sum(door)) % 2
    if (steps + odd) % 2 or steps >= len(cells):
        return "NO"
    model = Model()
    model.hideOutput()
    model.setParams({"limits/time": timeout, "misc/allowstrongdualreds": False, "misc/usesymmetry": 0})
    used = {v: model.addVar(vtype="B", lb=v in (start, door)) for v in sorted(cells)}
    edges = {(v, w): model.addVar(vtype="B") for v in used for w in neighbours(v) if v < w and w in cells}
    for v in used:
        around = [edges[edge_between(v, w)] for w in neighbours(v) if w in cells]
        model.addCons(quicksum(around) == (1 if v in (start, door) else 2) * used[v])
        for x in around:
            model.addCons(x <= used[v])
    pairs = model.addVar(vtype="I")
    model.addCons(quicksum(used.values()) - 1 == 2 * pairs + odd)
    model.addCons(pairs == steps // 2)
    islands = NoIslands({start, door}, used, edges)
    model.includeConshdlr(islands, "islands", "", sepapriority=10, sepafreq=1, chckpriority=-10, enfopriority=-10)
    model.addPyCons(model.createCons(islands, "islands"))
    model.optimize()
    if model.getStatus() == "infeasible":
        return "NO"
    return "YES" if model.getNSols() else "UNKNOWN"


def main() -> None:
    words = iter(sys.stdin.read().split())
    while count := int(next(words, "0")):
        _, steps = next(words), int(next(words))
        rows = [next(words) for _ in range(count)]
        began = time.perf_counter()
        verdict = solve(rows, steps, float(sys.argv[1]))
        print(f"{verdict} {time.perf_counter() - began:.4f}", flush=True)


if __name__ == "__main__":
    main()
