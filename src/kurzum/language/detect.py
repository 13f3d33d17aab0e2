"""Which language a text is in."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

from kurzum.errors import UsageError

_NAMES = {"english": "en", "englisch": "en", "german": "de", "deutsch": "de", "no": "nb"}
_SCRIPTS = {"ja": "[ぁ-ヿ]", "ko": "[가-힣]", "zh": "[一-鿿]", "el": "[α-ω]", "he": "[א-ת]"}


def normal_code(code: str) -> str:
    """A language as the user names it, in wordfreq's spelling."""
    name = re.split(r"[-_.]", code.strip().lower())[0]
    if name in _NAMES or re.fullmatch("[a-z]{2,3}", name):
        return _NAMES.get(name, name)
    raise UsageError(f"{code!r} is not a language. Give a code such as en, de or fr.")


def detect(text: str) -> str:
    """The language's code, or "und"."""
    sample = text[:1500].casefold()
    for code, letters in _SCRIPTS.items():
        if 4 * len(re.findall(letters, sample)) > len(sample):
            return code
    scores = Counter({"en": 1})
    for word in re.findall(r"\w+", sample):
        for pair in _table().get(word, "").split():
            code, weight = pair.split(":")
            scores[code] += int(weight)
    return scores.most_common(1)[0][0]


@cache
def _table() -> dict[str, str]:
    lines = (Path(__file__).parents[1] / "data/languages.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines[3:])


@cache
def common_words(language: str) -> frozenset[str]:
    """A language's most frequent words, or none if the table does not have it."""
    pattern = re.compile(rf"\b{re.escape(language)}:(?:2[7-9]|[34]\d)")
    return frozenset(word for word, weights in _table().items() if pattern.search(weights))
