"""What ties corrections and marks, which count units, to the units that they were made on."""

import json
from collections.abc import Iterable
from hashlib import sha256


def fingerprint(texts: Iterable[str]) -> str:
    return sha256(json.dumps(list(texts)).encode()).hexdigest()[:32]
