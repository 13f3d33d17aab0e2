"""Who took part."""

from collections import Counter

from kurzum.analysis import Analysis
from kurzum.record import Participant


def participants(analysis: Analysis) -> tuple[Participant, ...]:
    """The speakers, from the one who said the most."""
    spoken = Counter[str]()
    for unit, words in zip(analysis.document.units, analysis.words.tolist(), strict=True):
        if unit.speaker:
            spoken[unit.speaker] += words
    total = max(spoken.total(), 1)
    return tuple(Participant(name, words, words / total) for name, words in spoken.most_common())
