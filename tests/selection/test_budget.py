import pytest
from hypothesis import given
from hypothesis import strategies as st

import kurzum
from builders import document_of
from kurzum.selection.budget import Budget, share_of

word = st.sampled_from(
    ["It", "They", "yes", "okay", "um", "river", "pump", "heat", "town", "costs", "the", "and", "because"]
)
sentence = st.builds(
    lambda words, end: " ".join(words) + end, st.lists(word, min_size=1, max_size=9), st.sampled_from(".?")
)
units = st.lists(
    st.fixed_dictionaries({"text": sentence, "speaker": st.sampled_from("AB")}), min_size=1, max_size=14
)
documents = st.builds(
    lambda units, kind: kurzum.Document.from_dict(
        {"units": units + units[:2], "kind": kind, "language": "en"}
    ),
    units,
    st.sampled_from(["document", "dialogue"]),
)
methods = pytest.mark.parametrize("method", ["auto", "similarity", "lead"])


@methods
@given(documents, st.integers(1, 16))
def test_a_count_is_met_exactly_and_nothing_is_picked_twice(method, document, wanted):
    summary = kurzum.summarize(document, sentences=wanted, method=method)
    assert (
        len({pick.text for pick in summary})
        == len(summary)
        == min(wanted, len({u.text for u in document.units}))
    )
    assert sorted(pick.rank for pick in summary) == list(range(1, len(summary) + 1))
    assert [pick.index for pick in summary] == sorted(pick.index for pick in summary)
    assert all(document.text.startswith(pick.text, pick.offset) for pick in summary)


@methods
@given(documents, st.integers(9, 60))
def test_a_word_budget_is_used_and_never_exceeded(method, document, words):
    summary = kurzum.summarize(document, words=words, method=method)
    assert 0 < sum(len(pick.text.split()) for pick in summary) <= words


@methods
def test_a_budget_that_holds_the_whole_text_gives_it(method):
    assert (
        len(
            kurzum.summarize(
                document_of("The pump heats the town.", "It works.", "Good."), words=8, method=method
            )
        )
        == 3
    )


def test_a_sentence_that_does_not_fit_is_passed_over():
    document = document_of("a b c", "d e f g h i j k l m", "n o p q r")
    assert [pick.index for pick in kurzum.summarize(document, words=9, method="lead")] == [0, 2]


def test_when_nothing_fits_the_user_is_told():
    with pytest.warns(kurzum.KurzumWarning, match="at least 5"):
        assert len(kurzum.summarize("The pump heats the town.", words=2)) == 0


@pytest.mark.parametrize(
    ("ratio", "units", "kept"), [(0.35, 10, 4), (0.25, 10, 3), (0.2, 11, 2), (0.01, 5, 1), (0.29, 50, 15)]
)
def test_halves_round_up_and_one_unit_stays(ratio, units, kept):
    assert share_of(ratio, units) == kept


@pytest.mark.parametrize(
    ("units", "words", "kept"), [(1, 9, 1), (4, 50, 2), (30, 500, 4), (9000, 150_000, 30)]
)
def test_the_default_suits_a_page_and_a_book(units, words, kept):
    assert Budget().most_units(units, words) == kept


@pytest.mark.parametrize(
    "budget",
    [
        {"sentences": 0},
        {"sentences": 1.5},
        {"words": True},
        {"ratio": 20},
        {"ratio": float("nan")},
        {"sentences": 1, "words": 9},
    ],
)
def test_a_wrong_budget_is_refused(budget):
    with pytest.raises(kurzum.UsageError):
        kurzum.summarize("A text.", **budget)
