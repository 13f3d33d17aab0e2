"""Files and strings in, with the readers' notes passed on as warnings."""

import warnings
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from kurzum import readers
from kurzum.document import Document
from kurzum.errors import KurzumWarning, UsageError


def read(path: str | PathLike[str], *, language: str | None = None, format: str | None = None) -> Document:
    """Read any supported file. Language and format are detected unless given."""
    if not isinstance(path, str | PathLike):
        raise UsageError(f"read takes a path, not {type(path).__name__}. For text, use kurzum.parse.")
    return _noted(readers.read_file(Path(path), language=language, format=format))


def read_stream(stream: BinaryIO, *, language: str | None = None, format: str | None = None) -> Document:
    return _noted(readers.read_stream(stream, name="standard input", language=language, format=format))


def parse(text: str, *, language: str | None = None, format: str | None = None) -> Document:
    """Read a string as `read` would read a file that holds it."""
    if not isinstance(text, str):
        raise UsageError(f"parse takes a str, not {type(text).__name__}. For a file, use kurzum.read.")
    return _noted(readers.read_text(text, language=language, format=format))


def warn(notes: Iterable[str]) -> None:
    for note in notes:
        warnings.warn(note, KurzumWarning, stacklevel=4)


def _noted(document: Document) -> Document:
    warn(document.notes)
    return document
