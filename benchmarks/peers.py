"""kurzum beside lede, sumy, summa and NLTK, in one run. docs/speed.md has the method.

Run: python benchmarks/peers.py [texts] [cold] [wordnet] [scaling] [throughput]
Without a part, all are run. Needs Linux and the dependency group `bench`.
"""

import argparse
import os
import platform
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import scaling
import throughput
import timing
from peers_run import ENOUGH_SECONDS, capped, summarizer
from timing import HERE, LANGUAGES, Timing, print_table, verdict

SIZES = (1_000, 10_000, 100_000, 1_000_000)
OURS = [f"kurzum {method}" for method in ("auto", "similarity:terms=5gram-tok", "luhn", "lexrank", "lsa")]
CONTENDERS = ["regex floor", *OURS, "lede", "sumy luhn", "sumy lexrank", "sumy lsa", "summa"]
# Ours, theirs, words, and how many times as fast ours should be.
TARGETS = [
    ("kurzum auto", "lede", 10_000, 1.5),
    ("kurzum auto", "lede", 100_000, 1.5),
    ("kurzum similarity:terms=5gram-tok", "lede", 100_000, 1),
    *((f"kurzum {method}", f"sumy {method}", 10_000, 10) for method in ("luhn", "lexrank", "lsa")),
]
COLD_RUNS = 5
Results = dict[str, dict[str, dict[int, Timing]]]


def texts(args: argparse.Namespace, folder: Path) -> None:
    sizes = [size for size in SIZES if size <= args.largest]
    chosen = [name for name in CONTENDERS if any(word in name for word in args.only)]
    results: Results = {}
    paths = {}
    for language in args.languages:
        paths[language] = timing.write_texts(timing.prose(args, language), sizes, folder / language)
        results[language] = {
            name: timing.timings(name, language, paths[language], args.cap) for name in chosen
        }
        print_table(
            f"{LANGUAGES[language]}: milliseconds of CPU time (peak memory in MB)",
            ["words", *(f"{size:,}" for size in sizes)],
            ([name, *(_cell(by.get(s), args.cap) for s in sizes)] for name, by in results[language].items()),
        )
    _print_targets(results, paths)
    if args.plot or (chosen, sizes, args.languages, args.texts) == (CONTENDERS, [*SIZES], [*LANGUAGES], None):
        plot(results, args.plot or HERE.parent / "docs/plots/speed.png")


def _cell(measured: Timing | None, cap: float) -> str:
    if measured is None:
        return f"over {cap:g} s"
    milliseconds = measured.seconds * 1000
    return f"{milliseconds:,.{1 if milliseconds < 100 else 0}f} ({measured.megabytes:,.0f})"


def _print_targets(results: Results, paths: dict[str, list[Path]]) -> None:
    rows = []
    for ours, theirs, size, target in TARGETS:
        if all(size in by.get(name, {}) for by in results.values() for name in (ours, theirs)):
            factors = [_factor(ours, theirs, size, language, paths[language]) for language in results]
            cells = [f"{factor:.1f}" for factor in factors]
            rows.append(
                [f"{ours} / {theirs}", f"{size:,}", *cells, f"{target:g}", verdict(min(factors) >= target)]
            )
    print_table("Times as fast", ["pair", "words", *map(LANGUAGES.get, results), "target", "met"], rows)


def _factor(ours: str, theirs: str, size: int, language: str, paths: list[Path]) -> float:
    """The two take turns on each text, since a shared machine's speed drifts from one process to the next."""
    os.environ.update(timing.environment())
    pair = [summarizer(name, language) for name in (ours, theirs)]
    for summarize in pair:
        summarize(paths[0].read_text(encoding="utf-8"))
    times = []
    for path in paths:
        if path.stem.endswith(f"-{size}") and sum(map(sum, times)) < ENOUGH_SECONDS:
            times.append([capped(summarize, path, 0) for summarize in pair])
    return statistics.median(peer / own for own, peer in times)


