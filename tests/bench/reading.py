"""Reading every format at its limits, by the wall clock and with the start of the process."""
import subprocess
import tempfile
from pathlib import Path

from figures import cost_of, output_of, report


def write(path: Path, head: bytes, part: bytes, times: int) -> Path:
    """A part at a time, because a child's peak memory starts from this process's."""
    with path.open("wb") as file:
        file.write(head)
        for _ in range(times):
            file.write(part)
    return path


def reading(programs: Path) -> list[bool]:
    cli = programs / "tempter-cli"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        many = cost_of([cli, "solve", write(folder / "many", b"", b"3 4 5\nS.X.\n..X.\n...D\n" * 1000, 1000)])
        bad = [cost_of([cli, "solve", write(folder / "bad", *recipe)]) for recipe in [
            (b"1000000000 1000000000 5\n", b"S.D\n", 1), (b"height 1000000000\nwidth 9\nmap\n", b"...\n", 1),
            (b"", b"." * 1000, 300_000), (b"", b"0," * 500, 300_000), (b"", b"[" * 1000, 3000),
            (b"", b"." * 999 + b"\n", 300_000), (b"", bytes(range(256)), 100_000),
            (b"1 2 1\nSD\n0 0 0\n{\"a\": ", b"[" * 1000, 3000)]]
        source = folder / "source.maze"
        source.write_text("\n".join(output_of([cli, "generate", "--size", "1024x1024"])))
        reads = []
        for extension in ("maze", "grid", "map", "csv", "json", "png"):
            path = folder / f"large.{extension}"
            subprocess.run([cli, "convert", source, "-o", path], stderr=subprocess.DEVNULL, check=True)
            reads.append(cost_of([cli, "convert", path]))
    surprises = sum(cost.status != 2 for cost in bad) + sum(cost.status != 0 for cost in [many, *reads])
    return [report("reading: runs with the wrong exit status", surprises, "runs", 0),
            report(f"a million small cases, solved in {many.milliseconds / 1000:.0f} s", many.megabytes, "MB", 50),
            report("refusing a huge header, endless lines, deep JSON or a binary file: slowest",
                   max(cost.milliseconds for cost in bad), "ms", 1000),
            report("  most memory", max(cost.megabytes for cost in bad), "MB", 200),
            report("1024x1024 in each of six formats, read and printed: slowest",
                   max(cost.milliseconds for cost in reads), "ms", 300)]
