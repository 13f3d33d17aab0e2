"""`kurzum background`."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from kurzum.cli.arguments import add_output, add_reading
from kurzum.cli.batch import add_engine, add_paths
from kurzum.cli.streams import emit, progress, tell
from kurzum.errors import InputError, UsageError
from kurzum.files import replacing
from kurzum.render.escape import json_text, line

if TYPE_CHECKING:
    from kurzum.background.counted import Background
    from kurzum.readers.collection import Entry


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    build = actions.add_parser("build", help="count the terms of a collection")
    add_paths(build)
    _add_target(build)
    add_reading(build)
    add_engine(build)
    build.set_defaults(action=_build)
    merge = actions.add_parser("merge", help="add up backgrounds")
    merge.add_argument("files", nargs="+", type=Path, metavar="FILE")
    _add_target(merge)
    merge.set_defaults(action=_merge)
    info = actions.add_parser("info", help="show what a background holds")
    info.add_argument("file", type=Path, metavar="FILE")
    add_output(info, "text", "json")
    info.set_defaults(action=_info)


def _add_target(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="the new background")
    parser.add_argument(
        "--min-df", type=int, default=1, metavar="N", help="drop terms in fewer documents (default: 1)"
    )


def run(args: argparse.Namespace) -> int:
    args.action(args)
    return 0


def _build(args: argparse.Namespace) -> None:
    from kurzum.background.store import write
    from kurzum.bulk.counting import build
    from kurzum.bulk.inputs import quick_count

    _check_target(args.output)
    # The file is opened first, so that a wrong path does not show only after hours of counting.
    with replacing(args.output) as stream:
        total = quick_count(_inputs(args), args.paths) if sys.stderr.isatty() else None
        background = build(
            progress(_inputs(args), "Documents", total),
            min_df=args.min_df,
            language=args.language,
            format=args.read_as,
            workers=args.workers,
            scheduler=args.scheduler,
        )
        write(background, stream)
    _report(background, args.output)


def _inputs(args: argparse.Namespace) -> Iterator["Entry"]:
    """An earlier background in an input folder is passed over; a text is not overwritten."""
    from kurzum.background.store import load_background
    from kurzum.bulk.inputs import is_from
    from kurzum.readers.collection import entries

    for entry in entries(args.paths):
        if not is_from(entry, args.output):
            yield entry
            continue
        try:
            load_background(args.output)
        except InputError as error:
            raise UsageError(f"{args.output} is one of the inputs. Choose another output file.") from error


def _merge(args: argparse.Namespace) -> None:
    from kurzum.background.counted import merge
    from kurzum.background.store import load_background, write

    _check_target(args.output)
    distinct = {path.resolve(): path for path in args.files}.values()
    with replacing(args.output) as stream:
        background = merge(map(load_background, distinct), min_df=args.min_df)
        write(background, stream)
    _report(background, args.output)


def _check_target(path: Path) -> None:
    if str(path) == "-":
        raise UsageError("A background is a binary file. Give -o a name, such as news.npz.")


def _report(background: "Background", path: Path) -> None:
    facts = background.to_dict()
    tell(f"Wrote {path}. Documents: {facts['documents']:,}. Distinct words: {facts['terms']['wf']:,}.")


def _info(args: argparse.Namespace) -> None:
    from kurzum.background.store import load_background

    facts = load_background(args.file).to_dict()
    if args.format == "json":
        emit(json_text(facts), args.output)
        return
    rows = {
        "name": facts["name"],
        "documents": f"{facts['documents']:,}",
        "languages": ", ".join(f"{code} ({count:,})" for code, count in facts["languages"].items()),
        "tokens": f"{facts['tokens']:,}",
        "min-df": str(facts["min_df"]),
        **{f"terms={definition}": f"{count:,}" for definition, count in facts["terms"].items()},
    }
    emit("\n".join(f"{name:<18}{line(value)}" for name, value in rows.items()), args.output)
