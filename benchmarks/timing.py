"""What the speed benchmarks share: fresh texts, runs in a process of their own, and tables. Needs Linux."""

import argparse
import gzip
import json
import os
import re
import signal
import statistics
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
LANGUAGES = {"en": "English", "de": "German"}
COLLECTIONS = {"en": "background/en-sotu.jsonl.gz", "de": "background/de-bundestag.jsonl.gz"}
WARM_UP_WORDS = 500


@dataclass(frozen=True)
class Timing:
    """The median CPU time of some runs, and the process's peak memory after them."""

    seconds: float
    megabytes: float


def parser(description: str) -> argparse.ArgumentParser:
    result = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    result.add_argument("--shared", type=Path, default=HERE.parents[1] / "shared", metavar="FOLDER")
    result.add_argument("--languages", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    result.add_argument("--texts", type=Path, metavar="FOLDER", help="your own .txt files, in one language")
    result.add_argument("--largest", type=int, default=1_000_000, metavar="WORDS")
    return result


def environment() -> dict[str, str]:
    """One BLAS thread, and byte code cached as it is after an installation."""
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return kept | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def records(path: Path) -> Iterator[dict]:
    if not path.is_file():
        sys.exit(f"{path} is missing. Name the folder that holds corpora/ with --shared.")
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def prose(args: argparse.Namespace, language: str) -> Iterator[str]:
    if args.texts:
        return (path.read_text(encoding="utf-8") for path in sorted(args.texts.rglob("*.txt")))
    return (record["text"] for record in records(args.shared / "corpora" / COLLECTIONS[language]))


def write_texts(documents: Iterable[str], sizes: Sequence[int], folder: Path) -> list[Path]:
    """Stretches that share no sentence: one to warm up with, then several of each size, the smallest first."""
    text = "\n\n".join(documents)
    runs = [size for size in sizes for _ in range(9 if size < 20_000 else 3 if size < 200_000 else 1)]
    folder.mkdir(parents=True)
    paths, position = [], 0
    for number, size in enumerate([WARM_UP_WORDS, *runs]):
        stretch = re.compile(rf"\s*+((?:\S++\s*+){{{size}}})").match(text, position)
        if not stretch:
            sys.exit(f"There is too little text for {size:,} fresh words. Lower --largest.")
        paths.append(folder / f"{number}-{size}.txt")
        paths[-1].write_text(stretch[1], encoding="utf-8")
        position = stretch.end()
    return paths


def timings(contender: str, language: str, texts: Sequence[Path], cap: float) -> dict[int, Timing]:
    """By size. A size is missing if a run reached the cap, or the size before showed that it would."""
    argv = [sys.executable, "-Wignore", HERE / "peers_run.py", contender, language, str(cap), *texts]
    child = subprocess.run(argv, stdout=subprocess.PIPE, env=environment(), check=False)
    if child.returncode not in (0, -signal.SIGPROF):
        sys.exit(f"{contender} failed. The peers are in the dependency group `bench`.")
    runs = defaultdict(list)
    for size, seconds, megabytes in map(json.loads, child.stdout.splitlines()):
        runs[size].append((seconds, megabytes))
    return {size: Timing(statistics.median(s for s, _ in each), each[-1][1]) for size, each in runs.items()}


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n{title}\n\n| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def verdict(met: bool) -> str:
    return "yes" if met else "**no**"
