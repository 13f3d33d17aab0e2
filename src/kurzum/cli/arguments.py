"""Arguments that several commands share."""

import argparse
import sys
from pathlib import Path

from kurzum.document import Document
from kurzum.errors import InputError, UsageError


def add_reading(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", metavar="L", help="a code such as de or en (default: detected)")
    parser.add_argument(
        "--as", dest="read_as", metavar="FORMAT", help="the input's format (default: detected by content)"
    )


def add_output(parser: argparse.ArgumentParser, *formats: str) -> None:
    parser.add_argument(
        "--format", choices=formats, help=f"default: by the output's ending, else {formats[0]}"
    )
    parser.set_defaults(formats=formats)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: standard output")


def output_format(args: argparse.Namespace) -> str:
    """The format that `add_output`'s arguments ask for."""
    ending = args.output.suffix.lower().lstrip(".") if args.output else ""
    named = {"md": "markdown", "txt": "text", "htm": "html"}.get(ending, ending)
    return str(args.format or (named if named in args.formats else args.formats[0]))


def add_budget(parser: argparse.ArgumentParser) -> None:
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--sentences", type=int, metavar="N", help="exactly this many sentences")
    budget.add_argument("--ratio", type=float, metavar="R", help="this share of the sentences, such as 0.2")
    budget.add_argument("--words", type=int, metavar="N", help="at most this many words")


def add_background(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--background",
        type=Path,
        action="append",
        metavar="FILE",
        help="term counts from `kurzum background build`; of several, the nearest is taken",
    )


def read_input(name: str, args: argparse.Namespace) -> Document:
    """The file of that name, or standard input for `-`, read as `add_reading`'s arguments say."""
    from kurzum.pipeline.reading import read, read_stream

    if name == "-":
        if sys.stdin is None:
            raise InputError("Standard input is closed. Name a file instead of -.")
        return read_stream(sys.stdin.buffer, language=args.language, format=args.read_as)
    output = getattr(args, "output", None)
    if output and output.is_file() and Path(name).is_file() and output.samefile(name):
        raise UsageError(f"{output} is an input and would be overwritten. Choose another output file.")
    return read(name, language=args.language, format=args.read_as)
