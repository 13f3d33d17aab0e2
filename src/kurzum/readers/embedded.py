"""A transcript that arrives as a Word file, a PDF or a web page."""

from collections.abc import Sequence

from kurzum.readers.content import Block, Content, lines_of
from kurzum.readers.detect import transcript_format
from kurzum.readers.formats import FORMATS


def transcript_in(blocks: Sequence[Block]) -> Content | None:
    """The speech in the blocks, if they are a transcript."""
    lines = [(line, block) for block in blocks for line in lines_of(block.text)]
    text = "\n".join(line for line, _ in lines)
    format = transcript_format(text)
    if format == "log":
        text = "\n".join(f"# {line}" if block.heading and line.strip() else line for line, block in lines)
    content = FORMATS[format].parse(text) if format else None
    if not isinstance(content, Content) or not content.cues:
        return None
    return content._replace(cues=[cue._replace(page=lines[cue.line][1].page) for cue in content.cues])
