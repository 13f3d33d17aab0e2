"""Where sentences begin and end."""

import re

from kurzum.language.abbreviations import abbreviations

_END = re.compile(r"""(?<!\w)(\w*)[.!?]+["'”“’»«)]*(?=\s+[^\sa-zäöü])|\n\s*\n""")


def split(text: str, language: str, *, speech: bool = False) -> list[tuple[int, int]]:
    """The sentences of a text, as trimmed character spans in order."""
    known = abbreviations(language)
    ends = [
        match.end()
        for match in _END.finditer(text)
        if not (word := match[1]) or not (len(word) == 1 or word.lower() in known)
    ]
    spans = []
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        piece = text[start:end]
        if piece.strip():
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans
