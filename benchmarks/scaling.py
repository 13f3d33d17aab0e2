"""What ten times the text costs. Part of benchmarks/peers.py."""

import argparse
import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path

import timing
from timing import LANGUAGES, print_table, verdict

METHODS = (
    "auto",
    "auto ratio=0.2",
    "tfidf",
    "average-all",
    "average-selected",
    "average-all-smooth",
    "average-selected-smooth",
    "luhn",
    "luhn-weighted",
    "similarity",
)
MEETINGS = ("ami/train.jsonl.gz", "ami/dev.jsonl.gz", "icsi/train.jsonl.gz")
MOST_FACTOR = 13
MOST_MEGABYTES = 1000
CAP_SECONDS = 60


def meetings(shared: Path) -> Iterator[str]:
    """As `Name: text` logs."""
    for name in MEETINGS:
        for record in timing.records(shared / "corpora" / name):
            turns = groupby(record["units"], lambda unit: unit["speaker"])
            yield "\n".join(f"{who}: {' '.join(unit['text'] for unit in units)}" for who, units in turns)


def report(args: argparse.Namespace, folder: Path) -> None:
    print_table(
        f"Ten times the text: the factor in CPU time (at most {MOST_FACTOR}), and the largest run",
        ["method", "words", "first step", "second step", "seconds", "peak MB", "met"],
        _rows(args, folder),
    )


def _rows(args: argparse.Namespace, folder: Path) -> Iterator[list[str]]:
    chosen = [name for name in (*METHODS, "minutes") if any(word in f"kurzum {name}" for word in args.only)]
    sizes = [args.largest // 100, args.largest // 10, args.largest]
    for language in args.languages:
        paths = nested(timing.prose(args, language), sizes, folder / language)
        yield from (_row(method, language, sizes, paths) for method in chosen if method != "minutes")
    if "minutes" in chosen:
        # The meetings do not have a million words.
        sizes = [size // 2 for size in sizes]
        yield _row("minutes", "en", sizes, nested(meetings(args.shared), sizes, folder / "talk"))


def nested(documents: Iterator[str], sizes: list[int], folder: Path) -> list[Path]:
    """Runs whose shorter texts are cut from all over the longest, so that only the length differs.

    The sizes take turns, since a shared machine's speed drifts. kurzum keeps nothing from one text to the next.
    """
    warm_up, whole = timing.write_texts(documents, sizes[-1:], folder)[:2]
    words = re.findall(r"\S+\s*", whole.read_text(encoding="utf-8"))
    runs = [warm_up]
    for tenth in range(10):
        for size in sizes[:-1]:
            runs.append(folder / f"part{tenth}-{size}.txt")
            runs[-1].write_text("".join(words[tenth * sizes[-2] :][:size]), encoding="utf-8")
        runs += [whole] * (tenth in (2, 6))
    return runs


def _row(method: str, language: str, sizes: list[int], paths: list[Path]) -> list[str]:
    label = [f"{method}, {LANGUAGES[language]}", f"{sizes[0]:,} to {sizes[-1]:,}"]
    measured = timing.timings(f"kurzum {method}", language, paths, CAP_SECONDS)
    if len(measured) < len(sizes):
        return [*label, "", "", f"over {CAP_SECONDS}", "", verdict(False)]
    factors = [larger.seconds / smaller.seconds for smaller, larger in pairwise(measured.values())]
    last = measured[sizes[-1]]
    met = max(factors) <= MOST_FACTOR and last.megabytes < MOST_MEGABYTES
    return [
        *label,
        *(f"{f:.1f}" for f in factors),
        f"{last.seconds:.2f}",
        f"{last.megabytes:,.0f}",
        verdict(met),
    ]
