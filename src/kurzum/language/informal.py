"""Sentence ends that informal English leaves unmarked, as in reviews, posts and mail run into one line."""

import re
from collections.abc import Iterator

from kurzum.language.detect import common_words
from kurzum.language.openers import leaning, openers

_WORD = re.compile(r"\S+")
_ADDRESS = r"[<\[(]?(?:https?://|www\.|[\w.]+@\w+\.)\S+(?<![,:;])"
_RULE = r"[-=_*+]{3,}"
_STAMP = r"\d\d?/\d\d?/\d{2,4}\s\d\d?:\d\d(?::\d\d)?\s[AP]M"
_SALUTE = (
    r"(?:Dear|Hi|Hey|Hello)(?:\s\w+){0,2}[,:]"
    r"|(?:[A-Z]\w+\sr|(?:Best\s|Kind\s)?R)egards,|(?:Sincerely|Cheers|Thanks),"
)
# Nobody puts a period after these words, or after such a whole line of a mail.
_LAST_WORD = re.compile(rf"[:;]-?[()DP]|{_RULE}|{_ADDRESS}|>>")
_LINE = re.compile(rf"{_STAMP}|(?:{_SALUTE})(?=\s[A-Z])|{_RULE}")
# Hardly any name makes up one word in ten thousand, as a word of this weight does.
_EVERYDAY = 20


def part_run_ons(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """A span, parted where a period was left out: "Great food We loved it"."""
    matches = [*_WORD.finditer(text, start, end)]
    words = [match[0] for match in matches] + [""]
    first, line_end = 0, 0
    for index, match in enumerate(matches):
        line = _LINE.match(text, match.start(), end) if match.start() > line_end or not index else None
        # A list's number or bullet stays with its item.
        if index > first + 1 or (index > first and words[first][-1] not in ".)-*•"):
            before = words[index - 1]
            opens_line = line and before.lower() not in leaning("en") and not before.endswith(",")
            if opens_line or matches[index - 1].end() == line_end or _starts(*words[index - 1 : index + 2]):
                yield matches[first].start(), matches[index - 1].end()
                first = index
        if line:
            line_end = line.end()
    yield matches[first].start(), end


def _starts(before: str, word: str, after: str) -> bool:
    """Whether a word in mid-span starts a sentence."""
    if not word[0].isupper():
        return word.startswith(("http", "<", "[", '"')) and bool(_LAST_WORD.fullmatch(before))
    if _LAST_WORD.fullmatch(before):
        return True
    plain = word.replace("’", "'").partition("'")[0].rstrip(",")
    if not plain.istitle() or before.lower() in leaning("en") or not (after[:1].islower() or after == "I"):
        return False
    follows_small_word = before.lower() in openers("en")
    if plain == "I":
        return before.isalpha() and before.istitle() and before.lower() not in common_words("en", _EVERYDAY)
    if plain.lower() in openers("en"):
        return len(plain) > 1 and (before[-1].isalnum() or before[-1] in ",-")
    is_everyday = plain.lower() in common_words("en", _EVERYDAY)
    return is_everyday and before.isalpha() and before.islower() and not follows_small_word
