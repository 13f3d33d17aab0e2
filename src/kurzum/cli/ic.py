"""`kurzum ic`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from kurzum.cli.arguments import add_reading
from kurzum.cli.streams import progress, tell
from kurzum.document import Document
from kurzum.errors import InputError, UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    purpose = "count the nouns of English texts, for res, lin and jcn"
    build = parser.add_subparsers(required=True, metavar="ACTION").add_parser(
        "build", help=purpose, description=f"{purpose.capitalize()}."
    )
    build.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="files, folders or JSON Lines")
    build.add_argument(
        "-o", "--output", required=True, type=Path, metavar="FILE", help="the file for ic=FILE"
    )
    add_reading(build)


def run(args: argparse.Namespace) -> int:
    from kurzum.pipeline.information import build_information_content

    for path in args.paths:
        if str(path) != "-" and not path.exists():
            raise InputError(f"There is no {path}. Check the path.")
        if path.resolve() == args.output.resolve():
            raise UsageError(f"{path} is both an input and the output. Choose another output file.")
    build_information_content(_documents(args), args.output)
    tell(f"Wrote {args.output}. Use it as in: --method res:ic={args.output}")
    return 0


def _documents(args: argparse.Namespace) -> Iterator[Document]:
    from kurzum.readers.collection import entries

    for entry in progress(entries(args.paths), "Counting nouns"):
        try:
            yield entry.read(language=args.language, format=args.read_as)
        except InputError as error:
            tell(f"Skipped: {error}")
