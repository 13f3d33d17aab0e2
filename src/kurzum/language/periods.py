"""Whether a period, or another mark that may end a sentence, does so. Only the doubtful cases come here."""

import re
from typing import NamedTuple
from unicodedata import normalize

from kurzum.language.abbreviations import abbreviations, doubtful, leading
from kurzum.language.openers import leaning, openers, subjects

_WINDOW = 60
_OPENING = "\"'`„“”‚‘’»«([{¿¡*_"
_NEXT_WORD = re.compile(r"[^\w§]*([\w§]*)(\.?)")
# A number that is all of a sentence so far belongs to the heading, item or caption after it.
_LABEL = re.compile(
    r"(?:§+\s?|[-*#•]+\s|(?:Figure|Fig\.|Table|Step|Chapter|Section|Article|Abbildung|Tabelle)\s)?"
    r"(?:\d{1,3}(?:\.\d+)*[a-z]?|[A-Za-z]|[IVX]+|[ivx]+)"
)
_JOINT = re.compile("[-–/(]")
_ORDINAL = re.compile(r"(?:\d{1,3}\.?[-–/]|\d\d?\.)?\d{1,3}")
_DOTTED = re.compile(r"(?:[^\W\d]{1,3}\.-?)+[^\W\d]{1,2}|[^\W\d]+\.-[^\W\d]+")
# No full word is without a vowel, and no German one ends like "wirtschaftl" or "Hauptstr".
_CLIPPED = re.compile(r"(?!hm|mm|[ckm]m$|kg$)[b-df-hj-np-tv-xz]{2,}")
_CLIPPED_GERMAN = re.compile(r".*(?:[bdfgkmnpstz]l|chl|str)")
_REPORTED = re.compile(r"(?:\S+\s+){1,2}(?:said|asked|replied|shouted|cried|says|asks|answered)[.,]")
_DOT_ORDINALS = frozenset(
    ["cs", "da", "de", "et", "fi", "hu", "is", "lv", "nb", "pl", "sh", "sk", "sl", "tr"]
)
_BEFORE_ORDINAL = re.compile(
    r"a[mb]|i[mn]s?|beim|vom|zu[mr]|bis|seit|und|oder|als|d(?:e[mnrs]|ie|as)"
    r"|(?:[msd]?ein|ihr|unser|jed|dies)(?:e[mnrs]?)?|.*[,(]|[-–]"
)
_AFTER_ORDINAL = re.compile(
    r"j[aä]n(?:uar|ner)?|feb(?:r|ruar)?|märz|apr(?:il)?|mai|ju[nl]i|aug(?:ust)?|sept?|okt|nov|dez|oktober"
    r"|(?:sept|nov|dez)ember|jahr(?:hundert|tausend|estag)\w*|jhd?t?|fc|mal|\w*liga|platz|auflage|aufl|klasse"
    r"|minute|stock|lesung|quartal|weltkrieg\w*|geburtstag|spieltag|senat|kapitel|teil|wahlperiode|halbjahr"
)


class _Context(NamedTuple):
    """The words around a mark."""

    previous: str
    word: str
    following: str
    # The following word has a period of its own.
    dotted: bool
    # The writer does not mark this sentence's start by a capital.
    caseless: bool


def ends_sentence(text: str, start: int, mark: re.Match[str], language: str, *, speech: bool) -> bool:
    """Judge a mark with white space after it, in the sentence that began at `start`."""
    at = mark.start()
    head = normalize("NFC", text[max(start, at - _WINDOW) : at])
    tail = normalize("NFC", text[mark.end() : min(mark.end() + _WINDOW, mark.endpos)])
    words = head.split()
    after = _NEXT_WORD.match(tail)
    if not (words and after and after[1]) or tail[0] in ",;":
        return bool(words) and len(tail) > 20 and tail[0] not in ",;"
    around = _Context(
        previous=words[-2] if len(words) > 1 else "",
        word="" if head[-1].isspace() else words[-1].lstrip(_OPENING),
        following=after[1],
        dotted=bool(after[2]),
        caseless=_is_caseless(text[start], head, tail),
    )
    signs = text[at : mark.end()].rstrip()
    if signs[0] == "." and signs[1:2] != "." and not signs.startswith((". .", ".!", ".?")):
        if at - start < _WINDOW and signs == "." and not speech and _LABEL.fullmatch(head):
            return False
        verdict = _after_number(around, language) if around.word[-1:].isdigit() else None
        if verdict is None:
            verdict = _after_abbreviation(around, language)
        if verdict is not None:
            return verdict
    return _after_word(around, signs, head, tail, language, speech=speech)


