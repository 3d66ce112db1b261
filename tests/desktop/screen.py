"""A virtual X screen with a window manager, on which the real program is driven by key and mouse."""
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

Command = Sequence[str | Path]


def require(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def wait_for(what: str, holds: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.01)


class Screen:
    def __init__(self, display: str, home: Path):
        self.home = home
        folders = {f"XDG_{kind}": str(home) for kind in ("CONFIG_HOME", "DATA_HOME", "RUNTIME_DIR")}
        self.environment = {**os.environ, **folders, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "LANGUAGE": "en"}

    def run(self, *command: str | Path) -> str:
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=60).stdout

    @contextmanager
    def running(self, command: Command, **variables: str) -> Iterator["subprocess.Popen[bytes]"]:
        with subprocess.Popen(command, env={**self.environment, **variables}, cwd=self.home) as process:
            try:
                yield process
            finally:
                process.terminate()

    def title(self) -> str:
        return self.run("xdotool", "getactivewindow", "getwindowname").strip()

    def wait_for_title(self, start: str) -> None:
        wait_for(f"a window titled {start}", lambda: self.title().startswith(start))

    def press(self, keys: str) -> None:
        self.run("xdotool", "key", "--delay", "60", *keys.split())

    def type(self, text: str) -> None:
        self.run("xdotool", "type", "--delay", "5", text)

    def capture(self, path: Path) -> None:
        """The active window, without its frame."""
        window = self.run("xdotool", "getactivewindow").strip()
        subprocess.run(["import", "-silent", "-window", window, "-strip", path], env=self.environment, check=True)


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x768x24", "-noreset"], stdout=subprocess.PIPE, text=True))
        stack.callback(server.terminate)
        assert server.stdout
        screen = Screen(":" + server.stdout.readline().strip(), home)
        manager = stack.enter_context(subprocess.Popen(
            ["openbox"], env=screen.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        stack.callback(manager.terminate)
        wait_for("the window manager", lambda: screen.run("xdotool", "get_num_desktops"))
        yield screen
