"""The usual accepted solution, in Python: parity, distance and open cells once, and then recursion."""
import sys


def walk(grid: list[list[str]], row: int, column: int, left: int) -> bool:
    if not (0 <= row < len(grid) and 0 <= column < len(grid[0])) or grid[row][column] == "X":
        return False
    if grid[row][column] == "D" or left == 0:
        return grid[row][column] == "D" and left == 0
    grid[row][column] = "X"
    found = any(walk(grid, row + down, column + right, left - 1) for down, right in ((1, 0), (-1, 0), (0, 1), (0, -1)))
    grid[row][column] = "."
    return found


def main() -> None:
    words = iter(sys.stdin.read().split())
    while rows := int(next(words, 0)):
        columns, steps = int(next(words)), int(next(words))
        lines = [next(words) for _ in range(rows)]
        cells = "".join(lines)
        start, door = (divmod(cells.index(mark), columns) for mark in "SD")
        away = abs(start[0] - door[0]) + abs(start[1] - door[1])
        hopeful = (steps - away) % 2 == 0 and away <= steps < len(cells) - cells.count("X")
        print("YES" if hopeful and walk([list(line) for line in lines], *start, steps) else "NO")


if __name__ == "__main__":
    main()