def _is_caseless(first: str, head: str, tail: str) -> bool:
    if first.islower() or (not first.isalpha() and head.islower() and tail.islower()):
        return True
    return head.isupper() and tail[:20].isupper()


def _after_word(around: _Context, signs: str, head: str, tail: str, language: str, *, speech: bool) -> bool:
    """Judge a mark that is no part of the word before it."""
    following = around.following
    closed = signs[-1] not in ".!?…"
    trails_off = signs.startswith(("..", "…", ". . ")) and "?" not in signs and "!" not in signs
    if signs[-1] in ")]" and head.endswith(("(", "[")):
        return False
    if following.islower():
        if closed or trails_off or not tail[0].isalpha():
            return around.caseless and signs[0] == "." and not trails_off
        if around.caseless or speech:
            return True
        if signs[0] != ".":
            return len(signs) > 1 or (language != "de" and not around.word.istitle())
        if language == "en" and (len(around.word) > 3 or around.word.islower()):
            return True
        # Other languages shorten more words than any list has, but seldom to this length.
        return following in (openers(language) if len(around.word) > 8 else subjects(language))
    if trails_off or (signs[-1] == ")" and signs[0] != "." and "(" in head[1:]):
        return _opens(around, language) or (language != "de" and following.istitle())
    return not (closed and signs[0] != "." and _REPORTED.match(tail))


def _after_number(around: _Context, language: str) -> bool | None:
    """Judge the period after digits, which may make an ordinal. None if it is an ordinary period."""
    if around.word == "1" and around.previous.endswith(":"):
        return False
    if language not in _DOT_ORDINALS:
        return None
    if not _ORDINAL.fullmatch(around.word):
        return None if around.caseless or not around.following.islower() else False
    following = around.following.lower()
    if _opens(around, language):
        return True
    if following[0].isdigit() or (around.following.islower() and not around.caseless):
        return False
    if language != "de":
        return not around.following.islower()
    return not (
        "." in around.word
        or _AFTER_ORDINAL.fullmatch(following)
        or _BEFORE_ORDINAL.fullmatch(around.previous.lower().lstrip(_OPENING))
        or not around.previous
    )


def _after_abbreviation(around: _Context, language: str) -> bool | None:
    """Judge the period after what may be an abbreviation or an initial. None if it is neither."""
    word = around.word if "." in around.word or around.word.isalpha() else _JOINT.split(around.word)[-1]
    lower, following = word.lower(), around.following
    if len(word) == 1 and word.isalpha() and (word.isupper() or word.islower()):
        return _after_letter(around._replace(word=word), language)
    if _DOTTED.fullmatch(word) and lower not in leading(language):
        return _opens(around, language)
    if word.isupper() and not around.caseless and lower not in ("e.g", "i.e"):
        is_regnal = language in _DOT_ORDINALS and not word.strip("IVX")
        return _opens(around, language) if is_regnal else None
    if lower in leading(language):
        # "Elm Dr. The" ends an address, "Dr. No" does not.
        return lower == "dr" and language == "en" and following in ("The", "It", "We", "I", "This")
    if lower in doubtful(language):
        if following[0].isdigit() or (not following.strip("IVX") and following != "I"):
            return False
        if around.caseless or lower in ("no", "so", "do") or (language, lower) == ("de", "art"):
            return None
        is_short_form = following.islower() or word.istitle() == (language == "en")
        return _opens(around, language) if is_short_form or lower in ("al", "mag") else None
    if lower in abbreviations(language) or _is_clipped(lower, language):
        is_closing = lower in ("etc", "usw") and language != "de" and following.istitle()
        return is_closing or _opens(around, language)
    return None


def _after_letter(around: _Context, language: str) -> bool:
    """Judge the period after a single letter: an initial, part of "z. B.", or the B of a plan."""
    word, previous = around.word, around.previous
    if word == "v" or (previous.lower().lstrip(_OPENING), word.lower()) in (("z.", "b"), ("d.", "h")):
        return False
    if word in "Ii" and language == "en" and previous.islower() and previous not in leaning(language):
        return not around.dotted
    return _opens(around, language)


def _is_clipped(word: str, language: str) -> bool:
    if language == "de" and _CLIPPED_GERMAN.fullmatch(word):
        return True
    return bool(_CLIPPED.fullmatch(word))


def _opens(around: _Context, language: str) -> bool:
    """Whether the following word is good evidence of a new sentence."""
    following = around.following
    if len(following) == 1 and around.dotted:
        return False
    if around.caseless and not following.istitle():
        return following.lower() in subjects(language)
    return following.istitle() and following.lower() in openers(language)
