import os
import shutil
import signal
import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    """A job in the background starts with Ctrl-C ignored, and the tests of Ctrl-C would hang."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the endurance tests at full length")
    parser.addoption("--bundle", action="store_true", help="only play the Linux bundle in dist/")


def pytest_collection_modifyitems(config, items):
    """The bundle has to be built first, so its tests run by themselves."""
    wanted = config.getoption("--bundle")
    items[:] = [item for item in items if (item.path.name == "test_download.py") == wanted]


@pytest.fixture
def length(request):
    """Chooses between the quick and the full length of an endurance test."""
    return lambda quick, full: full if request.config.getoption("--long") else quick


@pytest.fixture(scope="session")
def display():
    """A virtual display on Linux, so that the tests neither need a desktop nor disturb one."""
    if sys.platform != "linux":
        yield
        return
    if not shutil.which("Xvfb"):
        pytest.fail("the window tests need Xvfb: `python do.py test` installs it")
    import tkinter

    # The pointer rests in the middle. On so large a screen that is beside the window.
    screen = ["-screen", "0", "2600x1640x24", "-dpi", "96"]
    command = ["Xvfb", "-displayfd", "1", *screen, "-terminate"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    with server.stdout:
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
    # Tk stays connected until this process ends, and with that the server ends too.
    root = tkinter.Tk()
    root.update()
    root.destroy()
    server.returncode = 0
    yield
