"""Who took part, and whom a word names."""

import re
import unicodedata
from collections import Counter, defaultdict

from kurzum.analysis import Analysis
from kurzum.language.openers import openers
from kurzum.meetings.speech import Speech, common, speech_of
from kurzum.meetings.wording.notation import SPELLINGS, opens
from kurzum.record import Participant

# Parts of a speaker's label that name nobody.
_LABELS = frozenset(
    "speaker spk sprecher sprecherin unknown guest gast host team room raum von van der herr frau prof mrs".split()
)


def participants(analysis: Analysis) -> tuple[Participant, ...]:
    """The speakers, from the one who said the most."""
    spoken = Counter[str]()
    for unit, words in zip(analysis.document.units, analysis.words.tolist(), strict=True):
        if unit.speaker:
            spoken[unit.speaker] += words
    total = max(spoken.total(), 1)
    return tuple(Participant(name, words, words / total) for name, words in spoken.most_common())


class Names:
    """Finds people among the words of a meeting. A participant is given as the transcript labels them."""

    def __init__(self, analysis: Analysis) -> None:
        self._speech: Speech = analysis.once(speech_of)
        self._units = analysis.document.units
        opening = {word.translate(SPELLINGS) for word in openers(analysis.language)}
        self._plain = common(analysis.language) | opening
        self._bearers: dict[str, list[str]] = defaultdict(list)
        self.speakers = list(dict.fromkeys(unit.speaker for unit in self._units if unit.speaker))
        for speaker in self.speakers:
            spelled = unicodedata.normalize("NFC", speaker).lower().translate(SPELLINGS)
            for part in set(re.findall(r"[^\W\d_]{3,}", spelled)) - _LABELS:
                self._bearers[part].append(speaker)

    def participant(self, word: int) -> str | None:
        """The participant whom this word names, or the word itself if it fits several."""
        spelled = self._speech.words[word]
        bearers = self._bearers.get(spelled)
        if not bearers or (spelled in self._plain and not self._is_capital(word)):
            return None
        if len(bearers) > 1 and word:
            bearers = [
                name for name in bearers if name in self._bearers.get(self._speech.words[word - 1], ())
            ]
        return bearers[0] if len(bearers) == 1 else self.spoken(word, word)

    def anyone(self, word: int) -> str | None:
        """A participant, or else a name that ends with this word, as it was spoken."""
        speech = self._speech
        if found := self.participant(word):
            return found
        if not self._may_name(word):
            return None
        first = word
        while word - first < 2 and speech.text[speech.at[first] - 1] == " " and self._may_name(first - 1):
            first -= 1
        if speech.text[speech.at[first] - 1] == " " and self.is_title(first - 1):
            first -= 1
        return self.spoken(first, word)

    def is_title(self, word: int) -> bool:
        return opens(self._speech.wording.title, self._speech.words[word])

    def is_titled(self, word: int) -> bool:
        return word > 0 and self.is_title(word - 1)

    def is_part(self, word: int) -> bool:
        """Whether the word can stand before the last word of a name."""
        return self.is_title(word) or self._may_name(word) or self.participant(word) is not None

    def is_plural(self, word: int) -> bool:
        return self._speech.words[word].endswith("s")

    def spoken(self, first: int, last: int) -> str:
        """These words of one unit as the transcript has them."""
        speech = self._speech
        return " ".join(self._units[speech.unit[first]].text[speech.start[first] : speech.end[last]].split())

    def _may_name(self, word: int) -> bool:
        spelled = self._speech.words[word]
        is_plain = spelled in self._plain or opens(self._speech.wording.due, spelled)
        return self._is_capital(word) and len(spelled) > 1 and not is_plain

    def _is_capital(self, word: int) -> bool:
        return self.spoken(word, word)[0].isupper()
