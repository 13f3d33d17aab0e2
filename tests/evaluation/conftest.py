import json

import pytest


def _marked(name, votes, annotators=3, **top):
    """Unit `i` has `i + 1` words, so `lead` and `length` rank in opposite orders."""
    units = [{"text": " ".join([f"word{at}"] * (at + 1)), "votes": count} for at, count in enumerate(votes)]
    return {"id": name, "language": "en", "annotators": annotators, "units": units, **top}


@pytest.fixture
def marked():
    return _marked


@pytest.fixture
def corpus():
    return [
        _marked("a", [3, 2, 0, 0, 1, 0, 0, 0, 0, 2]),
        _marked("b", [2, 0, 0, 1, 3]),
        _marked("c", [0, 3, 0, 1, 0]),
    ]


@pytest.fixture
def saved(tmp_path):
    """Write objects as JSON Lines. A str is written as it is."""

    def save(lines, name="corpus.jsonl"):
        path = tmp_path / name
        path.write_text("".join(f"{x if isinstance(x, str) else json.dumps(x)}\n" for x in lines), "utf-8")
        return path

    return save
