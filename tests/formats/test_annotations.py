import shutil
from pathlib import Path

import kurzum
from kurzum.web.annotations import Annotations, Work

# Written by `kurzum annotate`, with made-up marks.
SAMPLE = Path(__file__).with_name("annotations-1.jsonl")


def test_annotations_of_version_1_resume(tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    document = kurzum.parse("The dam broke at night. Nobody was hurt. It had rained for a week.")
    assert Annotations(path, "first").works([document]) == [Work(frozenset({0, 1}), done=True)]
    assert Annotations(path, "second").works([document]) == [Work(frozenset({0}))]


def test_annotations_of_version_1_are_gold():
    gold = kurzum.read(SAMPLE).gold
    assert (gold.annotators, [marks.votes for marks in gold.marks]) == (2, [2, 1, 0])
