import json
from pathlib import Path

import pytest
import ttkbootstrap

from bundle import licences


def test_a_file_is_traced_to_its_package():
    part = licences.owner(Path(ttkbootstrap.__file__))
    assert (part.name, [text.name for text in part.texts]) == ("ttkbootstrap", ["LICENSE"])
    assert "python" in licences.owner(Path(json.__file__)).name


def test_a_file_that_nobody_owns_stops_the_build(tmp_path):
    (stray := tmp_path / "libstray.so").touch()
    with pytest.raises(licences.NoLicenceError, match="libstray"):
        licences.write(tmp_path / "licences", [stray])


def test_so_does_a_package_without_its_terms(tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "_parts_within", lambda: [licences.Part("bare", ())])
    with pytest.raises(licences.NoLicenceError, match="bare"):
        licences.write(tmp_path, [])
