"""What an evaluation gives."""

from copy import deepcopy
from dataclasses import dataclass, field, fields
from typing import Any

FORMAT_VERSION = 1
Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Every field is shaped as its JSON. A part that the corpus cannot give is None."""

    results: list[Json] = field(repr=False)
    corpus: Json
    preset: str | None = None
    agreement: Json | None = field(default=None, repr=False)
    significance: Json | None = field(default=None, repr=False)
    example: Json | None = field(default=None, repr=False)
    notes: list[str] = field(default_factory=list)

    def to_dict(self) -> Json:
        parts = ((part.name, getattr(self, part.name)) for part in fields(self))
        return {"version": FORMAT_VERSION, **{name: deepcopy(v) for name, v in parts if v is not None}}
