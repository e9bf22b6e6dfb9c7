"""The clipboard."""

import sys
import tkinter as tk


def read(widget: tk.Misc) -> str:
    try:
        return widget.clipboard_get()
    except tk.TclError:  # It is empty, or holds no text.
        return ""


def write(widget: tk.Misc, text: str) -> None:
    if not _hand_to_windows(widget.winfo_id(), text):
        widget.clipboard_clear()
        widget.clipboard_append(text)


def _hand_to_windows(window: int, text: str) -> bool:
    """Tk only promises its text to Windows, and the promise ends with the program."""
    if sys.platform != "win32":
        return False
    import ctypes
    from ctypes import c_size_t, c_void_p

    unicode_text, moveable = 13, 2
    user, kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
    kernel.GlobalAlloc.restype = kernel.GlobalLock.restype = c_void_p
    user.SetClipboardData.restype = c_void_p
    raw = (text.replace("\n", "\r\n") + "\0").encode("utf-16-le", "replace")
    if not user.OpenClipboard(c_void_p(window)):
        return False
    try:
        memory = c_void_p(kernel.GlobalAlloc(moveable, c_size_t(len(raw))))
        if not memory:
            return False
        ctypes.memmove(kernel.GlobalLock(memory), raw, len(raw))
        kernel.GlobalUnlock(memory)
        if user.EmptyClipboard() and user.SetClipboardData(unicode_text, memory):
            return True
        kernel.GlobalFree(memory)
        return False
    finally:
        user.CloseClipboard()
