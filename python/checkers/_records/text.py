"""A file's bytes as text, however it was saved."""

import codecs
import os
import re
from pathlib import Path

from checkers._records.fault import refusal

LIMIT_MB = 64
_LIMIT = LIMIT_MB * 2**20
_CONTROLS = re.compile("[\x00-\x08]")


def read_text(path: str | os.PathLike[str]) -> str:
    with Path(path).open("rb") as file:
        too_large = os.fstat(file.fileno()).st_size > _LIMIT
        raw = b"" if too_large else file.read(_LIMIT + 1)  # A pipe or a device tells no size.
    if too_large or len(raw) > _LIMIT:
        raise refusal("too_large", limit=LIMIT_MB)
    return _decode(raw)


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return raw.decode("utf-32", "replace")
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", "replace")
    if raw[1:8:2] == bytes(4) or raw[0:8:2] == bytes(4):
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le", "replace")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        # Files get joined, so each line may come from another editor.
        return "".join(map(_decode_line, raw.splitlines(keepends=True)))


def _decode_line(raw: bytes) -> str:
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def plain(text: str) -> str:
    """Return the text with one kind of line end and no invisible marks, or refuse it."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    if len(text) > _LIMIT:
        raise refusal("too_large", limit=LIMIT_MB)
    text = text.rstrip("\x00\x1a")
    if _CONTROLS.search(text, 0, 4096):
        raise refusal("not_text")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
