"""Speech for display, without what a listener would not have noticed. In doubt, a word stays."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple
from unicodedata import normalize

from kurzum.language.frequencies import frequencies
from kurzum.language.openers import openers, subjects
from kurzum.language.spoken import spoken

_NOISE = re.compile(
    r"(?<!\w)[\[(<{*]\s?(?:laugh(?:s|ter|ing)?|chuckl(?:es|ing)|cough(?:s|ing)?|sigh(?:s|ing)?|clears throat"
    r"|(?:background )?(?:noise|music)|applause|silence|pause|breath(?:s|ing)?|cross-?talk|blank_audio"
    r"|(?:non)?vocalsound|disfmarker|lach(?:t|en)|gelächter|hust(?:et|en)|räuspern|seufzt|musik|applaus|beifall"
    r"|geräusche?)\s?[\])>}*]",
    re.IGNORECASE,
)
_SPELLED = re.compile(r"\b(?:[A-Z]_){2,}")
_DOUBLED = re.compile(r"(.)\1+")
_TRAILING = ",.?!…;:"
_STOPS = (".", "?", "!")
# A single letter after one of these is a name, and so is one before one of those.
_LABELS = re.compile(
    r"plan|option|vitamin|type|typ|variante?|version|point|punkt|class|grade|group|gruppe|team|section|part|phase"
    r"|model|column|row|letter|key|appendix|series|level|case|variable|parameter|gate|room|size|press|plus|minus"
)
_LETTERED = re.compile(r"(?:test|code|compiler|key|value|score|shirt|mail|curve|major|minor|drive)s?")
_TWO_LETTERS = re.compile(r"a[mnst]|[bhmw]e|[bm]y|[dgnst]o|i[dfnst]|o[fhknr]|u[kps]|ad|hi|ex|pc|tv")
_AFTER_NAME = ("and", "or", "is", "are", "was", "for", "in", "to", "as", "of")
_PARTICLE_VERB = re.compile(
    r"(?:log|sign|check|com|came|go|went|get|got|turn|switch|mov|plug|fill|hand|put|carr|join|tak|took|held"
    r"|hold|bring|brought|kick|step|tun|dial|built|break|broke)\w{0,4}|it|them|him|her|this|that|later|early"
)
_CLEFT = frozenset(["what", "whatever", "where", "when", "how", "why", "who", "all"])
_DETERMINERS = frozenset(["the", "this", "these", "my", "our", "your", "their", "der", "die", "das", "den"])
_NO_WORDS = frozenset(["wh", "th"])
_PREFIXES = frozenset(["com", "con", "des", "dif", "dis", "int", "pre", "rem", "thi", "tha", "wha"])
_LONGEST_REPEAT = 6
_LONGEST_SOUND = 8


class _Word(NamedTuple):
    text: str
    # The punctuation after it.
    trail: str
    # In lower case, for looking up.
    key: str


_EDGE = _Word("", ".", "")
# A rule sees the words kept so far and those to come, last first, and tells whether it deleted any.
_Rule = Callable[[list[_Word], list[_Word], str], bool]


def clean(text: str, language: str) -> str:
    """A spoken unit on one line, without fillers, stutters, false starts and noise marks.

    Characters are only deleted. A unit that has nothing else, such as "Um.", stays as it is.
    """
    quiet = _SPELLED.sub(
        lambda letters: letters[0].replace("_", ""), _NOISE.sub(" \0", text.replace("\0", " "))
    )
    words = [_word(token) for token in quiet.split()]
    rules: list[_Rule] = [_hesitation, _aside, _repeat] if language == "en" else [_hesitation, _repeat]
    for rule in rules:
        words = _apply(rule, words, language)
    words = _without_run_up(words, language)
    if not any(character.isalnum() for word in words for character in word.text):
        return " ".join(text.split())
    return " ".join(word.text + word.trail for word in words).replace("\0", "")


@lru_cache(maxsize=8192)
def _word(token: str) -> _Word:
    text = token.rstrip(_TRAILING)
    return _Word(text, token[len(text) :], normalize("NFC", text).lower().replace("’", "'"))


def _apply(rule: _Rule, words: list[_Word], language: str) -> list[_Word]:
    kept, coming = [_EDGE, _EDGE], [_EDGE, _EDGE, *reversed(words)]
    while len(coming) > 2:
        if not rule(kept, coming, language):
            kept.append(coming.pop())
    return kept[2:]


def _drop(kept: list[_Word], coming: list[_Word], count: int, language: str) -> bool:
    """Delete the next words with the commas that set them off, but keep a mark that ends the sentence."""
    trail = coming[-count].trail
    del coming[-count:]
    before, after, words = kept[-1], coming[-1], spoken(language)
    if before.trail in ("", ","):
        if trail not in ("", ",", "...", "…"):
            kept[-1] = before._replace(trail=trail)
        elif after is _EDGE or (
            trail and before.key in words.unpaused and _needs_no_comma(before, after, language)
        ):
            kept[-1] = before._replace(trail="")
    return True


def _needs_no_comma(before: _Word, after: _Word, language: str) -> bool:
    words = spoken(language)
    return after.key not in words.after_comma or (
        language == "en" and before.key in words.links | words.stutters
    )


def _hesitation(kept: list[_Word], coming: list[_Word], language: str) -> bool:
    """Delete an "um", or the place of a noise mark."""
    before, word, after, words = kept[-1], coming[-1], coming[-2], spoken(language)
    if word.text == "\0":
        if word.trail == "," and not before.trail and before.key not in words.unpaused:
            kept[-1] = before._replace(trail=",")
        return _drop(kept, coming, 1, language)
    if len(word.key) > _LONGEST_SOUND or word.key[-1:] not in "hmru":
        return False
    sound = _DOUBLED.sub(r"\1", word.key)
    if sound not in words.hesitations or word.key == "m" or (word.key == "err" and word.trail != ","):
        return False
    if word.text.isupper() and not (word.trail == "," and after.text.isupper() and len(after.text) > 1):
        return False
    is_unit = (
        sound == "m"
        and not before.trail
        and (_is_number(before, language) or before.key in ("in", "per", "of"))
    )
    is_answer = after.key in ("huh", "oh", "hmm", "hm") or (before.key in ("mm", "huh") and not before.trail)
    is_mentioned = before.key in ("mr", "mrs", "ms", "dr", "word")
    return not (is_unit or is_answer or is_mentioned) and _drop(kept, coming, 1, language)


def _aside(kept: list[_Word], coming: list[_Word], language: str) -> bool:
    """Delete "you know", "I mean" or "like" where commas set it off."""
    before, word, second, words = kept[-1], coming[-1], coming[-2], spoken(language)
    if word.key == "like" and word.trail == before.trail == ",":
        # Before a number it means "about", and after a noun "such as".
        is_idle = before.key in words.unpaused and not _is_number(second, language)
        return is_idle and _drop(kept, coming, 1, language)
    if word.trail or (word.key, second.key) not in (("you", "know"), ("i", "mean")):
        return False
    after = coming[-3]
    is_linked = before.key in ("and", "but", "so", "because")
    if word.key == "i":
        # "Tuesday, I mean, Wednesday" is a correction.
        starts = is_linked or before.trail.endswith(_STOPS)
        goes_on = before.trail == "," and after.key.partition("'")[0] in subjects(language)
        is_idle = second.trail == "," and (starts or goes_on)
    else:
        is_idle = (second.trail == "," and (is_linked or bool(before.trail))) or (
            before.trail == "," and (second.trail == "." or (after is _EDGE and not second.trail))
        )
    return is_idle and _drop(kept, coming, 2, language)


def _repeat(kept: list[_Word], coming: list[_Word], language: str) -> bool:
    """Delete a broken word, or the second of two equal starts: the first has the sentence's capital."""
    word = coming[-1]
    if _is_fragment(kept, coming, language) or _is_restarted(kept[-1], word, coming[-2], language):
        coming.pop()
        return True
    if language == "en" and _is_doubled_verb(kept, word):
        kept[-1] = kept[-1]._replace(trail=coming.pop().trail)
        return True
    for size in range(1, min(_LONGEST_REPEAT, len(kept) - 2, len(coming) - 2) + 1):
        if kept[-size].key.rstrip("-") == word.key:
            first, second = kept[-size:], coming[: -size - 1 : -1]
            if _is_false_start(kept[-size - 1], first, second, coming[-size - 1], language):
                text = first[-1].text if first[-1].key == second[-1].key else first[-1].text.rstrip("-")
                kept[-1] = second[-1]._replace(text=text)
                del coming[-size:]
                return True
    return False


