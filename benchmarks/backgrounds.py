"""How often the nearest of two backgrounds, German news and Bundestag speeches, is a text's own kind.

Run: python benchmarks/backgrounds.py [--shared FOLDER]
Every fourth text is held out. A choice by size alone would be right for one kind and wrong for the other.
"""

import argparse
from pathlib import Path

from timing import HERE, print_table, records

import kurzum
from kurzum.background.counted import count, merge

KINDS = {"news": "de-10kgnad", "Bundestag": "de-bundestag"}
# Documents in the news background and in the Bundestag background.
SIZES = [(771, 3000), (771, 100), (100, 3000), (100, 100)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=HERE.parents[1] / "shared", metavar="FOLDER")
    folder = parser.parse_args().shared / "corpora/background"
    held, built = {}, {}
    for at, (kind, name) in enumerate(KINDS.items()):
        texts = [
            kurzum.parse(r["text"], language="de", format="text")
            for r in records(folder / f"{name}.jsonl.gz")
        ]
        held[kind] = texts[::4]
        del texts[::4]
        for size in {pair[at] for pair in SIZES}:
            built[kind, size] = merge(map(count, texts[:: len(texts) // size][:size]), name=kind)

    def right(kind: str, pair: tuple[int, int]) -> str:
        both = [built[key] for key in zip(KINDS, pair, strict=True)]
        chosen = [kurzum.summarize(text, method="lead", background=both).background for text in held[kind]]
        return f"{chosen.count(kind) / len(chosen):.1%}"

    print_table(
        "Held-out texts that get their own kind of background",
        ["news + Bundestag documents", *(f"{len(held[kind]):,} {kind}" for kind in KINDS)],
        ([f"{pair[0]:,} + {pair[1]:,}", *(right(kind, pair) for kind in KINDS)] for pair in SIZES),
    )


if __name__ == "__main__":
    main()
