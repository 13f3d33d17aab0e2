"""From a corpus and methods to results."""

from collections.abc import Sequence

from kurzum.evaluation import trial
from kurzum.evaluation.corpus import CorpusSource, load
from kurzum.evaluation.measures import USUAL_RATIOS, pool
from kurzum.evaluation.result import Evaluation


def evaluate(
    corpus: CorpusSource,
    methods: Sequence[str],
    *,
    words: int | None = None,
    limit: int | None = None,
    minutes: bool = False,
) -> Evaluation:
    cases = [case for case in load(corpus, limit=limit).cases if case.has_gold]
    setup = trial.Setup(words or 350, words or 150, minutes, None)
    contenders = [*methods, None] if minutes else [*methods]
    rows = [trial.run(setup, (case, contenders))[0] for case in cases]
    results = [
        {
            "method": method or "minutes",
            "measures": {k: m.value for k, m in pool(cases, column, USUAL_RATIOS).measures.items()},
        }
        for method, column in zip(contenders, zip(*rows, strict=True), strict=True)
    ]
    return Evaluation(results, {"documents": len(cases)})
