"""The units' fields and end marks as arrays."""

from dataclasses import dataclass

import numpy as np

from kurzum.analysis.document import Analysis
from kurzum.arrays import Bools, Floats, Ints
from kurzum.language.spans import Codes, encode

_TRAILING = " \t\r\n\u00a0\"'“”„‘’«»‹›)]*_"
_TERMINATORS = encode(".!?…。！？।؟")[:, None]


@dataclass(frozen=True, slots=True)
class Layout:
    """Per unit, but `digit` per token. `speaker` numbers them from 0; a missing time is 0."""

    heading: Bools
    paragraph: Ints
    speaker: Ints
    start: Floats
    end: Floats
    closer: Codes
    closed: Bools
    digit: Bools

    @property
    def punctuated(self) -> bool:
        """Whether sentences end in marks, as those of many recognisers do not."""
        return 4 * int(np.count_nonzero(self.closed)) > len(self.closed)


def layout(analysis: Analysis) -> Layout:
    units = analysis.document.units
    if analysis.document.kind == "dialogue":
        numbers: dict[str | None, int] = {}
        speaker = np.array([numbers.setdefault(unit.speaker, len(numbers)) for unit in units], np.intp)
        start, end = np.array([(unit.start or 0.0, unit.end or 0.0) for unit in units]).T
    else:
        speaker, (start, end) = np.zeros(len(units), np.intp), np.zeros((2, len(units)))
    closer = encode("".join([unit.text.rstrip(_TRAILING)[-1:] or " " for unit in units]))
    words = analysis.terms("stems").spelling
    return Layout(
        heading=np.array([unit.heading for unit in units], bool),
        paragraph=np.array([unit.paragraph or 0 for unit in units], np.intp),
        speaker=speaker,
        start=start,
        end=end,
        closer=closer,
        closed=(closer == _TERMINATORS).any(axis=0),
        digit=(words.codes[words.start] <= ord("9"))[analysis.terms("stems").id],
    )
