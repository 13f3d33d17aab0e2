import math
from pathlib import Path

import numpy as np
import pytest

from builders import dialogue_of
from kurzum.analysis import Analysis
from kurzum.errors import InputError, KurzumError
from kurzum.meetings.features import features
from kurzum.meetings.model import load, save, shipped
from kurzum.training.minutes import Meeting, fit, fitted

SAMPLE = Path(__file__).parents[1] / "formats" / "minutes-1.json"


def columns_of(*turns):
    analysis = Analysis(dialogue_of(*turns))
    return features(analysis, np.ones(analysis.size))


def test_weights_of_version_1_still_open_and_save(tmp_path):
    models = load(SAMPLE)
    assert models["decisions"].chances({"hints.we": np.array([0.0, 1.0])}) == pytest.approx(
        [1 / (1 + math.exp(2)), 1 / (1 + math.exp(2 - 1.5))]
    )
    save(models, tmp_path / "again.json")
    assert load(tmp_path / "again.json") == models


def test_weights_of_a_later_version_are_refused(tmp_path):
    (tmp_path / "later.json").write_text('{"version": 2}')
    with pytest.raises(KurzumError, match="Upgrade"):
        load(tmp_path / "later.json")


def test_the_shipped_weights_are_for_the_present_features():
    assert all(list(model.weights) == list(columns_of("Ann: Hello.")) for model in shipped().values())


def test_no_feature_depends_on_the_subject_or_on_what_speakers_are_called():
    one = columns_of("PM: We want a rubber remote.", "ME: The remote needs batteries.")
    other = columns_of("Ann: We want a wooden kennel.", "Bob: The kennel needs blankets.")
    assert [name for name in one if not np.array_equal(one[name], other[name])] == []


def test_a_fit_finds_the_feature_that_marks_the_linked_units():
    pytest.importorskip("sklearn")
    marks, noise = np.arange(2000) % 10 == 0, np.random.default_rng(0).random(2000)
    meeting = Meeting("ami", "one", {"marks": marks * 1.0, "noise": noise}, {"actions": marks})
    chances = fitted([meeting], "actions", ["marks", "noise"]).chances(meeting.columns)
    assert chances[marks].min() > 0.5 > chances[~marks].max()


def test_a_fit_without_the_corpora_says_what_is_missing(tmp_path):
    with pytest.raises(InputError, match=r"train\.jsonl\.gz"):
        fit(tmp_path)


def test_one_sum_among_many_counts_for_less_than_the_only_one():
    only = columns_of("Ann: It costs ten euros.", "Bob: Fine.")
    many = columns_of(*["Ann: It costs ten euros."] * 8)
    assert (only["hints.rare-money"][0], many["hints.rare-money"][0]) == (1, 0.5)


def test_a_line_knows_how_far_the_talk_about_its_terms_has_come():
    columns = columns_of("Ann: The kennel?", "Bob: A kennel.", "Ann: That kennel.", "Bob: Blankets.")
    assert columns["subject.progress"] == pytest.approx([0, 1 / 6, 2 / 6, 0])
    assert list(columns["subject.last"] > 0) == [False, False, True, False]


def test_a_line_knows_whether_its_speaker_goes_on():
    columns = columns_of("Ann: One thing.", "Ann: And here is another thing.", "Bob: Fine.")
    assert columns["speaker.goes-on"][0] > 0.7
    assert list(columns["speaker.goes-on"][1:]) == [0, 0]
