"""Where sentences begin and end.

`lines` finds the passages that no sentence leaves. One pattern then finds the marks in each and settles the
usual case, `periods` judges the others, and `runs` cuts what is still too long to be a sentence.
"""

import re
from functools import cache

from kurzum.language.abbreviations import abbreviations, doubtful
from kurzum.language.lines import passages
from kurzum.language.openers import leaning, openers
from kurzum.language.periods import ends_sentence
from kurzum.language.runs import cut

# Marks of other scripts that end a sentence whatever follows, even without a space.
_FIRM = "。！？｡।॥؟۔։።፧။។"
_CLOSER = r"""["'”“’‘»«›‹)\]*_]"""
_CONSONANT = "[b-df-hj-np-tv-xz]"
# With a capital in mid-line and a small letter next, these show that an English sentence lost its period.
_RUN_ON = "The|This|There|These|They|Thanks|Thank|That|It|If|We|What|When|Please|You|How|He|She|My|Our"
# No shorter span can have too many words.
_SHORT = 60


def split(text: str, language: str, *, speech: bool = False) -> list[tuple[int, int]]:
    """The sentences of a text, as trimmed character spans in order that cover every word.

    With `speech`, a period ends a sentence before a small letter too, and long sentences are cut sooner.
    """
    find_marks = _marks(language if language in ("el", "en", "fr") else "").finditer
    shortened = _shortened(language)
    spans = []
    for start, end in passages(text, language):
        for mark in find_marks(text, start, end):
            kind, at = mark.lastgroup, mark.start()
            if kind == "plain" and (mark["tail"].lower() not in shortened):
                pass
            elif kind in ("glued", "run_on"):
                if _starts_unmarked(text, start, mark, language):
                    begin = at + (kind == "glued")
                    spans.append((start, start + len(text[start:begin].rstrip())))
                    start = begin
                continue
            elif kind != "firm" and not ends_sentence(text, start, mark, language, speech=speech):
                continue
            assert kind
            spans.append((start, mark.start(kind)))
            start = mark.end()
        if start < end:
            spans.append((start, end))
    return _cut_runs(text, spans, language, speech=speech)


def _cut_runs(
    text: str, spans: list[tuple[int, int]], language: str, *, speech: bool
) -> list[tuple[int, int]]:
    # A span that ends in a period may have 40 words if spoken and 120 if written, at two characters or more each.
    closed = 80 if speech else 240
    pieces = []
    for span in spans:
        start, end = span
        if end - start > closed or (end - start > _SHORT and text[end - 1] != "."):
            pieces += cut(text, start, end, language, speech=speech)
        else:
            pieces.append(span)
    return pieces


def _starts_unmarked(text: str, start: int, mark: re.Match[str], language: str) -> bool:
    """Whether a sentence starts although the space ("done.The") or the period ("done The") is missing."""
    before = text[max(start, mark.start() - 40) : mark.start()].split()
    if not before:
        return False
    if mark.lastgroup == "run_on":
        return len(before) > 1 and before[-1].lower() not in leaning(language)
    word = before[-1].lower()
    return (
        word.isalpha() and word not in abbreviations(language) and mark["glued"].lower() in openers(language)
    )


@cache
def _shortened(language: str) -> frozenset[str]:
    """The last four characters of whatever may be an abbreviation, with the character before a short one."""
    words = abbreviations(language) | doubtful(language)
    return frozenset(f"{before}{word}"[-4:] for word in words if len(word) > 2 for before in " ")


@cache
def _marks(language: str) -> re.Pattern[str]:
    """A pattern whose last group names the kind of mark and, where it ends a sentence, is the space after it.

    It starts with one character class, so that the engine skips all other text in its fastest loop.
    """
    loose = ".!?…" + (";;" if language == "el" else "")
    capitals = "".join(sorted({word[0] for word in _RUN_ON.split("|")})) if language == "en" else ""
    spaced_closer = "»" if language == "fr" else "[\"”)]|''"
    kinds = [
        rf"(?<=(?P<tail>[ \w][^\W\d_]{{3}})\.)(?<!{_CONSONANT}{{3}}\.)(?<!{_CONSONANT}l\.)"
        r"(?<![A-Z]\.)(?P<plain>\s++)(?=[A-ZÄÖÜА-Я])",
        rf"(?<=[{loose}])(?<![{loose}]{{2}})(?:[{loose}]|\s\.(?!\w))*+{_CLOSER}*+(?:\[\d+\]|[¹²³⁰⁴-⁹])*+"
        rf"(?:\s(?:{spaced_closer}|[:;]-?[()DP])(?!\S))?+(?P<doubtful>\s++)",
        rf"(?<=[{_FIRM}])[{_FIRM}」』）”’\"')]*+(?![とっ])(?P<firm>\s*+)",
        r"(?<=[a-zäöüß]{2}[.!?])(?=(?P<glued>[A-Z][a-z]*+)[\s,'’])",
    ]
    if capitals:
        rests = "|".join(f"(?<={word[0]}){word[1:]}" for word in _RUN_ON.split("|"))
        kinds.append(rf"(?<=[^\W_][ \xa0][A-Z])(?=(?:{rests})(?:['’][a-z]+)?\s+[a-z])(?P<run_on>)")
    return re.compile(f"[{loose}{_FIRM}{capitals}](?:{'|'.join(kinds)})")
