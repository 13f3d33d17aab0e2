"""Page numbers, running headers and footers, and tables of contents."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from kurzum.readers.content import is_sentence

_DIGITS = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(
    r"(?i)[-–— ]{0,3}(?:(?:page|seite|p\.|s\.) ?)?(?:\d{1,5}|(?=[ivx])x{0,3}(?:i[vx]|v?i{0,3}))"
    r"(?: ?(?:/|of|von) ?\d{1,5})?[-–— ]{0,3}"
)
_LEADER = re.compile(r"(?:[.·] ?){5}|(?:\. ){3}\s{0,3}\d{1,4}$")
_EDGE_ROWS = 3


class Line(NamedTuple):
    """A line of a page. Lengths are in points, and `y` is the baseline's height."""

    text: str
    page: int
    left: float
    right: float
    y: float
    size: float
    bold: bool = False
    monospace: bool = False


def without_furniture(pages: list[list[Line]]) -> list[Line]:
    pages = [page for page in pages if page]
    for side in (1, -1):
        for _ in range(_EDGE_ROWS):
            pages = _without_edge(pages, side)
    return [line for page in pages for line in _without_contents(page)]


def _without_edge(pages: list[list[Line]], side: int) -> list[list[Line]]:
    """Peel the top or bottom row off the pages where it is a page number or runs through the document."""
    rows = [_edge(page, side) for page in pages]
    levels: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for index, row in enumerate(rows):
        if row:
            levels[round(row[0].y / 3)].append((index, " ".join(line.text for line in row)))
    peeled = set()
    for level in levels.values():
        shapes = Counter(_shape(text) for _, text in level)
        steps = Counter(
            number - rows[index][0].page for index, text in level for number in _end_numbers(text)
        )
        running = set()
        for index, text in level:
            apart = _stands_apart(rows[index][0], pages[index])
            repeats = shapes[_shape(text)]
            counted = any(steps[number - rows[index][0].page] > 1 for number in _end_numbers(text))
            everywhere = repeats > 1 and 2 * repeats >= len(pages) and not is_sentence(text)
            if everywhere or (apart and (repeats > 1 or counted or _PAGE_NUMBER.fullmatch(text))):
                running.add(index)
        if 2 * len(running) > len(level):
            # A header that names a short chapter stands only once, but where the others do.
            peeled |= running | {
                index
                for index, _ in level
                if len(running) > 3 and _stands_apart(rows[index][0], pages[index])
            }
        peeled |= {index for index, text in level if index in running and _PAGE_NUMBER.fullmatch(text)}
    body = _usual_size(pages)
    # "Chapter 2" opens its page at the same place as "Chapter 1", but in large type.
    peeled = {index for index in peeled if rows[index][0].size < 1.35 * body}
    return [
        [line for line in page if abs(line.y - rows[index][0].y) > 2] if index in peeled else page
        for index, page in enumerate(pages)
    ]


def _edge(page: list[Line], side: int) -> list[Line]:
    outmost = max((side * line.y for line in page), default=0)
    row = [line for line in page if outmost - side * line.y <= 2]
    return row if len(row) < len(page) or (row and _PAGE_NUMBER.fullmatch(row[0].text)) else []


def _stands_apart(edge: Line, page: list[Line]) -> bool:
    return not any(2 < abs(line.y - edge.y) < 1.7 * edge.size for line in page)


def _shape(text: str) -> str:
    return _DIGITS.sub("#", text)


def _end_numbers(text: str) -> set[int]:
    tokens = text.split()
    return {int(token) for token in {*tokens[:1], *tokens[-1:]} if token.isdecimal() and len(token) < 6}


def _usual_size(pages: list[list[Line]]) -> float:
    return body_size([line for page in pages for line in page])


def body_size(lines: list[Line]) -> float:
    """The size in which most characters are set."""
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text) * (1 if line.monospace else 10)
    return max(sizes, key=sizes.__getitem__, default=1.0)


def _without_contents(page: list[Line]) -> list[Line]:
    """Entries with a row of dots go, and with them a page that holds little else."""
    kept = [line for line in page if not _LEADER.search(line.text)]
    if len(page) - len(kept) > max(3, len(page) / 3):
        dotted = [index for index, line in enumerate(page) if _LEADER.search(line.text)]
        around = page[: dotted[0]] + page[dotted[-1] + 1 :]
        return around if sum(is_sentence(line.text) for line in around) > 1 else []
    return kept