def _is_doubled_verb(kept: list[_Word], word: _Word) -> bool:
    """Whether "is" stands twice, other than in "what it is is ..."."""
    if word.key not in ("is", "was") or word.key != kept[-1].key or kept[-1].trail not in ("", ","):
        return False
    return not any(near.key in _CLEFT for near in kept[-7:])


def _is_false_start(
    before: _Word, first: list[_Word], second: list[_Word], after: _Word, language: str
) -> bool:
    keys, words = [word.key for word in second], spoken(language)
    if [word.key.rstrip("-") for word in first] != keys or any(word.trail not in ("", ",") for word in first):
        return False
    if any(_is_number(word, language) for word in second) or second[-1].trail not in ("", ","):
        return False
    if len(keys) == 1:
        is_letter = second[0].text.isupper() and keys != ["i"] and not after.text.isupper()
        is_preposition = (
            language == "en" and keys[0] in ("in", "on") and not _PARTICLE_VERB.fullmatch(before.key)
        )
        return not is_letter and (is_preposition or _stutters(before, keys[0], language))
    small = words.stutters | words.opening_stutters | words.unpaused
    is_emphatic = len(set(keys)) == 1 or after is _EDGE or keys[0] in ("very", "not", "no")
    # "again and again and again", "step by step by step"
    is_chain = (keys[0] in ("and", "und", "by") and keys[-1] not in small) or (
        keys[-1] in ("and", "und", "by") and after.key == keys[0]
    )
    # "if it works it works", "when we test the app, the app crashes"
    is_object = keys[0] in _DETERMINERS and not before.trail and before.key not in words.links
    is_clause = (before.key in words.conditions or is_object) and keys[-1] not in words.stutters
    return (keys[0] in small or keys[-1] in words.stutters) and not (is_emphatic or is_chain or is_clause)


