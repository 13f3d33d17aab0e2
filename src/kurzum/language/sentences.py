"""Where sentences begin and end.

`lines` finds the passages that no sentence leaves. One pattern then finds the marks in each and settles the
usual case, `periods` judges the others, and `informal` and `runs` cut what has too few marks.
"""

import re
from functools import cache

from kurzum.language.abbreviations import abbreviations, doubtful
from kurzum.language.informal import part_run_ons
from kurzum.language.lines import passages
from kurzum.language.openers import openers
from kurzum.language.periods import ends_sentence
from kurzum.language.runs import cut

# Marks of other scripts that end a sentence whatever follows, even without a space.
_FIRM = "。！？।॥؟۔։።။។"
_CLOSER = r"""["'”“’‘»«›‹)\]*_]"""
_CONSONANT = "[b-df-hj-np-tv-xz]"
_MONTH = "(?:Januar|Februar|April|Mai|Ju[nl]i|August|Oktober|[A-Za-z]+ember|Jahrhunderts?)[ ,.]"
# Spans of up to this many characters stay whole without a closer look: any, and those that end in a mark.
_SHORT, _SHORT_SPOKEN, _SHORT_WRITTEN = 60, 160, 600
_BEYOND_LATIN = 0.97
# A text is informal if one sentence in this many starts with a small letter or ends in doubled marks.
_INFORMAL = 25


def split(text: str, language: str, *, speech: bool = False) -> list[tuple[int, int]]:
    """The sentences of a text, as trimmed character spans in order that cover every word.

    With `speech`, a period ends a sentence before a small letter too, and long sentences are cut sooner.
    """
    spans, lapses = _marked_sentences(text, language, speech=speech)
    if language == "en" and not speech and lapses * _INFORMAL > len(spans):
        spans = [part for start, end in spans for part in part_run_ons(text, start, end)]
    closed = _SHORT_SPOKEN if speech else _SHORT_WRITTEN
    pieces = []
    for span in spans:
        start, end = span
        size = end - start
        if size > closed or (size > _SHORT and text[end - 1] not in ".!?" and text[end - 2] not in ".!?"):
            pieces += cut(text, start, end, language, speech=speech)
        else:
            pieces.append(span)
    return pieces


def _marked_sentences(text: str, language: str, *, speech: bool) -> tuple[list[tuple[int, int]], int]:
    """The sentences that line breaks and marks show, and how many of them are written informally."""
    # The engine finds one literal character ten times as fast as one of several, so it sees only periods.
    periods = text.replace("!", ".").replace("?", ".").replace("…", ".")
    if language == "el":
        periods = periods.replace(";", ".").replace("\u037e", ".")
    # Looking for each firm mark is slow too, and needless where hardly any character is beyond Latin-1.
    has_firm = not text.isascii() and _BEYOND_LATIN * len(text) > len(text.encode("latin-1", "ignore"))
    has_firm = has_firm and any(map(text.__contains__, _FIRM))
    find_marks = _marks(language if language in ("de", "fr") else "", firm=has_firm).finditer
    shortened = _shortened(language)
    spans, lapses = [], 0
    for start, end in passages(text, language):
        for mark in find_marks(periods, start, end):
            kind = mark.lastgroup
            if kind == "plain" and (mark[1] or mark[2]) not in shortened:
                last, following = mark.span(3)
            else:
                last, following = mark.span(kind or 0)
                if kind == "glued":
                    if not _is_glued(text, start, mark, language):
                        continue
                elif kind != "firm":
                    if not ends_sentence(text, start, mark, language, speech=speech):
                        continue
                    lapses += text[following].islower() or text.startswith(("!!", "??"), last - 2)
            spans.append((start, last))
            start = following
        if start < end:
            spans.append((start, end))
    return spans, lapses


def _is_glued(text: str, start: int, mark: re.Match[str], language: str) -> bool:
    """Whether only the space is missing between two sentences, as in "done.The"."""
    word = text[max(start, mark.start() - 40) : mark.start()].rsplit(maxsplit=1)[-1].lower()
    is_word = not any(sign in word for sign in "./@") and word not in abbreviations(language)
    return is_word and mark["next"].lower() in openers(language)


@cache
def _shortened(language: str) -> frozenset[str]:
    """The endings that the pattern captures of whatever may be an abbreviation."""
    words = abbreviations(language) | doubtful(language)
    forms = (form for word in words for form in (word, word.capitalize()))
    return frozenset(form if len(form) == 2 else f" {form}"[-4:] for form in forms)


@cache
def _marks(language: str, *, firm: bool) -> re.Pattern[str]:
    """A pattern whose last group names the kind of mark and spans the gap before the next sentence."""
    spaced_closer = "»" if language == "fr" else "[\"”)]|''"
    no_date = rf"(?!(?<=[ (]\d\.) {_MONTH}|(?<=[ (]\d\d\.) {_MONTH})" if language == "de" else ""
    kinds = [
        # The end of a word of some length, of a year or of a bracket, and then a capital or digit.
        rf"(?:(?<=([ \w]\w\w[^\W\d_A-Z])\.)(?<![ A-Z]{_CONSONANT}{{3}}\.)(?<! {_CONSONANT}{{4}}\.)"
        r"(?<![bdfgkmnpstz]l\.)(?<!chl\.)(?<!str\.)"
        rf"|(?<= ([a-z]{{2}})\.)(?<!{_CONSONANT}{{2}}\.)|(?<= \d{{4}}\.)|(?<=\w[)\"“]\.))"
        r"(?P<plain>\s++)(?=(?:[\"„“(]|[-–] )?[A-ZÄÖÜА-Я\d])",
        rf"(?<=\.)(?<!\.\.)(?<!\.\s\.){no_date}(?:\.|\s\.(?!\w))*+{_CLOSER}*+(?:\s?\[\d+\]|[¹²³⁰⁴-⁹])*+"
        rf"(?:\s(?:{spaced_closer}|[:;]-?[()DP])(?!\S))?+(?P<doubtful>\s++)",
        r"(?<=[a-z]{2}\.)(?=(?P<next>[A-Z][a-z]*+)[\s,'’])(?P<glued>)",
    ]
    if not firm:
        return re.compile(rf"\.(?:{'|'.join(kinds)})")
    kinds.append(rf"(?<!\.)(?<![{_FIRM}]{{2}})[{_FIRM}」』）”’\"')]*+(?![とっ])(?P<firm>\s*+)")
    return re.compile(f"[.{_FIRM}](?:{'|'.join(kinds)})")
