"""Build the game and run it, test it or measure it, given only Python and Rust.

python do.py play [ARGUMENTS]     open the game
python do.py test [ARGUMENTS]     all tests; with arguments, only pytest with those
python do.py lint                 formatters, linters, types and import contracts
python do.py wheel                build a wheel, and play it in a clean environment
python do.py bench NAME [...]     run benchmarks/NAME.py
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
XVFB_INSTALLERS = {
    "apt-get": [["update", "-q"], ["install", "-qy", "xvfb", "fonts-dejavu-core"]],
    "dnf": [["install", "-y", "xorg-x11-server-Xvfb", "dejavu-sans-fonts"]],
    "pacman": [["-S", "--noconfirm", "xorg-server-xvfb", "ttf-dejavu"]],
}


def run(*command: str | Path, cwd: Path = ROOT, env: dict[str, str] | None = None) -> None:
    status = subprocess.run(command, cwd=cwd, env=env, check=False).returncode
    if status != 0:
        sys.exit(status)


def find_uv() -> str:
    """Return the uv on the path, or else one of the project's own, in .tools."""
    tools = ROOT / ".tools"
    found = shutil.which("uv") or shutil.which("uv", path=tools / SCRIPTS)
    if found is None:
        run(sys.executable, "-m", "venv", tools)
        run(
            tools / SCRIPTS / "python",
            "-m",
            "pip",
            "install",
            "-q",
            "--disable-pip-version-check",
            "uv",
        )
    return found or str(tools / SCRIPTS / "uv")


def in_project(*command: str, groups: str = "--group=dev", cwd: Path = ROOT) -> None:
    """Run a command in .venv, once the game is built there from the present sources."""
    options = ("--project", ROOT, "--locked", "--python", sys.executable, groups)
    run(find_uv(), "run", *options, *command, cwd=cwd)


def install_virtual_display() -> None:
    if sys.platform != "linux" or shutil.which("Xvfb"):
        return
    manager = next(filter(shutil.which, XVFB_INSTALLERS), None)
    if manager is None:
        sys.exit("The window tests need Xvfb: install it with your system's package manager.")
    for arguments in XVFB_INSTALLERS[manager]:
        run(*(["sudo"] if os.geteuid() else []), manager, *arguments)


def play(*arguments: str) -> None:
    in_project("checkers", *arguments, groups="--no-dev", cwd=Path.cwd())


def test(*arguments: str) -> None:
    install_virtual_display()
    if not arguments:
        run("cargo", "test", "--locked", "--quiet", "--workspace", "--exclude", "bindings")
    in_project("pytest", *arguments)


def lint() -> None:
    run("cargo", "fmt", "--check")
    in_project("cargo", "clippy", "--locked", "--all-targets", "--", "-D", "warnings")
    in_project("ruff", "format", "--check")
    in_project("ruff", "check")
    in_project("mypy")
    in_project("lint-imports", "--no-cache")


def wheel() -> None:
    """Build from the sdist, which proves that too, and play where there is no Rust."""
    install_virtual_display()
    shutil.rmtree(ROOT / "dist", ignore_errors=True)
    in_project("maturin", "build", "--release", "--sdist", "--out", "dist")
    [built] = (ROOT / "dist").glob("*.whl")
    with tempfile.TemporaryDirectory() as folder:
        outside = Path(folder)
        scripts = outside / "env" / SCRIPTS
        paths = os.environ["PATH"].split(os.pathsep)
        no_rust = [path for path in paths if not shutil.which("cargo", path=path)]
        env = os.environ | {"PATH": os.pathsep.join([str(scripts), *no_rust])}
        run(sys.executable, "-m", "venv", outside / "env")
        pip = ("-m", "pip", "install", "-q", "--disable-pip-version-check", "--only-binary=:all:")
        run(scripts / "python", *pip, built, "pytest", "hypothesis", env=env)
        shutil.copytree(ROOT / "tests", outside / "tests")
        pytest = ("-m", "pytest", "-q", "--import-mode=importlib", "tests/ui/test_installed.py")
        run(scripts / "python", *pytest, cwd=outside, env=env)
    print(f"Built and played {built.relative_to(ROOT)}")


def bench(name: str = "speed", *arguments: str) -> None:
    in_project("python", "-m", f"benchmarks.{name}", *arguments, groups="--group=bench")


def main() -> None:
    name, *arguments = sys.argv[1:] or [""]
    if name not in ("play", "test", "lint", "wheel", "bench"):
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("The game needs Python 3.11 or later.")
    if not shutil.which("cargo"):
        sys.exit("Building needs Rust, from https://rustup.rs. A wheel installs without it.")
    globals()[name](*arguments)


if __name__ == "__main__":
    main()
