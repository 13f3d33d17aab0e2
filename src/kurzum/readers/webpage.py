"""The main text of a web page."""

import logging
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

import trafilatura
from trafilatura.settings import DEFAULT_CONFIG

from kurzum.readers.content import Block, Content, is_sentence
from kurzum.readers.embedded import transcript_in

_BLOCKS = {"body", "div", "p", "head", "list", "item", "quote", "table", "row", "cell"}
_FURNITURE = "//nav | //pre | //script | //style | //template | //*[@role='navigation'] | //sup[a]"
_CONFIG = deepcopy(DEFAULT_CONFIG)
# Below this size trafilatura gives up the structure and returns the page as one paragraph.
_CONFIG["DEFAULT"]["MIN_EXTRACTED_SIZE"] = "1"
logging.getLogger("trafilatura").addHandler(logging.NullHandler())


def parse(text: str) -> Content:
    is_page = "<html" in text[:5000].lower()
    tree = trafilatura.load_html(text if is_page else f"<html><body>{text}</body></html>")
    if tree is None:
        return Content()
    for element in tree.xpath(_FURNITURE):
        element.drop_tree()
    tab = " ".join((tree.findtext(".//title") or "").split())
    headlines = [" ".join(element.text_content().split()) for element in tree.iter("h1")]
    title = next((line for line in headlines if line and line in tab), None) or next(iter(headlines), tab)
    page: Any = trafilatura.bare_extraction(tree, fast=True, include_comments=False, config=_CONFIG)
    blocks = [block for block in _blocks(page.body) if block.text.strip()] if page else []
    if blocks and title in headlines and title not in (" ".join(block.text.split()) for block in blocks[:5]):
        blocks.insert(0, Block(title, heading=True))
    return (transcript_in(blocks) or Content(blocks=blocks))._replace(title=title)


def _blocks(element: Any, in_cell: bool = False) -> Iterator[Block]:
    in_cell = in_cell or element.tag == "cell"
    pieces = [element.text or ""]

    def block() -> Block:
        text = " ".join("".join(pieces).split())
        pieces.clear()
        return Block("" if in_cell and not is_sentence(text) else text, element.tag == "head")

    for child in element:
        if child.tag in _BLOCKS:
            yield block()
            yield from _blocks(child, in_cell)
        else:
            pieces.append(" " if child.tag == "lb" else "".join(child.itertext()))
        pieces.append(child.tail or "")
    yield block()
