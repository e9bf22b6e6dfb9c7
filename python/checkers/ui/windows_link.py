"""Writing a Windows shortcut, through the shell's COM interface.

The scripting interface would be shorter, but it loses Vietnamese letters in paths.
"""

import ctypes
import sys
from ctypes import POINTER, c_char_p, c_int, c_void_p, c_wchar_p
from pathlib import Path
from typing import Any
from uuid import UUID

assert sys.platform == "win32"

_SHELL_LINK, _I_SHELL_LINK_W, _I_PERSIST_FILE = (
    c_char_p(UUID(f"{number}-0000-0000-C000-000000000046").bytes_le)
    for number in ("00021401", "000214F9", "0000010B")
)
_IN_PROCESS = 1
# The place of each method in its interface's table.
_QUERY_INTERFACE, _RELEASE, _SAVE, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 0, 2, 6, 11, 17, 20


def _call(interface: c_void_p, method: int, *arguments: Any) -> None:  # noqa: ANN401
    """A failure raises OSError."""
    table = ctypes.cast(interface, POINTER(POINTER(c_void_p))).contents
    signature = ctypes.WINFUNCTYPE(ctypes.HRESULT, c_void_p, *map(type, arguments))
    signature(table[method])(interface, *arguments)


def write(path: Path, target: Path, arguments: str, icon: Path) -> None:
    ole, link, file = ctypes.oledll.ole32, c_void_p(), c_void_p()
    ole.CoInitialize(None)
    ole.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK_W, ctypes.pointer(link))
    _call(link, _SET_PATH, c_wchar_p(str(target)))
    _call(link, _SET_ARGUMENTS, c_wchar_p(arguments))
    _call(link, _SET_ICON, c_wchar_p(str(icon)), c_int(0))
    _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, ctypes.pointer(file))
    _call(file, _SAVE, c_wchar_p(str(path)), c_int(True))
    _call(file, _RELEASE)
    _call(link, _RELEASE)
