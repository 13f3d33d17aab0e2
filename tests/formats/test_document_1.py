import json
from pathlib import Path

import pytest

from kurzum import Document, InputError

SAMPLE = json.loads(Path(__file__).with_name("document-1.json").read_bytes())


def test_version_1_opens_whole():
    assert Document.from_dict(SAMPLE).to_dict() == SAMPLE


def test_only_texts_are_required_and_offsets_are_assigned_afresh():
    document = Document.from_dict(
        {"units": [{"text": "One. Two.", "offset": 70, "act": "x"}, {"text": "Three"}]}
    )
    assert document.to_dict() == {
        "version": 1,
        "kind": "document",
        "text": "One. Two. Three",
        "units": [{"text": "One. Two.", "offset": 0}, {"text": "Three", "offset": 10}],
    }


def test_units_without_offsets_are_found_in_the_text():
    document = Document.from_dict(
        {"text": "Okay. So. Okay.", "units": [{"text": "Okay."}, {"text": "Okay."}]}
    )
    assert [unit.offset for unit in document.units] == [0, 10]


@pytest.mark.parametrize(
    ("obj", "message"),
    [
        ([], "list of units"),
        ({"units": ["a"]}, "unit 0 must be an object"),
        ({"units": [{}]}, 'no "text"'),
        ({"units": [{"text": "a", "start": "0:05"}]}, '"start" of unit 0 must be a number'),
        ({"units": [{"text": "a", "end": float("nan")}]}, '"end"'),
        ({"units": [{"text": "a", "votes": -1}]}, '"votes"'),
        ({"units": [], "kind": "poem"}, '"document" or "dialogue"'),
        ({"units": [], "version": 2}, "Upgrade"),
        ({"text": "a b", "units": [{"text": "b", "offset": 0}]}, "not at its place"),
    ],
)
def test_a_wrong_shape_is_named(obj, message):
    with pytest.raises(InputError, match=message):
        Document.from_dict(obj)
