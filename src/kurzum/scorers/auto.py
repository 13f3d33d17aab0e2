"""The default method: a small trained network over `analysis.features`, one for each kind of text."""

from functools import cache
from pathlib import Path

import numpy as np

from kurzum.analysis import Analysis
from kurzum.analysis.coherence import weak_units
from kurzum.analysis.features import features, token_counts
from kurzum.analysis.sections import section_worth
from kurzum.analysis.vocabulary import vocabulary
from kurzum.arrays import ratio, sums
from kurzum.scorers.network import Network, load
from kurzum.scorers.scores import Scores, heaviest_terms

WEIGHTS = Path(__file__).parents[1] / "data" / "auto.json"
# In a dialogue, likely overlap with a written summary only tips the balance between relevant units.
_OVERLAP_POWER = 0.15
# In a document, what a sentence holds counts by itself, since not every text puts its point first.
_CONTENT_ALONE, _MOST_CONTENT = 0.3, 1.8
_WEAK_WORTH = 0.1


def auto(analysis: Analysis) -> Scores:
    return scores_by(_shipped()[analysis.document.kind], analysis)


def scores_by(network: Network, analysis: Analysis) -> Scores:
    """In a dialogue, the chance that a unit is relevant. In a document, its content times how well that sums up."""
    words, count = analysis.once(vocabulary), analysis.once(token_counts)
    overlap, *relevance = network(features(analysis))
    factor = analysis.once(section_worth) * (count > 0)
    if analysis.document.kind == "dialogue":
        values, per_word = relevance[0], relevance[0] * overlap**_OVERLAP_POWER
    else:
        factor *= np.where(analysis.once(weak_units), _WEAK_WORTH, 1)
        content = sums(words.unit, words.weight[words.term], analysis.size)
        values = np.minimum(ratio(content, content.mean()), _MOST_CONTENT) * (_CONTENT_ALONE + overlap)
        # Under a tight word budget, the opening sentences are the safest buy.
        body = np.cumsum(~analysis.once(weak_units))
        per_word = overlap * (1 + 3 / (1 + np.maximum(body, 1))) * np.minimum(count, 25) ** 0.15
    return Scores(
        values * factor, heaviest_terms(words.terms, words.weight, spelled=analysis.tokens), per_word * factor
    )


@cache
def _shipped() -> dict[str, Network]:
    return load(WEIGHTS)
