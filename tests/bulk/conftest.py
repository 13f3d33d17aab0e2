import json
import random
import time
from pathlib import Path

import pytest

NOUNS = "river bridge council budget harbour ferry winter traffic steel mayor tunnel market school storm"


def text_of(number, sentences=8):
    draw = random.Random(number)
    pattern = "The {} and the {} were part of the {} when the {} came."
    return " ".join(pattern.format(*draw.sample(NOUNS.split(), 4)) for _ in range(sentences))


@pytest.fixture
def texts():
    return lambda count, first=0: [text_of(number) for number in range(first, first + count)]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Work in an empty directory with `docs/0.txt` to `docs/4.txt`."""
    monkeypatch.chdir(tmp_path)
    Path("docs").mkdir()
    for number in range(5):
        Path(f"docs/{number}.txt").write_text(text_of(number))
    return Path("docs")


@pytest.fixture
def corpus(folder):
    """Write JSON Lines with the texts of these numbers."""

    def write(numbers, name="corpus.jsonl"):
        rows = (json.dumps({"id": f"d{n}", "language": "en", "text": text_of(n)}) + "\n" for n in numbers)
        Path(name).write_text("".join(rows))
        return Path(name)

    return write


@pytest.fixture
def records():
    return lambda name="out.jsonl": [json.loads(line) for line in Path(name).read_bytes().splitlines()]


@pytest.fixture
def wait_until():
    """The limit only keeps a failure from hanging."""

    def wait(condition):
        limit = time.monotonic() + 180
        while not condition():
            assert time.monotonic() < limit
            time.sleep(0.02)

    return wait
