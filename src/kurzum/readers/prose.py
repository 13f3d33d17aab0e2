"""Written text to units."""

from kurzum.document import Unit
from kurzum.language.sentences import split
from kurzum.readers.content import Content


def parse(text: str) -> Content:
    return Content(text=text)


def plain_units(text: str, language: str) -> list[Unit]:
    units = []
    paragraph = last = 0
    for start, end in split(text, language):
        paragraph += text.count("\n", last, start) > 1
        units.append(Unit(text[start:end], start, paragraph))
        last = end
    return units
