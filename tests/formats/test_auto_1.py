import math
from pathlib import Path

import numpy as np
import pytest

from kurzum.scorers.network import load, save

SAMPLE = Path(__file__).with_name("auto-1.json")


def test_version_1_opens_and_is_written_again(tmp_path):
    save(load(SAMPLE), tmp_path / "copy.json")
    outputs = load(tmp_path / "copy.json")["document"]({"b": np.array([1, 5]), "a": np.array([3, 0])})
    logits = [(3 - 1) + 0.5 * (2 + 1) - 1, 0 + 0.5 * (10 + 1) - 1]
    assert outputs[0] == pytest.approx([1 / (1 + math.exp(-logit)) for logit in logits])
