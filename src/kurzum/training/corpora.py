"""The splits of the public corpora, as raw document JSON."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kurzum.errors import InputError

Record = dict[str, Any]


def records(corpora: Path, corpus: str, split: str = "train") -> Iterator[Record]:
    path = corpora / corpus / f"{split}.jsonl.gz"
    if not path.is_file():
        raise InputError(f"There is no {path}. Name the folder that holds the corpora.")
    with gzip.open(path) as lines:
        yield from map(json.loads, lines)
