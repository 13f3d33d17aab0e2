"""Speech for display, without what a listener would not have noticed."""

import re

_FILLER = {"en": re.compile(r"(?:[Uu]h|[Uu]m|[Ee]rm)[,.]?"), "de": re.compile(r"[Ää]hm?[,.]?")}


def clean(text: str, language: str) -> str:
    """A spoken unit on one line, without fillers, by deletion alone."""
    words = text.split()
    filler = _FILLER.get(language)
    return " ".join([word for word in words if not (filler and filler.fullmatch(word))] or words)
