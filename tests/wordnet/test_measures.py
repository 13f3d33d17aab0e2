import csv
import re
from dataclasses import replace
from functools import cache
from itertools import product
from math import log

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kurzum
from kurzum.wordnet import measures
from kurzum.wordnet.glosses import glosses
from kurzum.wordnet.information import information
from kurzum.wordnet.lexicon import english
from kurzum.wordnet.overlaps import END, overlaps
from kurzum.wordnet.rows import Rows

MEASURES = {
    "lch": measures.lch,
    "res": lambda: measures.res(information("builtin")),
    "lin": lambda: measures.lin(information("builtin")),
    "jcn": lambda: measures.jcn(information("builtin"), bounded=False),
    "lesk": lambda: measures.lesk(()),
}


@pytest.fixture(scope="module")
def pairs(shared):
    with (shared / "wordnet" / "pairs.tsv").open() as stream:
        rows = list(csv.DictReader(stream, delimiter="\t"))
    assert len(rows) == 1217
    return rows


def concepts_of(names):
    return english().concepts.values[[english().sense(name) for name in names]]


def errors(measure, pairs, column):
    ours, theirs = (concepts_of(row[side] for row in pairs) for side in ("sense1", "sense2"))
    found = [
        measure.between(ours[at : at + 8], theirs[at : at + 8]).diagonal() for at in range(0, len(pairs), 8)
    ]
    expected = np.array([float(row[column]) for row in pairs])
    return np.abs(np.concatenate(found) - expected), expected


@pytest.mark.parametrize("name", ["lch", "res", "lin", "jcn"])
def test_the_taxonomy_measures_agree_with_the_papers_software(pairs, name):
    assert errors(MEASURES[name](), pairs, name)[0].max() < 1e-4


def test_lesk_agrees_with_the_papers_software(pairs):
    error, expected = errors(MEASURES["lesk"](), pairs, "lesk")
    assert (error <= np.maximum(2, 0.02 * expected)).all()


def test_lesk_agrees_given_that_softwares_stop_list(pairs, shared):
    listed = re.compile(rf"\b({'|'.join((shared / 'wordnet' / 'lesk-stoplist.txt').read_text().split())})\b")
    error, _ = errors(measures.lesk(set(filter(listed.search, glosses().vocabulary))), pairs, "lesk_stop")
    assert error.max() <= 2


def test_lch_counts_nodes_and_follows_instances():
    assert kurzum.similarity("house#n#1", "home#n#2", "lch") == pytest.approx(-log(2 / 38))
    assert kurzum.similarity("houston#n#1", "city#n#1", "lch") == pytest.approx(-log(2 / 38))


def test_lin_and_jcn_follow_from_res():
    a, b = "bedroom#n#1", "bathroom#n#1"
    shared, both = kurzum.similarity(a, b), kurzum.similarity(a, a) + kurzum.similarity(b, b)
    assert kurzum.similarity(a, b, "lin") == pytest.approx(2 * shared / both)
    assert kurzum.similarity(a, b, "jcn") == pytest.approx(1 / (both - 2 * shared))
    assert kurzum.similarity(a, b, "jcn:bounded=true") == pytest.approx(1 / (1 + both - 2 * shared))
    assert kurzum.similarity(a, a, "jcn") == pytest.approx(1 / -log((240_324 - 0.01) / 240_324))
    assert kurzum.similarity(a, a, "jcn:bounded=true") == 1


def test_stop_words_alone_make_no_overlap():
    assert kurzum.similarity("sixties#n#1", "pier#n#2", "lesk:stopwords=false") > 0
    assert kurzum.similarity("sixties#n#1", "pier#n#2", "lesk") == 0


@pytest.mark.parametrize("name", MEASURES)
def test_a_value_depends_on_neither_its_tile_nor_its_direction(name):
    concepts = concepts_of(
        f"{word}#n#1" for word in ["entity", "person", "city", "dog", "idea", "car", "tea"]
    )
    measure, weights = MEASURES[name](), np.arange(1.0, 8)
    matrix = measure.between(concepts, concepts)
    assert np.array_equal(matrix, matrix.T)
    assert np.array_equal(matrix, replace(measure, tile=1).between(concepts, concepts))
    assert replace(measure, tile=3).weighted_sums(concepts, weights) == pytest.approx(matrix @ weights)


@cache
def literal_scores(a, b):
    """What removing the longest shared phrase again and again can give, however ties are broken."""
    for n in range(min(len(a), len(b)), 0, -1):
        scores = {
            n * n + rest
            for i, j in product(range(len(a) - n + 1), range(len(b) - n + 1))
            if a[i : i + n] == b[j : j + n] and END not in a[i : i + n]
            for rest in literal_scores((*a[:i], END, *a[i + n :]), (*b[:j], END, *b[j + n :]))
        }
        if scores:
            return scores
    return {0}


def overlaps_of(left, right):
    sides = [
        Rows.of(
            np.array([len(text) + 1 for text in side]), np.array([w for text in side for w in (*text, END)])
        )
        for side in (left, right)
    ]
    return overlaps(*sides, np.ones((len(left), len(right)), bool))


def test_a_phrase_counts_its_length_squared_and_a_word_only_once():
    assert overlaps_of([(1, 2, 3, 4, 1)], [(4, 1, 2, 3)]) == 3**2 + 1**2
    assert overlaps_of([(1, 2, END, 3)], [(1, 2, 3)]) == 2**2 + 1**2


TEXTS = st.lists(st.lists(st.integers(0, 3), max_size=9).map(tuple), min_size=1, max_size=3)


@settings(max_examples=200)
@given(TEXTS, TEXTS)
def test_overlaps_are_those_of_the_literal_definition(left, right):
    scores = overlaps_of(left, right)
    assert np.array_equal(scores, overlaps_of(right, left).T)
    for (i, a), (j, b) in product(enumerate(left), enumerate(right)):
        assert scores[i, j] in literal_scores(a, b)
