"""What a heading says about the text under it. The corpora mark no headings, so these factors are set, not fitted."""

import re

import numpy as np

from kurzum.analysis.document import Analysis
from kurzum.analysis.layout import layout
from kurzum.arrays import Floats
from kurzum.language.tokens import fold

_NUMBER = r"\W*(?:(?:chapter|kapitel|appendix|anhang) )?(?:(?:[\d.]+|[a-z]\.?|[ivx]+\.?)\s+)?"
_SUMS_UP = re.compile(
    rf"{_NUMBER}(?:abstract|(?:executive |management )?summary|conclusions?|concluding remarks|tl;dr|"
    r"key (?:findings|points|results|takeaways)|recommendations?|zusammenfassung|kurzfassung|fazit|"
    r"schlussfolgerung(?:en)?|empfehlung(?:en)?|das wichtigste in kürze|auf einen blick)(?: (?:and|und) .*)?\W*"
)
_APPARATUS = re.compile(
    rf"{_NUMBER}(?:references|bibliography|acknowledge?ments?|(?:table of )?contents|index|footnotes|see also|"
    r"external links|further reading|list of (?:figures|tables)|revision history|about the authors?|"
    r"literatur|quellen|inhalt|(?:literatur|quellen|inhalts|abbildungs|tabellen|abkürzungs|stichwort)verzeichnis|"
    r"danksagung(?:en)?|impressum|einzelnachweise|weblinks|siehe auch|fussnoten|versionsgeschichte)\W*"
)
SUMMARY_WORTH, APPARATUS_WORTH, OPENING_WORTH = 2.0, 0.1, 1.25


def section_worth(analysis: Analysis) -> Floats:
    """A factor for each unit: more under "Conclusion" and right after any heading, less under "References"."""
    heading = analysis.once(layout).heading
    factors = [1.0]
    for index in np.flatnonzero(heading).tolist():
        name = " ".join(fold(analysis.document.units[index].text).split())[:80]
        factors.append(
            SUMMARY_WORTH
            if _SUMS_UP.fullmatch(name)
            else APPARATUS_WORTH
            if _APPARATUS.fullmatch(name)
            else 1
        )
    worth = np.array(factors)[np.cumsum(heading)]
    worth[1:][heading[:-1]] *= OPENING_WORTH
    worth[heading] = APPARATUS_WORTH
    return worth
