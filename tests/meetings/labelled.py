"""The model-labelled sentences, and what the minutes make of them."""

from dataclasses import dataclass
from pathlib import Path

import kurzum
from kurzum.document import Document

_TUNED_ON = Path(__file__).with_name("sentences.txt")
_GREETING = {"en": "Hello.", "de": "Hallo."}


@dataclass(frozen=True)
class Case:
    language: str
    items: frozenset[tuple[str, int]]
    owner: str | None
    due: str | None
    said: str

    def found(self):
        """The items that the minutes list, and the owner and due date of the first action."""
        greeting = [{"speaker": name, "text": _GREETING[self.language]} for name in ("Jörg", "Tomo", "Ines")]
        units = []
        for unit in self.said.split(" / "):
            name, _, text = unit.partition(": ")
            named = name in ("Tomo", "Jörg")
            units.append({"speaker": name if named else "Ines", "text": text if named else unit})
        record = kurzum.minutes(Document.from_dict({"language": self.language, "units": greeting + units}))
        sections = {"D": record.decisions, "A": record.actions, "Q": record.questions}
        items = {
            (letter, item.index - len(greeting) + 1) for letter, listed in sections.items() for item in listed
        }
        return items, *((record.actions[0].owner, record.actions[0].due) if record.actions else (None, None))


def cases(path=_TUNED_ON):
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            language, items, owner, due, said = (field.strip() for field in line.split("|"))
            expected = frozenset((item[0], int(item[1:] or 1)) for item in items.split() if item != "-")
            yield Case(language, expected, owner or None, due or None, said)
