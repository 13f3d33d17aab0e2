"""`auto` against the baselines on the held-out splits, and what each group of its features adds.

Usage: python benchmarks/quality.py [--corpora FOLDER] [table] [captions] [ablation]
"""

import argparse
import warnings
from itertools import islice
from pathlib import Path

import numpy as np

import kurzum
from kurzum.scorers import auto
from kurzum.training.auto import by_kind, network_of
from kurzum.training.captions import CAPTION_WIDTH, read_back
from kurzum.training.corpora import records
from kurzum.training.examples import samples

# Each split with its word budget for ROUGE and the measures that it has.
ROUGE, VOTES = ("rouge-1", "rouge-2"), ("f@20", "c")
SPLITS = {
    "ami/dev": (160, (*VOTES, "word-precision", *ROUGE)),
    "ami-asr/dev": (160, (*VOTES, "word-precision", *ROUGE)),
    "icsi/test": (150, (*VOTES, "word-precision", *ROUGE)),
    "pcc/dev": (None, VOTES),
    "dewiki-lead/dev": (150, ROUGE),
    "klexikon/dev": (340, ROUGE),
    "gum/dev": (50, ROUGE),
    "news-writers/dev": (50, ROUGE),
}
ABLATED = {
    "ami/dev": ("f@20", "word-precision"),
    "icsi/test": ("f@20",),
    "dewiki-lead/dev": ("rouge-1",),
    "gum/dev": ("rouge-1",),
}
DOCUMENTS, PRECISION_WORDS = 80, 350


def held_out(corpora, split):
    return list(islice(records(corpora, *split.split("/")), DOCUMENTS))


def measured(corpora, split, methods, names):
    """A row for each measure, a column for each method."""
    budgets = {name: PRECISION_WORDS if name == "word-precision" else SPLITS[split][0] for name in names}
    corpus = held_out(corpora, split)
    runs = {
        words: kurzum.evaluate(corpus, methods, words=words, workers=1).results
        for words in {*budgets.values()}
    }
    digits = {name: 3 if name in ("f@20", "word-precision") else 1 for name in names}
    return {name: [f"{r['measures'][name]:.{digits[name]}f}" for r in runs[budgets[name]]] for name in names}


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def table(corpora):
    methods = ["auto", "lead", "length"]
    row("corpus", "measure", *methods)
    for split, (_, names) in SPLITS.items():
        for name, values in measured(corpora, split, methods, names).items():
            row(split, name, *values)


def captions(corpora):
    """Word precision of AMI's meetings written out as Zoom's WebVTT and read back, beside that on its own units."""
    meetings = held_out(corpora, "ami/dev")
    row("own units", f"{word_precision(meetings):.3f}")
    for name, width in (("a cue per act", None), ("cues cut by width", CAPTION_WIDTH)):
        row(f"WebVTT, {name}", f"{word_precision(read_back(meeting, width) for meeting in meetings):.3f}")


def word_precision(meetings):
    relevant = []
    for meeting in meetings:
        votes = [unit["votes"] for unit in meeting["units"]]
        document = kurzum.Document.from_dict(
            {**meeting, "units": [{**u, "votes": None} for u in meeting["units"]]}
        )
        picks = kurzum.summarize(document, words=PRECISION_WORDS)
        relevant.append(sum(len(pick.text.split()) * votes[pick.index] for pick in picks))
    return np.mean(relevant) / PRECISION_WORDS


def ablation(corpora):
    """Refit without each group. The set factors of `auto` stay."""
    examples = by_kind(samples(corpora))
    groups = dict.fromkeys(name.partition(".")[0] for kind in examples.values() for name in kind.inputs)
    row("without", *(f"{split} {name}" for split, names in ABLATED.items() for name in names))
    for group in ["nothing", *groups]:
        auto.shipped().update({kind: network_of(known.without(group)) for kind, known in examples.items()})
        results = (measured(corpora, split, ["auto"], names) for split, names in ABLATED.items())
        row(group, *(values[0] for result in results for values in result.values()))


if __name__ == "__main__":
    parts = {"table": table, "captions": captions, "ablation": ablation}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="default: all")
    parser.add_argument("--corpora", type=Path, default=Path(__file__).parents[2] / "shared" / "corpora")
    args = parser.parse_args()
    warnings.simplefilter("ignore", kurzum.KurzumWarning)
    for part in args.parts or parts:
        parts[part](args.corpora)
