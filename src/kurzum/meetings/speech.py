"""A meeting's words in the one spelling that the patterns of `wording` are written for."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cache

from kurzum.analysis import Analysis
from kurzum.language.frequencies import frequencies
from kurzum.language.stems import stem
from kurzum.meetings.wording import WORDINGS
from kurzum.meetings.wording.notation import SPELLINGS, Wording, holds

# A word, and all that parts it from the next. A combining accent belongs to its letter.
_WORD = re.compile(r"((?:\w[\u0300-\u036f]*)+(?:['’ʼ]\w+)*)(\W*)")
_STOP = re.compile(r"[.!?…]\S*\s")
_PAUSE = re.compile(r"[,;:–—(]\S*\s|\s[-–—(]|[,;—]")
# A period after one of these ends no sentence.
_SHORT = re.compile(r"\d\d?|\w|mrs?|ms|dr|prof|ca|approx|bzw|etc|nr|vs")
_COMMONEST = 170
# Patterns take more than linear time on one word or line, so these are cut.
_LONGEST_WORD, _LONGEST_LINE = 60, 120


@dataclass(slots=True)
class Speech:
    """`text` holds all words. The lists up to `unit` have an entry per word, and `start` and `end` give its
    place in the text of its unit. `first` has the first word of each unit, and one more entry for the end.
    """

    wording: Wording
    text: str = ""
    words: list[str] = field(default_factory=list)
    at: list[int] = field(default_factory=list)
    start: list[int] = field(default_factory=list)
    end: list[int] = field(default_factory=list)
    unit: list[int] = field(default_factory=list)
    first: list[int] = field(default_factory=list)
    # For each unit: the stems of the words that say what it is about.
    content: list[frozenset[str]] = field(default_factory=list)
    # Where in `text` a sentence ends with a question mark.
    asked: set[int] = field(default_factory=set)
    punctuated: bool = True

    def word_at(self, position: int) -> int:
        return bisect_right(self.at, position) - 1

    def span(self, first: int, last: int) -> str:
        return self.text[self.at[first] : self.at[last + 1] - 1]

    def runs_on(self, word: int) -> bool:
        """Whether the next word follows in the same clause."""
        return word >= 0 and self.text[self.at[word + 1] - 1] == " "

    def opens_clause(self, word: int) -> bool:
        """Whether nothing but "okay", "so" or the like stands before it in its clause."""
        lead = self.text[self.at[max(word - 4, 0)] - 1 : self.at[word]]
        return holds(rf"^(?:{self.wording.opener} )*_(?=\n\Z)", f"_{lead}_")

    def asks(self, unit: int) -> bool:
        """Whether the unit ends with a question mark."""
        return self.at[self.first[unit + 1]] - 1 in self.asked and self.first[unit] < self.first[unit + 1]

    def line(self, unit: int) -> str:
        """A unit's part of `text`, or its opening if it is longer than any sentence."""
        first, stop = self.first[unit : unit + 2]
        return self.span(first, min(stop, first + _LONGEST_LINE) - 1) if stop > first else ""


def speech_of(analysis: Analysis) -> Speech:
    """For use with `analysis.once`, in a language that has a wording."""
    speech = Speech(WORDINGS[analysis.language])
    units = analysis.document.units
    spelled = cache(lambda word: _spelled(word, speech.wording))
    marks: list[str] = []
    for index, unit in enumerate(units):
        speech.first.append(len(marks))
        for match in _WORD.finditer(unit.text):
            _add(speech, marks, index, spelled(match[1]), match)
        if len(marks) > speech.first[-1]:
            marks[-1] = "?" if "?" in unit.text[speech.end[-1] :] else "\n"
    speech.first.append(len(marks))
    position = 1
    for word, mark in zip(speech.words, marks, strict=True):
        speech.at.append(position)
        position += len(word) + 1
        if mark == "?":
            speech.asked.add(position - 1)
    speech.at.append(position)
    speech.text = "\n" + "".join(map(str.__add__, speech.words, marks)).replace("?", "\n")
    speech.content = _content(speech, analysis.language)
    closed = sum(unit.text.rstrip().endswith((".", "?", "!")) for unit in units)
    speech.punctuated = 4 * closed >= len(units)
    return speech


def _spelled(word: str, wording: Wording) -> list[str]:
    word = unicodedata.normalize("NFC", word[:_LONGEST_WORD]).lower().translate(SPELLINGS)
    if word in wording.fillers:
        return []
    if word in wording.contractions:
        return wording.contractions[word].split()
    for ending, full in wording.contractions.items():
        if "'" in ending[:2] and word.endswith(ending):
            return (word.removesuffix(ending) + full).split()
    return [word]


def _add(speech: Speech, marks: list[str], unit: int, words: list[str], match: re.Match[str]) -> None:
    """Append one written word, unless it is a filler or a stutter."""
    mark = " " if match[2] == " " else _mark(match[2], words)
    inside = len(marks) > speech.first[-1]
    if not words:
        if inside and mark in "?\n":
            marks[-1] = mark
        elif inside and mark == marks[-1] == "," and not match.string[speech.start[-1]].isupper():
            # The commas around a filler part no clauses, but the one after a name may.
            marks[-1] = " "
        return
    if inside and marks[-1] == " " and speech.words[-len(words) :] == words and not words[0].isdigit():
        marks[-1] = mark
        speech.start[-1], speech.end[-1] = match.span(1)
        return
    start, end = match.span(1)
    for word in words:
        speech.words.append(word)
        speech.start.append(start)
        speech.end.append(end)
        speech.unit.append(unit)
        marks.append(" ")
    marks[-1] = mark


def _mark(between: str, words: list[str]) -> str:
    if _STOP.search(between):
        if "?" in between:
            return "?"
        return " " if between == ". " and words and _SHORT.fullmatch(words[-1]) else "\n"
    return "," if _PAUSE.search(between) else " "


def _content(speech: Speech, language: str) -> list[frozenset[str]]:
    empty = common(language)
    distinct = [word for word in dict.fromkeys(speech.words) if word not in empty and len(word) > 2]
    stems = dict(zip(distinct, stem(distinct, language), strict=True))
    return [
        frozenset(stems[word] for word in speech.words[first:stop] if word in stems)
        for first, stop in zip(speech.first, speech.first[1:], strict=False)
    ]


@cache
def common(language: str) -> frozenset[str]:
    """Words that say nothing of a subject, and are nobody's name."""
    commonest = frequencies(language)[0][:_COMMONEST]
    return WORDINGS[language].empty | {word.translate(SPELLINGS) for word in commonest}
