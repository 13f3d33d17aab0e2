"""Tiny documents for tests."""

from kurzum.document import Document


def document_of(*sentences, language="en", **top):
    return Document.from_dict({"language": language, "units": [{"text": s} for s in sentences], **top})


def dialogue_of(*turns, language="en"):
    """Each turn is `Name: text`, and takes five seconds."""
    pairs = [turn.split(": ", 1) for turn in turns]
    units = [
        {"speaker": s, "text": t, "start": 5.0 * i, "end": 5.0 * i + 4.5} for i, (s, t) in enumerate(pairs)
    ]
    return Document.from_dict({"language": language, "units": units})
