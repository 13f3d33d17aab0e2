"""The trained part: a logistic regression for each section, and its file."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import numpy as np

from kurzum.arrays import Floats
from kurzum.errors import KurzumError
from kurzum.files import replacing

FORMAT_VERSION = 1
WEIGHTS = Path(__file__).parents[1] / "data" / "minutes.json"


@dataclass(frozen=True, slots=True)
class Model:
    """A unit without explicit wording is listed only if its chance reaches `threshold`."""

    weights: Mapping[str, float]
    bias: float
    threshold: float

    def chances(self, columns: Mapping[str, Floats]) -> Floats:
        """For each unit, the chance that an annotator would link it to the section."""
        logits = np.array([*self.weights.values()]) @ np.array([columns[name] for name in self.weights])
        chances: Floats = 1 / (1 + np.exp(-np.clip(logits + self.bias, -30, 30)))
        return chances


@cache
def shipped() -> dict[str, Model]:
    return load(WEIGHTS)


def load(path: Path) -> dict[str, Model]:
    stored = json.loads(path.read_bytes())
    if stored["version"] > FORMAT_VERSION:
        raise KurzumError(f"{path} has format version {stored['version']}. Upgrade kurzum to read it.")
    return {section: Model(**model) for section, model in stored["sections"].items()}


def save(models: Mapping[str, Model], path: Path) -> None:
    sections = {section: asdict(model) for section, model in models.items()}
    with replacing(path) as stream:
        stream.write(json.dumps({"version": FORMAT_VERSION, "sections": sections}, indent=1).encode() + b"\n")
