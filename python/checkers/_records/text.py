"""A file's bytes as text, however it was saved, and the way back to those bytes."""

import codecs
import contextlib
import io
import os
import re
from collections.abc import Iterator
from pathlib import Path

from checkers._records.problems import refusal

LIMIT_MB = 64
_LIMIT = LIMIT_MB * 2**20
_BOM = "\ufeff"
_PADDING = "\x00\x1a"
"""What DOS and some transfers leave at the end of a file."""
_CONTROLS = re.compile("[\x00-\x08]")
_LINE_END = re.compile("\r\n?|\n")
_SGF_CHARSET = re.compile(rb"\bCA\[([\w-]{3,20})\]")


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    with Path(path).open("rb") as file:
        too_large = os.fstat(file.fileno()).st_size > _LIMIT
        raw = b"" if too_large else file.read(_LIMIT + 1)  # A pipe or a device tells no size.
    if too_large or len(raw) > _LIMIT:
        raise refusal("too_large", limit=LIMIT_MB)
    return raw


def read_text(path: str | os.PathLike[str]) -> str:
    return Source(read_bytes(path)).text()


def plain(text: str) -> str:
    """Return the text with one kind of line end and no invisible marks, or refuse it."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    if len(text) > _LIMIT:
        raise refusal("too_large", limit=LIMIT_MB)
    if text.startswith("RenLib", 1):
        raise refusal("other_format", format="RenLib .lib")
    text = text.rstrip(_PADDING)
    if _CONTROLS.search(text, 0, 4096):
        raise refusal("not_text")
    return _unified(text)


def _unified(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").replace(_BOM, "")


class Source:
    """The bytes of a text file."""

    def __init__(self, raw: bytes) -> None:
        self.raw = raw
        self._wide = _wide_encoding(raw)
        self._legacy = None if self._wide or _is_utf8(raw) else _legacy_encoding(raw)

    def text(self) -> str:
        return "".join(text for text, _, _ in self._parts())

    def charsets(self) -> list[str]:
        """Return its own, and after one of single bytes UTF-8, which is read line by line."""
        return [self._legacy, "UTF-8"] if self._legacy else [self._wide or "UTF-8"]

    def spliced(self, span: tuple[int, int], new: str, charset: str) -> bytes | None:
        """Return the bytes with new text, in the file's line ends, for a span of the plain text.

        Return None if they would not read back so, as when the charset lacks a letter.
        """
        old, new = self.text(), _unified(new.encode(errors="replace").decode())
        line_end = found[0] if (found := _LINE_END.search(old)) else "\n"
        before, after = self.raw[: self._offset(span[0])], self.raw[self._offset(span[1]) :]
        raw = before + new.replace("\n", line_end).encode(charset, "replace") + after
        old = _unified(old)
        return (
            raw if _unified(Source(raw).text()) == old[: span[0]] + new + old[span[1] :] else None
        )

    def _offset(self, place: int) -> int:
        """Return the byte at which a place of the plain text lies."""
        passed = 0
        for text, encoding, size in self._parts():
            if place <= (length := len(_unified(text))):
                return passed + len(text[: _index(text, place)].encode(encoding, "replace"))
            place, passed = place - length, passed + size
        return passed

    def _parts(self) -> Iterator[tuple[str, str, int]]:
        """Yield pieces of the text, each with its encoding and its size in bytes."""
        if not self._legacy:
            [encoding] = self.charsets()
            yield self.raw.decode(encoding, "replace"), encoding, len(self.raw)
            return
        # Files get joined, so each line may come from another editor.
        lines = io.TextIOWrapper(io.BytesIO(self.raw), "latin-1", newline="")
        while batch := lines.readlines(2**16):
            joined = "".join(batch)
            for line in [joined] if joined.isascii() else batch:
                raw = line.encode("latin-1")
                if raw.startswith(codecs.BOM_UTF8):
                    yield _BOM, "utf-8", len(codecs.BOM_UTF8)
                    raw = raw.removeprefix(codecs.BOM_UTF8)
                encoding = "utf-8" if _is_utf8(raw) else self._legacy
                yield raw.decode(encoding, "replace"), encoding, len(raw)


def _index(text: str, place: int) -> int:
    """Return where in the text the character is that `_unified` puts at a place."""
    for dropped in re.finditer(f"{_BOM}|(?<=\r)\n", text):
        if dropped.start() > place:
            break
        place += 1
    return place


def _wide_encoding(raw: bytes) -> str | None:
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        if raw.startswith(_BOM.encode(encoding)):
            return encoding
    if raw[1:8:2] == bytes(4) or raw[0:8:2] == bytes(4):
        return "utf-16-be" if raw[0] == 0 else "utf-16-le"
    return None


def _is_utf8(raw: bytes) -> bool:
    try:
        raw.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def _legacy_encoding(raw: bytes) -> str:
    """Windows-1252, unless an SGF file names another that leaves ASCII as it is."""
    if named := _SGF_CHARSET.search(raw, 0, 1024):
        name, ascii_text = named[1].decode(), bytes(range(128))
        with contextlib.suppress(LookupError, ValueError):
            is_usable = ascii_text.decode(name, "replace") == ascii_text.decode()
            if is_usable and not codecs.lookup(name).name.startswith(("utf", "ascii", "iso8859-1")):
                return name
    return "windows-1252"
