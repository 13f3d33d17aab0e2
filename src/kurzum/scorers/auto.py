"""The default method."""

from kurzum.analysis import Analysis
from kurzum.scorers.relevance import average
from kurzum.scorers.scores import Scores


def auto(analysis: Analysis) -> Scores:
    return average(analysis, terms=analysis.fitting("stems"), unknown="auto", smoothing="table")
