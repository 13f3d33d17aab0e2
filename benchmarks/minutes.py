"""How often the minutes are right, what each group of features adds, and how the time grows.

python benchmarks/minutes.py {items,ablation,sentences,time} [CORPORA]
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np

import kurzum
from kurzum.arrays import ranking
from kurzum.document import Document
from kurzum.training import minutes as training

ROOT = Path(__file__).resolve().parents[1]


def hit_share(surest, linked):
    return linked[surest[: training.SUREST]].sum() / min(training.SUREST, linked.sum())


def as_sentences(document):
    """A speaker's dialogue acts joined up to a sentence mark, as the readers give them."""
    rows = []
    for unit, marks in zip(document.units, document.gold.marks, strict=True):
        row = {"text": unit.text, "speaker": unit.speaker, "sections": list(marks.sections or ())}
        if rows and rows[-1]["speaker"] == unit.speaker and not rows[-1]["text"].endswith((".", "?", "!")):
            before = rows.pop()
            row.update(text=f"{before['text']} {unit.text}", sections=before["sections"] + row["sections"])
        rows.append(row)
    return Document.from_dict({"language": document.language, "units": rows})


def items(corpora):
    ami = list(training.documents(corpora, "ami", "dev"))
    sets = {
        "ami": ami,
        "ami, whole sentences": map(as_sentences, ami),
        "ami, no speakers or times": map(training.without_speakers, ami),
        "ami-asr": training.documents(corpora, "ami-asr", "dev"),
        "icsi": training.documents(corpora, "icsi", "test"),
    }
    for name, documents in sets.items():
        records = [(document, kurzum.minutes(document)) for document in documents]
        for section in training.LABELS:
            shares, longest, count = [], [], Counter()
            for document, record in records:
                linked, listed = training.linked_to(document, section), getattr(record, section)
                if linked.any():
                    surest = [item.index for item in sorted(listed, key=lambda item: item.rank)]
                    shares.append(hit_share(np.array(surest, int), linked))
                    lengths = np.array([len(unit.text.split()) for unit in document.units], float)
                    longest.append(hit_share(ranking(lengths), linked))
                for item in listed:
                    kind = "inferred" if item.inferred else "explicit"
                    count.update({kind: 1, f"{kind} hits": int(linked[item.index])})
            surest = f"@5 {np.mean(shares):.3f} (length {np.mean(longest):.3f})" if shares else "no labels"
            most = max(len(getattr(record, section)) for _, record in records)
            print(f"{name}, {section}: {surest}; in {len(records)} meetings {dict(count)}; at most {most}")


def ablation(corpora):
    """The model's own five best units, cross-validated by series on the train splits."""
    known = [*training.meetings(corpora, "ami"), *training.meetings(corpora, "icsi")]
    names = list(known[0].columns)
    print("without | AMI decisions | AMI actions | ICSI decisions")
    for group in ("nothing", *dict.fromkeys(name.partition(".")[0] for name in names)):
        kept = [name for name in names if f"{group}." not in name]
        shares = {}
        for section in ("decisions", "actions"):
            for meeting, chances in training.held_out(known, section, kept):
                if (linked := meeting.linked[section]).any():
                    shares.setdefault((meeting.corpus, section), []).append(
                        hit_share(ranking(chances), linked)
                    )
        order = (("ami", "decisions"), ("ami", "actions"), ("icsi", "decisions"))
        print(group, *(f"{np.mean(shares[key]):.3f}" for key in order), sep=" | ", flush=True)


def sentences(_):
    sys.path.insert(0, str(ROOT / "tests"))
    from meetings.labelled import cases

    count = Counter()
    for case in cases(ROOT / "benchmarks" / "minutes_sentences.txt"):
        found, *details = case.found()
        kind = case.language, "item" if case.items else "look-alike"
        count[*kind, "right" if found == case.items else "wrong"] += 1
        if found == case.items and any(letter == "A" for letter, _ in found):
            count[
                case.language, "owner and due", "right" if details == [case.owner, case.due] else "wrong"
            ] += 1
        if (found, *details) != (case.items, case.owner, case.due):
            print("wrong:", case.said, sorted(found), *details)
    for key in sorted(count):
        print(*key, count[key])


def timing(corpora):
    units = [unit for document in training.documents(corpora, "ami", "train") for unit in document.units]
    said = np.cumsum([len(unit.text.split()) for unit in units])
    for label, words in (("first call", 10_000), ("", 10_000), ("", 100_000)):
        rows = [
            {"text": unit.text, "speaker": unit.speaker} for unit in units[: np.searchsorted(said, words)]
        ]
        document = Document.from_dict({"language": "en", "units": rows})
        seconds = []
        for _ in range(1 if label else 3):
            start = time.process_time()
            kurzum.minutes(document)
            seconds.append(time.process_time() - start)
        print(f"{words} words: {min(seconds):.2f} s of CPU {label}")


if __name__ == "__main__":
    parts = {"items": items, "ablation": ablation, "sentences": sentences, "time": timing}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("corpora", nargs="?", type=Path, default=ROOT.parent / "shared" / "corpora")
    args = parser.parse_args()
    parts[args.part](args.corpora)
