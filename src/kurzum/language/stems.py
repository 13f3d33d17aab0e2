"""Snowball stems."""

from collections.abc import Sequence
from functools import cache

import Stemmer

# Where wordfreq's code for a language is not the one that Snowball knows.
_SNOWBALL_CODES = {"nb": "no", "sh": "sr"}


@cache
def has_stemmer(language: str) -> bool:
    try:
        Stemmer.Stemmer(_SNOWBALL_CODES.get(language, language))
    except KeyError:
        return False
    return True


def stem(words: Sequence[str], language: str) -> Sequence[str]:
    """The stems, or the words themselves in a language that has no stemmer."""
    if not has_stemmer(language):
        return words
    # A stemmer must not be shared between threads, and its cache is of no use on distinct words.
    stems: list[str] = Stemmer.Stemmer(_SNOWBALL_CODES.get(language, language), 0).stemWords(words)
    return stems
