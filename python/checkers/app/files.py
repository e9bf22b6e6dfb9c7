"""Game files on disk."""

import os
from collections.abc import Iterator
from pathlib import Path

from checkers import psq
from checkers._records import pdn_game
from checkers._records.text import read_text
from checkers.app.replay import CaroReplay, CheckersReplay, Replay


def replays_in(path: Path) -> Iterator[tuple[Replay, float]]:
    """Yield each game of a file, with the share of the file that has been read."""
    text = read_text(path)
    if path.suffix.lower() == ".psq" or text.lstrip("\ufeff \r\n")[:9].lower() == "piskvorky":
        yield CaroReplay(psq.loads(text)), 1.0
    else:
        yield from ((CheckersReplay(game), done) for game, done in pdn_game.games(text))


def replace_file(path: Path, text: str) -> None:
    """Write the file whole, or leave it as it was."""
    path = path.resolve()
    draft = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
