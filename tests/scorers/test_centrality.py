"""The sparse iterations against dense matrices built as the publications say."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import kurzum
from builders import document_of
from kurzum.background.counted import count, merge

WORDS = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen"]
# Of 20 documents, word number i is in i + 1.
BACKGROUND = merge(count(document_of(" ".join(["x", *WORDS[i:]]))) for i in range(20))
IDF = np.log(20 / np.arange(1, 9))
texts = st.lists(st.lists(st.sampled_from(WORDS), max_size=7), min_size=1, max_size=9)


def scores_of(sentences, name):
    return kurzum.score(
        document_of(*(" ".join(s) + " ." for s in sentences)), f"{name}:terms=wf", background=BACKGROUND
    )


def counts_of(sentences):
    return np.array([[sentence.count(word) for word in WORDS] for sentence in sentences])


def pagerank(edges):
    linked = edges.sum(axis=1) > 0
    among = edges[linked][:, linked]
    ranks = np.zeros(len(edges))
    ranks[linked] = np.linalg.solve(
        np.eye(len(among)) - 0.85 * among / among.sum(axis=0), np.full(len(among), 0.15)
    )
    return ranks


@given(texts)
def test_lexrank(sentences):
    vectors = counts_of(sentences) * IDF
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    assert scores_of(sentences, "lexrank") == pytest.approx(pagerank(vectors @ vectors.T))


@given(texts)
def test_textrank(sentences):
    edges = np.zeros((len(sentences),) * 2)
    for i, a in enumerate(sentences):
        for j, b in enumerate(sentences):
            if i != j and len(a) * len(b) > 1:
                edges[i, j] = len({*a} & {*b}) / (math.log(len(a)) + math.log(len(b)))
    assert scores_of(sentences, "textrank") == pytest.approx(pagerank(edges))


@pytest.mark.parametrize("size", [1, 6, 150])
def test_lsa(size):
    random = np.random.default_rng(size)
    sentences = [random.choice(WORDS, random.integers(1, 6)).tolist() for _ in range(size)]
    left, strengths, _ = np.linalg.svd(counts_of(sentences) * IDF, full_matrices=False)
    expected = np.linalg.norm((left * strengths)[:, strengths >= strengths[0] / 2], axis=1)
    assert scores_of(sentences, "lsa") == pytest.approx(expected, abs=1e-8)
