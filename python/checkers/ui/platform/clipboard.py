"""The clipboard."""

import sys
import tkinter as tk


def read(widget: tk.Misc) -> str:
    try:
        return widget.clipboard_get()
    except tk.TclError:  # It is empty, or holds no text.
        return ""


def write(widget: tk.Misc, text: str) -> None:
    if not _hand_to_windows(text):
        widget.clipboard_clear()
        widget.clipboard_append(text)


def _hand_to_windows(text: str) -> bool:
    """Tk only promises its text to Windows, and the promise ends with the program.

    The owner is a window made for the purpose: one of Tk's, asked as it closes for what it
    promised, would write nothing over the text.
    """
    if sys.platform != "win32":
        return False
    import ctypes
    from contextlib import ExitStack
    from ctypes import c_size_t, c_void_p

    unicode_text, moveable, for_messages_only = 13, 2, c_void_p(-3)
    user, kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
    kernel.GlobalAlloc.restype = kernel.GlobalLock.restype = c_void_p
    user.CreateWindowExW.restype = user.SetClipboardData.restype = c_void_p
    raw = (text.replace("\n", "\r\n") + "\0").encode("utf-16-le", "replace")
    looks = (0, "STATIC", None, 0, 0, 0, 0, 0)
    with ExitStack() as undo:
        if not (owner := user.CreateWindowExW(*looks, for_messages_only, None, None, None)):
            return False
        undo.callback(user.DestroyWindow, c_void_p(owner))
        if not user.OpenClipboard(c_void_p(owner)):
            return False
        undo.callback(user.CloseClipboard)
        if not (memory := c_void_p(kernel.GlobalAlloc(moveable, c_size_t(len(raw))))):
            return False
        ctypes.memmove(kernel.GlobalLock(memory), raw, len(raw))
        kernel.GlobalUnlock(memory)
        if user.EmptyClipboard() and user.SetClipboardData(unicode_text, memory):
            return True
        kernel.GlobalFree(memory)
        return False
