"""Boundary F1 and CPU time of the sentence splitter, beside sentencex's where that is installed.

Run: python benchmarks/sentences.py [--split dev|test] [--shared FOLDER]
"""

import argparse
import gzip
import json
import lzma
import textwrap
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from kurzum.language.sentences import split

Splitter = Callable[[str, str], list[tuple[int, int]]]
TREEBANKS = {"de": "de_gsd", "en": "en_ewt"}
COLLECTIONS = [("de", "de-10kgnad"), ("de", "de-bundestag"), ("en", "en-sotu")]
WORDS = 100_000


def read_treebank(path: Path, paragraph_break: str, every: int = 0) -> tuple[str, set[int]]:
    """A treebank as running text, and the offsets at which its sentences end."""
    text, ends, gap = "", set(), ""
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            if text and line.startswith(("# newpar", "# newdoc")):
                gap = paragraph_break
            elif line.startswith("# text = "):
                text += gap + line.removeprefix("# text = ").strip()
                ends.add(len(text))
                gap = "\n\n" if every and len(ends) % every == 0 else " "
    return text, ends


def boundary_f1(found: set[int], gold: set[int]) -> float:
    return 200 * len(found & gold) / (len(found) + len(gold))


def sentencex_split(text: str, language: str) -> list[tuple[int, int]]:
    import sentencex

    spans, position = [], 0
    for sentence in sentencex.segment(language, text):
        if sentence := sentence.strip():
            start = text.index(sentence, position)
            position = start + len(sentence)
            spans.append((start, position))
    return spans


def read_collection(path: Path) -> str:
    texts, count = [], 0
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        while count < WORDS:
            texts.append(json.loads(next(lines))["text"])
            count += len(texts[-1].split())
    return "\n\n".join(texts)


def milliseconds(splitter: Splitter, text: str, language: str) -> float:
    """The least CPU time of fifteen runs, scaled to 100,000 words."""
    times = []
    for _ in range(15):
        began = time.process_time()
        splitter(text, language)
        times.append(time.process_time() - began)
    return 1000 * min(times) * WORDS / len(text.split())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--shared", type=Path, default=Path(__file__).resolve().parents[2] / "shared")
    arguments = parser.parse_args()
    splitters: dict[str, Splitter] = {"kurzum": split}
    if find_spec("sentencex"):
        splitters["sentencex"] = sentencex_split
    print(f"{'':44}" + "".join(f"{name:>11}" for name in splitters))

    def report(label: str, values: list[float]) -> None:
        print(f"{label:44}" + "".join(f"{value:11.1f}" for value in values))

    for language, name in TREEBANKS.items():
        path = arguments.shared / f"treebanks/{name}-ud-{arguments.split}.conllu.xz"
        running, paragraphs = read_treebank(path, " "), read_treebank(path, "\n\n")
        settings = {"running text": running}
        if paragraphs != running:
            settings["paragraphs"] = paragraphs
        # Short paragraphs limit the harm that one stray quotation mark does to sentencex.
        settings["ten sentences a paragraph"] = read_treebank(path, " ", every=10)
        # Wrapping puts a line break in the place of a space, so the offsets stay.
        lines = textwrap.wrap(running[0], 72, break_long_words=False, break_on_hyphens=False)
        settings["wrapped at 72"] = "\n".join(lines), running[1]
        settings["lower case"] = running[0].lower(), running[1]
        for setting, (text, gold) in settings.items():
            found = [{end for _, end in splitter(text, language)} for splitter in splitters.values()]
            report(f"F1, {name}, {setting}", [boundary_f1(ends, gold) for ends in found])
    for language, name in COLLECTIONS:
        text = read_collection(arguments.shared / f"corpora/background/{name}.jsonl.gz")
        report(f"ms per 100,000 words, {name}", [milliseconds(s, text, language) for s in splitters.values()])


if __name__ == "__main__":
    main()
