import configparser
import os
import platform
import plistlib
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import checkers
from checkers.__main__ import main
from checkers.ui.platform import shortcut


def run(*arguments, before="", **environment):
    code = f"import sys; {before}\nfrom checkers.__main__ import main; main()"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    options = {"capture_output": True, "text": True, "env": os.environ | environment}
    return subprocess.run(command, input="", timeout=60, **options)


def test_version_and_help():
    assert run("--version").stdout == f"checkers {checkers.__version__}\n"
    usage = run("--help").stdout
    for flag in (
        "FILE",
        "--data-dir",
        "--lang",
        "--annotate",
        "--install-shortcut",
        "--remove-shortcut",
    ):
        assert flag in usage


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_one_line_says_what_to_do(tmp_path):
    done = run("--data-dir", tmp_path, DISPLAY="")
    [line] = done.stderr.splitlines()
    assert (done.returncode, "set DISPLAY" in line, list(tmp_path.iterdir())) == (1, True, [])


def test_without_tk_one_line_says_what_to_install(tmp_path):
    done = run("--data-dir", tmp_path, before="sys.modules['_tkinter'] = None")
    [line] = done.stderr.splitlines()
    assert (done.returncode, "python3-tk" in line) == (1, True)


def test_a_missing_file(tmp_path):
    with pytest.raises(SystemExit, match="there is no file"):
        main([str(tmp_path / "none.pdn")])


def test_annotating_needs_no_window_and_spares_its_file(tmp_path):
    source, target = tmp_path / "in.pdn", tmp_path / "out.pdn"
    source.write_text('[FEN "B:W8,17,19,21:B7,K9,10,K14"] 1. 9-6 *')
    no_tk = "sys.modules['_tkinter'] = None"
    done = run(source, "--annotate", target, "--lang", "vi", before=no_tk)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Nên đi" in target.read_text("utf-8")
    before, refused = source.read_bytes(), run(source, "--annotate", source)
    assert (refused.returncode, len(refused.stderr.splitlines())) == (1, 1)
    assert source.read_bytes() == before
    assert "needs a FILE" in run("--annotate", target).stderr


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    for name in ("XDG_DATA_HOME", "APPDATA"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


def files(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_the_shortcut_comes_and_goes_even_without_a_console(home, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    main(["--install-shortcut"])
    assert len(files(home)) >= 2
    for _ in range(2):
        main(["--remove-shortcut"])
        assert files(home) == []


def test_the_linux_entry(home):
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(shortcut.install(["--data-dir", 'cờ "100%"'], "linux"), encoding="utf-8")
    fields = entry["Desktop Entry"]
    words = shlex.split(fields["Exec"].replace("\\\\", "\\"))
    assert words == [sys.executable, "-P", "-m", "checkers", "--data-dir", 'cờ "100%%"', "%f"]
    assert fields["Name[vi]"] == "Cờ đam và Cờ caro"
    with Image.open(fields["Icon"]) as icon:
        assert icon.size == (256, 256)


def test_the_macos_bundle(home):
    contents = shortcut.install([], "darwin") / "Contents"
    properties = plistlib.loads((contents / "Info.plist").read_bytes())
    assert properties["LSArchitecturePriority"] == [platform.machine()]
    assert "-P -m checkers" in (contents / "MacOS" / properties["CFBundleExecutable"]).read_text()
    with Image.open(contents / "Resources" / properties["CFBundleIconFile"]) as icon:
        assert icon.format == "ICNS"
    shortcut.remove("darwin")
    assert files(home) == []


def test_the_downloaded_macos_app_is_not_taken_for_a_shortcut(home):
    app = home / "Applications/Checkers and Caro.app"
    (app / "Contents/Frameworks").mkdir(parents=True)
    (properties := app / "Contents/Info.plist").write_text("its own")
    assert (shortcut.install([], "darwin"), shortcut.remove("darwin")) == (app, None)
    assert (files(home), properties.read_text()) == ([properties], "its own")
