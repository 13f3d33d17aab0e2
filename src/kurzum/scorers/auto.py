"""The default method: a small trained network over `analysis.features`, one for each kind of text."""

from functools import cache
from pathlib import Path

import numpy as np

from kurzum.analysis import Analysis
from kurzum.analysis.coherence import weak_units
from kurzum.analysis.features import features, token_counts
from kurzum.analysis.sections import section_worth
from kurzum.analysis.vocabulary import vocabulary
from kurzum.scorers.network import Network, load
from kurzum.scorers.scores import Scores, heaviest_terms

WEIGHTS = Path(__file__).parents[1] / "data" / "auto.json"
# In a dialogue, likely overlap with a written summary only tips the balance between relevant units.
_OVERLAP_POWER = 0.15
# A longer sentence says more, up to a point.
_FULL_LENGTH = 35
_WEAK_WORTH = 0.1


def auto(analysis: Analysis) -> Scores:
    return scores_by(_shipped()[analysis.document.kind], analysis)


def scores_by(network: Network, analysis: Analysis) -> Scores:
    """In a dialogue, the chance that a unit is relevant. In a document, what it shares with a written summary."""
    outputs = network(features(analysis))
    if analysis.document.kind == "dialogue":
        values = outputs[1] * analysis.once(section_worth)
        per_word = values * outputs[0] ** _OVERLAP_POWER
    else:
        per_word = (
            outputs[0] * analysis.once(section_worth) * np.where(analysis.once(weak_units), _WEAK_WORTH, 1)
        )
        values = np.sqrt(per_word) * np.minimum(analysis.once(token_counts) / _FULL_LENGTH, 1) ** 0.5
    known = analysis.once(token_counts) > 0
    words = analysis.once(vocabulary)
    return Scores(
        values * known, heaviest_terms(words.terms, words.weight, spelled=analysis.tokens), per_word * known
    )


@cache
def _shipped() -> dict[str, Network]:
    return load(WEIGHTS)
