"""One meeting in 34 shapes, each read as expected.json says."""

import json
import re
from itertools import groupby
from pathlib import Path

import pytest

from kurzum.readers import read_file

FOLDER = Path(__file__).parent / "transcripts"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


def comparable(text, compare):
    return " ".join(text.split() if compare == "exact" else re.findall(r"\w+", text.lower()))


def test_every_sample_has_an_expectation():
    samples = {path.name for path in FOLDER.iterdir()} - {"expected.json", ".gitattributes"}
    assert samples == set(EXPECTED["files"])
    assert len(samples) == 34


@pytest.mark.parametrize("name", EXPECTED["files"])
def test_a_sample_reads_as_expected(name):
    expected = EXPECTED["files"][name]
    document = read_file(FOLDER / name)
    turns = [list(units) for _, units in groupby(document.units, lambda unit: unit.paragraph)]
    compare = expected["compare"]
    assert [
        (turn[0].speaker, turn[0].start, comparable(" ".join(unit.text for unit in turn), compare))
        for turn in turns
    ] == [(turn["speaker"], turn["start"], comparable(turn["text"], compare)) for turn in expected["turns"]]
    assert (document.id, document.kind, document.language, document.notes) == (name, "dialogue", "en", ())
    if name == "youtube_auto.vtt":
        assert all(8 <= len(unit.text.split()) <= 30 for unit in document.units[:-1])
    else:
        assert len(document.units) == EXPECTED["facts"]["sentences"]


@pytest.mark.parametrize("name", ["zoom.vtt", "teams.vtt", "assemblyai.json", "whisperx.json", "whisper.tsv"])
def test_a_sentence_has_its_own_time(name):
    second = read_file(FOLDER / name).units[1]
    assert (second.text[:19], second.start, second.end) == ("We have one problem", 7.26, 11.44)


@pytest.mark.parametrize("name", ["teams.docx", "meet.txt", "meet.md", "plain.txt", "plain_bold.md"])
def test_the_title_comes_from_the_header(name):
    assert read_file(FOLDER / name).title == "Seed library move"
