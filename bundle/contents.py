"""What the bundle leaves out, of all that PyInstaller finds."""

import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its name in the bundle, its source, and its kind."""

_UNUSED_MODULES = [
    # Modules that could use these do without them. OpenSSL alone would add 2 MiB.
    *("ssl", "_ssl", "_hashlib", "readline", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms"),
    # Only cffi's backend is needed to run miniaudio.
    *("cffi", "pycparser"),
]
_LEFT_TO_THE_SYSTEM = re.compile(
    # Linux: fonts, the display and sound plug-ins need the desktop's own versions of these.
    r"lib(X11|xcb|Xau|Xdmcp|bsd|md|fontconfig|freetype|expat|png16|brotli\w+|z"
    r"|stdc\+\+|gcc_s|mvec)\.so[.\d]*"
    # Windows has had the C runtime since version 10.
    r"|(api-ms-win-.*|ucrtbase)\.dll",
    re.IGNORECASE,
)


def requirements_of(name: str) -> set[str]:
    """Return a distribution and all that it needs to run on this system."""
    needs = map(Requirement, metadata.requires(name) or [])
    wanted = [need for need in needs if not need.marker or need.marker.evaluate({"extra": ""})]
    return {metadata.distribution(name).name}.union(*(requirements_of(n.name) for n in wanted))


def unwanted_modules() -> list[str]:
    """The developers' tools share the environment, and an optional import would bring one in."""
    wanted, owners = requirements_of("checkers-caro"), metadata.packages_distributions()
    return _UNUSED_MODULES + [name for name in owners if wanted.isdisjoint(owners[name])]


def libraries(found: list[Entry]) -> list[Entry]:
    return [entry for entry in found if not _LEFT_TO_THE_SYSTEM.fullmatch(entry[0])]


def stripped(entry: Entry, scratch: Path) -> Entry:
    """A Python built from source is mostly debugging symbols. Stripping can break a wheel."""
    name, source, kind = entry
    if sys.platform != "linux" or kind == "SYMLINK" or "site-packages" in Path(source).parts:
        return entry
    copy = scratch / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind


def tree(folder: Path) -> list[Entry]:
    files = filter(Path.is_file, folder.rglob("*"))
    return [(str(file.relative_to(folder.parent)), str(file), "DATA") for file in files]
