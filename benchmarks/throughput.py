"""`kurzum batch` on the Bundestag speeches, and what 100 million documents cost. Part of benchmarks/peers.py."""

import argparse
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import psutil
import timing
from timing import print_table, verdict

MANY = 100_000_000
LEAST_SPEED_UP = 1.7
MOST_GROWTH = 1.15


@dataclass(frozen=True)
class Run:
    documents: int
    workers: int
    seconds: float
    megabytes: float
    parent_seconds: float
    output_bytes: int

    @property
    def rate(self) -> float:
        return self.documents / self.seconds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--documents", type=int, default=4000, metavar="N", help="for throughput (default: 4000)"
    )
    parser.add_argument(
        "--price", type=float, default=0.04, metavar="USD", help="per core-hour (default: 0.04)"
    )


def run(corpus: Path, documents: int, workers: int) -> Run:
    """Wall time of the whole command. Memory is the largest sum over all its processes, sampled as it runs."""
    output = corpus.with_name(f"{corpus.stem}-by-{workers}.jsonl")
    argv = [sys.executable, "-m", "kurzum", "batch", corpus, "-o", output, "--workers", str(workers)]
    peak, parent_seconds, start = 0, 0.0, time.perf_counter()
    with subprocess.Popen(argv, env=timing.environment(), stderr=subprocess.PIPE) as command:
        parent = psutil.Process(command.pid)
        while command.returncode is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(each.memory_info().rss for each in [parent, *parent.children()]))
                parent_seconds = sum(parent.cpu_times()[:2])
            with suppress(subprocess.TimeoutExpired):
                messages = command.communicate(timeout=0.5)[1]
    seconds = time.perf_counter() - start
    if command.returncode:
        sys.exit(f"The batch failed: {messages.decode()}")
    return Run(documents, workers, seconds, peak / 1e6, parent_seconds, output.stat().st_size)


def side_by_side(halves: list[Path]) -> float:
    """Wall time of one command for each half, at once: what this machine's two cores can give at best."""
    with ThreadPoolExecutor(2) as threads:
        return max(done.seconds for done in threads.map(lambda half: run(half, 0, 1), halves))


def report(args: argparse.Namespace, folder: Path) -> None:
    speeches = list(
        islice(timing.records(args.shared / "corpora" / timing.COLLECTIONS["de"]), args.documents)
    )
    lines = [json.dumps(speech, ensure_ascii=False) + "\n" for speech in speeches]
    contents = {"once": lines, "tenfold": lines * 10, "even": lines[::2], "odd": lines[1::2]}
    once, tenfold, *halves = paths = [folder / f"{name}.jsonl" for name in contents]
    for path, content in zip(paths, contents.values(), strict=True):
        with path.open("w", encoding="utf-8") as stream:
            stream.writelines(content)
    one, two, long = run(once, len(lines), 1), run(once, len(lines), 2), run(tenfold, 10 * len(lines), 2)
    print_table(
        "`kurzum batch` on Bundestag speeches, start-up included",
        ["documents", "workers", "wall seconds", "documents a second", "MB, all processes"],
        (
            [f"{r.documents:,}", str(r.workers), f"{r.seconds:.1f}", f"{r.rate:,.0f}", f"{r.megabytes:,.0f}"]
            for r in (one, two, long)
        ),
    )
    speed_up, growth = two.rate / one.rate, long.megabytes / two.megabytes
    print(
        f"\nTwo workers give {speed_up:.2f} times one worker's throughput "
        f"(at least {LEAST_SPEED_UP}: {verdict(speed_up >= LEAST_SPEED_UP)}). "
        f"Two separate commands, each on half of the speeches, give {one.seconds / side_by_side(halves):.2f} times. "
        f"Ten times the documents take {growth:.2f} times the memory (flat: {verdict(growth <= MOST_GROWTH)})."
    )
    words = sum(len(speech["text"].split()) for speech in speeches) / len(speeches)
    hours = MANY / long.rate * long.workers / 3600
    print(
        f"\nAt the last row's rate, {MANY:,} documents of {words:,.0f} words take {hours:,.0f} core-hours: "
        f"${hours * args.price:,.0f} at an assumed ${args.price:g} per core-hour, "
        f"and {long.output_bytes / long.documents * MANY / 1e9:,.0f} GB of output. "
        f"The process that reads and writes spent {long.parent_seconds / long.documents * 1000:.2f} ms per document, "
        f"so one command can feed about {long.workers * long.seconds / long.parent_seconds:,.0f} local workers."
    )
