"""Methods measured against people's votes and written summaries."""

from kurzum.evaluation.experiment import evaluate
from kurzum.evaluation.result import Evaluation

__all__ = ["Evaluation", "evaluate"]
