import re
import string
import unicodedata
from pathlib import Path

import pytest

import checkers
from checkers._records.fault import MESSAGES
from checkers.app.notice import Cause, Notice
from checkers.app.review import Verdict
from checkers.ui import strings

ENGLISH = strings.catalogue("en")


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("language", strings.languages())
def test_a_catalogue_has_every_string_and_placeholder(language):
    catalogue = strings.catalogue(language)
    assert {key: placeholders(text) for key, text in catalogue.items()} == {
        key: placeholders(text) for key, text in ENGLISH.items()
    }
    assert [
        text
        for text in catalogue.values()
        if not text or not unicodedata.is_normalized("NFC", text)
    ] == []


def test_every_key_that_the_code_names_is_there():
    sources = (
        path.read_text("utf-8") for path in Path(checkers.__file__).parent.glob("ui/**/*.py")
    )
    keys = {key for text in sources for key in re.findall(r'\b_?(?:text|tell)\(\s*"([^"]+)"', text)}
    keys |= {f"notice.{notice}" for notice in Notice} | {f"remark.{verdict}" for verdict in Verdict}
    keys |= {f"cause.{cause}" for cause in Cause}
    assert len(keys) > 50
    assert keys - set(ENGLISH) == set()


def test_every_fault_of_a_file_can_be_translated():
    for kind, message in MESSAGES.items():
        assert placeholders(ENGLISH[f"fault.{kind}"]) <= placeholders(message) | {"move", "legal"}


@pytest.mark.parametrize(
    ("wishes", "language"), [(["", "vi_VN.UTF-8"], "vi"), (["fr", "vi-VN"], "vi"), (["c"], "en")]
)
def test_the_systems_language(wishes, language):
    assert strings.best_language(wishes) == language


def test_a_count_of_one():
    assert [strings.Strings("en")("pieces_left", count=n) for n in (1, 2)] == [
        "1 piece left",
        "2 pieces left",
    ]
