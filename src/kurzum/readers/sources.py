"""From a file, a stream, bytes or a string to a document."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePath
from typing import BinaryIO

from kurzum.document import Document
from kurzum.errors import InputError
from kurzum.language.detect import detect, normal_code
from kurzum.readers.detect import text_format
from kurzum.readers.formats import FORMATS, format_named
from kurzum.readers.limits import check_size, read_all
from kurzum.readers.prose import plain_units

GZIP = b"\x1f\x8b"


def read_text(
    text: str, *, name: str | None = None, language: str | None = None, format: str | None = None
) -> Document:
    """Read a string. If it is plain text, it becomes `Document.text` as it is."""
    return _read(text, name, language, format)


def read_bytes(
    data: bytes, *, name: str | None = None, language: str | None = None, format: str | None = None
) -> Document:
    return _read(data, name, language, format)


def read_stream(
    stream: BinaryIO, *, name: str, language: str | None = None, format: str | None = None
) -> Document:
    with naming(name):
        data = read_all(stream)
    return _read(data, name, language, format)


def read_file(path: Path, *, language: str | None = None, format: str | None = None) -> Document:
    with naming(str(path)), path.open("rb") as stream:
        check_size(path.stat().st_size)
        data = read_all(stream)
    return _read(data, str(path), language, format)


@contextmanager
def naming(name: str | None) -> Iterator[None]:
    """Whatever goes wrong with the input is an `InputError` that starts with its name."""
    try:
        yield
    except (InputError, OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name}: {_cause(error)}" if name else _cause(error)) from error


def _cause(error: Exception) -> str:
    match error:
        case InputError():
            return str(error)
        case FileNotFoundError() | NotADirectoryError():
            return "There is no such file. Check the path."
        case IsADirectoryError():
            return "This is a folder. Name a file in it, or give the folder to `kurzum batch`."
        case OSError(strerror=str(reason)):
            return f"It cannot be read: {reason}. Check the path and its permissions."
    return "The gzip file is damaged or cut off. Copy or download it again."


def _read(data: str | bytes, name: str | None, language: str | None, format: str | None) -> Document:
    format = format_named(format) if format else None
    language = normal_code(language) if language else None
    with naming(name):
        if isinstance(data, bytes):
            if data.startswith(GZIP):
                import gzip

                data = read_all(gzip.GzipFile(fileobj=io.BytesIO(data)))
            data = data.decode("utf-8-sig", "replace")
        format = format or text_format(data, "")
        content = FORMATS[format].parse(data)
        id = content.id or (PurePath(name).name if name else None)
        language = language or (content.language and normal_code(content.language)) or detect(content.text)
        if not any(map(str.isalnum, content.text)):
            raise InputError("There is no text in it. Give at least one word.")
        if isinstance(content, Document):
            return replace(content, id=id, language=language, format=format)
        units = tuple(plain_units(content.text, language))
        return Document(content.text, units, language, id=id, title=content.title, format=format)