def _stutters(before: _Word, key: str, language: str) -> bool:
    words = spoken(language)
    opens_clause = bool(before.trail) or before.key in words.links
    return key in words.stutters or (opens_clause and key in words.opening_stutters)


def _is_restarted(before: _Word, word: _Word, after: _Word, language: str) -> bool:
    """Whether a pronoun is taken up again in a contraction: "we we'll"."""
    is_taken_up = word.trail in ("", ",") and after.key.startswith(word.key + "'")
    return is_taken_up and word.key in subjects(language) and _stutters(before, word.key, language)


def _is_fragment(kept: list[_Word], coming: list[_Word], language: str) -> bool:
    """Whether the next word was broken off."""
    before, word, after = kept[-1], coming[-1], coming[-2]
    stem = word.key.rstrip("-")
    if not stem.isalpha() or word.trail not in ("", ",") or not spoken(language).stutters:
        return False
    if stem != word.key:
        # "pre- and post-war" and "An- und Abreise" leave out a part on purpose.
        is_elision = after.key in ("and", "or", "to", "und", "oder", "bzw", "bis", "sowie", "als")
        return not word.trail and after.key.startswith(stem) and (not is_elision or len(stem) == 1)
    if language != "en" or word.trail or not (word.text.islower() or word.text in ("Wh", "Th")):
        return False
    is_started = after.key.startswith(stem)
    if len(stem) == 1:
        is_spelled = any(len(near.key) == 1 and near.key not in ("a", "i", stem) for near in (before, after))
        is_name = (
            _LABELS.fullmatch(before.key) or _LETTERED.fullmatch(after.key) or _is_number(before, language)
        )
        if (
            stem in "aixz"
            or is_name
            or is_spelled
            or (after.key == stem and not coming[-3].key.startswith(stem))
        ):
            return False
        is_stray = stem in "wsmhl" and before.key not in ("a", "an", "the", "and", "or")
        return is_started or (is_stray and after.key in openers(language) and after.key not in _AFTER_NAME)
    if stem in _NO_WORDS:
        return after is not _EDGE and not _is_number(before, language)
    if not is_started or after.key == stem or len(stem) > 6 or _is_number(before, language):
        return False
    return not _TWO_LETTERS.fullmatch(stem) if len(stem) == 2 else stem in _PREFIXES or stem not in _english()


def _without_run_up(words: list[_Word], language: str) -> list[_Word]:
    """Without a leading "Okay, so," or "Well,". "Okay," alone may be assent and "So," a conclusion."""
    keys = [word.key + word.trail for word in words[:3]]
    if len(words) < 5:
        return words
    if language == "en" and keys[0] == "well,":
        return words[1:]
    link = {"en": "so", "de": "also"}.get(language)
    if link and keys[0] in ("okay,", "ok,", "alright,", "okay", "alright"):
        starts_clause = language == "en" and keys[2].partition("'")[0] in {*subjects(language), "the", "let"}
        if keys[1] == f"{link}," or (keys[1] == link and starts_clause):
            return words[2:]
    return words


def _is_number(word: _Word, language: str) -> bool:
    return (
        word.key[-1:].isdigit()
        or word.key[:1].isdigit()
        or word.key.split("-")[0] in spoken(language).numbers
    )


@cache
def _english() -> frozenset[str]:
    return frozenset(frequencies("en")[0])