def plot(results: Results, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 4.4), layout="constrained")
    panels = figure.subplots(1, len(results), sharex=True, sharey=True, squeeze=False)[0]
    colours = {
        "kurzum": "#0072b2",
        "lede": "#d55e00",
        "sumy": "#009e73",
        "summa": "#cc79a7",
        "regex": "#777777",
    }
    markers = {"luhn": "s", "lexrank": "^", "lsa": "v", "similarity:terms=5gram-tok": "D", "floor": ""}
    for panel, (language, by_name) in zip(panels, results.items(), strict=True):
        for name, by_size in by_name.items():
            panel.loglog(
                list(by_size),
                [measured.seconds for measured in by_size.values()],
                label=name,
                color=colours[name.split()[0]],
                marker=markers.get(name.split()[-1], "o"),
                markersize=4,
                linewidth=2.5 if name in ("kurzum auto", "lede") else 0.8,
                linestyle=":" if name == "regex floor" else "-",
            )
        panel.set(title=LANGUAGES[language], xlabel="words")
        panel.xaxis.set_major_formatter("{x:,.0f}")
        panel.yaxis.set_major_formatter("{x:g}")
        panel.grid(alpha=0.3)
    panels[0].set_ylabel("CPU seconds, text in and summary out")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right center", frameon=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=110)


def cold(args: argparse.Namespace, folder: Path) -> None:
    scripts = Path(sys.executable).parent
    columns = []
    for language in args.languages:
        sumy = [
            sys.executable,
            HERE / "peers_sumy.py",
            "luhn",
            "--length=5",
            f"--language={language}",
            "--file",
        ]
        commands = {
            'python -c "import numpy"': [sys.executable, "-c", "import numpy"],
            "kurzum --help": [scripts / "kurzum", "--help"],
            "kurzum summarize FILE": [scripts / "kurzum", "summarize"],
            "lede FILE": [scripts / "lede"],
            "sumy luhn --file FILE": sumy,
        }
        paths = timing.write_texts(timing.prose(args, language), [1_000], folder / language)
        # The commands take turns, so that a busy moment hits all alike. The first round fills the caches.
        rounds = [
            [_command_seconds([*argv, path] if "FILE" in name else argv) for name, argv in commands.items()]
            for path in paths[: COLD_RUNS + 1]
        ]
        columns.append([statistics.median(runs) for runs in zip(*rounds[1:], strict=True)])
    print_table(
        "The cold command on 1,000 words: milliseconds of CPU time (times numpy's import)",
        ["command", *map(LANGUAGES.get, args.languages)],
        (
            [f"`{name}`", *(f"{column[at] * 1000:,.0f} ({column[at] / column[0]:.1f})" for column in columns)]
            for at, name in enumerate(commands)
        ),
    )
    met = all(ours <= 6 * numpy and ours < sumy for numpy, _, ours, _, sumy in columns)
    print(f"\nAt most 6 times numpy's import, and less than sumy: {verdict(met)}")


def _command_seconds(argv: list) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(argv, stdout=subprocess.DEVNULL, env=timing.environment(), check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def wordnet(args: argparse.Namespace, _: Path) -> None:
    print("\nWordNet scores of one meeting, beside NLTK\n", flush=True)
    argv = [sys.executable, HERE / "wordnet.py", "speed", "--shared", args.shared]
    if subprocess.run(argv, env=timing.environment(), check=False).returncode:
        print("This part failed. The top of benchmarks/wordnet.py says what it needs.")


PARTS: dict[str, Callable[[argparse.Namespace, Path], None]] = {
    "texts": texts,
    "cold": cold,
    "wordnet": wordnet,
    "scaling": scaling.report,
    "throughput": throughput.report,
}


def machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    model = next(
        (line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.machine()
    )
    packages = ", ".join(
        f"{name} {version(name)}" for name in ("kurzum", "numpy", "lede", "sumy", "summa", "nltk")
    )
    return f"{model}, {len(os.sched_getaffinity(0))} cores; Python {platform.python_version()}, {packages}."


def main() -> None:
    parser = timing.parser(__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument(
        "--only", nargs="+", default=[""], metavar="WORD", help="contenders with this in their name"
    )
    parser.add_argument("--cap", type=float, default=12, metavar="SECONDS", help="for one run (default: 12)")
    parser.add_argument(
        "--plot", type=Path, metavar="FILE", help="default: docs/plots/speed.png, in a full run"
    )
    throughput.add_arguments(parser)
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    if args.texts and len(args.languages) > 1:
        parser.error("--texts needs their language, as in --languages de")
    print(machine())
    for part in args.parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[part](args, Path(folder))


if __name__ == "__main__":
    main()
