"""The Linux bundle's first window, beside the installed game's in the same run.

python -m benchmarks.first_window

Both are timed from outside, on a virtual display: from starting the program until the screen
shows its finished home page. `python do.py bundle` must have run.
"""

import os
import statistics
import subprocess
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab

LAUNCHES = 25
SETTLING_SECONDS = 5
PATIENCE_SECONDS = 60


@contextmanager
def running(*command: str | Path) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def screen() -> bytes:
    return ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).tobytes()


def wait_for(picture: bytes) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while screen() != picture:
        if time.monotonic() > deadline:
            raise TimeoutError("the screen never showed the expected picture")
        time.sleep(0.005)


def compare(programs: list[Path], data: Path) -> list[float]:
    """Return each program's median milliseconds. The launches take turns."""
    empty = screen()
    with running(programs[0], "--data-dir", data):
        time.sleep(SETTLING_SECONDS)
        home = screen()
    if home == empty:
        raise TimeoutError("the game opened no window")
    times: dict[Path, list[float]] = {program: [] for program in programs}
    for program in programs * LAUNCHES:
        wait_for(empty)
        began = time.perf_counter()
        with running(program, "--data-dir", data):
            wait_for(home)
            times[program].append(1000 * (time.perf_counter() - began))
    return [statistics.median(each) for each in times.values()]


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    [archive] = Path("dist").glob("*linux*.tar.xz")
    server = ("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1024x600x24", "-dpi", "96")
    with tempfile.TemporaryDirectory() as folder, running(*server) as display:
        assert display.stdout is not None
        os.environ["DISPLAY"] = f":{display.stdout.readline().strip()}"
        subprocess.run(["tar", "xf", archive, "-C", folder], check=True)
        programs = [Path(sysconfig.get_path("scripts")), Path(folder, "checkers-caro")]
        installed, bundled = compare([each / "checkers" for each in programs], Path(folder, "data"))
    print(f"first window: {bundled / installed:.2f} x ({bundled:.0f} against {installed:.0f} ms)")
    print(f"{archive.name}: {archive.stat().st_size / 2**20:.1f} MiB")


if __name__ == "__main__":
    main()
