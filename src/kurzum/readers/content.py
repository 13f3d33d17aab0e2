"""What a parser finds in a file, before it is cut into sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Block(NamedTuple):
    """A paragraph, list item or heading. One that `continues` is the rest of the block before, on a new page."""

    text: str
    heading: bool = False
    page: int | None = None
    continues: bool = False


class Cue(NamedTuple):
    """A stretch of speech: a word, a caption or a whole turn. One that `opens` starts a turn, whoever speaks."""

    text: str
    speaker: str | None = None
    start: float | None = None
    end: float | None = None
    opens: bool = False


@dataclass(frozen=True, slots=True)
class Content:
    """Plain `text`, `blocks` or `cues`, with what the file says of itself. `format` corrects the detected one."""

    text: str = ""
    blocks: Sequence[Block] = ()
    cues: Sequence[Cue] = ()
    id: str | None = None
    title: str | None = None
    language: str | None = None
    format: str | None = None
    notes: Sequence[str] = ()
