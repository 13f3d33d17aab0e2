"""JSON: a document, a plain text or a transcriber's output."""

import json

from kurzum.document import Document
from kurzum.errors import InputError
from kurzum.readers.content import Content


def parse(text: str) -> Content | Document:
    try:
        obj = json.loads(text)
    except ValueError as error:
        raise InputError(f"The JSON is damaged: {error}.") from None
    if "units" in obj:
        return Document.from_dict(obj)
    return Content(text=obj["text"], id=obj.get("id"), title=obj.get("title"), language=obj.get("language"))


def is_record(line: str) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except ValueError:
        return False
