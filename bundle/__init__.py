"""The download for players without Python. `python do.py bundle` builds it."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = "checkers"
