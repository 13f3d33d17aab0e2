"""LexRank, TextRank and LSA, on the sparse matrix of units by terms. No matrix of units by units is made."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, eigsh

from kurzum.analysis import Analysis
from kurzum.arrays import Bools, Floats, ratio, sums
from kurzum.scorers.scores import Scores, heaviest_terms

DAMPING = 0.85
# TextRank counts open-class words. A term that three documents in five hold is taken for a function word.
OPEN_CLASS_IDF = 0.5
LSA_DIMENSIONS = 10
_TOLERANCE = 1e-10


def lexrank(analysis: Analysis, *, terms: str, unknown: str) -> Scores:
    """Continuous LexRank (Erkan & Radev 2004): PageRank over the units' IDF-modified cosines."""
    terms = analysis.fitting(terms)
    bags, idf = analysis.bags(terms), analysis.idf(terms, unknown)
    weights = bags.count * idf[bags.term]
    norms = np.sqrt(sums(bags.unit, weights**2, analysis.size))
    units = _matrix(analysis, terms, ratio(weights, norms[bags.unit]))
    transposed = units.T.tocsr()
    values = _pagerank(lambda v: units @ (transposed @ v), norms > 0)
    return Scores(values, heaviest_terms(analysis.terms(terms), idf * (transposed @ values)))


def textrank(analysis: Analysis, *, terms: str, unknown: str) -> Scores:
    """TextRank (Mihalcea & Tarau 2004): PageRank over shared terms / (ln length + ln length)."""
    terms = analysis.fitting(terms)
    bags = analysis.bags(terms)
    open_class = analysis.idf(terms, unknown) >= OPEN_CLASS_IDF
    shared = open_class & (np.bincount(bags.term) > 1)
    units = _matrix(analysis, terms, shared[bags.term].astype(float))[:, np.flatnonzero(shared)]
    transposed = units.T.tocsr()
    lengths = sums(bags.unit, bags.count * open_class[bags.term], analysis.size)
    # The divisor depends on two lengths alone, and its small table is a sum of a dozen outer products.
    logs, group = np.unique(np.log(np.maximum(lengths, 1)), return_inverse=True)
    divisors = logs[:, None] + logs
    kernel = ratio(np.ones_like(divisors), divisors)
    strengths, factors = np.linalg.eigh(kernel)
    kept = np.abs(strengths) > 1e-14 * np.abs(strengths).max(initial=0)
    right = factors[group][:, kept]
    left = right * strengths[kept]
    loops = units.sum(axis=1) * kernel[group, group]

    def spread(v: Floats) -> Floats:
        result: Floats = (left * (units @ (transposed @ (right * v[:, None])))).sum(axis=1) - loops * v
        return result

    values = _pagerank(spread, spread(np.ones(analysis.size)) > 1e-6)
    weights = sums(bags.term, values[bags.unit], len(shared)) * shared
    return Scores(values, heaviest_terms(analysis.terms(terms), weights))


def lsa(analysis: Analysis, *, terms: str, unknown: str) -> Scores:
    """Steinberger & Ježek 2004: a unit's length in the latent dimensions at least half as strong as the first."""
    terms = analysis.fitting(terms)
    bags, idf = analysis.bags(terms), analysis.idf(terms, unknown)
    units = _matrix(analysis, terms, bags.count * idf[bags.term])
    transposed = units.T.tocsr()
    if not units.count_nonzero():
        return Scores(np.zeros(analysis.size), lambda _: ())
    if analysis.size <= 10 * LSA_DIMENSIONS:
        squares, vectors = np.linalg.eigh((units @ transposed).toarray())
    else:
        gram = LinearOperator((analysis.size,) * 2, lambda v: units @ (transposed @ v), dtype=float)
        squares, vectors = eigsh(gram, LSA_DIMENSIONS, v0=np.random.default_rng(0).random(analysis.size))
    kept = np.flatnonzero(squares >= squares.max() / 4)[-LSA_DIMENSIONS:]
    # Projecting the units, instead of reading the vectors, gives equal units exactly equal scores.
    topics = transposed @ vectors[:, kept] / np.sqrt(squares[kept])
    values = np.linalg.norm(units @ topics, axis=1)
    values[values < _TOLERANCE * values.max()] = 0
    return Scores(values, heaviest_terms(analysis.terms(terms), idf * np.linalg.norm(topics, axis=1)))


def _matrix(analysis: Analysis, terms: str, weights: Floats) -> csr_array:
    bags = analysis.bags(terms)
    return csr_array((weights, (bags.unit, bags.term)), shape=(analysis.size, len(analysis.terms(terms))))


def _pagerank(spread: Callable[[Floats], Floats], linked: Bools) -> Floats:
    """The stationary ranks, 1 on average, of a graph given by its product with a vector. Unlinked units get 0."""
    ranks = linked.astype(float)
    share = ratio(ranks, spread(ranks) * linked)
    while True:
        ranks, before = (1 - DAMPING + DAMPING * spread(ranks * share)) * linked, ranks
        if not np.abs(ranks - before).max(initial=0) > _TOLERANCE:
            return ranks
