"""The licence of everything in the bundle, taken from whatever installed it.

Each bundled file is traced to its owner. One that cannot be stops the build.
"""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from bundle import ROOT

_NAMES = re.compile(r"(licen[cs]e|copying|copyright|notice)(?!.*\.pyc?$)", re.IGNORECASE)
_PREFACE = """\
Checkers and Caro is under the MIT licence, in checkers-caro. It comes with the
parts below, each under the terms in the folder of its name.

"""


class Part(NamedTuple):
    name: str
    texts: tuple[Path, ...]


class NoLicenceError(Exception):
    """Something would be handed out without its terms."""


def write(folder: Path, sources: Iterable[Path]) -> None:
    """Fill `folder` with the terms for these files, and for what is compiled into them."""
    parts = sorted({*map(owner, sources), *_parts_within()}, key=lambda part: part.name.lower())
    for name, texts in parts:
        if not texts:
            raise NoLicenceError(f"{name} was installed without its licence")
        (folder / name).mkdir(parents=True, exist_ok=True)
        for text in texts:
            target = folder / name / text.name
            is_taken = target.exists()
            with target.open("ab") as file:
                file.write(b"\n\n" * is_taken + text.read_bytes())
    names = "".join(f"{name}\n" for name in dict.fromkeys(part.name for part in parts))
    (folder / "README.txt").write_text(_PREFACE + names, encoding="utf-8")


def owner(file: Path) -> Part:
    file = file.resolve()
    if file.is_relative_to(ROOT / "python"):
        return Part("checkers-caro", (ROOT / "LICENSE",))
    if part := _installed().get(file) or _python_part(file) or _system_part(file):
        return part
    raise NoLicenceError(f"no package owns {file}, so its licence is unknown")


def _texts(files: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(sorted(file for file in files if _NAMES.match(file.name) and file.is_file()))


def _output(*command: str | Path) -> list[str]:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8").splitlines()


@cache
def _installed() -> dict[Path, Part]:
    """Every file that conda or pip installed, with its package."""
    owners: dict[Path, Part] = {}
    home = Path(sys.base_prefix).resolve()
    for record in home.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        # SQLite is in the public domain, which its package says only in its description.
        place = "info/about.json" if package.get("license") == "blessing" else "info/licenses/**/*"
        texts = Path(package["extracted_package_dir"]).glob(place)
        part = Part(package["name"], tuple(sorted(filter(Path.is_file, texts))))
        owners |= {home / file: part for file in package["files"]}
    for distribution in metadata.distributions():
        files = [Path(file.locate()).resolve() for file in distribution.files or []]
        info = [file for file in files if any(each.endswith(".dist-info") for each in file.parts)]
        owners |= dict.fromkeys(files, Part(distribution.name, _texts(info)))
    return owners


def _python_part(file: Path) -> Part | None:
    """A Python outside the system's packages states the terms of the libraries that it brings."""
    home, library = Path(sys.base_prefix).resolve(), Path(sysconfig.get_path("stdlib")).resolve()
    if file.is_relative_to(library) or (file.is_relative_to(home) and home != Path("/usr")):
        return _python_terms(home, library)
    return None


@cache
def _python_terms(home: Path, library: Path) -> Part:
    places = ("LICENSE*", "Doc/html/license.html", "Resources/*/Documentation/license.html")
    found = [*library.glob("LICENSE*"), *(file for place in places for file in home.glob(place))]
    tcl = ("tcl/*/license.terms", "lib/t*/**/license.terms", "Frameworks/**/license.terms")
    found += [file for place in tcl for file in home.glob(place)]
    return Part("python", tuple(sorted(found)))


def _system_part(file: Path) -> Part | None:
    if "Cellar" in file.parts:  # Homebrew: Cellar/NAME/VERSION
        keg = Path(*file.parts[: file.parts.index("Cellar") + 3])
        return Part(keg.parent.name, _texts(keg.iterdir()))
    if name := _debian_packages().get(file):
        return _debian_part(name)
    if shutil.which("pacman") and (name := _answer("pacman", "-Qqo", file)):
        return Part(name, tuple(Path("/usr/share/licenses", name).glob("*")))
    if shutil.which("rpm") and (name := _answer("rpm", "-qf", "--queryformat=%{NAME}", file)):
        return Part(name, _texts(map(Path, _output("rpm", "-ql", name))))
    return None


def _answer(*command: str | Path) -> str | None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return done.stdout.strip() if done.returncode == 0 else None


@cache
def _debian_packages() -> dict[Path, str]:
    """One look at dpkg's lists is quicker than asking it about each of Tcl's files."""
    owners = {}
    for listing in Path("/var/lib/dpkg/info").glob("*.list"):
        for line in listing.read_text("utf-8", "replace").splitlines():
            if ".so" in line or "/tcl" in line or "python3" in line or "rustc" in line:
                owners[Path(line)] = owners[Path(f"/usr{line}")] = listing.stem.partition(":")[0]
    return owners


@cache
def _debian_part(name: str) -> Part:
    """Debian's statement refers to the common licences, which it keeps elsewhere."""
    statement = Path("/usr/share/doc", name, "copyright")
    if not statement.exists():
        return Part(name, ())
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", statement.read_text("utf-8"))
    return Part(name, (statement, *sorted(filter(Path.is_file, map(Path, set(cited))))))


def _parts_within() -> Iterator[Part]:
    """What has no file of its own in the bundle, or has one inside another's package."""
    yield owner(
        Path(str(metadata.distribution("pyinstaller").locate_file("PyInstaller/compat.py")))
    )
    icons = metadata.distribution("ttkbootstrap").locate_file("ttkbootstrap/assets/icons")
    yield Part("bootstrap-icons", _texts(Path(str(icons)).iterdir()))
    yield from rust_parts()


def rust_parts() -> Iterator[Part]:
    """Rust's standard library, and the crates that are linked into the engines."""
    [sysroot] = _output("rustc", "--print", "sysroot")
    yield Part("rust-std", tuple(Path(sysroot).glob("share/doc/rust*/COPYRIGHT-library.html")))
    tree = ("tree", "--locked", "--package=bindings", "--edges=normal,no-proc-macro")
    linked = {tuple(line.split()[:2]) for line in _output("cargo", *tree, "--prefix=none")}
    host = "--filter-platform=" + _output("rustc", "--print", "host-tuple")[0]
    [described] = _output("cargo", "metadata", "--locked", "--format-version=1", host)
    for crate in json.loads(described)["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked:
            texts = _texts(Path(crate["manifest_path"]).parent.iterdir())
            yield Part(f"rust-{crate['name']}", texts)
