import numpy as np

from kurzum.training.captions import read_back
from kurzum.training.descent import Examples, fit_network
from kurzum.training.examples import Sample, examples_of


def test_a_network_learns_what_no_line_separates_and_the_same_each_time():
    x = np.random.default_rng(0).normal(5, 3, (2000, 2)).astype(np.float32)
    y = ((x[:, :1] > 5) ^ (x[:, 1:] > 5)).astype(np.float32)
    examples = Examples(("a", "b"), x, y, np.ones_like(y), np.zeros_like(y))
    first, second = (fit_network(examples, members=2, width=8, steps=800, decay=1e-4) for _ in range(2))
    assert np.mean((first({"a": x[:, 0], "b": x[:, 1]})[0] > 0.5) == y[:, 0]) > 0.9
    assert np.array_equal(first.hidden, second.hidden)


def test_a_sentence_like_the_reference_has_the_higher_target():
    units = [{"text": "Fish like cold water."}, {"text": "The pump heats the town."}]
    record = {"language": "en", "units": units, "references": ["A pump heats the town."]}
    low, high = examples_of(Sample("test", record, 1.0)).targets[:, 0]
    assert low == 0 < high


def test_acts_join_across_a_back_channel_with_their_share_of_relevant_words():
    acts = [("Ada", "We need a", 1), ("Bo", "Mm.", 0), ("Ada", "pump.", 0), ("Ada", "Good.", 0)]
    given = [
        {"speaker": s, "text": t, "votes": v, "start": i, "end": i + 1} for i, (s, t, v) in enumerate(acts)
    ]
    units = read_back({"language": "en", "units": given})["units"]
    assert [(u["text"], u["votes"]) for u in units] == [("We need a pump.", 3 / 4), ("Mm.", 0), ("Good.", 0)]
