"""background-1.npz was built from TEXTS. Its keys are hashes of terms, so they belong to the format."""

from pathlib import Path

import pytest

import kurzum
from kurzum.background.counted import count, merge

SAMPLE = Path(__file__).with_name("background-1.npz")
TEXTS = [("en", "Red foxes run. Red hens sleep."), ("de", "Rote Füchse laufen."), ("en", "Foxes sleep.")]


def test_version_1_opens_and_has_the_keys_of_today():
    stored = kurzum.load_background(SAMPLE)
    assert (stored.languages, stored.tokens, stored.min_df) == ({"de": 1, "en": 2}, 6 + 3 + 2, 1)
    assert sorted(stored.tables["wf"][1]) == [1] * 6 + [2] * 2
    fresh = merge(count(kurzum.parse(text, language=language)) for language, text in TEXTS)
    assert stored.digest() == fresh.digest()


def test_a_newer_version_asks_for_an_upgrade(monkeypatch, tmp_path):
    monkeypatch.setattr("kurzum.background.store.FORMAT_VERSION", 0)
    (tmp_path / "copy.npz").write_bytes(SAMPLE.read_bytes())
    with pytest.raises(kurzum.InputError, match="Upgrade"):
        kurzum.load_background(tmp_path / "copy.npz")
