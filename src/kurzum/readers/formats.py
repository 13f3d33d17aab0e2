"""The table of input formats."""

from dataclasses import dataclass
from importlib import import_module

from kurzum.document import Document
from kurzum.errors import UsageError
from kurzum.readers.content import Content


@dataclass(frozen=True, slots=True)
class Format:
    """`module` has a `parse` that takes bytes if the format is `binary`, else text. It is imported on first use."""

    description: str
    module: str
    aliases: tuple[str, ...] = ()
    binary: bool = False

    def parse(self, data: str | bytes) -> Content | Document:
        content: Content | Document = import_module(f"kurzum.readers.{self.module}").parse(data)
        return content


FORMATS = {
    "text": Format("plain text", "prose", ("txt", "plain", "prose")),
    "json": Format("document JSON or a transcriber's JSON", "jsonfile", ("jsonl",)),
}
_NAMES = {alias: name for name, format in FORMATS.items() for alias in (name, *format.aliases)}


def format_named(name: str) -> str:
    """The table's name for a format as a user spells it."""
    known = _NAMES.get(str(name).strip().lstrip(".").lower())
    if known is None:
        raise UsageError(f"Unknown input format {name!r:.40}. Choose from: {', '.join(FORMATS)}.")
    return known
