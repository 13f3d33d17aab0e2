"""A Word file from the Markdown that kurzum writes: headings, paragraphs, lists, bold and italics."""

import io
import re
from datetime import UTC, datetime

import docx
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph
from markdown_it import MarkdownIt
from markdown_it.token import Token

_NOT_XML = re.compile("[\ufffe\uffff]")


def from_markdown(text: str, language: str) -> bytes:
    document = docx.Document()
    style, depth = None, 0
    for token in MarkdownIt("js-default").parse(_NOT_XML.sub("", text)):
        if token.type.startswith("bullet_list"):
            depth += token.nesting
        elif token.type == "heading_open":
            style = "Title" if token.tag == "h1" else f"Heading {int(token.tag[1]) - 1}"
        elif token.type == "paragraph_open":
            style = ("Normal", "List Bullet", "List Bullet 2")[min(depth, 2)]
        elif token.type == "inline":
            _write(document.add_paragraph(style=style), token)
    # python-docx's template names itself as the author, and has Word check the spelling as English.
    about = document.core_properties
    about.author = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    for element in document.styles.element.iter(qn("w:lang")):
        element.set(qn("w:val"), language)
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def _write(paragraph: Paragraph, inline: Token) -> None:
    within = {"strong": 0, "em": 0}
    for token in inline.children or ():
        if token.tag in within:
            within[token.tag] += token.nesting
        elif token.content:
            run = paragraph.add_run(token.content)
            # None leaves it to the paragraph's style.
            run.bold, run.italic = bool(within["strong"]) or None, bool(within["em"]) or None
