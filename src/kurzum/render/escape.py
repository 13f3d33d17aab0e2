"""Users' text stays text wherever it is written."""

import json
import re

# C0 and C1 controls, and the overrides that reorder a line.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"[\\`*_\[\]<>|~$]|&(?=#?\w+;)|^[#+=-]|(?<= )#(?=#*$)")
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


def line(text: str) -> str:
    """One line that a terminal shows and does not obey."""
    return _CONTROL.sub("", " ".join(text.split()))


def markdown(text: str) -> str:
    """One line that a Markdown renderer shows as it is."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", line(text).strip()))


def cell(text: str) -> str:
    """A CSV cell that a spreadsheet does not take for a formula."""
    text = line(text).strip()
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def json_text(obj: object, *, indent: int | None = 2) -> str:
    """JSON with readable letters and every control character escaped."""
    text = json.dumps(obj, ensure_ascii=False, indent=indent, allow_nan=False)
    return re.sub(f"{_CONTROL.pattern}|[\u2028\u2029\ud800-\udfff]", lambda m: f"\\u{ord(m[0]):04x}", text)
