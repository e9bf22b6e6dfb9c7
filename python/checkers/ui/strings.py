"""The player's language. Each is a JSON catalogue in locales/, named by its language code."""

import json
from collections.abc import Iterable
from pathlib import Path

from checkers.app.notice import Cause

FALLBACK = "en"
_FOLDER = Path(__file__).with_name("locales")


def languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.json"))


def catalogue(language: str) -> dict[str, str]:
    strings: dict[str, str] = json.loads((_FOLDER / f"{language}.json").read_bytes())
    return strings


def best_language(wishes: Iterable[str]) -> str:
    """Return the first that we have of locale names such as vi_VN.UTF-8."""
    known = languages()
    codes = (wish.lower().replace("-", "_").split(".")[0].split("_")[0] for wish in wishes)
    return next((code for code in codes if code in known), FALLBACK)


class Strings:
    """Looks a text up by its key. Given a `count` of 1, a key that ends in `.one` comes first."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._own = catalogue(language)

    def __call__(self, key: str, **values: object) -> str:
        template = self._own.get(f"{key}.one") if values.get("count") == 1 else None
        return (template or self._own.get(key) or catalogue(FALLBACK)[key]).format(**values)

    def section(self, prefix: str) -> dict[str, str]:
        keys = (key for key in self._own if key.startswith(prefix))
        return {key.removeprefix(prefix): self._own[key] for key in keys}

    def cause(self, message: object) -> str:
        """Translate what the store and the readers of game files report."""
        if isinstance(message, Cause):
            return self(f"cause.{message}")
        kind = getattr(message, "kind", None)
        return self(f"fault.{kind}", **vars(message)["details"]) if kind else str(message)
