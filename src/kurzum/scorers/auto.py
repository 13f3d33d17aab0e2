"""The default method: a small trained network over `analysis.features`, one for each kind of text."""

from functools import cache
from pathlib import Path

import numpy as np

from kurzum.analysis import Analysis
from kurzum.analysis.coherence import weak_units
from kurzum.analysis.features import features
from kurzum.analysis.sections import in_body, section_worth, settles, wording_worth
from kurzum.analysis.vocabulary import vocabulary
from kurzum.arrays import Floats, ratio, sums
from kurzum.scorers.network import Network, load
from kurzum.scorers.scores import Scores, heaviest_terms

WEIGHTS = Path(__file__).parents[1] / "data" / "auto.json"
# Relevance was learned on long meetings. The shorter a dialogue, the more overlap with written summaries counts.
_WORDS, _OVERLAP_POWERS = (1200, 2000), (1.0, 0.15)
# In a document, what a sentence holds counts by itself, since not every text puts its point first.
_CONTENT_ALONE, _MOST_CONTENT = 0.3, 1.8
_WEAK_WORTH = 0.1


def auto(analysis: Analysis) -> Scores:
    """In a dialogue, the chance that a unit is relevant. In a document, its content times how well that sums up."""
    words, count = analysis.once(vocabulary), analysis.tokens.count
    columns = features(analysis)
    overlap, *relevance = shipped()[analysis.document.kind](columns)
    factor = analysis.once(section_worth) * (count > 0)
    if analysis.document.kind == "dialogue":
        # A decision in so many words is too rare in the training meetings to be learned. It gets three chances.
        values = np.where(analysis.once(settles), 1 - (1 - relevance[0]) ** 3, relevance[0])
        per_word = values * overlap ** np.interp(count.sum(), _WORDS, _OVERLAP_POWERS)
    else:
        factor *= analysis.once(wording_worth) * np.where(analysis.once(weak_units), _WEAK_WORTH, 1)
        content = sums(words.unit, words.weight[words.term], analysis.size)
        values = np.minimum(ratio(content, content.mean()), _MOST_CONTENT) * (_CONTENT_ALONE + overlap)
        per_word = (
            overlap * _opening_prior(analysis, columns["cues.reported"][0]) * np.minimum(count, 25) ** 0.15
        )
    return Scores(
        values * factor, heaviest_terms(words.terms, words.weight, spelled=analysis.tokens), per_word * factor
    )


def _opening_prior(analysis: Analysis, reported: float) -> Floats:
    """Under a word budget the first sentences are the safest buy, and most of all in a news report."""
    body = ~analysis.once(weak_units) & in_body(analysis)
    position = np.maximum(np.cumsum(body), 1)
    prior: Floats = (1 + 3 / (1 + position)) ** np.interp(reported, (0.2, 0.5), (1, 4))
    return prior


@cache
def shipped() -> dict[str, Network]:
    return load(WEIGHTS)
