import numpy as np
import pytest

import kurzum
from kurzum import InputError, KurzumWarning, UsageError

pytestmark = pytest.mark.filterwarnings("ignore::kurzum.KurzumWarning")


def measures(corpus, method="lead", **options):
    return kurzum.evaluate(corpus, [method], workers=1, **options).results[0]["measures"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"units": [{"text": "Cut', "JSON"),
        ({"annotators": 2, "units": [{"text": "Yes.", "votes": 3}]}, '3 votes, but "annotators" is 2'),
        ({"annotators": 0, "units": [{"text": "Yes.", "votes": 1}]}, '"annotators" is 0'),
        ({"annotators": 1, "units": [{"text": "Yes.", "by": [0, 1]}]}, "2 votes"),
        ({"annotators": 2, "units": [{"text": "Yes.", "votes": 2, "by": [0]}]}, '"by" names 1'),
        ({"annotators": 2, "units": [{"text": "Yes.", "votes": -1}]}, "whole number"),
        ({"units": [{"text": "Yes.", "votes": 10**12}]}, "over 1,000 annotators"),
        ({"annotators": 2, "units": []}, "no text"),
    ],
)
def test_a_bad_line_is_named_by_its_number(command, corpus, saved, line, cause):
    status, output, messages = command("evaluate", saved([corpus[0], "", line]), "--method", "lead")
    assert (status, output, messages.count("\n")) == (1, "", 1)
    assert "corpus.jsonl, line 3: " in messages
    assert cause in messages


def test_a_corpus_without_gold_data_is_refused(saved):
    with pytest.raises(InputError, match="line 1: The document has no gold data, nor has any other"):
        measures(saved([{"units": [{"text": "Yes."}]}] * 2))
    with pytest.raises(InputError, match="no document"):
        measures(saved([]))


def test_minutes_need_sections(corpus):
    with pytest.raises(InputError, match="no gold data for minutes"):
        measures(corpus, minutes=True)


def test_documents_that_nobody_marked_are_left_out_with_a_note(corpus, marked):
    with pytest.warns(KurzumWarning, match=r"Left out .* 1 of 4 documents \(fresh\)"):
        assert measures([marked("fresh", [0, 0], annotators=0), *corpus]) == measures(corpus)


def test_votes_follow_from_who_voted_and_annotators_from_the_votes(corpus):
    expected = measures(corpus)
    for document in corpus:
        del document["annotators"]
        document["units"] = [{"text": u["text"], "by": list(range(u["votes"]))} for u in document["units"]]
    with pytest.warns(KurzumWarning, match="taken as 3"):
        assert measures(corpus) == expected


def test_a_limit_reads_no_further(corpus, saved):
    assert measures(saved([*corpus[:2], "broken"]), limit=2) == measures(corpus[:2])


def test_a_function_sees_no_gold_and_is_measured_like_a_method(corpus):
    def longest(document):
        assert document.gold is None
        return (len(unit.text.split()) for unit in document.units)

    own, again, built_in = kurzum.evaluate(corpus, [longest, longest, "length"], words=9, workers=1).results
    assert (own["method"], again["method"]) == ("longest", "longest (2)")
    assert own["measures"] == built_in["measures"]


@pytest.mark.parametrize("returned", [[1, 2], None, [np.nan] * 10, ["a"] * 10, np.ones((10, 1)), {}])
def test_a_function_must_return_a_finite_number_per_unit(corpus, returned):
    with pytest.raises(UsageError, match=r"document 1: .* each of the 10 units"):
        measures(corpus, lambda _: returned)


@pytest.mark.parametrize(
    "options",
    [
        {"methods": []},
        {"methods": [3]},
        {"methods": ["nonsense"]},
        {"ratios": [20]},
        {"ratios": None},
        {"words": 0},
        {"limit": 1.5},
        {"min_votes": True},
        {"workers": 0},
        {"preset": "luhn"},
    ],
)
def test_a_wrong_call_is_refused_before_the_corpus_is_read(options):
    with pytest.raises(UsageError):
        kurzum.evaluate("absent.jsonl", **options)


LENGTHS = {"a": list(range(1, 11)), "b": list(range(1, 6)), "c": list(range(1, 6))}
NAMED = [{"id": name, "scores": scores} for name, scores in LENGTHS.items()]
FLAT = [score for scores in LENGTHS.values() for score in scores]


@pytest.mark.parametrize("lines", [NAMED[::-1], LENGTHS.values(), FLAT])
@pytest.mark.parametrize("limit", [None, 2])
def test_a_score_file_goes_by_id_by_document_or_by_unit(corpus, saved, lines, limit):
    assert measures(corpus, saved(lines, "theirs"), limit=limit) == measures(corpus, "length", limit=limit)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (NAMED[:2], 'no scores for "c"'),
        ([*NAMED, NAMED[0]], 'line 4: The id "a" is there twice'),
        ([NAMED[0], {"id": "b", "scores": [1]}, NAMED[2]], 'line 2: There are 1 scores, but "b" has 5 units'),
        ([*FLAT, 1], "21 lines of scores, but the corpus has 20 units"),
        (["1", "0,5"], "line 2: These are not finite numbers"),
        (["[1, NaN]"], "line 1: These are not finite numbers"),
        ([], "holds no scores"),
    ],
)
def test_a_score_file_that_does_not_fit_is_refused(corpus, saved, lines, cause):
    with pytest.raises(InputError, match=cause):
        measures(corpus, saved(lines, "theirs"))
