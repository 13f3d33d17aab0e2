"""The worked example of Gurevych & Strube, and their finding."""

import gzip
import json

import numpy as np
import pytest

import kurzum
from builders import document_of
from kurzum.analysis import Analysis
from kurzum.analysis.concepts import nouns
from kurzum.arrays import ranking
from kurzum.scorers import semantic
from kurzum.scorers.scores import Scores
from kurzum.wordnet.lexicon import english
from kurzum.wordnet.measures import Measure

# Tables 1 and 2, with Table 4's scores. Sense 5 of "bath" in WordNet 1.7.1 is sense 6 in 3.0.
FRAGMENT = [
    ("Okay.", "", 0),
    ("Tell me about your home.", "home#n#2", 1.4181106409372),
    ("Well, it's an older home.", "home#n#2", 1.4181106409372),
    ("It was made back in the early sixties.", "sixties#n#1", 0.551830914995721),
    ("It's a pier beam house.", "pier#n#2 beam#n#2 house#n#1", 1.18821772523631),
    ("Huh-uh.", "", 0),
    ("Got three bedrooms, one bath", "bedroom#n#1 bath#n#6", 1.50689651387565),
    ("and that just makes me scream.", "", 0),
    ("That's pretty tough.", "", 0),
    ("What area do you live in?", "area#n#1", 1.25186984433606),
    ("I live in Houston.", "houston#n#1", 1.51301080520959),
]
SENSES = [sense for _, senses, _ in FRAGMENT for sense in senses.split()]
TABLE_3 = {
    "bedroom#n#1": [3.8021, 3.8021, 0, 2.5158, 2.5158, 3.8021, 9.3157, 5.8706, 0.8287, 0.8287],
    "bath#n#6": [3.8021, 3.8021, 0, 2.5158, 2.5158, 3.8021, 5.8706, 10.7821, 0.8287, 0.8287],
}
TAGGED = kurzum.Document.from_dict(
    {"language": "en", "units": [{"text": text, "senses": senses.split()} for text, senses, _ in FRAGMENT]}
)
FIVE = ["lch", "lesk", "res", "lin", "jcn"]


def concept(name):
    return english().concepts.values[english().sense(name)]


def corpus(path):
    with gzip.open(path) as lines:
        return [kurzum.Document.from_dict(json.loads(line)) for line in lines]


def test_table_2_has_the_nouns_found_in_the_raw_text():
    found = nouns(Analysis(document_of(*(text for text, _, _ in FRAGMENT))))
    assert [[noun.lemma for noun in row] for row in found] == [
        [sense.split("#")[0] for sense in senses.split()] for _, senses, _ in FRAGMENT
    ]


def test_table_3_as_the_matrix_gives_utterance_7_its_mean():
    cells = {
        (concept(row), concept(column)): value
        for row, values in TABLE_3.items()
        for column, value in zip(SENSES, values, strict=True)
    }
    printed = Measure(lambda rows, columns: np.array([[cells.get((r, c), 0) for c in columns] for r in rows]))
    assert semantic.mean_similarity(Analysis(TAGGED), printed, "first", False).values[6] == pytest.approx(
        3.40148
    )


def test_table_3_keeps_its_order_in_wordnet_3():
    for row, printed in TABLE_3.items():
        ours = np.array([kurzum.similarity(row, column) for column in SENSES])
        assert np.array_equal(*(np.unique(values, return_inverse=True)[1] for values in (ours, printed)))


@pytest.mark.parametrize("method", [*FIVE, "lesk:stopwords=false", "jcn:bounded=true"])
def test_a_score_is_the_mean_of_the_units_concept_matrix(method):
    rows = {row: np.mean([kurzum.similarity(row, column, method) for column in SENSES]) for row in SENSES}
    expected = [np.mean([rows[sense] for sense in senses.split()] or 0) for _, senses, _ in FRAGMENT]
    assert kurzum.score(TAGGED, method) == pytest.approx(expected)


def test_tables_4_and_5_follow_from_the_printed_scores(monkeypatch):
    printed = Scores(np.array([score for _, _, score in FRAGMENT]), lambda index: ())
    monkeypatch.setattr(semantic, "res", lambda analysis, **options: printed)
    assert [p.rank for p in kurzum.summarize(TAGGED, ratio=1, method="res")] == [
        8,
        3,
        4,
        7,
        6,
        9,
        2,
        10,
        11,
        5,
        1,
    ]
    for ratio, utterances in {0.2: [11, 7], 0.35: [11, 7, 2, 3]}.items():
        assert [
            p.index + 1 for p in kurzum.summarize(TAGGED, ratio=ratio, method="res", order="rank")
        ] == utterances


@pytest.mark.parametrize("method", FIVE)
def test_the_call_of_table_1_is_summarized_from_raw_text(shared, method):
    (call,) = corpus(shared / "corpora" / "swda" / "sw2775.jsonl.gz")
    document = kurzum.parse("\n".join(f"{unit.speaker}: {unit.text}" for unit in call.units))
    summary = kurzum.summarize(document, sentences=10, method=f"{method}:senses=context")
    assert len(summary) == 10
    # The call is about where to live. The baselines have 2 to 5 such lines.
    subject = ("house", "home", "area", "town", "city")
    assert sum(any(word in pick.text for word in subject) for pick in summary) >= 6


def test_all_five_beat_the_papers_baselines_on_meetings(shared):
    meetings = corpus(shared / "corpora" / "ami" / "dev.jsonl.gz")[::4]
    analyses = [Analysis(meeting) for meeting in meetings]

    def hits(method):
        best = [ranking(kurzum.score(analysis, method))[: round(analysis.size / 5)] for analysis in analyses]
        return sum(
            m.gold.marks[at].votes or 0 for m, picks in zip(meetings, best, strict=True) for at in picks
        )

    assert min(map(hits, FIVE)) > max(map(hits, ["tfidf", "lead", "random"]))
