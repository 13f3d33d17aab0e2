"""`auto` against the baselines on the held-out splits, and what each group of its features adds.

Usage: python benchmarks/quality.py [--corpora FOLDER] [table] [captions] [ablation]
"""

import argparse
import gzip
import json
import warnings
from itertools import islice
from pathlib import Path

import numpy as np

import kurzum
from kurzum.scorers import auto
from kurzum.training.auto import by_kind, network_of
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


def records(corpora, split):
    with gzip.open(corpora / f"{split}.jsonl.gz") as lines:
        return [json.loads(line) for line in islice(lines, DOCUMENTS)]


def measured(corpora, split, methods, names):
    """A row for each measure, a column for each method."""
    budgets = {name: PRECISION_WORDS if name == "word-precision" else SPLITS[split][0] for name in names}
    corpus = records(corpora, split)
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
    own, read_back = [], []
    for record in records(corpora, "ami/dev"):
        acts = record["units"]
        picks = kurzum.summarize(kurzum.Document.from_dict(record), words=PRECISION_WORDS)
        own.append(sum(len(pick.text.split()) * acts[pick.index]["votes"] for pick in picks))
        document = kurzum.parse("WEBVTT\n\n" + "\n".join(cue(n, act) for n, act in enumerate(acts, 1)))
        votes = votes_by_unit(acts, document)
        read_back.append(sum(votes[pick.index] for pick in kurzum.summarize(document, words=PRECISION_WORDS)))
    row("own units", f"{np.mean(own) / PRECISION_WORDS:.3f}")
    row("read back from WebVTT", f"{np.mean(read_back) / PRECISION_WORDS:.3f}")


def cue(number, act):
    start, end = (
        f"{int(s) // 3600:02}:{int(s) // 60 % 60:02}:{s % 60:06.3f}" for s in (act["start"], act["end"])
    )
    return f"{number}\n{start} --> {end}\n{act['speaker']}: {act['text']}\n"


def votes_by_unit(acts, document):
    """Each unit's relevant words. A speaker's words keep their order, so they are matched one by one."""
    spoken = {}
    for act in sorted(acts, key=lambda act: act["start"]):
        spoken.setdefault(act["speaker"], []).extend((word, act["votes"]) for word in act["text"].split())
    streams = {speaker: iter(words) for speaker, words in spoken.items()}
    return [
        sum(next(vote for said, vote in streams[unit.speaker] if said == word) for word in unit.text.split())
        for unit in document.units
    ]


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
